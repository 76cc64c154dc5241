/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Follows the desktop's wish for dark colours or high contrast, live. Every window gets the CSS
 * class "high-contrast" while that is wished for. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_APPEARANCE (mk_appearance_get_type ())
G_DECLARE_FINAL_TYPE (MkAppearance, mk_appearance, MK, APPEARANCE, GObject)

/* Asks the settings portal on @bus, and never waits for it. @bus may be NULL. */
MkAppearance *mk_appearance_new (GDBusConnection *bus);
