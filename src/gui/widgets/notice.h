/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A message that stays until it is dismissed, and stops nothing. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_NOTICE (mk_notice_get_type ())
G_DECLARE_FINAL_TYPE (MkNotice, mk_notice, MK, NOTICE, GtkBox)

void mk_notice_show (MkNotice *self, const char *message);
