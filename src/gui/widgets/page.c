/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/page.h"

G_DEFINE_ABSTRACT_TYPE (MkPage, mk_page, GTK_TYPE_BOX)

void
mk_page_set_wide (MkPage *self, gboolean wide)
{
  g_return_if_fail (MK_IS_PAGE (self));
  MK_PAGE_GET_CLASS (self)->set_wide (self, wide);
}

static void
mk_page_class_init (MkPageClass *klass)
{
}

static void
mk_page_init (MkPage *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}
