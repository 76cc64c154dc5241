/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works the Play page of a WindowFixture. */
#pragma once

#include "support/widgets.h"

#define PLAYING_READY "Pick a card, an operator, and another card."

const MkRound *playing_get_round (WindowFixture *fixture);

/* Opens the window on Play, past the tutorial, with a hand dealt. */
void playing_open (WindowFixture *fixture);

/* Clicks a card, an operator and another card. */
void playing_move (WindowFixture *fixture, MkMove move);

/* Clicks the round's answer in, from the cards as they were dealt. */
void playing_win (WindowFixture *fixture);
