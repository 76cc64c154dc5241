/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One row of a list while it is being read. */
#pragma once

#include "text/list-hands.h"
#include "text/list-header.h"
#include "text/list-rows.h"

typedef struct
{
  MkListRow row;
  char *clean;
  GArray *words;              /* of what no header accounts for; NULL for a header */
  const MkListHeader *header; /* if the row is laid out as it is */
  GStrv cells;                /* under that */
  GArray *hands;              /* of MkWrittenHand */
  GString *unused;            /* numbers that are in no hand */
} MkListLine;

/* Cuts a line that has its row and its clean text into cells and words. @header may be NULL. */
void mk_list_line_split (MkListLine *self, const MkListHeader *header, int n_cards);

/* Fills in the hands, or the row's cause. With @allows_gaps, a card's cell may be empty. */
void mk_list_line_read (MkListLine *self, MkHandFinder finder, gboolean allows_gaps);

/* Whether the cell in @column holds a number that is left out. */
gboolean mk_list_line_leaves_out (const MkListLine *self, int column);

void mk_list_line_clear (gpointer self);
