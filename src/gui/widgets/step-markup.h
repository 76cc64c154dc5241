/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps of a solution as Pango markup, with the step that its technique names marked. */
#pragma once

#include "solver/technique.h"

/* The first @n_steps, with @separator between them. A line never breaks inside a step. */
char *mk_markup_steps (const MkExplanation *explanation, int n_steps, const char *separator);
