/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads text that is cards and nothing else, but for a target after them. hand-parser.h finds such
 * text in a line. */
#pragma once

#include "text/hand-parser.h"
#include "text/words.h"

gboolean mk_card_read (MkSpan word, int *card, GError **error);

/* One run-together word is split into @n_run_together cards; for 0 it is not a hand. */
gboolean mk_cards_read (MkSpan text, int n_run_together, MkWrittenHand *written, GError **error);
