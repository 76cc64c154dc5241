/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/adaptive-box.h"

#include "gui/widgets/widget-utils.h"

struct _MkAdaptiveBox
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MkAdaptiveBox, mk_adaptive_box, GTK_TYPE_BOX)

GtkWidget *
mk_adaptive_box_new (const char *classes)
{
  GtkWidget *self = g_object_new (MK_TYPE_ADAPTIVE_BOX, NULL);

  mk_widget_add_classes (self, classes);
  return self;
}

static void
follow (GtkWidget *self)
{
  GtkOrientation orientation;

  if (gtk_widget_get_root (self) == NULL)
    return;
  g_object_get (gtk_widget_get_root (self), "orientation", &orientation, NULL);
  g_object_set (
      self, "orientation", orientation, "homogeneous",
      orientation == GTK_ORIENTATION_HORIZONTAL && gtk_widget_has_css_class (self, "halves"), NULL);
}

static void
mk_adaptive_box_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mk_adaptive_box_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::orientation", G_CALLBACK (follow),
                           widget, G_CONNECT_SWAPPED);
  follow (widget);
}

static void
mk_adaptive_box_class_init (MkAdaptiveBoxClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = mk_adaptive_box_root;
}

static void
mk_adaptive_box_init (MkAdaptiveBox *self)
{
}
