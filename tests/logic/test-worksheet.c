/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the text of real PDFs back with Poppler's tools. */
#include "game/board/judge.h"
#include "support/fixtures.h"
#include "support/shell.h"

#include <stdlib.h>

/* Each run starts in an empty directory, with no display. */
#define IN_SCRATCH "cd \"$(mktemp -d)\" && trap 'rm -r \"$PWD\"' EXIT && unset DISPLAY && "

#define PUZZLE "(\\d+)\\.((?: +−?\\d+\\b(?!\\.))+)"
#define ANSWER "(\\d+)\\. +(?:\\* +)?(No solution|[^=\\n]* = −?\\d+)"

#define FIVE_HANDS "printf '3 3 8 8\\n1 5 5 5\\n2 4 6 Q\\n4 4 10 10\\n1 1 1 7\\n'"

typedef struct
{
  const char *deal;
  const char *look;
  int count;
  int target;
  MkRules rules;
  int n_versions;
} Case;

/* The matches in @text, whose numbers must count from 1 to @count, once for each paper. */
static GPtrArray *
find_numbered (const char *text, const char *pattern, int count, int n_papers)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *number = g_match_info_fetch (match, 1);

      g_assert_cmpint (strtol (number, NULL, 10), ==, (int) found->len % count + 1);
      g_ptr_array_add (found, g_match_info_fetch (match, 2));
    }
  g_assert_cmpint (found->len, ==, (gint64) count * n_papers);
  return found;
}

/* Each paper has the hands of @dealt: the first in their order, and no two in the same place. */
static void
check_orders (const GPtrArray *printed, GStrv dealt, int count)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < (int) printed->len; i++)
    {
      MkPuzzle puzzle = fixture_puzzle (printed->pdata[i], 0);
      g_autofree char *hand = mk_hand_to_string (&puzzle.hand);

      if (i < count)
        g_assert_cmpstr (hand, ==, dealt[i]);
      g_assert_true (g_strv_contains ((const char *const *) dealt, hand));
      g_assert_true (g_hash_table_add (seen, g_strdup_printf ("paper %d: %s", i / count, hand)));
      g_assert_true (g_hash_table_add (seen, g_strdup_printf ("place %d: %s", i % count, hand)));
    }
}

static void
test_sheet (gconstpointer data)
{
  const Case *wanted = data;
  g_autofree char *options = g_strdup_printf ("--seed 11 --count %d --target %d %s", wanted->count,
                                              wanted->target, wanted->deal);
  g_autofree char *deal = g_strconcat ("$CLI deal ", options, NULL);
  g_autofree char *print =
      g_strdup_printf (IN_SCRATCH "$APP --worksheet a.pdf %s %s --versions %d &&"
                                  "pdftotext -layout a.pdf -",
                       options, wanted->look, wanted->n_versions);
  g_autofree char *dealt = shell_output (deal);
  g_auto (GStrv) hands = g_strsplit (dealt, "\n", -1);
  g_autofree char *text = shell_output (print);
  char *key = strstr (text, "\fAnswer key");
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (GPtrArray) answers = NULL;

  g_assert_nonnull (key);
  *key++ = '\0';
  puzzles = find_numbered (text, PUZZLE, wanted->count, wanted->n_versions);
  answers = find_numbered (key, ANSWER, wanted->count, wanted->n_versions);
  check_orders (puzzles, hands, wanted->count);
  for (guint i = 0; i < puzzles->len; i++)
    {
      MkPuzzle puzzle = fixture_puzzle (puzzles->pdata[i], wanted->target);
      g_autoptr (MkJudgement) judgement = NULL;

      puzzle.rules = wanted->rules;
      judgement = mk_judge (&puzzle, answers->pdata[i], NULL);
      g_assert_cmpint (judgement->verdict, ==, MK_VERDICT_CORRECT);
    }
}

