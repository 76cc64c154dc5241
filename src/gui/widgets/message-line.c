/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/message-line.h"

#define MOST_LINES 20

struct _MkMessageLine
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (MkMessageLine, mk_message_line, GTK_TYPE_BOX)

void
mk_message_line_show (MkMessageLine *self, MkTone tone, const char *text)
{
  /* These icons are built into GTK. */
  static const char *const looks[][2] = {
    [MK_TONE_PROMPT] = { "prompt", "go-next-symbolic" },
    [MK_TONE_HINT] = { "hint", "dialog-information-symbolic" },
    [MK_TONE_MISTAKE] = { "mistake", "dialog-warning-symbolic" },
    [MK_TONE_PRAISE] = { "praise", "object-select-symbolic" },
    [MK_TONE_ANSWER] = { "answer", "view-reveal-symbolic" },
  };

  g_return_if_fail (tone < G_N_ELEMENTS (looks));
  if (text == NULL)
    tone = MK_TONE_PROMPT;
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ looks[tone][0], NULL });
  gtk_image_set_from_icon_name (self->icon, text != NULL ? looks[tone][1] : NULL);
  gtk_label_set_text (self->label, text != NULL ? text : "");
}

static void
mk_message_line_class_init (MkMessageLineClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "message");
}

static void
mk_message_line_init (MkMessageLine *self)
{
  self->icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, NULL);
  /* Without these, GTK lays each message out some sixty times in search of its least width. */
  g_object_set (self->label, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "ellipsize",
                PANGO_ELLIPSIZE_END, "lines", MOST_LINES, NULL);
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->icon));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}
