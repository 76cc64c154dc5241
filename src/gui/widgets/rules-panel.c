/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/rules-panel.h"

#include "gui/widgets/actions.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"

struct _MkRulesPanel
{
  GtkBox parent_instance;

  GtkBox *counts;
  GtkBox *operators;
};

G_DEFINE_FINAL_TYPE (MkRulesPanel, mk_rules_panel, GTK_TYPE_BOX)

static void
mk_rules_panel_class_init (MkRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("widgets/rules-panel"));
  gtk_widget_class_bind_template_child (widget_class, MkRulesPanel, counts);
  gtk_widget_class_bind_template_child (widget_class, MkRulesPanel, operators);
}

static void
mk_rules_panel_init (MkRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int n_cards = MK_MIN_CARDS; n_cards <= MK_MAX_CARDS; n_cards++)
    {
      g_autofree char *label = g_strdup_printf ("%d", n_cards);

      mk_box_add_choice (self->counts, label, "puzzle.n-cards", n_cards);
    }
  for (int ops = MK_N_OP_SETS - 1; ops >= 0; ops--)
    mk_box_add_choice (self->operators, mk_notation_ops ((MkOpSet) ops), "puzzle.ops", ops);
}
