/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/solve-page.h"

#include "game/dealing/dealer.h"
#include "gui/solve/hand-editor.h"
#include "gui/solve/solutions-view.h"
#include "gui/widgets/goal-bar.h"
#include "gui/widgets/tab-group.h"
#include "gui/widgets/widget-utils.h"
#include "wording/rules.h"

struct _MkSolvePage
{
  MkPage parent_instance;

  MkGoalBar *goal_bar;
  GtkLabel *house_rules;
  MkHandEditor *hand_editor;
  MkSolutionsView *solutions_view;

  MkPuzzleModel *model;
};

G_DEFINE_FINAL_TYPE (MkSolvePage, mk_solve_page, MK_TYPE_PAGE)

static void
show_house_rules (MkSolvePage *self)
{
  g_autofree char *rules = mk_word_house_rules (mk_puzzle_model_get (self->model));

  mk_label_show_text (self->house_rules, rules);
}

MkPage *
mk_solve_page_new (MkPuzzleModel *model)
{
  MkSolvePage *self = g_object_new (MK_TYPE_SOLVE_PAGE, NULL);

  self->model = g_object_ref (model);
  mk_goal_bar_bind (self->goal_bar, model);
  mk_hand_editor_bind (self->hand_editor, model);
  mk_solutions_view_bind (self->solutions_view, model);
  g_signal_connect_object (model, "changed", G_CALLBACK (show_house_rules), self,
                           G_CONNECT_SWAPPED);
  show_house_rules (self);
  return MK_PAGE (self);
}

static void
mk_solve_page_set_wide (MkPage *page, gboolean wide)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (page),
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (GTK_BOX (page), wide);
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
mk_solve_page_finalize (GObject *object)
{
  g_clear_object (&MK_SOLVE_PAGE (object)->model);
  G_OBJECT_CLASS (mk_solve_page_parent_class)->finalize (object);
}

static void
mk_solve_page_class_init (MkSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_solve_page_finalize;
  widget_class->grab_focus = mk_solve_page_grab_focus;
  MK_PAGE_CLASS (klass)->set_wide = mk_solve_page_set_wide;

  g_type_ensure (MK_TYPE_GOAL_BAR);
  g_type_ensure (MK_TYPE_HAND_EDITOR);
  g_type_ensure (MK_TYPE_SOLUTIONS_VIEW);
  g_type_ensure (MK_TYPE_TAB_GROUP);
  gtk_widget_class_install_action (widget_class, "solve.deal", NULL, deal);
  gtk_widget_class_install_action (widget_class, "solve.paste", NULL, paste);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("solve/solve-page"));
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, goal_bar);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, house_rules);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, hand_editor);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, solutions_view);
}

static void
mk_solve_page_init (MkSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
