/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The time that a round has taken. It stands still while it is not on the screen. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_CLOCK_FACE (mk_clock_face_get_type ())
G_DECLARE_FINAL_TYPE (MkClockFace, mk_clock_face, MK, CLOCK_FACE, GtkBox)

/* From zero. */
void mk_clock_face_start (MkClockFace *self);

/* Returns the time in milliseconds. */
guint32 mk_clock_face_stop (MkClockFace *self);

/* Hidden digits still count. */
void mk_clock_face_show_digits (MkClockFace *self, gboolean shown);

/* "1:07.3" */
char *mk_clock_face_format (guint32 time_ms);
