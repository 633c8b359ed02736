/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways to begin a game. Each describes a state, and leaves the rest to mm-game.c. */

#include "mm-game.h"

MmGame *
mm_game_new (const MmGameSetup *setup, guint64 seed)
{
  g_autoptr (MmRecord) record = mm_record_new (NULL);

  g_return_val_if_fail (mm_board_size_check (setup->size, NULL), NULL);
  g_return_val_if_fail (!mm_rule_has_fixed_layout (setup->rule), NULL);

  return mm_game_new_from_state (&(MmGameState){ .setup = *setup, .seed = seed, .record = record });
}

MmGame *
mm_game_new_for_layout (MmLayout *layout)
{
  g_autoptr (MmRecord) record = mm_record_new (layout);
  MmGameState state = { .setup = { layout->size, MM_RULE_GIVEN }, .record = record };

  return mm_game_new_from_state (&state);
}

MmGame *
mm_game_new_again (MmGame *other)
{
  MmGameState old = mm_game_get_state (other);
  g_autoptr (MmRecord) record = mm_record_new (old.record->layout);
  MmGameState state = {
    .setup = old.setup,
    .seed = old.seed,
    .record = record,
    .assisted = record->layout != NULL && (old.started || old.assisted),
  };

  return mm_game_new_from_state (&state);
}

MmGame *
mm_game_new_from_record (const MmRecord *record, guint n_moves, guint32 time_ms)
{
  g_autoptr (MmRecord) past = NULL;
  MmGameState state = { .assisted = TRUE };
  gboolean has_opened = FALSE;

  g_return_val_if_fail (record->layout != NULL && n_moves <= record->moves->len, NULL);

  past = mm_record_copy (record);
  g_clear_pointer (&past->player, g_free);
  g_array_set_size (past->moves, n_moves);
  for (guint i = 0; i < n_moves && !has_opened; i++)
    has_opened = mm_move_opens (mm_record_get_move (past, i));

  time_ms = has_opened ? MAX (time_ms, mm_record_get_duration (past)) : 0;
  g_array_set_size (past->track, mm_record_count_samples_until (past, time_ms));

  state.setup = (MmGameSetup){ record->layout->size, MM_RULE_GIVEN };
  state.record = past;
  state.elapsed_ms = time_ms;
  return mm_game_new_from_state (&state);
}
