/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a hand from arguments, standard input or the clipboard. */
#pragma once

#include "core/puzzle.h"
#include "text/typed.h"

#define MK_MAX_HAND_BYTES 4096

/* @text is any bytes. One run-together word, such as "3388", is split into @n_run_together cards.
 * Text with only separators and comments fails with MK_INPUT_ERROR_EMPTY. */
gboolean mk_hand_parse (const char *text, gssize length, int n_run_together, MkHand *hand,
                        GError **error);