static void
test_pages (void)
{
  shell_assert (
      IN_SCRATCH
      "pages () { $APP --worksheet a.pdf \"$@\" && pdfinfo a.pdf | sed -n 's/Pages: *//p'; };"
      "pages; pages --no-key; pages --layout Steps --no-key;"
      "pages --layout compact --count 50 --paper letter;"
      "pages --layout compact --count 40 --cards 6 --ops +- --no-key",
      0, "2\n1\n2\n2\n1\n", NULL);
  shell_assert (
      IN_SCRATCH "$APP --worksheet a.pdf --versions 2 && pdftotext -layout a.pdf - |"
                 "grep -o -e 'Answer key' -e 'Paper .' -e Class -e Score | xargs",
      0, "Paper A Class Score Paper B Class Score Answer key Paper A Answer key Paper B\n", NULL);
}

static void
test_footer_names_every_choice (void)
{
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --seed 7 --count 3 --level easy --technique 4x9 "
                           "-t 36 --max-card 10 --cards 5 --ops '+-*' --whole --any-cards --powers "
                           "--negatives --no-key && pdftotext -raw a.pdf - | tr -s '\\n ' ' ' |"
                           "grep -o 'Make24.*negative'",
                0,
                "Make24 · Sheet number 7 · Easy · Make 4 × 9 · 3 puzzles · Target 36 · Highest "
                "card 10 · 5 cards · + − × · Whole numbers only · Cards may be left out · Powers · "
                "Red cards are negative\n",
                NULL);
}

/* An exponent is smaller than its base, and higher. */
static void
test_powers_are_raised (void)
{
  shell_assert (IN_SCRATCH
                "echo '7 2 = 49' | $APP --worksheet a.pdf --from - --powers &&"
                "pdftotext -f 2 -bbox a.pdf - | awk -F'\"' '/>7</ { top = $4; foot = $8 }"
                "/>2</ && !done { done = 1; print ($8 < foot - 3), ($8 - $4 < foot - top) }'",
                0, "1 1\n", NULL);
}

static void
test_list (void)
{
  g_autofree char *text = shell_output (
      IN_SCRATCH
      "printf 'Week 3\\n(1) 3,4,-6,10\\n(2) 1 1 1 7\\n(3) 9 9 9 9 = 36\\n' >list &&"
      "$APP --worksheet a.pdf --from list 2>/dev/null && pdftotext -layout a.pdf - | tr -s ' '");

  g_assert_true (g_pattern_match_simple (
      "Make the Target*each target*If it cannot be done*1. 3 4 −6 10 2. 1 1 1 7*3. 9 9 9 9*= 36*"
      "Answer key*1. *(−6)* = 24*2. No solution*3. 9 + 9 + 9 + 9 = 36*",
      text));
  g_assert_null (strstr (text, "Sheet number"));
}

static void
test_saved_lists (void)
{
  shell_assert (IN_SCRATCH FIVE_HANDS
                " | $APP --worksheet a.pdf --from - && pdftotext a.pdf &&"
                "for list in \"$G_TEST_SRCDIR\"/data/lists/*; do "
                "$APP --worksheet b.pdf --from \"$list\" && pdftotext b.pdf &&"
                "cmp a.txt b.txt && echo same; done | uniq",
                0, "same\n", "Left out: row 1; the question numbers in column 1.");
}

static void
test_bad_lists (void)
{
  static const char *const cases[][2] = {
    { "printf '3 3 8 8\\n\\n1 5 x 5\\n'", "Row 3: " },
    { "printf '3 3 8 8\\n1 5 5 5\\n1,,5,5\\n'", "Row 3: This hand has 3 cards" },
    { "printf '\\377\\3763\\0 \\0'", "--encoding UTF-16" },
    { "true", "no hands" },
    { "seq 501 | sed 's/.*/3 3 8 8/'", "500 hands" },
    { "yes 2>/dev/null", "1 MB" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strdup_printf (
          IN_SCRATCH "echo %%PDF-old >a.pdf; %s | $APP --worksheet a.pdf --from -; echo $?; cat *",
          cases[i][0]);

      shell_assert (script, 0, "2\n%PDF-old\n", cases[i][1]);
    }
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --from none", 2, "", "Cannot read “none”");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --from .", 2, "", "Is a directory");
  shell_assert (IN_SCRATCH "echo 3388 >a; $APP --worksheet ./a --from a; cat a", 0, "3388\n",
                "It is not a PDF");
  shell_assert (IN_SCRATCH "echo 3388 | $APP --worksheet a.pdf --from - --cards 5", 2, "",
                "does not split into 5 cards");
}

