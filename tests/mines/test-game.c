/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-replay.h"
#include "mm-test-mines.h"

#define ROW "*..*..*"

static gboolean
reveal (MmGame *game, int x)
{
  return mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ x, 0 });
}

static void
mark (MmGame *game, int x)
{
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ x, 0 });
}

static void
test_mines_are_laid_at_the_first_click_and_flags_stay (void)
{
  MmGameSetup setup = { { 9, 9, 40 }, MM_RULE_OPENING };
  MmGame *game = mm_game_new (&setup, 7);
  MmBoard *board = mm_game_get_board (game);

  mark (game, 0);
  g_assert_false (reveal (game, 0));
  g_assert_null (mm_board_get_layout (board));
  g_assert_false (mm_game_get_running (game));

  g_assert_true (reveal (game, 5));
  g_assert_cmpint (mm_board_get_tile (board, (MmCell){ 5, 0 }), ==, MM_TILE_ZERO);
  g_assert_cmpint (mm_board_get_tile (board, (MmCell){ 0, 0 }), ==, MM_TILE_FLAG);
  g_assert_cmpint (mm_board_get_layout (board)->start.x, ==, 5);
  g_assert_finalize_object (game);
}

static void
test_a_no_guess_game_waits_for_its_layout (void)
{
  g_autoptr (MmLayout) layout = mm_test_layout ("*o.*");
  g_autoptr (MmGame) game = mm_game_new (&(MmGameSetup){ layout->size, MM_RULE_NO_GUESS }, 0);
  int requests = 0;

  mm_test_count_signal (game, "layout-requested", &requests);
  reveal (game, 2);
  reveal (game, 1);
  g_assert_true (requests == 1 && mm_game_get_generating (game) && !mm_game_get_running (game));

  mm_game_cancel_generation (game);
  reveal (game, 1);
  mm_game_provide_layout (game, layout);
  g_assert_true (requests == 2 && !mm_game_get_generating (game) && mm_game_get_running (game));
  mm_assert_board (mm_game_get_board (game), "#1##");
  g_assert_cmpuint (mm_game_get_record (game)->moves->len, ==, 1);
}

static void
test_the_clock_runs_from_the_first_reveal_to_the_last_but_not_in_a_pause (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*..*");
  int notifications = 0;

  mm_test_count_signal (game, "notify::running", &notifications);
  mm_game_set_paused (game, TRUE);
  mark (game, 0);
  mm_test_pass_time (5000);
  reveal (game, 1);
  mm_test_pass_time (1200);

  mm_game_set_paused (game, TRUE);
  mm_test_pass_time (9000);
  g_assert_false (reveal (game, 2));
  g_assert_false (mm_game_can_undo (game));
  mm_game_set_paused (game, FALSE);

  mm_test_pass_time (34);
  reveal (game, 2);
  mm_test_pass_time (5000);
  g_assert_cmpint (mm_game_get_elapsed (game), ==, 1234);
  g_assert_cmpint (mm_game_get_state (game).result, ==, MM_RESULT_WON);
  g_assert_cmpint (notifications, ==, 4);
  g_assert_false (mm_game_get_assisted (game));
}

static void
test_the_click_that_resumes_reveals_nothing (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROW);

  reveal (game, 1);
  mm_game_set_paused (game, TRUE);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_PRESS, 2.5, 0.5);
  mm_game_set_paused (game, FALSE);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_RELEASE, 2.5, 0.5);
  mm_assert_board (mm_game_get_board (game), "#1#####");
}

static void
test_a_release_just_left_of_the_board_is_off_it (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROW);

  mm_game_feed_mouse (game, MM_MOUSE_LEFT_PRESS, 0.5, 0.5);
  g_assert_cmpint (mm_game_get_pressed (game).width, ==, 1);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_RELEASE, -0.01, 0.5);
  mm_assert_board (mm_game_get_board (game), "#######");
}

