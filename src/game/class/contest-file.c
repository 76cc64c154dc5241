/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/contest-file.h"

#include "game/dealing/hand-source.h"

#include <glib/gi18n.h>

#define CONTEST "Contest"

static const char *const stage_names[] = {
  [MK_REVEAL_CARDS] = "cards",   [MK_REVEAL_HINT] = "hint", [MK_REVEAL_ANSWER] = "answer",
  [MK_REVEAL_OTHERS] = "others", [MK_REVEAL_END] = "end",
};

/* A whole number in a struct, with its key and its limits. */
typedef struct
{
  const char *key;
  glong offset;
  int min;
  int max;
} Field;

static const Field contest_fields[] = {
  { "seconds", G_STRUCT_OFFSET (MkContest, seconds), 0, MK_MAX_SECONDS },
  { "round", G_STRUCT_OFFSET (MkContest, round), 0, MK_MAX_HANDS - 1 },
  { "reached", G_STRUCT_OFFSET (MkContest, n_reached), 1, MK_MAX_HANDS },
  { "steps-shown", G_STRUCT_OFFSET (MkContest, n_steps_shown), 0, MK_MAX_STEPS },
  { "shut-out", G_STRUCT_OFFSET (MkContest, shut_out), 0, (1 << MK_MAX_TEAMS) - 1 },
  { NULL },
};

static const Field hand_fields[] = {
  { "target", G_STRUCT_OFFSET (MkContestHand, puzzle.target), -MK_MAX_TARGET, MK_MAX_TARGET },
  { "operators", G_STRUCT_OFFSET (MkContestHand, puzzle.rules.ops), 0, MK_N_OP_SETS - 1 },
  { "whole-numbers", G_STRUCT_OFFSET (MkContestHand, puzzle.rules.whole), 0, 1 },
  { "any-cards", G_STRUCT_OFFSET (MkContestHand, puzzle.rules.any_cards), 0, 1 },
  { "powers", G_STRUCT_OFFSET (MkContestHand, puzzle.rules.powers), 0, 1 },
  { "negatives", G_STRUCT_OFFSET (MkContestHand, puzzle.rules.negatives), 0, 1 },
  { "points", G_STRUCT_OFFSET (MkContestHand, points), 1, MK_N_LEVELS },
  { "solutions", G_STRUCT_OFFSET (MkContestHand, n_solutions), 0, G_MAXINT },
  { "steps", G_STRUCT_OFFSET (MkContestHand, n_steps), 0, MK_MAX_STEPS },
  { "solved", G_STRUCT_OFFSET (MkContestHand, is_solved), 0, 1 },
  { NULL },
};

GQuark
mk_contest_error_quark (void)
{
  return g_quark_from_static_string ("mk-contest-error");
}

static char *
name_group (guint round)
{
  return g_strdup_printf ("Hand %u", round + 1);
}

static void
write_fields (GKeyFile *file, const char *group, const Field *field, gpointer from)
{
  for (; field->key != NULL; field++)
    g_key_file_set_integer (file, group, field->key, G_STRUCT_MEMBER (int, from, field->offset));
}

char *
mk_contest_write (const MkContest *contest)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *technique = mk_technique_name (contest->technique);
  MkContest copy = *contest;
  int no_awards = 0;

  g_key_file_set_integer (file, CONTEST, "format", MK_CONTEST_FORMAT);
  g_key_file_set_string_list (file, CONTEST, "teams", (const char *const *) contest->teams,
                              g_strv_length (contest->teams));
  g_key_file_set_string (file, CONTEST, "technique", technique);
  g_key_file_set_string (file, CONTEST, "stage", stage_names[contest->stage]);
  g_key_file_set_int64 (file, CONTEST, "used-ms", mk_stopwatch_get_ms (&contest->stopwatch));
  write_fields (file, CONTEST, contest_fields, &copy);
  g_key_file_set_integer_list (
      file, CONTEST, "awards",
      contest->awards->len > 0 ? &g_array_index (contest->awards, MkAward, 0).round : &no_awards,
      2 * (gsize) contest->awards->len);
  for (guint round = 0; round < contest->hands->len; round++)
    {
      MkContestHand hand = g_array_index (contest->hands, MkContestHand, round);
      g_autofree char *group = name_group (round);

      g_key_file_set_integer_list (file, group, "cards", hand.puzzle.hand.cards,
                                   (gsize) hand.puzzle.hand.n_cards);
      write_fields (file, group, hand_fields, &hand);
    }
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
read_fields (GKeyFile *file, const char *group, const Field *field, gpointer into)
{
  for (; field->key != NULL; field++)
    {
      g_autoptr (GError) error = NULL;
      const int value = g_key_file_get_integer (file, group, field->key, &error);

      if (error != NULL || value < field->min || value > field->max)
        return FALSE;
      G_STRUCT_MEMBER (int, into, field->offset) = value;
    }
  return TRUE;
}

