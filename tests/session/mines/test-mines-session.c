/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-progress.h"
#include "mm-test-folder.h"
#include "mm-test-mines.h"
#include "mm-test-settings.h"

#define FIRST_BOARD "*..*.."
#define OTHER_BOARD ".*..*."

typedef struct
{
  MmMinesSession *session;
  GSettings *settings;
  MmHistory *history;
} Fixture;

static gint64 test_time;

static gint64
read_time (void)
{
  return test_time;
}

static void
pass_time (int milliseconds)
{
  test_time += milliseconds * G_TIME_SPAN_MILLISECOND;
  mm_test_pass_time (milliseconds);
}

/* Asserts the name and the result of each game in the history. */
static void
assert_results (Fixture *self, const char *expected)
{
  const GArray *entries = mm_history_get_entries (self->history);
  g_autoptr (GString) results = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const MmHistoryEntry *entry = &g_array_index (entries, MmHistoryEntry, i);

      g_string_append_printf (results, "%s %s;", entry->name,
                              mm_result_get_name (entry->score.result));
    }
  g_assert_cmpstr (results->str, ==, expected);
}

#define assert_mode(self, mode)                                                                    \
  g_assert_cmpint (mm_mines_session_get_mode ((self)->session), ==, mode)

static MmGame *
get_game (Fixture *self)
{
  return mm_mines_session_get_game (self->session);
}

static void
take (Fixture *self, const char *rows, const char *name)
{
  g_autoptr (MmLayout) layout = mm_test_layout (rows);

  mm_mines_session_open_layout (self->session, layout, name);
}

static void
play (Fixture *self, MmMoveKind kind, int x)
{
  mm_game_play (get_game (self), kind, (MmCell){ x, 0 });
}

static void
tear_down (gpointer data)
{
  Fixture *self = data;

  g_assert_finalize_object (self->session);
  g_assert_finalize_object (self->history);
  g_object_unref (self->settings);
}

/* Begins with a game that has been played for 700 ms. */
static void
set_up (Fixture *self, gconstpointer data)
{
  self->settings = mm_test_settings_new ();
  self->history = mm_history_new (mm_test_get_folder ());
  self->session = mm_mines_session_new (self->settings, self->history, read_time);

  /* The history must have stopped writing before its folder is deleted. GLib would call a fixture's
   * own tear-down function only after that. */
  g_test_queue_destroy (tear_down, self);

  take (self, FIRST_BOARD, "first");
  play (self, MM_MOVE_REVEAL, 1);
  pass_time (700);
}

/* Saves the session, and restores that save in a new one. */
static void
restart (Fixture *self)
{
  g_autoptr (MmSave) save = mm_mines_session_save (self->session);
  g_autoptr (GError) error = NULL;

  g_assert_finalize_object (self->session);
  self->session = mm_mines_session_new (self->settings, self->history, read_time);
  mm_mines_session_restore (self->session, save, &error);
  g_assert_no_error (error);
}

static void
assert_first_game_waits (Fixture *self)
{
  mm_assert_board (mm_mines_session_get_board (self->session), "#1####");
  g_assert_true (mm_mines_session_is_paused (self->session));
  g_assert_false (mm_game_get_assisted (get_game (self)));
  g_assert_cmpint (mm_mines_session_get_elapsed (self->session), ==, 700);
  g_assert_cmpstr (mm_game_get_name (get_game (self)), ==, "first");
  assert_results (self, "");
}

static void
test_undo_brings_back_a_replaced_game (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  take (self, OTHER_BOARD, "third");
  pass_time (9000);
  mm_mines_session_undo (self->session);
  assert_first_game_waits (self);

  /* A key that repeats must not go on to undo a move, which would cost the best time. */
  mm_mines_session_undo (self->session);
  assert_first_game_waits (self);

  mm_mines_session_set_paused (self->session, FALSE);
  play (self, MM_MOVE_REVEAL, 2);
  play (self, MM_MOVE_REVEAL, 5);
  assert_results (self, "first won;");
}

static void
test_opening_a_cell_gives_up_the_previous_game (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  play (self, MM_MOVE_REVEAL, 0);
  assert_results (self, "first lost;");

  mm_mines_session_undo (self->session);
  g_assert_false (mm_mines_session_can_undo (self->session));
}

static void
test_results_keep_their_order (Fixture *self, gconstpointer data)
{
  take (self, "...*", "second");
  play (self, MM_MOVE_REVEAL, 0);
  assert_results (self, "first lost;second won;");
}

