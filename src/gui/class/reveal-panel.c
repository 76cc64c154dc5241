/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/reveal-panel.h"

#include "gui/widgets/replay.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"

#include <glib/gi18n.h>

struct _MkRevealPanel
{
  GtkBox parent_instance;

  GtkLabel *sum;
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (MkRevealPanel, mk_reveal_panel, GTK_TYPE_BOX)

static gboolean
is_revealed (const MkClassState *state)
{
  return state->contest->stage >= MK_REVEAL_ANSWER && state->has_key;
}

/* The sum to show in full, if there is one yet. */
static const MkExpression *
find_whole_sum (const MkClassState *state)
{
  if (is_revealed (state))
    return state->contest->n_steps_shown >= mk_expression_count_steps (&state->key.answer.sum)
               ? &state->key.answer.sum
               : NULL;
  return mk_board_is_won (&state->board) ? &state->board.slots[state->board.picked_slot] : NULL;
}

static char *
write_sum (const MkExpression *sum, MkPowerStyle style)
{
  return mk_expression_is_empty (sum) ? g_strdup (_ ("This hand has no solution."))
                                      : mk_notation_equation (sum, style);
}

static char *
write_others (const MkAnswerKey *key, MkPowerStyle style)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < key->n_others; i++)
    {
      g_autofree char *sum = mk_notation_sum (&key->others[i], style);

      if (style == MK_POWERS_RAISED)
        g_string_append_printf (text, "%s<span allow_breaks='false'>%s</span>",
                                i > 0 ? MK_BETWEEN_SUMS : "", sum);
      else
        g_string_append_printf (text, "%s\n", sum);
    }
  return g_string_free (text, FALSE);
}

void
mk_reveal_panel_show (MkRevealPanel *self, const MkClassState *state, MkCardTable *table)
{
  const MkContest *contest = state->contest;
  const MkExpression *whole = find_whole_sum (state);
  g_autofree char *sum = whole != NULL ? write_sum (whole, MK_POWERS_RAISED) : NULL;
  g_autofree char *others = NULL;
  MkTableMood mood = whole != NULL ? MK_TABLE_WON : MK_TABLE_STILL;

  g_return_if_fail (MK_IS_REVEAL_PANEL (self));
  gtk_label_set_markup (self->sum, sum != NULL ? sum : "");
  mk_widget_set_css_class (GTK_WIDGET (self->sum), "won", !is_revealed (state));
  if (is_revealed (state) && contest->stage == MK_REVEAL_ANSWER)
    mk_replay_show (table, self->details, &state->board.puzzle, &state->key.answer,
                    contest->n_steps_shown);
  else if (is_revealed (state))
    {
      const MkBoard dealt = mk_board_new (&state->board.puzzle);

      others = write_others (&state->key, MK_POWERS_RAISED);
      gtk_label_set_markup (self->details, others);
      mk_card_table_show (table, &dealt, MK_TABLE_STILL);
    }
  else
    {
      gtk_label_set_text (self->details, "");
      mk_card_table_show (table, &state->board,
                          mk_contest_is_open (contest) ? MK_TABLE_LIVE : mood);
    }
}

char *
mk_reveal_panel_read_news (const MkClassState *state)
{
  const MkExpression *whole = find_whole_sum (state);
  MkSteps steps;

  if (is_revealed (state) && state->contest->stage == MK_REVEAL_OTHERS)
    return write_others (&state->key, MK_POWERS_TYPED);
  if (whole != NULL)
    return write_sum (whole, MK_POWERS_TYPED);
  if (!is_revealed (state) || state->contest->n_steps_shown == 0)
    return NULL;
  steps = mk_expression_get_steps (&state->key.answer.sum);
  return mk_notation_step (&steps.at[state->contest->n_steps_shown - 1], MK_POWERS_TYPED);
}

static void
mk_reveal_panel_class_init (MkRevealPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("class/reveal-panel"));
  gtk_widget_class_bind_template_child (widget_class, MkRevealPanel, sum);
  gtk_widget_class_bind_template_child (widget_class, MkRevealPanel, details);
}

static void
mk_reveal_panel_init (MkRevealPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
