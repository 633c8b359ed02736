/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-format.h"
#include "mm-mines-save.h"
#include "mm-read-error.h"
#include "mm-test-mines.h"
#include "mm-test.h"

static MmGame *
decode (const MmSave *save)
{
  g_autoptr (GError) error = NULL;
  MmGame *game = mm_mines_save_decode (save, &error);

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
test_mines_that_moved_are_saved (void)
{
  g_autoptr (MmLayout) layout = mm_test_layout ("o..*/....");
  g_autoptr (MmRecord) record = mm_record_new (layout);
  MmGameState state = { .setup = { layout->size, MM_RULE_FORGIVEN }, .record = record };
  g_autoptr (MmGame) game = mm_test_use_time (mm_game_new_from_state (&state));
  g_autoptr (MmLayout) moved = mm_test_layout ("o.../...*");
  g_autoptr (MmSave) before = NULL;
  g_autoptr (MmSave) after = NULL;
  g_autoptr (MmGame) copy = NULL;

  mm_game_play (game, MM_MOVE_REVEAL, layout->start);
  before = mm_mines_save_encode (game);
  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 3, 0 });
  mm_game_provide_judgement (game, &(MmGuess){ .layout = moved, .outcome = MM_GUESS_FORGIVEN });
  after = mm_mines_save_encode (game);
  copy = decode (after);

  g_assert_false (g_bytes_equal (before->layout, after->layout));
  g_assert_cmpint (mm_game_get_setup (copy)->rule, ==, MM_RULE_FORGIVEN);
  assert_same_game (game, copy);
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
      save = mm_mines_save_encode (game);
      copy = decode (save);
      again = mm_mines_save_encode (copy);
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
  save = mm_mines_save_encode (game);
  copy = decode (save);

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
  g_autoptr (MmSave) before = mm_mines_save_encode (game);
  g_autoptr (MmSave) after = NULL;

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 1, 0 });
  after = mm_mines_save_encode (game);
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
  g_autoptr (MmSave) sound = mm_mines_save_encode (game);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GVariantDict) dict = g_variant_dict_new (sound->progress);
      g_autoptr (MmSave) save = NULL;
      g_autoptr (GError) error = NULL;

      g_variant_dict_insert_value (dict, changes[i][0], g_variant_new_parsed (changes[i][1]));
      save = mm_save_new (sound->layout, g_variant_dict_end (dict));
      g_assert_null (mm_mines_save_decode (save, &error));
      g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID);
    }
}

static void
test_an_unreadable_replay_does_not_cost_the_game (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*..*.");
  g_autoptr (MmSave) sound = mm_mines_save_encode (game);
  g_autoptr (GVariantDict) dict = g_variant_dict_new (sound->progress);
  g_autoptr (MmSave) save = NULL;
  g_auto (MmMinesSaveContents) contents = { 0 };

  g_variant_dict_insert_value (dict, "replay", g_variant_new_parsed ("{'mines': <[byte 1]>}"));
  save = mm_save_new (sound->layout, g_variant_dict_end (dict));
  g_assert_true (mm_mines_save_decode_all (save, &contents, NULL));
  g_assert_null (contents.replay);
  assert_same_game (game, contents.game);
}

/* Returns 1 if the file at @path is a replay or a position, which must then survive a save. */
static int
check_open_file (const char *path)
{
  g_autoptr (GBytes) bytes = mm_test_read (path);
  g_autoptr (MmMinesDocument) document = mm_mines_document_read (bytes, NULL);
  g_autoptr (MmGame) game = mm_test_game ("*..*.");
  g_auto (MmMinesSaveContents) back = { 0 };
  g_autoptr (MmSave) save = NULL;

  if (document == NULL || (document->record == NULL && document->position == NULL))
    return 0;

  g_test_message ("%s", path);
  save = mm_mines_save_encode_all (&(MmMinesSaveContents){
      .game = game, .replay = document->record, .position = document->position });
  g_assert_true (mm_mines_save_decode_all (save, &back, NULL));

  if (document->record != NULL)
    {
      g_assert_nonnull (back.replay);
      mm_test_assert_same_moves (back.replay, document->record);
      g_assert_cmpstr (back.replay->player, ==, document->record->player);
    }
  else
    {
      g_assert_nonnull (back.position);
      g_assert_cmpint (back.position->mine_count, ==, document->position->mine_count);
      g_assert_cmpmem (back.position->cells, mm_position_get_size (back.position),
                       document->position->cells, mm_position_get_size (document->position));
    }

  return 1;
}

static void
test_real_replays_and_positions_come_back (void)
{
  g_autofree char *root = mm_test_corpus_path ("mines");
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  int count = 0;

  if (root == NULL)
    return;

  g_ptr_array_add (paths, g_strdup (root));
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);
      g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

      if (dir == NULL)
        count += check_open_file (path);
      else
        for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
          g_ptr_array_add (paths, g_build_filename (path, name, NULL));
    }

  g_assert_cmpint (count, >, 0);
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
  g_test_add_func ("/mines-save/an-unreadable-replay-does-not-cost-the-game",
                   test_an_unreadable_replay_does_not_cost_the_game);
  g_test_add_func ("/mines-save/real-replays-and-positions-come-back",
                   test_real_replays_and_positions_come_back);
  g_test_add_func ("/mines-save/moved-mines", test_mines_that_moved_are_saved);

  return g_test_run ();
}