static void
test_flags_are_undone_before_the_new_game (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  play (self, MM_MOVE_MARK, 0);
  mm_mines_session_undo (self->session);
  mm_assert_board (mm_mines_session_get_board (self->session), "######");
  mm_mines_session_undo (self->session);
  assert_first_game_waits (self);
}

static void
test_help_with_the_same_mines_assists_the_previous_game (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  mm_mines_session_assist (self->session);
  mm_mines_session_undo (self->session);
  assert_first_game_waits (self);

  mm_mines_session_take_game (self->session, mm_game_new_again (get_game (self)));
  mm_mines_session_assist (self->session);
  mm_mines_session_undo (self->session);
  g_assert_cmpstr (mm_game_get_name (get_game (self)), ==, "first");
  g_assert_true (mm_game_get_assisted (get_game (self)));
}

static void
test_a_game_comes_back_paused (Fixture *self, gconstpointer data)
{
  restart (self);
  assert_first_game_waits (self);
}

static void
test_the_previous_game_survives_a_restart (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  restart (self);
  mm_mines_session_undo (self->session);
  assert_first_game_waits (self);
}

static void
test_restoring_again_abandons_nothing (Fixture *self, gconstpointer data)
{
  g_autoptr (MmSave) save = mm_mines_session_save (self->session);

  take (self, OTHER_BOARD, "second");
  g_assert_true (mm_mines_session_restore (self->session, save, NULL));
  assert_first_game_waits (self);
  g_assert_false (mm_mines_session_can_undo (self->session));
}

static void
test_a_replay_comes_back_at_its_moment (Fixture *self, gconstpointer data)
{
  g_autoptr (MmGame) played = mm_test_game (OTHER_BOARD);
  g_autoptr (MmRecord) record = NULL;

  mm_mines_session_set_paused (self->session, TRUE);
  mm_game_play (played, MM_MOVE_REVEAL, (MmCell){ 0, 0 });
  pass_time (500);
  mm_game_play (played, MM_MOVE_REVEAL, (MmCell){ 2, 0 });
  record = mm_record_copy (mm_game_get_record (played));
  record->player = g_strdup ("Zoé");

  mm_mines_session_show_replay (self->session, record);
  mm_playback_set_position (mm_mines_session_get_playback (self->session),
                            MM_REPLAY_LEAD_IN_MS + 499);
  restart (self);

  g_assert_true (mm_mines_session_is_paused (self->session));
  g_assert_cmpint (mm_mines_session_get_elapsed (self->session), ==, 499);
  mm_assert_board (mm_mines_session_get_board (self->session), "1#####");
  mm_test_assert_same_moves (mm_mines_session_get_record (self->session), record);
  g_assert_cmpstr (mm_mines_session_get_record (self->session)->player, ==, "Zoé");

  mm_mines_session_show_game (self->session);
  assert_first_game_waits (self);
}

static void
test_a_position_comes_back (Fixture *self, gconstpointer data)
{
  g_autoptr (MmPosition) position = mm_position_new (3, 1, 1);
  g_autoptr (MmPosition) restored = NULL;

  position->cells[0] = 1;
  position->cells[1] = MM_POSITION_MINE;
  mm_mines_session_show_position (self->session, position);
  restart (self);

  mm_assert_board (mm_mines_session_get_board (self->session), "1F#");
  restored = mm_mines_session_copy_position (self->session);
  g_assert_cmpint (restored->mine_count, ==, 1);

  mm_mines_session_show_game (self->session);
  assert_first_game_waits (self);
}

static void
test_revealing_a_shown_mine_flags_it (Fixture *self, gconstpointer data)
{
  mm_mines_session_note_shown_mine (self->session, (MmCell){ 0, 0 });
  mm_mines_session_note_shown_mine (self->session, (MmCell){ 3, 0 });

  for (int click = 0; click < 2; click++)
    {
      mm_game_feed_mouse (get_game (self), MM_MOUSE_LEFT_PRESS, 0.5, 0.5);
      mm_game_feed_mouse (get_game (self), MM_MOUSE_LEFT_RELEASE, 0.5, 0.5);
      mm_assert_board (mm_mines_session_get_board (self->session), "F1####");
    }

  play (self, MM_MOVE_MARK, 3);
  play (self, MM_MOVE_MARK, 3);
  mm_assert_board (mm_mines_session_get_board (self->session), "F1#?##");
  play (self, MM_MOVE_REVEAL, 3);
  mm_assert_board (mm_mines_session_get_board (self->session), "F1#F##");
}

