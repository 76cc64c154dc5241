/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A GListModel of MkSolutionItems, each made when a row first asks for it. */
#pragma once

#include "solver/solutions.h"

#include <gio/gio.h>

#define MK_TYPE_SOLUTION_LIST (mk_solution_list_get_type ())
G_DECLARE_FINAL_TYPE (MkSolutionList, mk_solution_list, MK, SOLUTION_LIST, GObject)

/* Takes over @solutions, which may be NULL. A long list fills over the next few frames. */
void mk_solution_list_set (MkSolutionList *self, MkSolutions *solutions);
