/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One solution, as an item of an MkSolutionList. */
#pragma once

#include "solver/technique.h"

#include <glib-object.h>

#define MK_TYPE_SOLUTION_ITEM (mk_solution_item_get_type ())
G_DECLARE_FINAL_TYPE (MkSolutionItem, mk_solution_item, MK, SOLUTION_ITEM, GObject)

struct _MkSolutionItem
{
  GObject parent_instance;

  MkExplanation explanation;
  gboolean is_open;
};

/* Opens or closes the steps, and emits "toggled". */
void mk_solution_item_toggle (MkSolutionItem *self);
