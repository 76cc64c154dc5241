/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/plain-line.h"

#include "text/typed.h"

#include <string.h>

#define LIST_COMMA "、"
#define LIST_COMMA_BYTES 3

typedef struct
{
  int n_cell_ends;
  int n_list_commas;
} Gaps;

static const char *
skip_gap (const char *at, const char *end, Gaps *gaps)
{
  for (; at < end; at++)
    if (*at == ',' || *at == ';' || *at == '\t')
      gaps->n_cell_ends++;
    else if (end - at >= LIST_COMMA_BYTES && memcmp (at, LIST_COMMA, LIST_COMMA_BYTES) == 0)
      {
        gaps->n_list_commas++;
        at += LIST_COMMA_BYTES - 1;
      }
    else if (*at != ' ' && *at != '"')
      break;
  return at;
}

static gboolean
is_plain_comment (const char *at, const char *end)
{
  if (end - at < 2 || at[0] != '#' || at[1] != ' ')
    return FALSE;
  while (at < end && g_ascii_isprint (*at))
    at++;
  return at == end;
}

gboolean
mk_plain_line_read (MkSpan line, MkHand *hand)
{
  const char *at = line.start;
  const char *end = line.end;
  gboolean has_cell_of_several = FALSE;
  Gaps gaps = { 0 };

  *hand = (MkHand){ 0 };
  if (end - at > 1 && ((*at == '[' && end[-1] == ']') || (*at == '(' && end[-1] == ')')))
    {
      at++;
      end--;
    }
  for (at = skip_gap (at, end, &gaps); at < end && !is_plain_comment (at, end);)
    {
      const int n_cell_ends = gaps.n_cell_ends;

      if (hand->n_cards == MK_MAX_CARDS)
        return FALSE;
      const char *gap = mk_typed_plain_card (at, end, &hand->cards[hand->n_cards++]);
      if (gap == NULL)
        return FALSE;
      at = skip_gap (gap, end, &gaps);
      if (at == gap && at < end)
        return FALSE;
      has_cell_of_several |= gaps.n_cell_ends == n_cell_ends && at < end && *at != '#';
    }
  /* One 、 alone may follow a question number. */
  return hand->n_cards >= MK_MIN_CARDS && gaps.n_list_commas != 1
         && !(gaps.n_cell_ends > 0 && has_cell_of_several);
}
