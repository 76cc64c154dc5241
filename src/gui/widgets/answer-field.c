/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/answer-field.h"

#include "gui/widgets/widget-utils.h"

struct _MkAnswerField
{
  GtkBox parent_instance;

  GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE (MkAnswerField, mk_answer_field, GTK_TYPE_BOX)

static guint answered_signal;

static void
mark (MkAnswerField *self, gboolean is_wrong)
{
  mk_widget_set_css_class (self->entry, "error", is_wrong);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
      is_wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

void
mk_answer_field_clear (MkAnswerField *self)
{
  g_return_if_fail (MK_IS_ANSWER_FIELD (self));
  if (*gtk_editable_get_text (GTK_EDITABLE (self->entry)) != '\0')
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  mark (self, FALSE);
}

void
mk_answer_field_refuse (MkAnswerField *self)
{
  g_return_if_fail (MK_IS_ANSWER_FIELD (self));
  mark (self, *gtk_editable_get_text (GTK_EDITABLE (self->entry)) != '\0');
}

static void
on_changed (MkAnswerField *self)
{
  mark (self, FALSE);
}

static void
submit (MkAnswerField *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));

  if (*text == '\0')
    gtk_widget_grab_focus (self->entry);
  else
    g_signal_emit (self, answered_signal, 0, text);
}

static gboolean
mk_answer_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MK_ANSWER_FIELD (widget)->entry);
}

static void
mk_answer_field_class_init (MkAnswerFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mk_answer_field_grab_focus;
  answered_signal = g_signal_new ("answered", MK_TYPE_ANSWER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("widgets/answer-field"));
  gtk_widget_class_bind_template_child (widget_class, MkAnswerField, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, submit);
}

static void
mk_answer_field_init (MkAnswerField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
