/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/solve-page.h"

#include "game/dealing/dealer.h"
#include "gui/solve/hand-editor.h"
#include "gui/solve/solutions-view.h"
#include "gui/widgets/adaptive-box.h"
#include "gui/widgets/goal-bar.h"
#include "gui/widgets/tab-group.h"
#include "gui/widgets/widget-utils.h"
#include "wording/rules.h"

struct _MkSolvePage
{
  GtkBox parent_instance;

  GtkBox *halves;
  GtkBox *felt;
  GtkBox *table;
  GtkLabel *house_rules;
  MkHandEditor *hand_editor;

  MkPuzzleModel *model;
};

G_DEFINE_FINAL_TYPE (MkSolvePage, mk_solve_page, GTK_TYPE_BOX)

static void
show_house_rules (MkSolvePage *self)
{
  g_autofree char *rules = mk_word_house_rules (mk_puzzle_model_get (self->model));

  mk_label_show_text (self->house_rules, rules);
}

GtkWidget *
mk_solve_page_new (MkPuzzleModel *model, GSettings *settings)
{
  MkSolvePage *self = g_object_new (MK_TYPE_SOLVE_PAGE, NULL);

  self->model = model;
  self->hand_editor = mk_hand_editor_new (model);
  gtk_box_prepend (self->felt, mk_goal_bar_new (model));
  gtk_box_prepend (self->table, GTK_WIDGET (self->hand_editor));
  gtk_box_append (self->halves, mk_solutions_view_new (model, settings));
  g_signal_connect_object (model, "changed", G_CALLBACK (show_house_rules), self,
                           G_CONNECT_SWAPPED);
  show_house_rules (self);
  return GTK_WIDGET (self);
}

static void
deal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkSolvePage *self = MK_SOLVE_PAGE (widget);
  MkPuzzle puzzle = *mk_puzzle_model_get (self->model);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());

  puzzle.hand = mk_deal_from_deck (puzzle.hand.n_cards, puzzle.rules.negatives, rand);
  mk_hand_editor_set_puzzle (self->hand_editor, &puzzle);
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_hand_editor_paste (MK_SOLVE_PAGE (widget)->hand_editor);
}

static gboolean
mk_solve_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MK_SOLVE_PAGE (widget)->hand_editor));
}

static void
mk_solve_page_class_init (MkSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mk_solve_page_grab_focus;
  g_type_ensure (MK_TYPE_ADAPTIVE_BOX);
  g_type_ensure (MK_TYPE_TAB_GROUP);
  gtk_widget_class_install_action (widget_class, "solve.deal", NULL, deal);
  gtk_widget_class_install_action (widget_class, "solve.paste", NULL, paste);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("solve/solve-page"));
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, halves);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, felt);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, table);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, house_rules);
}

static void
mk_solve_page_init (MkSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
