/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cells of a row, and what a header says that each column is. */
#pragma once

#include <glib.h>

#define MK_MAX_COLUMNS 40

typedef enum
{
  MK_COLUMN_UNKNOWN,
  MK_COLUMN_NOTE,
  MK_COLUMN_NUMBER,
  MK_COLUMN_TARGET,
  MK_COLUMN_RULES,
  MK_COLUMN_CARD,
  MK_COLUMN_HAND,
} MkColumnRole;

typedef struct
{
  char delimiter;
  GStrv names;
  int n_columns;
  MkColumnRole roles[MK_MAX_COLUMNS];
  gboolean names_cards; /* and so any column that is unknown is a note */
} MkListHeader;

/* Splits at each @delimiter outside quotes and brackets, and strips quotes and spaces. */
GStrv mk_list_split_cells (const char *row, char delimiter);

/* Returns NULL unless a clean @row is a header. */
MkListHeader *mk_list_header_read (const char *row);
void mk_list_header_free (MkListHeader *self);

/* One cell for each column, or NULL if @row is not laid out as the header is. */
GStrv mk_list_header_split (const MkListHeader *self, const char *row, int n_cards);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkListHeader, mk_list_header_free)
