/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons of a stage as stops on a winding path. Each activates "play.lesson" with its place.
 */
#pragma once

#include "game/coach/progress.h"

#include <gtk/gtk.h>

/* NULL for a stage that has none. */
GtkWidget *mk_lesson_path_new (const MkProgress *progress);
