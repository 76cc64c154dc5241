/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/round-actions.h"

#include "gui/widgets/actions.h"

void
mk_round_actions_add (GActionMap *actions, MkSession *session)
{
  mk_action_add (actions, "undo", G_CALLBACK (mk_session_undo), session);
  mk_action_add (actions, "restart", G_CALLBACK (mk_session_restart), session);
  mk_action_add (actions, "hint", G_CALLBACK (mk_session_hint), session);
  mk_action_add (actions, "no-solution", G_CALLBACK (mk_session_call_no_solution), session);
  mk_action_add (actions, "give-up", G_CALLBACK (mk_session_show_answer), session);
  mk_action_add (actions, "next", G_CALLBACK (mk_session_next), session);
}

void
mk_round_actions_update (GActionMap *actions, MkSession *session)
{
  const MkSessionState *state = mk_session_get_state (session);
  const MkSitting *sitting = &state->sitting;
  const MkBoard *board = &sitting->round.board;
  const gboolean is_playing = mk_session_is_playing (session);
  const gboolean has_begun = is_playing && (board->n_moves > 0 || board->picked_slot != MK_NO_SLOT);
  const gboolean has_run_out = sitting->phase == MK_PHASE_END
                               && sitting->game.mode == MK_MODE_REVIEW && state->n_misses == 0;

  mk_action_enable (actions, "undo", has_begun);
  mk_action_enable (actions, "restart", has_begun);
  mk_action_enable (actions, "hint", is_playing && mk_sitting_offers_help (sitting));
  mk_action_enable (actions, "give-up", is_playing && mk_sitting_offers_help (sitting));
  mk_action_enable (actions, "no-solution", is_playing && mk_sitting_is_in_doubt (sitting));
  mk_action_enable (actions, "next",
                    sitting->phase != MK_PHASE_DEALING && sitting->phase != MK_PHASE_NO_DEAL
                        && !has_run_out);
}
