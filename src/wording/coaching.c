/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/coaching.h"

#include "system/clock.h"
#include "wording/numbers.h"
#include "wording/rules.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

static gboolean
is_blank (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text == '\0';
}

char *
mk_word_player (const MkPlayer *player)
{
  g_return_val_if_fail (player != NULL, NULL);
  return is_blank (player->name) ? g_strdup_printf (_ ("Player %d"), player->number)
                                 : g_strdup (player->name);
}

const char *
mk_word_mode (MkMode mode)
{
  static const char *const names[MK_N_MODES] = {
    [MK_MODE_FOR_YOU] = N_ ("For you"),     [MK_MODE_DRILL] = N_ ("Drill"),
    [MK_MODE_REVIEW] = N_ ("Review"),       [MK_MODE_SPRINT] = N_ ("Sprint"),
    [MK_MODE_THIS_HAND] = N_ ("This hand"),
  };

  g_return_val_if_fail (mode < MK_N_MODES, "");
  return (int) mode < MK_N_LEVELS ? mk_word_level ((MkLevel) mode) : _ (names[mode]);
}

char *
mk_word_stars (int n_stars)
{
  return g_strdup_printf (_ ("%d of %d stars"), n_stars, MK_MAX_STARS);
}

char *
mk_word_tally (MkTally tally)
{
  g_autofree char *wins = mk_word_count (tally.wins);
  g_autofree char *tries = mk_word_count (tally.tries);

  /* Translators: the hands that were won, and the hands that were tried. */
  return tally.tries > 0 ? g_strdup_printf (_ ("%s of %s won"), wins, tries)
                         : g_strdup (_ ("Not tried yet"));
}

char *
mk_word_day (int day)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (1, 1, 1, 0, 0, 0);
  g_autoptr (GDateTime) date = g_date_time_add_days (first, day - 1);

  g_return_val_if_fail (date != NULL, NULL);
  /* xgettext:no-c-format
   * Translators: a date, as for g_date_time_format(). */
  return g_date_time_format (date, _ ("%b %-d, %Y"));
}

char *
mk_word_suggestion (MkSuggestion suggestion)
{
  return suggestion.mode == MK_MODE_DRILL ? mk_word_technique (suggestion.technique)
                                          : g_strdup (mk_word_mode (suggestion.mode));
}

char *
mk_word_reason (MkSuggestion suggestion, const MkProgress *progress, gint64 date)
{
  const guint n_due = mk_progress_count_due (progress, date);
  g_autofree char *count = mk_word_count (n_due);

  switch (suggestion.motive)
    {
    case MK_MOTIVE_WEAK:
      return g_strdup (
          _ ("Hands like this trip you up more than others. A short lesson will help."));
    case MK_MOTIVE_DUE:
      return g_strdup_printf (ngettext ("%s hand is waiting for another try.",
                                        "%s hands are waiting for another try.", n_due),
                              count);
    case MK_MOTIVE_UNTRIED:
      return g_strdup (_ ("Take its short lesson, and earn your stars."));
    default:
      return g_strdup (_ ("Keep playing hands that are just right for you."));
    }
}

static GStrv
word_headings (void)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  g_strv_builder_add_many (cells, _ ("When"), C_ ("column", "Cards"), _ ("Target"), _ ("Rules"),
                           _ ("Way to play"), _ ("Outcome"), _ ("Seconds"), _ ("Hints"),
                           _ ("Wrong tries"), _ ("Player’s answer"), C_ ("column", "Level"),
                           _ ("Difficulty score"), _ ("Techniques"), NULL);
  return g_strv_builder_end (cells);
}

static const char *
word_outcome (MkOutcome outcome)
{
  static const char *const names[MK_N_OUTCOMES] = {
    [MK_OUTCOME_WON] = N_ ("Won"),
    [MK_OUTCOME_SHOWN] = N_ ("Answer shown"),
    [MK_OUTCOME_SKIPPED] = N_ ("Skipped"),
    [MK_OUTCOME_LEFT] = N_ ("Left unfinished"),
    [MK_OUTCOME_TIMED_OUT] = N_ ("Out of time"),
  };

  return _ (names[outcome]);
}

static char *
word_techniques (const MkTechniques *techniques)
{
  g_auto (GStrv) names = g_new0 (char *, (gsize) techniques->count + 1);

  for (int i = 0; i < techniques->count; i++)
    names[i] = mk_word_technique (techniques->at[i]);
  /* Some names have a comma in them. */
  return g_strjoinv (" / ", names);
}

/* Takes over @text. Brackets keep "3, 8" from being read as a date, and "−6" as a formula. */
static char *
bracket (char *text)
{
  char *cell = *text != '\0' ? g_strconcat ("[", text, "]", NULL) : g_strdup ("");

  g_free (text);
  return cell;
}

static GStrv
word_round (const MkResult *result)
{
  /* With its zone, a time stays text. Seconds are whole, as "5.5" is a date in some countries. */
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (result->date);
  char *cells[] = {
    g_date_time_format (date, "%Y-%m-%dT%H:%M:%S%:z"),
    bracket (mk_word_cards (&result->puzzle.hand)),
    g_strdup_printf ("%d", result->puzzle.target),
    bracket (mk_word_house_rules (&result->puzzle)),
    g_strdup (mk_word_mode (result->mode)),
    g_strdup (word_outcome (result->outcome)),
    g_strdup_printf ("%.0f", (double) result->time_ms / MK_MS_IN_A_SECOND),
    g_strdup_printf ("%d", result->n_hints),
    g_strdup_printf ("%d", result->n_wrong_tries),
    mk_expression_is_empty (&result->sum)
        ? g_strdup ("")
        : bracket (mk_notation_sum (&result->sum, MK_POWERS_TYPED)),
    g_strdup (result->is_solvable ? mk_word_level (result->difficulty.level) : _ ("No solution")),
    result->is_solvable ? g_strdup_printf ("%d", result->difficulty.score) : g_strdup (""),
    word_techniques (&result->techniques),
    NULL,
  };

  return g_memdup2 (cells, sizeof cells);
}

const MkExportWords mk_export_words = { word_headings, word_round };