static void
test_a_loss_can_be_undone_but_stays_the_result (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*..*");
  int decisions = 0;

  mm_test_count_signal (game, "decided", &decisions);
  reveal (game, 1);
  reveal (game, 0);
  mm_game_undo (game);
  mm_assert_board (mm_game_get_board (game), "#1##");
  g_assert_true (mm_game_get_assisted (game) && mm_game_get_running (game));

  mm_game_redo (game);
  mm_assert_board (mm_game_get_board (game), "X1##");
  mm_game_undo (game);
  reveal (game, 2);
  mm_game_abandon (game);
  g_assert_cmpint (mm_board_get_state (mm_game_get_board (game)), ==, MM_BOARD_WON);
  g_assert_cmpint (mm_game_get_state (game).result, ==, MM_RESULT_LOST);
  g_assert_cmpint (decisions, ==, 1);
  g_assert_false (mm_game_can_undo (game) || mm_game_can_redo (game));
}

static void
test_wasted_clicks_are_no_step_of_undo (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROW);

  reveal (game, 1);
  mark (game, 0);
  reveal (game, 1);
  mm_game_undo (game);
  mm_assert_board (mm_game_get_board (game), "#1#####");
  reveal (game, 1);
  g_assert_true (mm_game_can_redo (game));
  reveal (game, 2);
  g_assert_false (mm_game_can_redo (game));
}

static void
test_undo_and_redo_pass_through_the_same_boards (void)
{
  MmRandom random;

  mm_random_init (&random, 5, 0);
  for (int round = 0; round < 100; round++)
    {
      g_autoptr (MmGame) game =
          mm_test_use_time (mm_game_new (&(MmGameSetup){ { 10, 8, 15 }, MM_RULE_SAFE }, round));
      g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func (g_free);
      MmBoard *board = mm_game_get_board (game);

      mm_test_play_randomly (game, &random, 80);
      for (; mm_game_can_undo (game); mm_game_undo (game))
        g_ptr_array_add (boards, mm_test_draw_board (board));

      for (guint i = boards->len; i > 0; i--)
        {
          mm_game_redo (game);
          mm_assert_board (board, boards->pdata[i - 1]);
        }
    }
}

static void
test_only_a_started_game_is_lost_when_abandoned (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROW);

  mark (game, 0);
  mm_game_abandon (game);
  g_assert_cmpint (mm_game_get_state (game).result, ==, MM_RESULT_UNFINISHED);
  reveal (game, 1);
  mm_game_undo (game);
  mm_game_abandon (game);
  g_assert_cmpint (mm_game_get_state (game).result, ==, MM_RESULT_LOST);
}

static void
test_the_same_board_again_is_assisted_once_seen (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROW);
  g_autoptr (MmGame) unseen = mm_game_new_again (game);
  g_autoptr (MmGame) seen = NULL;

  reveal (game, 4);
  seen = mm_game_new_again (game);
  g_assert_false (mm_game_get_assisted (unseen));
  g_assert_true (mm_game_get_assisted (seen));
  g_assert_cmpint (mm_game_get_record (seen)->layout->start.x, ==, 4);
  mm_assert_board (mm_game_get_board (seen), "#######");
}

static void
test_the_track_stays_bounded_and_in_order (void)
{
  g_autoptr (MmRecord) record = mm_record_new (NULL);

  for (guint32 i = 0; i < 3 * MM_TRACK_MAX_SAMPLES; i++)
    mm_record_add_sample (record, i * 10, 1e9, -1e9, MM_PRESS_NONE);

  g_assert_cmpuint (record->track->len, <=, MM_TRACK_MAX_SAMPLES);
  g_assert_cmpuint (mm_record_count_samples_until (record, 1000), >, 0);
  for (guint i = 1; i < record->track->len; i++)
    g_assert_cmpuint (g_array_index (record->track, MmTrackSample, i - 1).time_ms, <,
                      g_array_index (record->track, MmTrackSample, i).time_ms);
}

/* Reveals 1 by the keyboard at 0 ms, 2 by the mouse from 500 to 700 ms, and a mine at 1000 ms. */
static MmReplay *
create_replay (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROW);

  reveal (game, 1);
  mm_test_pass_time (500);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_PRESS, 2.25, 0.75);
  mm_test_pass_time (200);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_RELEASE, 2.25, 0.75);
  mm_test_pass_time (300);
  reveal (game, 3);
  return mm_replay_new (mm_game_get_record (game));
}

