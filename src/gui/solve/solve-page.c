/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/solve-page.h"

#include "game/dealer.h"
#include "gui/solve/hand-editor.h"
#include "gui/solve/solutions-view.h"
#include "gui/widgets/goal-bar.h"
#include "gui/widgets/widget-utils.h"

struct _MkSolvePage
{
  GtkBox parent_instance;

  MkGoalBar *goal_bar;
  MkHandEditor *hand_editor;
  MkSolutionsView *solutions_view;

  MkPuzzleModel *model;
};

G_DEFINE_FINAL_TYPE (MkSolvePage, mk_solve_page, GTK_TYPE_BOX)

void
mk_solve_page_bind (MkSolvePage *self, MkPuzzleModel *model)
{
  self->model = g_object_ref (model);
  mk_goal_bar_bind (self->goal_bar, model);
  mk_hand_editor_bind (self->hand_editor, model);
  mk_solutions_view_bind (self->solutions_view, model);
}

void
mk_solve_page_set_wide (MkSolvePage *self, gboolean wide)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous (GTK_BOX (self), wide);
}

static void
deal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkSolvePage *self = MK_SOLVE_PAGE (widget);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());
  MkHand hand = mk_deal_from_deck (mk_puzzle_model_get (self->model)->hand.n_cards, rand);

  mk_hand_editor_set_hand (self->hand_editor, &hand);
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

  g_type_ensure (MK_TYPE_GOAL_BAR);
  g_type_ensure (MK_TYPE_HAND_EDITOR);
  g_type_ensure (MK_TYPE_SOLUTIONS_VIEW);
  gtk_widget_class_install_action (widget_class, "solve.deal", NULL, deal);
  gtk_widget_class_install_action (widget_class, "solve.paste", NULL, paste);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("solve/solve-page"));
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, goal_bar);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, hand_editor);
  gtk_widget_class_bind_template_child (widget_class, MkSolvePage, solutions_view);
}

static void
mk_solve_page_init (MkSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