static void
test_the_previous_board_counts_as_seen (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  take (self, OTHER_BOARD, "second again");
  g_assert_false (mm_mines_session_is_assisted (self->session));
  take (self, FIRST_BOARD, "first again");
  g_assert_true (mm_mines_session_is_assisted (self->session));
}

static void
test_a_board_in_the_history_counts_as_seen (Fixture *self, gconstpointer data)
{
  play (self, MM_MOVE_REVEAL, 0);
  take (self, OTHER_BOARD, "second");
  take (self, FIRST_BOARD, "first again");
  g_assert_true (mm_mines_session_is_assisted (self->session));
}

static void
test_a_paused_game_stops_its_clock_and_ignores_moves (Fixture *self, gconstpointer data)
{
  assert_mode (self, MM_MINES_MODE_PLAYING);
  mm_mines_session_set_paused (self->session, TRUE);
  assert_mode (self, MM_MINES_MODE_PAUSED);
  g_assert_false (mm_mines_session_can_analyse (self->session));
  pass_time (5000);
  play (self, MM_MOVE_REVEAL, 2);
  assert_first_game_waits (self);

  g_assert_false (mm_mines_session_take_over (self->session));
  assert_mode (self, MM_MINES_MODE_PLAYING);
  g_assert_true (mm_mines_session_take_over (self->session));
  pass_time (100);
  g_assert_cmpint (mm_mines_session_get_elapsed (self->session), ==, 800);
}

static void
test_losing_the_focus_pauses_only_an_unassisted_game (Fixture *self, gconstpointer data)
{
  mm_mines_session_focus_lost (self->session);
  assert_first_game_waits (self);

  mm_mines_session_set_paused (self->session, FALSE);
  mm_mines_session_assist (self->session);
  mm_mines_session_focus_lost (self->session);
  assert_mode (self, MM_MINES_MODE_PLAYING);
  mm_mines_session_leave (self->session);
  assert_mode (self, MM_MINES_MODE_PAUSED);
}

static void
test_pause_applies_to_the_replay_that_shows (Fixture *self, gconstpointer data)
{
  MmPlayback *playback;

  play (self, MM_MOVE_REVEAL, 0);
  assert_mode (self, MM_MINES_MODE_FINISHED);
  g_assert_false (mm_mines_session_can_pause (self->session));

  mm_mines_session_show_replay (self->session, mm_mines_session_get_record (self->session));
  playback = mm_mines_session_get_playback (self->session);
  mm_mines_session_focus_lost (self->session);
  mm_playback_advance (playback, 0.5);
  mm_assert_board (mm_mines_session_get_board (self->session), "#1####");
  g_assert_false (mm_mines_session_is_paused (self->session));

  mm_mines_session_set_paused (self->session, TRUE);
  mm_playback_advance (playback, 10);
  assert_mode (self, MM_MINES_MODE_REPLAYING);
  g_assert_true (mm_mines_session_is_paused (self->session));
  g_assert_true (mm_mines_session_can_analyse (self->session));
  g_assert_cmpint (mm_mines_session_get_elapsed (self->session), ==, 500 - MM_REPLAY_LEAD_IN_MS);
}

static void
test_the_game_stays_paused_behind_a_position (Fixture *self, gconstpointer data)
{
  g_autoptr (MmPosition) position = mm_position_new (3, 1, 1);

  mm_mines_session_show_position (self->session, position);
  assert_mode (self, MM_MINES_MODE_ANALYSING);
  g_assert_false (mm_mines_session_can_pause (self->session));
  g_assert_false (mm_mines_session_can_undo (self->session));
  mm_mines_session_set_paused (self->session, FALSE);
  mm_mines_session_take_over (self->session);
  mm_mines_session_assist (self->session);
  pass_time (5000);

  mm_mines_session_show_game (self->session);
  assert_first_game_waits (self);
}

static void
test_a_pause_ends_autoplay (Fixture *self, gconstpointer data)
{
  mm_mines_session_set_autoplay (self->session, TRUE);
  assert_mode (self, MM_MINES_MODE_AUTOPLAYING);
  mm_mines_session_set_paused (self->session, TRUE);
  mm_mines_session_set_paused (self->session, FALSE);
  assert_mode (self, MM_MINES_MODE_PLAYING);
}

