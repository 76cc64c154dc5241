/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A box of figures that is one stop for the keyboard, where a screen reader says them all. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_SUMMARY (mk_summary_get_type ())
G_DECLARE_FINAL_TYPE (MkSummary, mk_summary, MK, SUMMARY, GtkBox)

void mk_summary_set_spoken (MkSummary *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
