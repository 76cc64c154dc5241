/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/summary.h"

#include "gui/widgets/widget-utils.h"

struct _MkSummary
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MkSummary, mk_summary, GTK_TYPE_BOX)

void
mk_summary_set_spoken (MkSummary *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  g_return_if_fail (MK_IS_SUMMARY (self) && format != NULL);
  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  mk_widget_set_accessible_name (self, text);
}

static void
mk_summary_class_init (MkSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GtkWidgetClass *plain = g_type_class_peek (GTK_TYPE_WIDGET);

  /* A box only ever passes the focus on to its children. */
  widget_class->focus = plain->focus;
  widget_class->grab_focus = plain->grab_focus;
  gtk_widget_class_set_css_name (widget_class, "summary");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mk_summary_init (MkSummary *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
