/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/goal-bar.h"

#include "gui/widgets/rules-panel.h"
#include "gui/widgets/widget-utils.h"

#include <glib/gi18n.h>

MkNumberField *
mk_target_field_new (MkPuzzleModel *model)
{
  MkNumberField *field =
      g_object_new (MK_TYPE_NUMBER_FIELD, "label", _ ("Target"), "lower", (gint64) -MK_MAX_TARGET,
                    "upper", (gint64) MK_MAX_TARGET, NULL);

  g_object_bind_property (model, "target", field, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  return field;
}

GtkWidget *
mk_goal_bar_new (MkPuzzleModel *model)
{
  GtkWidget *bar = mk_box_new (GTK_ORIENTATION_HORIZONTAL, "goal");

  gtk_widget_set_halign (bar, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (mk_box_add (bar, gtk_label_new (_ ("Target"))), "on-felt");
  mk_box_add (bar, mk_target_field_new (model));
  gtk_widget_add_css_class (mk_box_add (bar, mk_rules_button_new (model)), "chip");
  return bar;
}
