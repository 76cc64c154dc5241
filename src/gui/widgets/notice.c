/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/notice.h"

#include "gui/widgets/announcer.h"
#include "gui/widgets/widget-utils.h"

struct _MkNotice
{
  GtkBox parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (MkNotice, mk_notice, GTK_TYPE_BOX)

void
mk_notice_show (MkNotice *self, const char *message)
{
  g_return_if_fail (MK_IS_NOTICE (self));
  gtk_label_set_text (self->label, message);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  mk_announce_surely (self, message);
}

static void
dismiss (GtkWidget *self)
{
  gtk_widget_set_visible (self, FALSE);
}

static void
mk_notice_class_init (MkNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("widgets/notice"));
  gtk_widget_class_bind_template_child (widget_class, MkNotice, label);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
mk_notice_init (MkNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
