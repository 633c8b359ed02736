/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-numbers.h"
#include "mm-test-mines.h"

static void
test_finished_number_has_nothing_left (void)
{
  g_autoptr (MmGame) game = mm_test_game ("..*./....");
  MmBoard *board = mm_game_get_board (game);

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 0, 0 });
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 2, 0 });
  g_assert_false (mm_number_is_finished (board, (MmCell){ 1, 0 }));

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 2, 1 });
  g_assert_true (mm_number_is_finished (board, (MmCell){ 1, 0 }));
  g_assert_false (mm_number_is_finished (board, (MmCell){ 0, 0 }));

  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 2, 0 });
  g_assert_false (mm_number_is_finished (board, (MmCell){ 1, 0 }));
}

static void
test_automatic_flags_go_with_their_move (void)
{
  g_autoptr (MmGame) game = mm_test_game ("..*./....");
  MmBoard *board = mm_game_get_board (game);
  g_autoptr (MmBoard) replayed = NULL;

  g_object_set (game, "auto-flags", TRUE, NULL);
  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 0, 0 });
  mm_test_pass_time (10);
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 2, 0 });
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 2, 0 });
  mm_test_pass_time (10);
  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 2, 1 });
  mm_assert_board (board, "01F#/011#");
  g_assert_true (mm_game_get_assisted (game));

  replayed =
      mm_record_create_board (mm_game_get_record (game), mm_game_get_record (game)->moves->len);
  mm_assert_board (replayed, "01F#/011#");

  mm_game_undo (game);
  mm_assert_board (board, "01?#/01##");
  mm_game_redo (game);
  mm_assert_board (board, "01F#/011#");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/numbers/finished", test_finished_number_has_nothing_left);
  g_test_add_func ("/numbers/automatic-flags", test_automatic_flags_go_with_their_move);

  return g_test_run ();
}
