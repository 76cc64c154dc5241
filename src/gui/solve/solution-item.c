/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/solution-item.h"

G_DEFINE_FINAL_TYPE (MkSolutionItem, mk_solution_item, G_TYPE_OBJECT)

static guint toggled_signal;

void
mk_solution_item_toggle (MkSolutionItem *self)
{
  self->is_open = !self->is_open;
  g_signal_emit (self, toggled_signal, 0);
}

static void
mk_solution_item_class_init (MkSolutionItemClass *klass)
{
  toggled_signal = g_signal_new ("toggled", MK_TYPE_SOLUTION_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mk_solution_item_init (MkSolutionItem *self)
{
}
