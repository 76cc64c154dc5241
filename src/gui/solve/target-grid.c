/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/target-grid.h"

#include "game/job.h"
#include "gui/widgets/widget-utils.h"
#include "solver/solver.h"
#include "text/notation.h"

#include <glib/gi18n.h>

#define SIDE 10
#define N_CELLS (SIDE * SIDE)

/* A cell has no room for more; the caption gives the rest of a longer number. */
#define MOST_CHARACTERS 3

struct _MkTargetGrid
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkGrid *grid;
  GtkWidget *cells[N_CELLS];

  MkPuzzleModel *model;
  MkJob job;
};

G_DEFINE_FINAL_TYPE (MkTargetGrid, mk_target_grid, GTK_TYPE_BOX)

static int
first_of_hundred (int target)
{
  return target - ((target - 1) % N_CELLS + N_CELLS) % N_CELLS;
}

static char *
write_number (int number)
{
  return mk_notation_value (mk_fraction_whole (number));
}

static gpointer
survey_in_thread (gpointer input, const MkStop *stop, GError **error)
{
  const MkPuzzle *puzzle = input;
  const int first = first_of_hundred (puzzle->target);
  g_autoptr (MkSolver) solver = mk_solver_new (&puzzle->hand, &puzzle->rules, stop);
  gboolean *can_make = g_new0 (gboolean, (gsize) N_CELLS);

  for (int i = 0; i < N_CELLS && first + i <= MK_MAX_TARGET; i++)
    can_make[i] = mk_solver_try (solver, first + i) == MK_SOLVABLE;
  return can_make;
}

static void
show_cell (GtkWidget *cell, int number, gboolean is_known, gboolean can_make)
{
  g_autofree char *text = write_number (number);
  g_autofree char *ending = g_strdup_printf ("…%02d", ABS (number) % N_CELLS);
  g_autofree char *name = can_make ? g_strdup_printf (_ ("%s, can be made"), text)
                                   : g_strdup_printf (_ ("%s, cannot be made"), text);

  gtk_button_set_label (GTK_BUTTON (cell),
                        g_utf8_strlen (text, -1) > MOST_CHARACTERS ? ending : text);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mk_widget_set_accessible_name (cell, is_known ? name : text);
  mk_widget_set_css_class (cell, "can-make", can_make);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell), "i", number);
  gtk_widget_set_visible (cell, number <= MK_MAX_TARGET);
}

/* @can_make is NULL while it is not known. */
static void
show_cells (MkTargetGrid *self, const gboolean *can_make)
{
  const int target = mk_puzzle_model_get (self->model)->target;
  const int first = first_of_hundred (target);
  g_autofree char *from = write_number (first);
  g_autofree char *to = write_number (MIN (first + N_CELLS - 1, MK_MAX_TARGET));
  g_autofree char *caption = NULL;
  int count = 0;

  for (int i = 0; i < N_CELLS; i++)
    {
      show_cell (self->cells[i], first + i, can_make != NULL, can_make != NULL && can_make[i]);
      mk_widget_set_css_class (self->cells[i], "current", first + i == target);
      count += can_make != NULL && can_make[i];
    }
  caption = g_strdup_printf (ngettext ("These cards make %d number from %s to %s",
                                       "These cards make %d numbers from %s to %s", (gulong) count),
                             count, from, to);
  gtk_label_set_text (self->caption, can_make != NULL ? caption : _ ("Solving…"));
}

static void
show_busy (gpointer owner)
{
  show_cells (owner, NULL);
}

static void
show_survey (gpointer owner, gpointer result, const GError *error)
{
  g_autofree gboolean *can_make = result;

  show_cells (owner, can_make);
}

static void
build_cells (MkTargetGrid *self)
{
  for (int i = 0; i < N_CELLS; i++)
    {
      self->cells[i] = g_object_new (GTK_TYPE_BUTTON, "action-target", g_variant_new_int32 (0),
                                     "action-name", "targets.choose", NULL);
      gtk_grid_attach (self->grid, self->cells[i], i % SIDE, i / SIDE, 1, 1);
    }
}

static void
survey (MkTargetGrid *self)
{
  static const MkJobKind surveying = { survey_in_thread, g_free, g_free, show_survey, show_busy };

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mk_job_start (&self->job, &surveying, self,
                  g_memdup2 (mk_puzzle_model_get (self->model), sizeof (MkPuzzle)));
}

void
mk_target_grid_bind (MkTargetGrid *self, MkPuzzleModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (survey), self, G_CONNECT_SWAPPED);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *target)
{
  g_object_set (MK_TARGET_GRID (widget)->model, "target", g_variant_get_int32 (target), NULL);
}

static void
mk_target_grid_map (GtkWidget *widget)
{
  MkTargetGrid *self = MK_TARGET_GRID (widget);

  if (self->cells[0] == NULL)
    build_cells (self);
  show_busy (self);
  GTK_WIDGET_CLASS (mk_target_grid_parent_class)->map (widget);
  survey (self);
}

static void
mk_target_grid_finalize (GObject *object)
{
  MkTargetGrid *self = MK_TARGET_GRID (object);

  g_clear_object (&self->model);
  G_OBJECT_CLASS (mk_target_grid_parent_class)->finalize (object);
}

static void
mk_target_grid_unmap (GtkWidget *widget)
{
  mk_job_cancel (&MK_TARGET_GRID (widget)->job);
  GTK_WIDGET_CLASS (mk_target_grid_parent_class)->unmap (widget);
}

static void
mk_target_grid_class_init (MkTargetGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_target_grid_finalize;
  widget_class->map = mk_target_grid_map;
  widget_class->unmap = mk_target_grid_unmap;

  gtk_widget_class_install_action (widget_class, "targets.choose", "i", choose);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("solve/target-grid"));
  gtk_widget_class_bind_template_child (widget_class, MkTargetGrid, caption);
  gtk_widget_class_bind_template_child (widget_class, MkTargetGrid, grid);
}

static void
mk_target_grid_init (MkTargetGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
