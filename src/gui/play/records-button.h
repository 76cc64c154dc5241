/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows the streak, and opens to the records for each level, which it can reset. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_RECORDS_BUTTON (mk_records_button_get_type ())
G_DECLARE_FINAL_TYPE (MkRecordsButton, mk_records_button, MK, RECORDS_BUTTON, GtkBox)

/* Call it once. */
void mk_records_button_bind (MkRecordsButton *self, GSettings *settings);
