/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes out what the forward search found. */
#pragma once

#include "solver/forms.h"
#include "solver/listing.h"
#include "solver/meter.h"

/* Adds those @hits that have a power, or those that have none, and sorts them. Their operands are
 * in @forms. */
void mk_list_forms (MkSolutions *solutions, const MkForm *forms, const MkFormSet *hits,
                    gboolean with_power, MkMeter *meter);
