/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/contest-file.h"

#include "core/names.h"
#include "system/stored.h"

#define FORMAT 2
#define CONTEST "Contest"
#define ALL_TEAMS ((1 << MK_MAX_TEAMS) - 1)
#define OF_HAND(member) G_STRUCT_OFFSET (MkContestHand, member)

static const MkField common_fields[] = {
  { "seconds", G_STRUCT_OFFSET (MkContest, seconds), 0, MK_MAX_SECONDS },
  { "round", G_STRUCT_OFFSET (MkContest, round), 0, MK_MAX_ROUNDS - 1 },
  { NULL },
};

static const MkField run_fields[] = {
  { "set", G_STRUCT_OFFSET (MkContest, set), 0, G_MAXINT / 2 },
  { "hands-of-set", G_STRUCT_OFFSET (MkContest, n_of_set), 1, MK_MAX_HANDS },
  { "paper", G_STRUCT_OFFSET (MkContest, paper), 0, MK_MAX_PAPERS - 1 },
  { "over", G_STRUCT_OFFSET (MkContest, is_over), 0, 1 },
  { NULL },
};

static const MkField hand_fields[] = {
  { "target", OF_HAND (puzzle.target), -MK_MAX_TARGET, MK_MAX_TARGET },
  { "operators", OF_HAND (puzzle.rules.ops), 0, MK_N_OP_SETS - 1 },
  { "points", OF_HAND (points), 1, MK_N_LEVELS },
  { "solutions", OF_HAND (n_solutions), 0, G_MAXINT },
  { "steps", OF_HAND (n_steps), 0, MK_MAX_STEPS },
  { "solved", OF_HAND (is_solved), 0, 1 },
  { NULL },
};

/* Format 1 has these for the hand that shows alone, and in the contest's group. */
static const MkField left_fields[] = {
  { "steps-shown", OF_HAND (n_steps_shown), 0, MK_MAX_STEPS },
  { "used-ms", OF_HAND (used_ms), 0, G_MAXINT },
  { "shut-out", OF_HAND (shut_out), 0, ALL_TEAMS },
  { NULL },
};

static const MkField run_hand_fields[] = {
  { "tried", OF_HAND (was_tried), 0, 1 },
  { "reveal", OF_HAND (reveal), 0, MK_REVEAL_OTHERS },
  { "onlookers", OF_HAND (onlookers), 0, ALL_TEAMS },
  { NULL },
};

static char *
name_group (int round)
{
  return g_strdup_printf ("Hand %d", round + 1);
}

static void
write_hand (GKeyFile *file, const MkContest *contest, int round)
{
  MkContestHand hand = *mk_contest_hand_at (contest, round);
  g_autofree char *group = name_group (round);

  if (round == contest->round)
    hand.used_ms = (int) MIN (mk_stopwatch_get_ms (&contest->stopwatch), G_MAXINT);
  g_key_file_set_integer_list (file, group, "cards", hand.puzzle.hand.cards,
                               (gsize) hand.puzzle.hand.n_cards);
  for (int i = 0; i < MK_N_SWITCHES; i++)
    g_key_file_set_integer (file, group, mk_switches[i].key, MK_SWITCH (&hand.puzzle.rules, i));
  mk_stored_put (file, group, hand_fields, &hand);
  mk_stored_put (file, group, left_fields, &hand);
  mk_stored_put (file, group, run_hand_fields, &hand);
}

GBytes *
mk_contest_write (const MkContest *contest)
{
  g_autoptr (GKeyFile) file = mk_stored_new (CONTEST, FORMAT);
  g_autofree char *technique = mk_technique_name (contest->technique);
  MkContest copy = *contest;

  g_key_file_set_int64 (file, CONTEST, "date", contest->date);
  g_key_file_set_string (file, CONTEST, "class", contest->class_name);
  g_key_file_set_string_list (file, CONTEST, "teams", (const char *const *) contest->teams,
                              g_strv_length (contest->teams));
  g_key_file_set_string (file, CONTEST, "technique", technique);
  g_key_file_set_integer (file, CONTEST, "hands", (int) contest->hands->len);
  mk_stored_put (file, CONTEST, common_fields, contest);
  mk_stored_put (file, CONTEST, run_fields, contest);
  g_key_file_set_integer_list (file, CONTEST, "bonuses", copy.bonuses, MK_MAX_TEAMS);
  g_key_file_set_integer_list (
      file, CONTEST, "awards",
      contest->awards->len > 0 ? &g_array_index (contest->awards, MkAward, 0).round : copy.bonuses,
      2 * (gsize) contest->awards->len);
  for (int round = 0; round < (int) contest->hands->len; round++)
    write_hand (file, contest, round);
  return mk_stored_write (file);
}

