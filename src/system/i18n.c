/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "system/i18n.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void
mk_i18n_init (const char *locale_dir)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
