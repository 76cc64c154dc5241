/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What there is to say to a player, as plain text in the user's language. */
#pragma once

#include "game/session.h"

char *mk_word_hint (const MkHint *hint, const MkBoard *board);

/* The remark, or else the hint, or else what to do next. NULL while there is no round. */
char *mk_word_session (const MkSessionState *state);
