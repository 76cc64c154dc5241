/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A set as its own file, and as a table that a spreadsheet can open. docs/files.md has both. */
#pragma once

#include "game/dealing/set.h"
#include "text/list-reader.h"

GBytes *mk_set_write (const MkSet *set);

/* Fails with an MK_STORED_ERROR. */
MkSet *mk_set_read (GBytes *bytes, GError **error);

GBytes *mk_set_write_csv (const MkSet *set);

/* The hands of @list, with a name and a request if it was saved from a set. */
MkSet *mk_set_from_list (const MkList *list, GError **error);
