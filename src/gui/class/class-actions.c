/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/class-actions.h"

#include "gui/widgets/actions.h"

static const struct
{
  const char *name;
  void (*change) (MkContest *contest);
} changes[] = {
  { "go-on", mk_contest_go_on },    { "go-back", mk_contest_go_back },
  { "skip", mk_contest_next_hand }, { "undo-award", mk_contest_undo_award },
  { "finish", mk_contest_finish },
};

static void
on_change (MkClassroom *classroom, GVariant *parameter, GAction *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    if (g_str_equal (changes[i].name, g_action_get_name (action)))
      mk_classroom_change (classroom, changes[i].change);
}

static void
call_no_solution (MkClassroom *classroom)
{
  mk_classroom_answer (classroom, NULL);
}

void
mk_class_actions_add (GActionMap *actions, MkClassroom *classroom)
{
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    mk_action_add (actions, changes[i].name, G_CALLBACK (on_change), classroom);
  mk_action_add (actions, "resume", G_CALLBACK (mk_classroom_resume), classroom);
  mk_action_add (actions, "leave", G_CALLBACK (mk_classroom_leave), classroom);
  mk_action_add (actions, "pause", G_CALLBACK (mk_classroom_toggle_pause), classroom);
  mk_action_add (actions, "refuse", G_CALLBACK (mk_classroom_refuse), classroom);
  mk_action_add (actions, "undo-move", G_CALLBACK (mk_classroom_undo_move), classroom);
  mk_action_add (actions, "no-solution", G_CALLBACK (call_no_solution), classroom);
}

void
mk_class_actions_update (GActionMap *actions, const MkClassState *state)
{
  const MkContest *contest = state->contest;
  const gboolean is_running = state->phase == MK_CLASS_RUNNING;
  const gboolean is_open = is_running && mk_contest_is_open (contest);

  mk_action_enable (actions, "go-back",
                    is_running && (contest->round > 0 || contest->stage != MK_REVEAL_CARDS));
  mk_action_enable (actions, "undo-award", is_running && contest->awards->len > 0);
  mk_action_enable (actions, "pause", is_open);
  mk_action_enable (actions, "refuse", is_open && contest->buzzer != MK_NO_TEAM);
  mk_action_enable (actions, "no-solution", is_open);
  mk_action_enable (actions, "undo-move",
                    is_open
                        && (state->board.n_moves > 0 || state->board.picked_slot != MK_NO_SLOT));
}