static gboolean
read_hands (GKeyFile *file, MkContest *contest)
{
  while (contest->hands->len < MK_MAX_HANDS)
    {
      g_autofree char *group = name_group (contest->hands->len);
      gsize n_cards = 0;
      g_autofree int *cards = g_key_file_get_integer_list (file, group, "cards", &n_cards, NULL);
      MkContestHand hand = { 0 };

      if (!g_key_file_has_group (file, group))
        break;
      if (cards == NULL || n_cards > MK_MAX_CARDS)
        return FALSE;
      hand.puzzle.hand.n_cards = (int) n_cards;
      memcpy (hand.puzzle.hand.cards, cards, n_cards * sizeof *cards);
      if (!read_fields (file, group, hand_fields, &hand) || !mk_puzzle_is_valid (&hand.puzzle))
        return FALSE;
      g_array_append_val (contest->hands, hand);
    }
  return contest->round < contest->n_reached && contest->n_reached <= (int) contest->hands->len;
}

static gboolean
read_awards (GKeyFile *file, MkContest *contest)
{
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (file, CONTEST, "awards", &length, &error);

  for (gsize i = 0; i + 1 < length; i += 2)
    {
      const MkAward award = { numbers[i], numbers[i + 1] };

      if (award.round < 0 || award.round >= contest->n_reached || award.team < 0
          || award.team >= MAX (mk_contest_count_teams (contest), 1)
          || mk_contest_get_winner (contest, award.round) != MK_NO_TEAM)
        return FALSE;
      g_array_append_val (contest->awards, award);
    }
  return error == NULL && length % 2 == 0;
}

static MkContest *
read_contest (GKeyFile *file, const MkClock *clock)
{
  g_auto (GStrv) teams = g_key_file_get_string_list (file, CONTEST, "teams", NULL, NULL);
  g_autofree char *stage = g_key_file_get_string (file, CONTEST, "stage", NULL);
  g_autofree char *technique = g_key_file_get_string (file, CONTEST, "technique", NULL);
  const gint64 used_ms = g_key_file_get_int64 (file, CONTEST, "used-ms", NULL);
  g_autoptr (MkContest) contest = NULL;

  if (teams == NULL || technique == NULL)
    return NULL;
  contest = mk_contest_new (0, (const char *const *) teams, clock);
  while (contest->stage <= MK_REVEAL_END && g_strcmp0 (stage, stage_names[contest->stage]) != 0)
    contest->stage++;
  if (contest->stage > MK_REVEAL_END || !read_fields (file, CONTEST, contest_fields, contest)
      || !read_hands (file, contest) || !read_awards (file, contest)
      || (*technique != '\0' && !mk_technique_parse (technique, &contest->technique)))
    return NULL;
  mk_stopwatch_add (&contest->stopwatch, CLAMP (used_ms, 0, G_MAXINT));
  mk_contest_set_paused (contest, mk_contest_is_open (contest));
  return g_steal_pointer (&contest);
}

MkContest *
mk_contest_read (const char *text, gsize length, const MkClock *clock, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  int format = 0;
  MkContest *contest;

  g_return_val_if_fail (text != NULL, NULL);
  g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL);
  format = g_key_file_get_integer (file, CONTEST, "format", NULL);
  contest = format == MK_CONTEST_FORMAT ? read_contest (file, clock) : NULL;
  if (format > MK_CONTEST_FORMAT)
    g_set_error_literal (error, MK_CONTEST_ERROR, MK_CONTEST_ERROR_LATER_FORMAT,
                         _ ("A newer Make24 has left a contest unfinished. It is kept as it is, so "
                            "contests started here will not be saved."));
  else if (contest == NULL)
    g_set_error_literal (error, MK_CONTEST_ERROR, MK_CONTEST_ERROR_DAMAGED,
                         _ ("The last contest cannot go on, because its file is damaged."));
  return contest;
}