static void
test_only_a_pdf_is_replaced (void)
{
  shell_assert (IN_SCRATCH "echo 3 3 8 8 >hands.csv; $APP --worksheet hands.csv; echo $?; cat *", 0,
                "2\n3 3 8 8\n", "It is not a PDF");
  shell_assert (IN_SCRATCH ": >a; $APP --worksheet a && $APP --worksheet a && head -c 4 a", 0,
                "%PDF", NULL);
}

static void
test_for_a_test (void)
{
  shell_assert (
      IN_SCRATCH
      "$APP --worksheet a.pdf --layout compact --count 60 --minutes 10 --no-key &&"
      "pdfinfo a.pdf | sed -n 's/Pages: *//p' && pdftotext a.pdf - | grep -o -e '10 minutes' -e '^Number'",
      0, "1\n10 minutes\nNumber\n", NULL);
  shell_assert (
      IN_SCRATCH
      "printf '3 3 8 8\\n1 2 3 4\\n' | $APP --worksheet a.pdf --from - --key all --easiest-first &&"
      "pdftotext -f 2 -layout a.pdf - | grep -o -e '[0-9]\\. \\*\\?' -e '= 24' | tr -d '\\n'",
      0, "1. = 24= 24= 242. *= 24", NULL);
  shell_assert (
      IN_SCRATCH
      "$APP --worksheet a.pdf --stage add-10 --no-key && pdftotext a.pdf - | grep -c 'Adding to 10'",
      0, "1\n", NULL);
}

static void
test_encodings (void)
{
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --from \"$G_TEST_SRCDIR\"/data/unclear-gbk.csv",
                2, "", "--encoding GB18030");
  shell_assert (
      IN_SCRATCH
      "$APP --worksheet a.pdf --from \"$G_TEST_SRCDIR\"/data/unclear-gbk.csv --encoding GB18030 && ls",
      0, "a.pdf\n", "Left out");
}

static void
test_sorted_list (void)
{
  shell_assert (
      IN_SCRATCH
      "$CLI deal --count 20 --seed 11 | sort -n >list && $APP --worksheet a.pdf --from list --layout compact --no-key &&"
      "pdftotext -layout a.pdf - | grep -oP '\\d+\\.\\K( +\\d+){4}' | tr -s ' ' | cut -c2- | sort -n | cmp - list",
      0, "", NULL);
}

static void
test_seed_in_footer_repeats (void)
{
  shell_assert (IN_SCRATCH
                "$APP --worksheet a.pdf && pdftotext a.pdf &&"
                "seed=$(sed -n 's/.*Sheet number \\([0-9]*\\).*/\\1/p' a.txt | head -n 1) &&"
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
  shell_assert (IN_SCRATCH
                "$APP --worksheet a.pdf --title \"$(printf 'one\\ntwo\\342\\200\\250six')\" &&"
                "pdftotext a.pdf - | head -n 1",
                0, "one two six\n", NULL);
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --title $(printf %0101d 0)", 2, "",
                "at most 100");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --title $(printf '\\377')", 2, "", "not UTF-8");
}

