/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One sentence for the player, with the icon and the colour of its tone. */
#pragma once

#include "wording/tone.h"

#include <gtk/gtk.h>

#define MK_TYPE_MESSAGE_LINE (mk_message_line_get_type ())
G_DECLARE_FINAL_TYPE (MkMessageLine, mk_message_line, MK, MESSAGE_LINE, GtkBox)

/* @text is plain, or NULL for none. */
void mk_message_line_show (MkMessageLine *self, MkTone tone, const char *text);
