/* The time that a round has taken. It stands still while it is not on the screen. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_CLOCK (mk_clock_get_type ())
G_DECLARE_FINAL_TYPE (MkClock, mk_clock, MK, CLOCK, GtkBox)

/* From zero. */
void mk_clock_start (MkClock *self);

/* Returns the time in milliseconds. */
guint32 mk_clock_stop (MkClock *self);

/* Hidden digits still count. */
void mk_clock_show_digits (MkClock *self, gboolean shown);

/* "1:07.3" */
char *mk_clock_format (guint32 time_ms);
