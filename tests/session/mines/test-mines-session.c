/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-session.h"
#include "mm-test-mines.h"

#define FIRST_BOARD "*..*.."
#define OTHER_BOARD ".*..*."

typedef struct
{
  MmMinesSession *session;
  GString *results; /* the name and the result of each game that was decided */
} Fixture;

static void
on_decided (Fixture *self, MmGame *game)
{
  g_string_append_printf (self->results, "%s %s;", mm_game_get_name (game),
                          mm_result_get_name (mm_game_get_state (game).result));
}

static MmGame *
get_game (Fixture *self)
{
  return mm_mines_session_get_game (self->session);
}

static void
take (Fixture *self, const char *rows, const char *name)
{
  mm_mines_session_take_game (self->session, mm_test_game (rows));
  mm_mines_session_set_name (self->session, name);
}

static void
play (Fixture *self, MmMoveKind kind, int x)
{
  mm_game_play (get_game (self), kind, (MmCell){ x, 0 });
}

/* Begins with a game that has been played for 700 ms. */
static void
set_up (Fixture *self, gconstpointer data)
{
  self->session = mm_mines_session_new ();
  self->results = g_string_new (NULL);
  g_signal_connect_swapped (self->session, "decided", G_CALLBACK (on_decided), self);

  take (self, FIRST_BOARD, "first");
  play (self, MM_MOVE_REVEAL, 1);
  mm_test_pass_time (700);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->session);
  g_string_free (self->results, TRUE);
}

/* Saves the session, and restores that save in a new one. */
static void
restart (Fixture *self)
{
  g_autoptr (MmSave) save = mm_mines_session_save (self->session);
  g_autoptr (GError) error = NULL;

  g_assert_finalize_object (self->session);
  self->session = mm_mines_session_new ();
  g_signal_connect_swapped (self->session, "decided", G_CALLBACK (on_decided), self);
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
  g_assert_cmpstr (self->results->str, ==, "");
}

static void
test_undo_brings_back_a_replaced_game (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  take (self, OTHER_BOARD, "third");
  mm_test_pass_time (9000);
  mm_mines_session_undo (self->session);
  assert_first_game_waits (self);

  /* A key that repeats must not go on to undo a move, which would cost the best time. */
  mm_mines_session_undo (self->session);
  assert_first_game_waits (self);

  mm_game_set_paused (get_game (self), FALSE);
  play (self, MM_MOVE_REVEAL, 2);
  play (self, MM_MOVE_REVEAL, 5);
  g_assert_cmpstr (self->results->str, ==, "first won;");
}

static void
test_opening_a_cell_gives_up_the_previous_game (Fixture *self, gconstpointer data)
{
  take (self, OTHER_BOARD, "second");
  play (self, MM_MOVE_REVEAL, 0);
  g_assert_cmpstr (self->results->str, ==, "first lost;");

  mm_mines_session_undo (self->session);
  g_assert_false (mm_mines_session_can_undo (self->session));
}

static void
test_results_keep_their_order (Fixture *self, gconstpointer data)
{
  take (self, "...*", "second");
  play (self, MM_MOVE_REVEAL, 0);
  g_assert_cmpstr (self->results->str, ==, "first lost;second won;");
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
test_the_previous_board_counts_as_seen (Fixture *self, gconstpointer data)
{
  g_autoptr (MmLayout) first = mm_test_layout (FIRST_BOARD);
  g_autoptr (MmLayout) other = mm_test_layout (OTHER_BOARD);

  take (self, OTHER_BOARD, "second");
  g_assert_true (mm_mines_session_has_seen (self->session, first));
  g_assert_false (mm_mines_session_has_seen (self->session, other));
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
  gint64 time_ms;

  mm_game_set_paused (get_game (self), TRUE);
  mm_game_play (played, MM_MOVE_REVEAL, (MmCell){ 0, 0 });
  mm_test_pass_time (500);
  mm_game_play (played, MM_MOVE_REVEAL, (MmCell){ 2, 0 });
  record = mm_record_copy (mm_game_get_record (played));
  record->player = g_strdup ("Zoé");

  mm_mines_session_show_replay (self->session, record);
  mm_mines_session_seek (self->session, 499);
  restart (self);

  g_assert_true (mm_mines_session_get_replay_time (self->session, &time_ms));
  g_assert_cmpint (time_ms, ==, 499);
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

  position->cells[0] = 1;
  position->cells[1] = MM_POSITION_MINE;
  mm_mines_session_show_position (self->session, position);
  restart (self);

  mm_assert_board (mm_mines_session_get_board (self->session), "1F#");
  g_assert_cmpint (mm_mines_session_get_position (self->session)->mine_count, ==, 1);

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
add (const char *name, void (*test) (Fixture *self, gconstpointer data))
{
  g_autofree char *path = g_strconcat ("/mines-table/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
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
  add ("the-previous-board-counts-as-seen", test_the_previous_board_counts_as_seen);
  add ("a-game-comes-back-paused", test_a_game_comes_back_paused);
  add ("the-previous-game-survives-a-restart", test_the_previous_game_survives_a_restart);
  add ("restoring-again-abandons-nothing", test_restoring_again_abandons_nothing);
  add ("a-replay-comes-back-at-its-moment", test_a_replay_comes_back_at_its_moment);
  add ("a-position-comes-back", test_a_position_comes_back);
  add ("revealing-a-shown-mine-flags-it", test_revealing_a_shown_mine_flags_it);

  return g_test_run ();
}
