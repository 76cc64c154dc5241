/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A teacher's list as a text buffer that knows its hands. It is read off the main thread as it
 * changes, and its rows are marked. There is one list, which is remembered: all of these share it.
 *
 * Signals: "reported" when what is known of the list changes, and "refused" with a message when a
 * file or some text is not taken in. The list is then as it was. */
#pragma once

#include "core/puzzle.h"

#include <gtk/gtk.h>

#define MK_TYPE_HAND_LIST (mk_hand_list_get_type ())
G_DECLARE_FINAL_TYPE (MkHandList, mk_hand_list, MK, HAND_LIST, GtkTextBuffer)

typedef struct
{
  GArray *rows;       /* of MkListRow, or NULL with @error */
  GError *error;      /* G_IO_ERROR_PENDING while the list is being read */
  GArray *unsolvable; /* the line numbers of those hands as ints, once they are known */
} MkListState;

/* The hands get the target and rules of @puzzle. Nothing is read before this is called. */
void mk_hand_list_set_puzzle (MkHandList *self, const MkPuzzle *puzzle);

/* These two replace the list, in one step that can be undone. */
void mk_hand_list_replace (MkHandList *self, const char *text);
void mk_hand_list_open (MkHandList *self, const char *path);

const MkListState *mk_hand_list_get_state (MkHandList *self);