static void
test_only_an_unassisted_win_is_a_best_time (Fixture *self, gconstpointer data)
{
  const GArray *entries;

  play (self, MM_MOVE_REVEAL, 2);
  play (self, MM_MOVE_REVEAL, 5);

  mm_mines_session_restart (self->session);
  play (self, MM_MOVE_REVEAL, 1);
  play (self, MM_MOVE_REVEAL, 2);
  play (self, MM_MOVE_REVEAL, 5);
  assert_mode (self, MM_MINES_MODE_FINISHED);
  g_assert_true (mm_mines_session_is_assisted (self->session));
  entries = mm_history_get_entries (self->history);
  g_assert_cmpuint (entries->len, ==, 2);
  g_assert_true (mm_history_entry_is_ranked (&g_array_index (entries, MmHistoryEntry, 0)));
  g_assert_false (mm_history_entry_is_ranked (&g_array_index (entries, MmHistoryEntry, 1)));
}

static void
test_a_game_follows_the_settings (Fixture *self, gconstpointer data)
{
  g_settings_set_boolean (self->settings, "question-marks", FALSE);
  play (self, MM_MOVE_MARK, 0);
  play (self, MM_MOVE_MARK, 0);
  mm_assert_board (mm_mines_session_get_board (self->session), "#1####");

  g_settings_set_string (self->settings, "mines-level", "expert");
  mm_mines_session_new_game (self->session);
  g_assert_cmpint (mm_board_get_size (mm_mines_session_get_board (self->session)).mines, ==, 99);
}

static void
test_progress_counts_the_safe_cells (Fixture *self, gconstpointer data)
{
  MmMinesProgress progress;

  play (self, MM_MOVE_MARK, 0);
  progress = mm_mines_get_progress (self->session);
  g_assert_cmpint (progress.cleared_percent, ==, 25);
  g_assert_cmpint (progress.cells_left, ==, 3);
  g_assert_cmpuint (progress.clicks, ==, 2);

  mm_mines_session_show_replay (self->session, mm_mines_session_get_record (self->session));
  progress = mm_mines_get_progress (self->session);
  g_assert_cmpint (progress.cells_left, ==, 4);
  g_assert_cmpuint (progress.clicks, ==, 0);
}

static void
add (const char *name, void (*test) (Fixture *self, gconstpointer data))
{
  g_autofree char *path = g_strconcat ("/mines-session/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("undo-brings-back-a-replaced-game", test_undo_brings_back_a_replaced_game);
  add ("opening-a-cell-gives-up-the-previous-game", test_opening_a_cell_gives_up_the_previous_game);
  add ("results-keep-their-order", test_results_keep_their_order);
  add ("flags-are-undone-before-the-new-game", test_flags_are_undone_before_the_new_game);
  add ("help-with-the-same-mines-assists-the-previous-game",
       test_help_with_the_same_mines_assists_the_previous_game);
  add ("a-game-comes-back-paused", test_a_game_comes_back_paused);
  add ("the-previous-game-survives-a-restart", test_the_previous_game_survives_a_restart);
  add ("restoring-again-abandons-nothing", test_restoring_again_abandons_nothing);
  add ("a-replay-comes-back-at-its-moment", test_a_replay_comes_back_at_its_moment);
  add ("a-position-comes-back", test_a_position_comes_back);
  add ("revealing-a-shown-mine-flags-it", test_revealing_a_shown_mine_flags_it);
  add ("the-previous-board-counts-as-seen", test_the_previous_board_counts_as_seen);
  add ("a-board-in-the-history-counts-as-seen", test_a_board_in_the_history_counts_as_seen);
  add ("a-paused-game-stops-its-clock-and-ignores-moves",
       test_a_paused_game_stops_its_clock_and_ignores_moves);
  add ("losing-the-focus-pauses-only-an-unassisted-game",
       test_losing_the_focus_pauses_only_an_unassisted_game);
  add ("pause-applies-to-the-replay-that-shows", test_pause_applies_to_the_replay_that_shows);
  add ("the-game-stays-paused-behind-a-position", test_the_game_stays_paused_behind_a_position);
  add ("a-pause-ends-autoplay", test_a_pause_ends_autoplay);
  add ("only-an-unassisted-win-is-a-best-time", test_only_an_unassisted_win_is_a_best_time);
  add ("a-game-follows-the-settings", test_a_game_follows_the_settings);
  add ("progress-counts-the-safe-cells", test_progress_counts_the_safe_cells);

  return g_test_run ();
}