static gboolean
read_hand (GKeyFile *file, int format, MkContest *contest)
{
  g_autofree char *group = name_group ((int) contest->hands->len);
  gsize n_cards = 0;
  g_autofree int *cards = g_key_file_get_integer_list (file, group, "cards", &n_cards, NULL);
  MkContestHand hand = { 0 };

  if (cards == NULL || n_cards > MK_MAX_CARDS)
    return FALSE;
  hand.puzzle.hand.n_cards = (int) n_cards;
  memcpy (hand.puzzle.hand.cards, cards, n_cards * sizeof *cards);
  /* A rule that came after the file is off. */
  for (int i = 0; i < MK_N_SWITCHES; i++)
    if (g_key_file_has_key (file, group, mk_switches[i].key, NULL)
        && !mk_stored_get (
            file, group,
            (MkField[]){ { mk_switches[i].key, mk_switches[i].offset, 0, 1 }, { NULL } },
            &hand.puzzle.rules))
      return FALSE;
  if (!mk_stored_get (file, group, hand_fields, &hand) || !mk_puzzle_is_valid (&hand.puzzle)
      || (format > 1
          && !(mk_stored_get (file, group, left_fields, &hand)
               && mk_stored_get (file, group, run_hand_fields, &hand))))
    return FALSE;
  g_array_append_val (contest->hands, hand);
  return TRUE;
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

      if (award.round < 0 || award.round >= (int) contest->hands->len || award.team < 0
          || award.team >= MAX (mk_contest_count_teams (contest), 1)
          || mk_contest_get_winner (contest, award.round) != MK_NO_TEAM)
        return FALSE;
      g_array_append_val (contest->awards, award);
    }
  return error == NULL && length % 2 == 0;
}

static gboolean
read_run (GKeyFile *file, MkContest *contest)
{
  gsize length = 0;
  g_autofree int *bonuses = g_key_file_get_integer_list (file, CONTEST, "bonuses", &length, NULL);

  for (gsize i = 0; i < MIN (length, MK_MAX_TEAMS); i++)
    contest->bonuses[i] = CLAMP (bonuses[i], -MK_MAX_BONUS, MK_MAX_BONUS);
  return length == MK_MAX_TEAMS && mk_stored_is_whole (file)
         && mk_stored_get_date (file, CONTEST, &contest->date)
         && mk_stored_get (file, CONTEST, run_fields, contest)
         && contest->n_of_set <= (int) contest->hands->len;
}

static gboolean
read_format_1 (GKeyFile *file, MkContest *contest)
{
  static const char *const stages[] = { "cards", "hint", "answer", "others", "end" };
  g_autofree char *name = g_key_file_get_string (file, CONTEST, "stage", NULL);
  const int stage = MK_FIND_NAME (name, stages);
  const int n_reached = g_key_file_get_integer (file, CONTEST, "reached", NULL);
  MkContestHand *hand = mk_contest_get_hand (contest);

  contest->n_of_set = (int) contest->hands->len;
  contest->is_over = stage > MK_REVEAL_OTHERS;
  if (stage < 0 || n_reached <= contest->round || n_reached > contest->n_of_set
      || contest->n_of_set > MK_MAX_HANDS)
    return FALSE;
  for (int round = 0; round < n_reached; round++)
    mk_contest_hand_at (contest, round)->was_tried =
        round != contest->round || stage > MK_REVEAL_CARDS;
  hand->reveal = contest->is_over ? MK_REVEAL_CARDS : (MkReveal) stage;
  return mk_stored_get (file, CONTEST, left_fields, hand);
}

/* Format 1 does not count its hands. An empty line at its end is where another one began. */
static int
count_hands (GKeyFile *file, int format, GBytes *bytes)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  gsize n_groups;
  g_auto (GStrv) groups = g_key_file_get_groups (file, &n_groups);

  if (format > 1)
    return g_key_file_get_integer (file, CONTEST, "hands", NULL);
  return memcmp (text + length - 2, "\n\n", 2) == 0 ? 0 : (int) n_groups - 1;
}

MkContest *
mk_contest_read (GBytes *bytes, const MkClock *clock, GError **error)
{
  g_autoptr (GKeyFile) file = mk_stored_read (bytes, CONTEST, FORMAT, error);

  if (file == NULL)
    return NULL;
  const int format = g_key_file_get_integer (file, CONTEST, "format", NULL);
  const int count = count_hands (file, format, bytes);
  g_auto (GStrv) teams = g_key_file_get_string_list (file, CONTEST, "teams", NULL, NULL);
  g_autofree char *class_name = g_key_file_get_string (file, CONTEST, "class", NULL);
  g_autofree char *technique = g_key_file_get_string (file, CONTEST, "technique", NULL);
  g_autoptr (MkContest) contest =
      mk_contest_new (&(MkLineUp){ 0, (const char *const *) teams, class_name }, clock);

  gboolean is_good = teams != NULL && technique != NULL
                     && (*technique == '\0' || mk_technique_parse (technique, &contest->technique))
                     && mk_stored_get (file, CONTEST, common_fields, contest)
                     && contest->round < count && count <= MK_MAX_ROUNDS;
  for (int round = 0; round < count && is_good; round++)
    is_good = read_hand (file, format, contest);
  if (!is_good || !read_awards (file, contest)
      || !(format == 1 ? read_format_1 : read_run) (file, contest))
    return mk_stored_fail (error);

  mk_stopwatch_add (&contest->stopwatch, mk_contest_get_hand (contest)->used_ms);
  contest->is_paused = mk_contest_is_open (contest) && contest->seconds > 0;
  return g_steal_pointer (&contest);
}
