/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/round-outcome.h"

#include "gui/play/clock.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"

#include <glib/gi18n.h>

struct _MkRoundOutcome
{
  GtkBox parent_instance;

  GtkLabel *sum;
  GtkLabel *detail;
  GtkWidget *next_button;
  GtkButton *solutions_button;
};

G_DEFINE_FINAL_TYPE (MkRoundOutcome, mk_round_outcome, GTK_TYPE_BOX)

static char *
describe_win (const MkRound *round, guint32 time_ms, gboolean is_best_time)
{
  g_autofree char *time = mk_clock_face_format (time_ms);

  /* Translators: %s is a time such as “0:42.5”. */
  if (is_best_time)
    return g_strdup_printf (_ ("Solved in %s. That is your best time!"), time);
  if (round->n_hints > 0)
    return g_strdup_printf (_ ("Solved in %s, with a hint."), time);
  return g_strdup_printf (_ ("Solved in %s. Well done!"), time);
}

/* Lines break between steps, never inside one. */
static char *
write_steps (const MkExpression *sum)
{
  g_auto (GStrv) steps = mk_notation_steps (sum, MK_POWERS_RAISED);

  for (char **step = steps; *step != NULL; step++)
    {
      GString *unbroken = g_string_new (*step);

      g_string_replace (unbroken, " ", "\u00A0", 0);
      g_string_replace (unbroken, "/", "/\u2060", 0);
      g_free (*step);
      *step = g_string_free (unbroken, FALSE);
    }
  return g_strjoinv ("      ", steps);
}

void
mk_round_outcome_show (MkRoundOutcome *self, const MkRound *round, guint32 time_ms,
                       gboolean is_best_time)
{
  const MkDeal *deal = &round->deal;
  gboolean is_won = round->outcome == MK_OUTCOME_WON;
  gboolean is_solvable = deal->n_solutions > 0;
  const MkExpression *sum = is_won ? &round->sum : &deal->easiest.sum;
  guint n_others = is_solvable ? deal->n_solutions - 1 : 0;
  g_autofree char *equation = is_solvable ? mk_notation_equation (sum, MK_POWERS_TYPED) : NULL;
  g_autofree char *others =
      g_strdup_printf (ngettext ("%u Other Solution", "%u Other Solutions", n_others), n_others);
  g_autofree char *detail = NULL;

  if (is_won)
    detail = describe_win (round, time_ms, is_best_time);
  else if (is_solvable)
    detail = write_steps (sum);

  gtk_label_set_text (self->sum, is_solvable ? equation : _ ("This hand has no solution."));
  mk_label_show_text (self->detail, detail);
  if (n_others > 0)
    gtk_button_set_label (self->solutions_button, others);
  else
    gtk_button_set_label (self->solutions_button,
                          is_solvable ? _ ("The Only Solution") : _ ("Show in Solve"));
}

static gboolean
mk_round_outcome_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MK_ROUND_OUTCOME (widget)->next_button);
}

static void
mk_round_outcome_class_init (MkRoundOutcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mk_round_outcome_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/round-outcome"));
  gtk_widget_class_bind_template_child (widget_class, MkRoundOutcome, sum);
  gtk_widget_class_bind_template_child (widget_class, MkRoundOutcome, detail);
  gtk_widget_class_bind_template_child (widget_class, MkRoundOutcome, next_button);
  gtk_widget_class_bind_template_child (widget_class, MkRoundOutcome, solutions_button);
}

static void
mk_round_outcome_init (MkRoundOutcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
