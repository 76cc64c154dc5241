/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/progress.h"

#include <math.h>

#define SECONDS_IN_A_DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)
#define FIRST_DAY_OF_1970 719163
#define LAST_DAY_OF_9999 3652059

/* A weakness must not drag down the standard that it is measured against. */
#define DISCOUNT_OF_SUSPECT 0.5

/* Missing the same hand again says more about that hand than about its technique. */
#define WEIGHT_OF_SECOND_TRY 0.5

typedef struct
{
  MkSkill skill;    /* first, as its technique is the key */
  guint last_round; /* counted from 1; 0 for never */
} Entry;

struct MkProgress
{
  gboolean is_new;
  MkRecords records;
  int best_sprint;
  MkTally tally;

  MkRating rating;
  GArray *course;

  /* These choose hands, and for them a hinted win is a miss. Otherwise a child who takes a hint in
   * place of giving up would get harder and harder hands. */
  MkRating unaided;
  double slack;

  GTimeZone *zone;
  GHashTable *days;
  GHashTable *skills; /* of Entry */
  MkReview *review;

  guint n_rounds;
  guint recent[MK_N_RECENT]; /* a ring */
};

static guint
hash_technique (gconstpointer data)
{
  const MkTechnique *technique = data;

  return technique->kind + MK_TECHNIQUE_END * (guint) (technique->smaller + 31 * technique->larger);
}

static gboolean
same_technique (gconstpointer a, gconstpointer b)
{
  return mk_technique_equal (*(const MkTechnique *) a, *(const MkTechnique *) b);
}

MkProgress *
mk_progress_new (void)
{
  MkProgress *self = g_new0 (MkProgress, 1);

  self->is_new = TRUE;
  self->rating = self->unaided = mk_rating_initial ();
  self->course = g_array_new (FALSE, FALSE, sizeof (MkRatingPoint));
  self->zone = g_time_zone_new_local ();
  self->days = g_hash_table_new (NULL, NULL);
  self->skills = g_hash_table_new_full (hash_technique, same_technique, g_free, NULL);
  self->review = mk_review_new ();
  return self;
}

void
mk_progress_free (MkProgress *self)
{
  g_array_unref (self->course);
  g_time_zone_unref (self->zone);
  g_hash_table_unref (self->days);
  g_hash_table_unref (self->skills);
  mk_review_free (self->review);
  g_free (self);
}

static Entry *
entry_for (MkProgress *self, MkTechnique technique)
{
  Entry *entry = g_hash_table_lookup (self->skills, &technique);

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      entry->skill.technique = technique;
      g_hash_table_add (self->skills, entry);
    }
  return entry;
}

static void
count_try (MkTally *tally, const MkResult *result)
{
  tally->tries++;
  tally->wins += result->outcome == MK_OUTCOME_WON;
}

static void
enter_techniques (MkProgress *self, const MkResult *result)
{
  for (int i = 0; i < result->techniques.count; i++)
    {
      Entry *entry = entry_for (self, result->techniques.at[i]);

      if (mk_count_ways (&result->techniques) == 1)
        entry->last_round = self->n_rounds;
      count_try (&entry->skill.tally, result);
    }
}

static void
enter_unaided (MkProgress *self, const MkResult *result, gboolean is_first_try)
{
  const MkTechniques *techniques = &result->techniques;
  const gboolean won = mk_result_is_clean_win (result);
  double suspicion = 0;

  for (int i = 0; i < techniques->count; i++)
    {
      MkDoubt *doubt = &entry_for (self, techniques->at[i])->skill.doubt;
      const int n_ways = techniques->at[i].kind == MK_TECHNIQUE_CANCEL ? techniques->count
                                                                       : mk_count_ways (techniques);

      suspicion = fmax (suspicion, mk_doubt_get_suspicion (doubt) / n_ways);
      mk_doubt_enter (doubt, &self->unaided, result->difficulty.score, n_ways, won,
                      is_first_try ? 1 : WEIGHT_OF_SECOND_TRY);
    }
  mk_rating_enter (&self->unaided, result->difficulty.score, won,
                   1 - DISCOUNT_OF_SUSPECT * suspicion);
}

static void
enter_rating (MkProgress *self, const MkResult *result, int day)
{
  MkRatingPoint point = { .day = day };

  if (result->outcome == MK_OUTCOME_WON && result->n_hints > 0)
    return;
  mk_rating_enter (&self->rating, result->difficulty.score, result->outcome == MK_OUTCOME_WON, 1);
  point.rating = mk_progress_get_rating (self);
  g_array_append_val (self->course, point);
}

static void
enter_score (MkProgress *self, const MkResult *result)
{
  if (result->mode == MK_MODE_SPRINT)
    self->best_sprint = MAX (self->best_sprint, result->score);
  else if (result->mode == MK_MODE_DRILL)
    {
      MkSkill *skill = &entry_for (self, result->drilled)->skill;

      skill->stars = CLAMP (result->score, skill->stars, MK_MAX_STARS);
    }
}