static void
test_a_replay_shows_any_moment (void)
{
  g_autoptr (MmReplay) replay = create_replay ();
  g_autoptr (GArray) stops = mm_replay_list_stops (replay);
  const gint64 expected_stops[] = { 0, 700, 1000 };
  MmBoard *board = mm_replay_get_board (replay);
  double x, y;

  g_assert_cmpmem (stops->data, stops->len * sizeof (gint64), expected_stops,
                   sizeof expected_stops);
  g_assert_false (mm_replay_get_pointer (replay, &x, &y));

  mm_replay_seek (replay, 1000);
  mm_assert_board (board, "#11X###");
  g_assert_true (mm_replay_get_pointer (replay, &x, &y) && x == 3.5 && y == 0.5);

  mm_replay_seek (replay, 699);
  mm_assert_board (board, "#1#####");
  g_assert_true (mm_replay_get_pointer (replay, &x, &y) && x == 2.25 && y == 0.75);
  g_assert_cmpint (mm_replay_get_pressed (replay).x, ==, 2);

  mm_replay_seek (replay, 700);
  mm_assert_board (board, "#11####");
  g_assert_cmpint (mm_replay_get_pressed (replay).width, ==, 0);
}

static void
test_play_goes_on_from_a_replay (void)
{
  g_autoptr (MmReplay) replay = create_replay ();
  g_autoptr (MmGame) game = NULL;

  mm_replay_seek (replay, 1000);
  game = mm_test_use_time (mm_replay_take_over (replay));
  mm_assert_board (mm_game_get_board (game), "#11####");
  g_assert_true (mm_game_get_assisted (game) && !mm_game_get_running (game));

  mm_test_pass_time (5000);
  reveal (game, 4);
  mm_test_pass_time (100);
  reveal (game, 5);
  g_assert_cmpint (mm_game_get_state (game).result, ==, MM_RESULT_WON);
  g_assert_cmpint (mm_game_get_elapsed (game), ==, 1100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/mines-are-laid-at-the-first-click-and-flags-stay",
                   test_mines_are_laid_at_the_first_click_and_flags_stay);
  g_test_add_func ("/game/a-no-guess-game-waits-for-its-layout",
                   test_a_no_guess_game_waits_for_its_layout);
  g_test_add_func ("/game/the-clock-runs-from-the-first-reveal-to-the-last-but-not-in-a-pause",
                   test_the_clock_runs_from_the_first_reveal_to_the_last_but_not_in_a_pause);
  g_test_add_func ("/game/the-click-that-resumes-reveals-nothing",
                   test_the_click_that_resumes_reveals_nothing);
  g_test_add_func ("/game/a-release-just-left-of-the-board-is-off-it",
                   test_a_release_just_left_of_the_board_is_off_it);
  g_test_add_func ("/game/a-loss-can-be-undone-but-stays-the-result",
                   test_a_loss_can_be_undone_but_stays_the_result);
  g_test_add_func ("/game/wasted-clicks-are-no-step-of-undo",
                   test_wasted_clicks_are_no_step_of_undo);
  g_test_add_func ("/game/undo-and-redo-pass-through-the-same-boards",
                   test_undo_and_redo_pass_through_the_same_boards);
  g_test_add_func ("/game/only-a-started-game-is-lost-when-abandoned",
                   test_only_a_started_game_is_lost_when_abandoned);
  g_test_add_func ("/game/the-same-board-again-is-assisted-once-seen",
                   test_the_same_board_again_is_assisted_once_seen);
  g_test_add_func ("/game/the-track-stays-bounded-and-in-order",
                   test_the_track_stays_bounded_and_in_order);
  g_test_add_func ("/game/a-replay-shows-any-moment", test_a_replay_shows_any_moment);
  g_test_add_func ("/game/play-goes-on-from-a-replay", test_play_goes_on_from_a_replay);

  return g_test_run ();
}
