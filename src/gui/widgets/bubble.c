/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/bubble.h"

#include "gui/widgets/announcer.h"

#define SECONDS_SHOWN 8
#define CHARACTERS_ON_A_LINE 30
#define KEY "mk-bubble"

/* Belongs to the overlay. */
typedef struct
{
  GtkOverlay *overlay;
  GtkWidget *anchor;
  GtkWidget *label;
  guint expiry_source;
} Bubble;

static void
free_bubble (gpointer data)
{
  Bubble *bubble = data;

  g_signal_handlers_disconnect_by_data (bubble->anchor, bubble);
  g_signal_handlers_disconnect_by_data (bubble->overlay, bubble);
  gtk_widget_remove_css_class (bubble->anchor, "error");
  gtk_overlay_remove_overlay (bubble->overlay, bubble->label);
  g_source_remove (bubble->expiry_source);
  g_free (bubble);
}

static gboolean
burst (gpointer bubble)
{
  g_object_set_data (G_OBJECT (((Bubble *) bubble)->overlay), KEY, NULL);
  return G_SOURCE_REMOVE;
}

static void
on_unmapped (GtkWidget *anchor, Bubble *bubble)
{
  burst (bubble);
}

/* Above the anchor if there is room, or else below it. */
static gboolean
on_get_position (GtkWidget *overlay, GtkWidget *child, GdkRectangle *place, Bubble *bubble)
{
  const int room = gtk_widget_get_width (overlay);
  graphene_rect_t anchor;
  int least;

  if (child != bubble->label || !gtk_widget_compute_bounds (bubble->anchor, overlay, &anchor))
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place->width, NULL, NULL);
  place->width = MAX (MIN (place->width, room), least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);

  place->x = (int) (anchor.origin.x + anchor.size.width / 2) - place->width / 2;
  place->x = MAX (MIN (place->x, room - place->width), 0);
  place->y = (int) anchor.origin.y - place->height;
  if (place->y < 0)
    place->y = (int) (anchor.origin.y + anchor.size.height);
  return TRUE;
}

void
mk_bubble_show (GtkWidget *anchor, const char *message)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (anchor, GTK_TYPE_OVERLAY);

  if (!gtk_widget_get_mapped (anchor) || overlay == NULL)
    return;
  Bubble *bubble = g_new (Bubble, 1);
  *bubble = (Bubble){ GTK_OVERLAY (overlay), anchor,
                      g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", CHARACTERS_ON_A_LINE,
                                    "can-target", FALSE, NULL),
                      g_timeout_add_seconds (SECONDS_SHOWN, burst, bubble) };
  g_object_set_data_full (G_OBJECT (overlay), KEY, bubble, free_bubble);
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (on_get_position), bubble);
  g_signal_connect (anchor, "unmap", G_CALLBACK (on_unmapped), bubble);
  gtk_widget_add_css_class (bubble->label, "bubble");
  gtk_overlay_add_overlay (bubble->overlay, bubble->label);
  gtk_widget_add_css_class (anchor, "error");
  mk_announce (anchor, message);
}

void
mk_bubble_hide (GtkWidget *anchor)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (anchor, GTK_TYPE_OVERLAY);
  Bubble *bubble = overlay != NULL ? g_object_get_data (G_OBJECT (overlay), KEY) : NULL;

  if (bubble != NULL && bubble->anchor == anchor)
    burst (bubble);
}