void
mk_progress_add (MkProgress *self, const MkResult *result)
{
  gboolean is_first_try;
  int day;

  g_return_if_fail (self != NULL && result != NULL);
  self->is_new = FALSE;
  self->recent[self->n_rounds++ % MK_N_RECENT] = mk_review_hash_puzzle (&result->puzzle);
  if (result->mode == MK_MODE_THIS_HAND)
    return;

  day = mk_progress_get_day (self, result->date);
  is_first_try = !mk_review_enter (self->review, result, day) && result->mode != MK_MODE_REVIEW;
  mk_records_enter (&self->records, result);
  enter_score (self, result);
  if (result->outcome == MK_OUTCOME_LEFT || result->outcome == MK_OUTCOME_TIMED_OUT)
    return;

  g_hash_table_add (self->days, GINT_TO_POINTER (day));
  count_try (&self->tally, result);
  enter_techniques (self, result);
  if (result->mode == MK_MODE_FOR_YOU)
    self->slack = mk_slack_after (self->slack, mk_result_is_clean_win (result));
  if (result->is_solvable && result->mode != MK_MODE_REVIEW)
    enter_unaided (self, result, is_first_try);
  if (result->is_solvable && is_first_try)
    enter_rating (self, result, day);
}

void
mk_progress_set_records (MkProgress *self, const MkRecords *records)
{
  g_return_if_fail (self != NULL && records != NULL);
  self->is_new = FALSE;
  self->records = *records;
  self->best_sprint = 0;
}

gboolean
mk_progress_is_new (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, TRUE);
  return self->is_new;
}

const MkRecords *
mk_progress_get_records (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return &self->records;
}

int
mk_progress_get_best_sprint (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->best_sprint;
}

MkTally
mk_progress_get_tally (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, (MkTally){ 0 });
  return self->tally;
}

int
mk_progress_get_rating (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return (int) lround (MAX (self->rating.value, 0));
}

const MkRatingPoint *
mk_progress_get_course (const MkProgress *self, guint *n_points)
{
  g_return_val_if_fail (self != NULL && n_points != NULL, NULL);
  *n_points = self->course->len;
  return (const MkRatingPoint *) self->course->data;
}

MkRating
mk_progress_get_unaided (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, mk_rating_initial ());
  return self->unaided;
}

double
mk_progress_get_aim (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->unaided.value - self->slack;
}

int
mk_progress_get_day (const MkProgress *self, gint64 date)
{
  gint64 day;

  g_return_val_if_fail (self != NULL, FIRST_DAY_OF_1970);
  date += g_time_zone_get_offset (
      self->zone, g_time_zone_find_interval (self->zone, G_TIME_TYPE_UNIVERSAL, date));
  day = FIRST_DAY_OF_1970 + date / SECONDS_IN_A_DAY;
  return (int) CLAMP (day, FIRST_DAY_OF_1970, LAST_DAY_OF_9999);
}

guint
mk_progress_count_days (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return g_hash_table_size (self->days);
}

gboolean
mk_progress_has_day (const MkProgress *self, int day)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return g_hash_table_contains (self->days, GINT_TO_POINTER (day));
}

MkSkill
mk_progress_get_skill (const MkProgress *self, MkTechnique technique)
{
  MkSkill skill = { .technique = technique };
  const Entry *entry;

  g_return_val_if_fail (self != NULL, skill);
  entry = g_hash_table_lookup (self->skills, &technique);
  if (entry != NULL)
    skill = entry->skill;
  skill.rounds_since =
      entry != NULL && entry->last_round > 0 ? self->n_rounds - entry->last_round : G_MAXUINT;
  return skill;
}

int
mk_progress_get_stars (const MkProgress *self, MkTechnique technique)
{
  return mk_progress_get_skill (self, technique).stars;
}

MkTechnique
mk_progress_get_weakest (const MkProgress *self, const MkTechniques *techniques)
{
  MkSkill weakest = { 0 };

  g_return_val_if_fail (self != NULL && techniques != NULL, weakest.technique);
  for (int i = 0; i < techniques->count; i++)
    {
      const MkSkill skill = mk_progress_get_skill (self, techniques->at[i]);

      if (skill.doubt.is_weak && skill.doubt.evidence > weakest.doubt.evidence)
        weakest = skill;
    }
  return weakest.technique;
}

const MkReview *
mk_progress_get_review (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->review;
}

guint
mk_progress_count_misses (const MkProgress *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return mk_review_count (self->review);
}

guint
mk_progress_count_due (const MkProgress *self, gint64 date)
{
  g_return_val_if_fail (self != NULL, 0);
  return mk_review_count_due (self->review, mk_progress_get_day (self, date));
}

int
mk_progress_get_recent (const MkProgress *self, guint hashes[MK_N_RECENT])
{
  guint count;

  g_return_val_if_fail (self != NULL && hashes != NULL, 0);
  count = MIN (self->n_rounds, MK_N_RECENT);
  for (guint i = 0; i < count; i++)
    hashes[i] = self->recent[(self->n_rounds - 1 - i) % MK_N_RECENT];
  return (int) count;
}
