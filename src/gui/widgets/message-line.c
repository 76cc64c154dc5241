/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/message-line.h"

#include "gui/widgets/building.h"

#define MOST_LINES 20

void
mk_message_line_show (GtkWidget *line, MkTone tone, const char *text)
{ /* These icons are built into GTK. */
  static const char *const looks[][2] = {
    [MK_TONE_PROMPT] = { "prompt", "go-next-symbolic" },
    [MK_TONE_HINT] = { "hint", "dialog-information-symbolic" },
    [MK_TONE_MISTAKE] = { "mistake", "dialog-warning-symbolic" },
    [MK_TONE_PRAISE] = { "praise", "object-select-symbolic" },
    [MK_TONE_ANSWER] = { "answer", "view-reveal-symbolic" },
  };
  GtkWidget *message = gtk_widget_get_first_child (line);
  const char *const *look = looks[text != NULL ? tone : MK_TONE_PROMPT];

  gtk_widget_set_css_classes (message, (const char *[]){ look[0], NULL });
  gtk_image_set_from_icon_name (GTK_IMAGE (gtk_widget_get_first_child (message)),
                                text != NULL ? look[1] : NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (message)), text != NULL ? text : "");
}

/* The text is laid out afresh for each width that is asked about, and a box would ask about many.
 */
static GtkAllocation
fit (GtkWidget *line, int width)
{
  GtkWidget *message = gtk_widget_get_first_child (line);
  GtkAllocation place = { 0 };
  int least;

  gtk_widget_measure (message, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
  if (width >= 0)
    place.width = CLAMP (width, least, place.width);
  gtk_widget_measure (message, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                      NULL);
  return place;
}

static void
measure (GtkWidget *line, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? fit (line, for_size).height : 0;
}

static void
allocate (GtkWidget *line, int width, int height, int baseline)
{
  GtkAllocation place = fit (line, width);

  place.x = (width - place.width) / 2;
  place.y = (height - place.height) / 2;
  gtk_widget_size_allocate (gtk_widget_get_first_child (line), &place, -1);
}

GtkWidget *
mk_message_line_new (void)
{
  GtkWidget *line = mk_box_new (GTK_ORIENTATION_HORIZONTAL, "message-room");
  GtkWidget *message = mk_box_add (line, g_object_new (GTK_TYPE_BOX, "css-name", "message", NULL));

  mk_box_add (message, g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  /* Without these, GTK lays each message out some sixty times in search of its least width. */
  g_object_set (mk_box_add_label (message, "", ""), "ellipsize", PANGO_ELLIPSIZE_END, "lines",
                MOST_LINES, NULL);
  gtk_widget_set_layout_manager (line,
                                 gtk_custom_layout_new (mk_height_for_width, measure, allocate));
  return line;
}
