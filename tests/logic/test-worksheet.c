/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the text of real PDFs back with Poppler's tools. */
#include "game/judge.h"
#include "support/fixtures.h"
#include "support/shell.h"

#include <stdlib.h>

/* Each run starts in an empty directory, with no display. */
#define IN_SCRATCH "cd \"$(mktemp -d)\" && trap 'rm -r \"$PWD\"' EXIT && unset DISPLAY && "

typedef struct
{
  const char *options;
  int count;
  int target;
  MkRules rules;
} Case;

/* Returns the number of lines in @text that match, having checked that they count up from 1. */
static int
check_lines (const char *text, const char *pattern, GPtrArray *found)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *number = g_match_info_fetch (match, 1);

      g_assert_cmpint (strtol (number, NULL, 10), ==, found->len + 1);
      g_ptr_array_add (found, g_match_info_fetch (match, 2));
    }
  return (int) found->len;
}

static void
test_sheet (gconstpointer data)
{
  const Case *wanted = data;
  g_autofree char *options = g_strdup_printf ("--seed 11 --count %d --target %d %s", wanted->count,
                                              wanted->target, wanted->options);
  g_autofree char *deal = g_strconcat ("$CLI deal ", options, NULL);
  g_autofree char *print = g_strconcat (IN_SCRATCH "$APP --worksheet a.pdf ", options,
                                        " && pdftotext -layout a.pdf -", NULL);
  g_autofree char *dealt = shell_output (deal);
  g_auto (GStrv) hands = g_strsplit (dealt, "\n", -1);
  g_autofree char *text = shell_output (print);
  char *key = strstr (text, "\fAnswer key");
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (g_free);

  g_assert_nonnull (key);
  *key++ = '\0';
  g_assert_cmpint (check_lines (text, "(\\d+)\\.((?: +\\d+\\b(?!\\.))+)", puzzles), ==,
                   wanted->count);
  g_assert_cmpint (check_lines (key, "^ *(\\d+)\\. +(.* = −?\\d+)$", answers), ==, wanted->count);
  for (guint i = 0; i < puzzles->len; i++)
    {
      MkPuzzle puzzle = fixture_puzzle (puzzles->pdata[i], wanted->target);
      g_autofree char *hand = mk_hand_to_string (&puzzle.hand);
      g_autoptr (MkJudgement) judgement = NULL;

      g_assert_cmpstr (hand, ==, hands[i]);
      puzzle.rules = wanted->rules;
      judgement = mk_judge (&puzzle, answers->pdata[i], NULL);
      g_assert_cmpint (judgement->verdict, ==, MK_VERDICT_CORRECT);
    }
}

static void
test_seed_in_footer_repeats (void)
{
  shell_assert (IN_SCRATCH
                "$APP --worksheet a.pdf && pdftotext a.pdf &&"
                "seed=$(sed -n 's/.*Seed //p' a.txt | head -n 1) &&"
                "$APP --worksheet b.pdf --seed $seed && pdftotext b.pdf && cmp a.txt b.txt &&"
                "$APP --worksheet c.pdf --seed 0 && pdftotext c.pdf && ! cmp -s a.txt c.txt &&"
                "pdftotext -layout a.pdf - | grep -c '^ *20\\..* = 24$'",
                0, "1\n", NULL);
}

static void
test_paper (void)
{
  shell_assert (IN_SCRATCH "for paper in a4 Letter; do $APP --worksheet a.pdf --paper $paper &&"
                           "pdfinfo a.pdf | grep -o -e '(A4)' -e '(letter)'; done",
                0, "(A4)\n(letter)\n", NULL);
  shell_assert (IN_SCRATCH
                "LC_ALL=en_US.UTF-8 $APP --worksheet a.pdf && pdfinfo a.pdf | grep -c letter",
                0, "1\n", NULL);
}

static void
test_title (void)
{
  shell_assert (IN_SCRATCH
                "$APP --worksheet a.pdf --title '<b>&%s%n' && pdftotext a.pdf - | head -n 1",
                0, "<b>&%s%n\n", NULL);
  shell_assert (IN_SCRATCH "LC_ALL=C $APP --worksheet a.pdf --title 三年级 &&"
                           "pdffonts a.pdf | grep -c 'CJKsc.* yes yes yes'",
                0, "1\n", NULL);
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --title $(printf %0101d 0)", 2, "",
                "at most 100");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --title $(printf '\\377')", 2, "", "not UTF-8");
}

static void
test_failures_keep_the_old_file (void)
{
  shell_assert (IN_SCRATCH "echo old >a.pdf; $APP --worksheet a.pdf --cards 2; echo $?; cat *", 0,
                "2\nold\n", "Only 5 hands");
  shell_assert (IN_SCRATCH "echo old >a.pdf; (ulimit -f 4; $APP --worksheet a.pdf); echo $?; cat *",
                0, "2\nold\n", "Cannot save “a.pdf”");
  shell_assert (IN_SCRATCH "$APP --worksheet missing/a.pdf", 2, "", "No such file");
  shell_assert (IN_SCRATCH "mkfifo a.pdf; $APP --worksheet a.pdf; echo $?; test -p a.pdf", 0, "2\n",
                "not an ordinary file");
  shell_assert (IN_SCRATCH "echo old >a.pdf; ln -s a.pdf link; $APP --worksheet link &&"
                           "test -L link && head -c 4 a.pdf",
                0, "%PDF", NULL);
}

static void
test_bad_usage (void)
{
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --count 501", 2, "", "from 1 to 500");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --paper a3", 2, "", "--paper takes");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf 3388", 2, "", "deals its own hands");
  shell_assert (IN_SCRATCH "$APP --seed 1", 2, "", "go with --worksheet");
  shell_assert (IN_SCRATCH "$APP 2.5 3", 2, "", "“2.5” is not a card");
  shell_assert (IN_SCRATCH "GDK_BACKEND=x11 $APP 3388", 2, "", "no display");
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "", 1, 24, { 0 } },
    { "", 500, 24, { 0 } },
    { "--cards 2 --ops +-", 7, 10, { MK_OPS_ADD_SUBTRACT, FALSE, FALSE } },
    { "--cards 5 --whole --level hard", 41, -36, { MK_OPS_ALL, TRUE, FALSE } },
    { "--cards 8 --max-card 999 --any-cards", 11, -999999, { MK_OPS_ALL, FALSE, TRUE } },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/worksheet/sheet-of-%d", cases[i].count);

      g_test_add_data_func (path, &cases[i], test_sheet);
    }
  g_test_add_func ("/worksheet/seed-in-footer-repeats", test_seed_in_footer_repeats);
  g_test_add_func ("/worksheet/paper", test_paper);
  g_test_add_func ("/worksheet/title", test_title);
  g_test_add_func ("/worksheet/failures-keep-the-old-file", test_failures_keep_the_old_file);
  g_test_add_func ("/worksheet/bad-usage", test_bad_usage);
  return g_test_run ();
}
