/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sentences on a worksheet, as plain text in the user's language. */
#pragma once

#include "print/worksheet.h"

/* Beside an answer in the key. */
#define MK_FRACTIONS_MARK "*"

char *mk_sheet_word_usual_title (const MkSheetPlan *plan);

/* The teacher's own, or else the usual one. */
char *mk_sheet_word_title (const MkWorksheet *sheet);

/* What stands under the heading of a paper, and of its key. */
char *mk_sheet_word_instructions (const MkWorksheet *sheet);
char *mk_sheet_word_key_note (const MkWorksheet *sheet);

/* How the rules of @puzzle differ from those in the instructions, or "". */
char *mk_sheet_word_exceptions (const MkWorksheet *sheet, const MkPuzzle *puzzle);

/* For dealt hands, it names every choice that is needed to deal them again. */
char *mk_sheet_word_footer (const MkWorksheet *sheet);
