/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of thing that a player is told, each of which has its own look. */
#pragma once

typedef enum
{
  MK_TONE_PROMPT,
  MK_TONE_HINT,
  MK_TONE_MISTAKE,
  MK_TONE_PRAISE,
  MK_TONE_ANSWER,
} MkTone;
