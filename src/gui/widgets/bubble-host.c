/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/bubble-host.h"

#define SECONDS_SHOWN 8
#define CHARACTERS_ON_A_LINE 30

struct _MkBubbleHost
{
  GtkWidget parent_instance;

  GtkWidget *bubble;
  GtkWidget *anchor; /* while the bubble shows */
  guint expiry_source;
};

G_DEFINE_FINAL_TYPE (MkBubbleHost, mk_bubble_host, GTK_TYPE_WIDGET)

static void
hide (MkBubbleHost *self)
{
  if (self->anchor == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->anchor, self);
  gtk_widget_remove_css_class (self->anchor, "error");
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->anchor),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  self->anchor = NULL;
  g_clear_handle_id (&self->expiry_source, g_source_remove);
  g_clear_pointer (&self->bubble, gtk_widget_unparent);
}

static gboolean
on_expired (gpointer self)
{
  hide (self);
  return G_SOURCE_REMOVE;
}

void
mk_bubble_host_show (GtkWidget *anchor, const char *message)
{
  MkBubbleHost *self = MK_BUBBLE_HOST (gtk_widget_get_ancestor (anchor, MK_TYPE_BUBBLE_HOST));

  if (!gtk_widget_get_mapped (anchor))
    return;
  hide (self);
  self->anchor = anchor;
  self->bubble =
      g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", CHARACTERS_ON_A_LINE, "can-target",
                    FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  gtk_widget_add_css_class (self->bubble, "bubble");
  gtk_widget_set_parent (self->bubble, GTK_WIDGET (self));
  self->expiry_source = g_timeout_add_seconds (SECONDS_SHOWN, on_expired, self);

  g_signal_connect_swapped (anchor, "unmap", G_CALLBACK (hide), self);
  gtk_widget_add_css_class (anchor, "error");
  gtk_accessible_update_property (GTK_ACCESSIBLE (anchor), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
}

void
mk_bubble_host_hide (GtkWidget *anchor)
{
  MkBubbleHost *self = MK_BUBBLE_HOST (gtk_widget_get_ancestor (anchor, MK_TYPE_BUBBLE_HOST));

  if (self != NULL && self->anchor == anchor)
    hide (self);
}

/* Above the anchor if there is room, or else below it. */
static void
place_bubble (MkBubbleHost *self, int width)
{
  graphene_rect_t anchor;
  GtkAllocation place;
  int least;

  if (!gtk_widget_compute_bounds (self->anchor, GTK_WIDGET (self), &anchor))
    anchor = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  gtk_widget_measure (self->bubble, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL,
                      NULL);
  place.width = MAX (MIN (place.width, width), least);
  gtk_widget_measure (self->bubble, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height,
                      NULL, NULL);

  place.x = (int) (anchor.origin.x + anchor.size.width / 2) - place.width / 2;
  place.x = MAX (MIN (place.x, width - place.width), 0);
  place.y = (int) anchor.origin.y - place.height;
  if (place.y < 0)
    place.y = (int) (anchor.origin.y + anchor.size.height);
  gtk_widget_size_allocate (self->bubble, &place, -1);
}

static void
mk_bubble_host_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MkBubbleHost *self = MK_BUBBLE_HOST (widget);

  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
  if (self->bubble != NULL)
    place_bubble (self, width);
}

static GtkSizeRequestMode
mk_bubble_host_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (widget));
}

static void
mk_bubble_host_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
mk_bubble_host_dispose (GObject *object)
{
  GtkWidget *content = gtk_widget_get_first_child (GTK_WIDGET (object));

  hide (MK_BUBBLE_HOST (object));
  g_clear_pointer (&content, gtk_widget_unparent);
  G_OBJECT_CLASS (mk_bubble_host_parent_class)->dispose (object);
}

static void
mk_bubble_host_class_init (MkBubbleHostClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_bubble_host_dispose;
  widget_class->get_request_mode = mk_bubble_host_get_request_mode;
  widget_class->measure = mk_bubble_host_measure;
  widget_class->size_allocate = mk_bubble_host_size_allocate;
}

static void
mk_bubble_host_init (MkBubbleHost *self)
{
}
