/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A page of the window. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_PAGE (mk_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MkPage, mk_page, MK, PAGE, GtkBox)

struct _MkPageClass
{
  GtkBoxClass parent_class;

  void (*set_wide) (MkPage *self, gboolean wide);
};

/* Says whether there is room to put things side by side. */
void mk_page_set_wide (MkPage *self, gboolean wide);
