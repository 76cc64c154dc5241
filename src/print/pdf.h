/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saves a worksheet as a PDF. */
#pragma once

#include "print/worksheet.h"

/* An earlier file at @path stays whole unless this succeeds. Only a PDF or an empty file is
 * replaced. */
gboolean mk_pdf_save (const MkWorksheet *sheet, const char *path, const MkStop *stop,
                      GError **error);
