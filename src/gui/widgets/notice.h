/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A message across the window, with one button. It stops nothing. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_NOTICE (mk_notice_get_type ())
G_DECLARE_FINAL_TYPE (MkNotice, mk_notice, MK, NOTICE, GtkBox)

/* The button activates @action or, for NULL, dismisses the message. */
MkNotice *mk_notice_new (const char *button, const char *action);

/* NULL hides it. */
void mk_notice_set (MkNotice *self, const char *message);

/* Trouble stays, beside any earlier trouble. Other news goes by itself. */
void mk_notice_add (MkNotice *self, const char *message, gboolean is_trouble);
