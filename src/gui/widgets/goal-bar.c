/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/goal-bar.h"

#include "gui/widgets/actions.h"
#include "gui/widgets/number-field.h"
#include "gui/widgets/rules-panel.h"
#include "gui/widgets/widget-utils.h"
#include "wording/rules.h"

struct _MkGoalBar
{
  GtkBox parent_instance;

  MkNumberField *target;
  GtkWidget *rules_button;

  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (MkGoalBar, mk_goal_bar, GTK_TYPE_BOX)

static void
mark_house_rules (MkGoalBar *self, MkPuzzleModel *model)
{
  g_autofree char *rules = mk_word_house_rules (mk_puzzle_model_get (model));

  mk_widget_set_css_class (self->rules_button, "altered", *rules != '\0');
}

void
mk_goal_bar_bind (MkGoalBar *self, MkPuzzleModel *model)
{
  mk_puzzle_model_add_actions (model, self->actions);
  g_object_set (self->target, "lower", (gint64) -MK_MAX_TARGET, "upper", (gint64) MK_MAX_TARGET,
                NULL);
  g_object_bind_property (model, "target", self->target, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (model, "changed", G_CALLBACK (mark_house_rules), self,
                           G_CONNECT_SWAPPED);
  mark_house_rules (self, model);
}

static void
mk_goal_bar_class_init (MkGoalBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MK_TYPE_NUMBER_FIELD);
  g_type_ensure (MK_TYPE_RULES_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("widgets/goal-bar"));
  gtk_widget_class_bind_template_child (widget_class, MkGoalBar, target);
  gtk_widget_class_bind_template_child (widget_class, MkGoalBar, rules_button);
}

static void
mk_goal_bar_init (MkGoalBar *self)
{
  self->actions = mk_widget_add_action_group (self, "puzzle");
  gtk_widget_init_template (GTK_WIDGET (self));
}
