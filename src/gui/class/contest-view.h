/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One hand of a contest, to be read from the back row. While it can be seen, the clock runs. */
#pragma once

#include "game/class/classroom.h"

#include <gtk/gtk.h>

#define MK_TYPE_CONTEST_VIEW (mk_contest_view_get_type ())
G_DECLARE_FINAL_TYPE (MkContestView, mk_contest_view, MK, CONTEST_VIEW, GtkBox)

void mk_contest_view_bind (MkContestView *self, MkClassroom *classroom);

/* For a classroom whose contest is running. */
void mk_contest_view_update (MkContestView *self);

void mk_contest_view_set_wide (MkContestView *self, gboolean wide);
