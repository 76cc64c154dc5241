/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The hand's number, which opens a grid of all the numbers, and of the papers if there are any. */
#pragma once

#include "game/class/classroom.h"

#include <gtk/gtk.h>

GtkWidget *mk_number_button_new (MkClassroom *classroom);
void mk_number_button_show (GtkWidget *button, const MkClassState *state);
