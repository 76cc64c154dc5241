/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/hand-places.h"

#include "gui/widgets/card-layout.h"

struct _MkHandPlaces
{
  GtkBox parent_instance;

  GtkWidget *marked;
};

G_DEFINE_FINAL_TYPE (MkHandPlaces, mk_hand_places, GTK_TYPE_BOX)

void
mk_hand_places_set_marked (MkHandPlaces *self, GtkWidget *place)
{
  self->marked = place;
}

static gboolean
mk_hand_places_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *marked = MK_HAND_PLACES (widget)->marked;

  if (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT)
    return gtk_widget_child_focus (marked, direction);
  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (gtk_widget_get_first_child (marked));
  GtkWidget *neighbour = direction == GTK_DIR_LEFT ? gtk_widget_get_prev_sibling (marked)
                                                   : gtk_widget_get_next_sibling (marked);
  if (neighbour != NULL && gtk_widget_get_visible (neighbour))
    gtk_widget_grab_focus (gtk_widget_get_first_child (neighbour));
  return TRUE;
}

static void
mk_hand_places_class_init (MkHandPlacesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = mk_hand_places_focus;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), MK_TYPE_CARD_LAYOUT);
}

static void
mk_hand_places_init (MkHandPlaces *self)
{
}
