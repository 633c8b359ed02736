/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-save.h"
#include "mm-read-error.h"
#include "mm-test-mines.h"

static MmGame *
thaw (const MmSave *save)
{
  g_autoptr (GError) error = NULL;
  MmGame *game = mm_mines_save_thaw (save, &error);

  g_assert_no_error (error);
  return mm_test_use_time (game);
}

static void
assert_same_game (MmGame *a, MmGame *b)
{
  g_autofree char *board = mm_test_draw_board (mm_game_get_board (a));
  MmGameState first = mm_game_get_state (a);
  MmGameState second = mm_game_get_state (b);

  mm_assert_board (mm_game_get_board (b), board);
  mm_test_assert_same_moves (first.record, second.record);
  g_assert_cmpuint (first.record->track->len, ==, second.record->track->len);
  g_assert_cmpuint (first.undone->len, ==, second.undone->len);
  g_assert_cmpint (first.elapsed_ms, ==, second.elapsed_ms);
  g_assert_cmpuint (first.id, ==, second.id);
  g_assert_cmpint (first.result, ==, second.result);
  g_assert_true (first.started == second.started && first.assisted == second.assisted);
  g_assert_true (first.paused == second.paused && first.setup.grade == second.setup.grade);
}

static void
test_any_game_comes_back_as_it_was (void)
{
  MmRandom random;

  mm_random_init (&random, 9, 0);
  for (int round = 0; round < 400; round++)
    {
      MmGameSetup setup = { { 7, 5, round % 12 }, round % 2, round % 3 };
      g_autoptr (MmGame) game = mm_test_use_time (mm_game_new (&setup, round));
      g_autoptr (MmSave) save = NULL;
      g_autoptr (MmSave) again = NULL;
      g_autoptr (MmGame) copy = NULL;

      mm_test_play_randomly (game, &random, round % 90);
      mm_game_set_paused (game, round % 5 == 0);
      save = mm_mines_save_freeze (game);
      copy = thaw (save);
      again = mm_mines_save_freeze (copy);
      assert_same_game (game, copy);
      g_assert_cmpvariant (save->progress, again->progress);

      mm_game_redo (game);
      mm_game_redo (copy);
      mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 3, 3 });
      mm_game_play (copy, MM_MOVE_REVEAL, (MmCell){ 3, 3 });
      assert_same_game (game, copy);
    }
}

static void
test_a_resumed_clock_waits_for_input (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*..*.");
  g_autoptr (MmSave) save = NULL;
  g_autoptr (MmGame) copy = NULL;

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 1, 0 });
  mm_test_pass_time (700);
  save = mm_mines_save_freeze (game);
  copy = thaw (save);

  mm_game_feed_mouse (copy, MM_MOUSE_MOTION, 2.5, 0.5);
  mm_test_pass_time (9000);
  mm_game_feed_mouse (copy, MM_MOUSE_LEFT_PRESS, 2.5, 0.5);
  mm_test_pass_time (50);
  g_assert_cmpint (mm_game_get_elapsed (copy), ==, 750);
}

static void
test_a_move_does_not_pack_the_layout_again (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*..*.");
  g_autoptr (MmSave) before = mm_mines_save_freeze (game);
  g_autoptr (MmSave) after = NULL;

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 1, 0 });
  after = mm_mines_save_freeze (game);
  g_assert_nonnull (before->layout);
  g_assert_true (before->layout == after->layout);
}

static void
test_inconsistent_saves_are_refused (void)
{
  static const char *const changes[][2] = {
    { "size", "(5, 1, 1)" },
    { "size", "(100000, 100000, 2)" },
    { "start", "(0, 0)" },
    { "rule", "uint32 9" },
    { "result", "uint32 3" },
    { "elapsed-ms", "int64 -1" },
    { "assisted", "'yes'" },
    { "moves", "[byte 0, 0x30]" },          /* off the board */
    { "moves", "[byte 0, 0x08, 0, 0x10]" }, /* after the loss */
    { "moves", "[byte 0, 0x90]" },          /* cut short */
    { "undone", "[byte 0, 0x13]" },         /* of no kind */
    { "track", "[byte 3, 0, 0]" },
  };
  g_autoptr (MmGame) game = mm_test_game ("*..*.");
  g_autoptr (MmSave) sound = mm_mines_save_freeze (game);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GVariantDict) dict = g_variant_dict_new (sound->progress);
      g_autoptr (MmSave) save = NULL;
      g_autoptr (GError) error = NULL;

      g_variant_dict_insert_value (dict, changes[i][0], g_variant_new_parsed (changes[i][1]));
      save = mm_save_new (sound->layout, g_variant_dict_end (dict));
      g_assert_null (mm_mines_save_thaw (save, &error));
      g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines-save/any-game-comes-back-as-it-was", test_any_game_comes_back_as_it_was);
  g_test_add_func ("/mines-save/a-resumed-clock-waits-for-input",
                   test_a_resumed_clock_waits_for_input);
  g_test_add_func ("/mines-save/a-move-does-not-pack-the-layout-again",
                   test_a_move_does_not_pack_the_layout_again);
  g_test_add_func ("/mines-save/inconsistent-saves-are-refused",
                   test_inconsistent_saves_are_refused);

  return g_test_run ();
}