static void
test_failures_keep_the_old_file (void)
{
  shell_assert (IN_SCRATCH "echo %PDF-old >a.pdf; $APP --worksheet a.pdf --cards 2; echo $?; cat *",
                0, "2\n%PDF-old\n", "Only 5 hands");
  shell_assert (IN_SCRATCH
                "echo %PDF-old >a.pdf; (ulimit -f 4; $APP --worksheet a.pdf); echo $?; cat *",
                0, "2\n%PDF-old\n", "Cannot save “a.pdf”");
  shell_assert (IN_SCRATCH "$APP --worksheet missing/a.pdf", 2, "", "No such file");
  shell_assert (IN_SCRATCH "mkfifo a.pdf; $APP --worksheet a.pdf; echo $?; test -p a.pdf", 0, "2\n",
                "not an ordinary file");
  shell_assert (IN_SCRATCH "echo %PDF-old >a.pdf; ln -s a.pdf link; $APP --worksheet link &&"
                           "test -L link && head -c 4 a.pdf",
                0, "%PDF", NULL);
}

static void
test_bad_usage (void)
{
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --count 501", 2, "", "from 1 to 500");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --paper a3", 2, "", "--paper takes");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf 3388", 2, "", "deals its own hands");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --layout grid", 2, "", "--layout takes");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --versions 5", 2, "", "from 1 to 4");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --from - --count 3", 2, "",
                "not go with --from");
  shell_assert (IN_SCRATCH "$APP --worksheet a.pdf --cards 7 --powers", 2, "", "owers");
  shell_assert (IN_SCRATCH "$APP --no-key", 2, "", "go with --worksheet");
  shell_assert (IN_SCRATCH "$APP --seed 1", 2, "", "go with --worksheet");
  shell_assert (IN_SCRATCH "$APP 2.5 3", 2, "", "“2.5” is not a card");
  shell_assert (IN_SCRATCH "GDK_BACKEND=x11 $APP 3388", 2, "", "no display");
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "", "", 1, 24, { 0 }, 1 },
    { "", "", 500, 24, { 0 }, 1 },
    { "--cards 2 --ops +-", "", 7, 10, { .ops = MK_OP_SET_ADD_SUBTRACT }, 4 },
    { "--cards 5 --whole --level hard", "", 41, -36, { .whole = TRUE }, 1 },
    { "--cards 6 --max-card 999 --any-cards", "", 11, -9999, { .any_cards = TRUE }, 1 },
    { "--cards 8 --ops +-", "--layout steps", 8, 24, { .ops = MK_OP_SET_ADD_SUBTRACT }, 1 },
    { "--technique 3x8", "--layout compact", 40, 24, { 0 }, 2 },
    { "--negatives", "--layout compact --paper letter", 45, 24, { 0 }, 1 },
    { "--negatives", "--layout steps", 21, 24, { 0 }, 3 },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/worksheet/sheet-of-%d", cases[i].count);

      g_test_add_data_func (path, &cases[i], test_sheet);
    }
  g_test_add_func ("/worksheet/pages", test_pages);
  g_test_add_func ("/worksheet/footer-names-every-choice", test_footer_names_every_choice);
  g_test_add_func ("/worksheet/powers-are-raised", test_powers_are_raised);
  g_test_add_func ("/worksheet/list", test_list);
  g_test_add_func ("/worksheet/saved-lists", test_saved_lists);
  g_test_add_func ("/worksheet/bad-lists", test_bad_lists);
  g_test_add_func ("/worksheet/only-a-pdf-is-replaced", test_only_a_pdf_is_replaced);
  g_test_add_func ("/worksheet/for-a-test", test_for_a_test);
  g_test_add_func ("/worksheet/encodings", test_encodings);
  g_test_add_func ("/worksheet/sorted-list", test_sorted_list);
  g_test_add_func ("/worksheet/seed-in-footer-repeats", test_seed_in_footer_repeats);
  g_test_add_func ("/worksheet/paper", test_paper);
  g_test_add_func ("/worksheet/title", test_title);
  g_test_add_func ("/worksheet/failures-keep-the-old-file", test_failures_keep_the_old_file);
  g_test_add_func ("/worksheet/bad-usage", test_bad_usage);
  return g_test_run ();
}
