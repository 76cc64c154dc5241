/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A spinner that never misreads. Its "value" follows the text as it is typed. While the text is
 * bad, the value is the one from before the typing, and a bubble says why.
 *
 * Signals: "changed" for each change of the text, and "activated" for Enter on good text. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_NUMBER_FIELD (mk_number_field_get_type ())
G_DECLARE_FINAL_TYPE (MkNumberField, mk_number_field, MK, NUMBER_FIELD, GtkBox)

MkNumberField *mk_number_field_new (const char *name, gint64 lower, gint64 upper);
/* Takes A, J, Q and K too. Longer text that arrives all at once and is not a card is offered to
 * "text-pasted" in place of being inserted. */
MkNumberField *mk_number_field_new_for_card (const char *name);

gint64 mk_number_field_get_value (MkNumberField *self);
void mk_number_field_set_value (MkNumberField *self, gint64 value);

/* Whether the text now in it is its value. The error names the field. */
gboolean mk_number_field_is_good (MkNumberField *self, GError **error);

/* Shows @message in the bubble for a while. */
void mk_number_field_complain (MkNumberField *self, const char *message);
