/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The end of a series: what was earned, and the way on. It uses the actions of the Play page. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

GtkWidget *mk_end_view_new (MkStore *store);
