/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gio/gio.h>

#include "mm-maze-classroom.h"
#include "mm-maze-format.h"
#include "mm-maze-session.h"
#include "mm-test-settings.h"
#include "mm-test.h"

#define assert_mode(session, mode)                                                                 \
  g_assert_cmpint (mm_maze_session_get_mode (session), ==, MM_MAZE_MODE_##mode)

static GSettings *settings;
static gint64 now;

static gint64
get_now (void)
{
  return now;
}

/* Returns a session with new default settings. */
static MmMazeSession *
create_session (void)
{
  g_clear_object (&settings);
  settings = mm_test_settings_new ();
  return mm_maze_session_new (settings, get_now);
}

static MmMazeSession *
open_lab2 (gboolean thin_walls)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_classroom_load ("lab2");
  MmMazeSession *session = create_session ();

  mm_maze_session_load (session, grid, "lab2", thin_walls);
  g_assert_true (mm_maze_walk_step (mm_maze_session_get_walk (session), MM_DIRECTION_RIGHT, now));

  return session;
}

static void
draw_wall (MmMazeSession *session, MmMazeCell cell)
{
  mm_maze_session_set_editing (session, TRUE);
  mm_maze_editor_begin_stroke (mm_maze_session_get_editor (session), MM_BLOCK_WALL, cell);
  mm_maze_editor_end_stroke (mm_maze_session_get_editor (session));
}

static guint
get_moves (MmMazeSession *session)
{
  return mm_maze_walk_get_moves (mm_maze_session_get_walk (session));
}

static gboolean
is_assisted (MmMazeSession *session)
{
  return mm_maze_walk_is_assisted (mm_maze_session_get_walk (session));
}

/* Returns another session, with the same settings, that goes on from a save of @session. */
static MmMazeSession *
resume (MmMazeSession *session)
{
  g_autoptr (MmSave) save = mm_maze_session_save (session);
  MmMazeSavedGame *game = mm_maze_saved_game_read (save, NULL);
  MmMazeSession *resumed = mm_maze_session_new (settings, get_now);

  g_assert_nonnull (game);
  mm_maze_session_resume (resumed, game);

  return resumed;
}

static void
test_classroom_mazes_are_the_exams (void)
{
  g_autofree char *path = mm_test_corpus_path ("mazes/python/exam.py");
  g_autoptr (GPtrArray) mazes = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (path == NULL)
    return;

  bytes = mm_test_read (path);
  mazes = mm_maze_read_text (bytes, NULL, NULL, NULL);
  g_assert_cmpuint (mazes->len, ==, 2);

  for (guint i = 0; i < mazes->len; i++)
    {
      const MmParsedMaze *parsed = mazes->pdata[i];
      g_autoptr (MmMazeGrid) grid = mm_maze_classroom_load (parsed->name);

      g_assert_true (mm_maze_grid_equal (grid, parsed->grid));
    }
}

static void
test_only_an_edit_ends_the_walk (void)
{
  MmMazeSession *session = open_lab2 (FALSE);

  mm_maze_session_set_editing (session, TRUE);
  mm_maze_session_set_editing (session, FALSE);
  g_assert_cmpuint (get_moves (session), ==, 1);
  g_assert_false (mm_maze_walk_get_paused (mm_maze_session_get_walk (session)));

  draw_wall (session, (MmMazeCell){ 3, 1 });
  mm_maze_session_set_editing (session, FALSE);
  g_assert_cmpuint (get_moves (session), ==, 0);
  g_assert_false (mm_maze_grid_is_open (mm_maze_session_get_grid (session), (MmMazeCell){ 3, 1 }));

  g_assert_finalize_object (session);
}

static void
test_edits_stay_unsaved_until_the_same_grid_is_saved (void)
{
  MmMazeSession *session = open_lab2 (FALSE);
  g_autoptr (MmMazeGrid) earlier = NULL;

  draw_wall (session, (MmMazeCell){ 3, 1 });
  earlier = mm_maze_grid_ref (mm_maze_session_get_grid (session));
  draw_wall (session, (MmMazeCell){ 4, 1 });
  mm_maze_session_set_editing (session, FALSE);
  mm_maze_session_restart (session);

  mm_maze_session_mark_saved (session, earlier);
  g_assert_true (mm_maze_session_has_unsaved_edits (session));
  mm_maze_session_mark_saved (session, mm_maze_session_get_grid (session));
  g_assert_false (mm_maze_session_has_unsaved_edits (session));

  g_assert_finalize_object (session);
}

static void
test_resumes_as_left (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (TRUE);
  g_autoptr (MmMazeSession) resumed = NULL;

  g_settings_set_boolean (settings, "maze-show-values", TRUE);
  g_assert_false (mm_maze_walk_get_by_rooms (mm_maze_session_get_walk (session)));
  draw_wall (session, (MmMazeCell){ 3, 1 });

  g_settings_reset (settings, "maze-show-values");
  resumed = resume (session);
  g_assert_cmpuint (mm_maze_walk_get_id (mm_maze_session_get_walk (resumed)), ==,
                    mm_maze_walk_get_id (mm_maze_session_get_walk (session)));
  g_assert_cmpstr (mm_maze_session_get_name (resumed), ==, "lab2");
  g_assert_true (mm_maze_walk_get_by_rooms (mm_maze_session_get_walk (resumed)));
  g_assert_true (mm_maze_session_has_unsaved_edits (resumed));

  mm_maze_editor_undo (mm_maze_session_get_editor (resumed));
  mm_maze_session_set_editing (resumed, FALSE);
  g_assert_cmpuint (get_moves (resumed), ==, 1);
}

static void
test_distances_of_a_replaced_maze_never_arrive (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);
  g_autoptr (MmMazeGrid) lab1 = mm_maze_classroom_load ("lab1");
  const MmMazeDistances *distances;

  g_object_set (session, "show-distances", TRUE, NULL);
  mm_maze_session_load (session, lab1, NULL, FALSE);
  while ((distances = mm_maze_session_get_distances (session)) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (distances->levels[mm_maze_grid_index (lab1, (MmMazeCell){ 5, 10 })], ==, 28);
  g_assert_true (mm_maze_walk_is_assisted (mm_maze_session_get_walk (session)));
}

static void
test_only_an_edit_is_assistance (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);
  MmMazeWalk *walk = mm_maze_session_get_walk (session);

  mm_maze_session_set_editing (session, TRUE);
  mm_maze_session_set_editing (session, FALSE);
  g_assert_false (is_assisted (session));

  draw_wall (session, (MmMazeCell){ 3, 1 });
  g_assert_false (mm_maze_walk_is_running (walk));
  mm_maze_editor_undo (mm_maze_session_get_editor (session));
  mm_maze_session_set_editing (session, FALSE);
  g_assert_true (is_assisted (session));

  draw_wall (session, (MmMazeCell){ 3, 1 });
  mm_maze_session_set_editing (session, FALSE);
  g_assert_true (is_assisted (session));
}

static void
test_an_unassisted_maze_never_shows_off_the_clock (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);
  g_autoptr (MmMazeSession) walking = resume (session);
  g_autoptr (MmMazeSession) editing = NULL;

  g_assert_true (mm_maze_walk_get_paused (mm_maze_session_get_walk (walking)));

  mm_maze_session_leave (session);
  g_assert_true (mm_maze_walk_get_paused (mm_maze_session_get_walk (session)));
  mm_maze_session_set_editing (session, TRUE);
  mm_maze_session_leave (session);
  g_assert_true (mm_maze_walk_is_running (mm_maze_session_get_walk (session)));

  editing = resume (session);
  g_assert_true (mm_maze_walk_is_running (mm_maze_session_get_walk (editing)));
}

static void
test_a_maze_seen_clear_is_no_longer_fogged (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);
  g_autoptr (MmMazeGrid) lab1 = mm_maze_classroom_load ("lab1");
  g_autoptr (MmMazeSession) resumed = NULL;

  g_settings_set_boolean (settings, "maze-fog", TRUE);
  g_assert_false (mm_maze_session_was_always_fogged (session));

  mm_maze_session_load (session, lab1, NULL, FALSE);
  mm_maze_session_restart (session);
  resumed = resume (session);
  g_assert_true (mm_maze_session_was_always_fogged (resumed));

  mm_maze_session_set_editing (resumed, TRUE);
  g_assert_false (mm_maze_session_was_always_fogged (resumed));
  g_settings_set_boolean (settings, "maze-fog", FALSE);
  g_settings_set_boolean (settings, "maze-fog", TRUE);
  g_assert_false (mm_maze_session_was_always_fogged (session));
}

static void
test_visited_cells_last_as_long_as_their_maze (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  g_autoptr (MmMazeGrid) lab2 = mm_maze_classroom_load ("lab2");
  g_autoptr (MmMazeSession) resumed = NULL;
  guint8 expected[7 * 7] = { [1 * 7 + 2] = MM_SEARCH_MARK_VISITED };

  g_array_append_val (cells, ((MmMazeCell){ 1, 2 }));
  mm_maze_session_set_visited (session, cells);
  draw_wall (session, (MmMazeCell){ 3, 1 });
  mm_maze_editor_resize (mm_maze_session_get_editor (session), 8, 9);
  g_assert_null (mm_maze_session_get_visited (session));

  resumed = resume (session);
  mm_maze_editor_undo (mm_maze_session_get_editor (resumed));
  mm_maze_session_set_editing (resumed, FALSE);
  g_assert_cmpmem (mm_maze_session_get_visited (resumed), sizeof expected, expected,
                   sizeof expected);

  mm_maze_session_load (resumed, lab2, NULL, FALSE);
  g_assert_null (mm_maze_session_get_visited (resumed));
}

static void
test_nothing_is_edited_or_saved_before_a_maze_arrives (void)
{
  g_autoptr (MmMazeSession) session = create_session ();

  mm_maze_session_set_editing (session, TRUE);
  assert_mode (session, LOADING);
  g_assert_null (mm_maze_session_get_editor (session));
  g_assert_null (mm_maze_session_save (session));
}

/* Shows the shortest way from the ball, after the search for it if @with_search. */
static MmPlayback *
show_demo (MmMazeSession *session, gboolean with_search, gboolean playing)
{
  MmMazeSearch *search = mm_maze_search_new (
      mm_maze_session_get_grid (session), &mm_maze_method_shortest,
      mm_maze_get_ball (mm_maze_session_get_maze (session)), MM_ORDER_CLASSROOM, NULL, NULL);
  MmMazeDemo *demo =
      with_search
          ? mm_maze_demo_new_for_search (search, FALSE)
          : mm_maze_demo_new_for_solution (mm_maze_search_get_solution (search)->path, FALSE);

  if (!with_search)
    mm_maze_search_free (search);
  mm_maze_session_show_demo (session, demo, playing);
  return demo->playback;
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
test_pausing_stops_the_clock (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);

  assert_mode (session, PLAYING);
  now += 2 * G_USEC_PER_SEC;
  mm_maze_session_set_paused (session, TRUE);
  assert_mode (session, PAUSED);
  now += 60 * G_USEC_PER_SEC;
  mm_maze_session_set_paused (session, FALSE);
  now += G_USEC_PER_SEC;

  assert_mode (session, PLAYING);
  g_assert_cmpint (mm_maze_session_get_elapsed (session), ==, 3000);
  g_assert_false (is_assisted (session));
}

static void
test_lost_focus_pauses_only_a_walk_that_can_set_a_best_time (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);

  mm_maze_session_focus_lost (session);
  assert_mode (session, PAUSED);

  mm_maze_session_set_editing (session, TRUE);
  mm_maze_session_focus_lost (session);
  assert_mode (session, EDITING);
  mm_maze_session_set_editing (session, FALSE);
  assert_mode (session, PLAYING);

  mm_maze_session_undo (session);
  mm_maze_session_redo (session);
  g_assert_true (is_assisted (session));
  mm_maze_session_focus_lost (session);
  assert_mode (session, PLAYING);
  mm_maze_session_leave (session);
  assert_mode (session, PAUSED);

  mm_maze_session_restart (session);
  mm_maze_session_leave (session);
  assert_mode (session, PLAYING);
}

static void
test_a_paused_solution_stays_in_view (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);
  MmPlayback *playback = show_demo (session, FALSE, TRUE);

  g_assert_true (is_assisted (session));
  g_assert_false (mm_maze_session_is_paused (session));
  mm_maze_session_set_paused (session, TRUE);
  g_assert_false (mm_playback_get_playing (playback));

  mm_playback_step (playback, 1);
  now += G_USEC_PER_SEC;
  assert_mode (session, DEMO);
  g_assert_true (mm_maze_session_is_paused (session));
  g_assert_cmpint (mm_maze_session_get_elapsed (session), ==, 0);

  mm_maze_session_interrupt (session);
  assert_mode (session, PLAYING);
  g_assert_null (mm_maze_session_get_demo (session));
  g_assert_cmpuint (get_moves (session), ==, 2);
}

static void
test_the_ball_waits_for_the_search (void)
{
  g_autoptr (MmMazeSession) session = open_lab2 (FALSE);
  MmPlayback *playback = show_demo (session, TRUE, FALSE);
  const MmMazeDemo *demo = mm_maze_session_get_demo (session);
  int finishes = 0;

  g_signal_connect_swapped (session, "finished", G_CALLBACK (count), &finishes);
  mm_playback_set_position (playback, demo->search_steps);
  g_assert_cmpuint (mm_maze_search_get_step (demo->search), ==, demo->search_steps);
  g_assert_cmpuint (get_moves (session), ==, 1);

  mm_playback_set_position (playback, mm_playback_get_length (playback));
  g_assert_cmpuint (get_moves (session), ==, 10);
  g_assert_cmpint (finishes, ==, 1);

  mm_maze_session_set_editing (session, TRUE);
  assert_mode (session, EDITING);
  g_assert_null (mm_maze_session_get_demo (session));
}

static void
test_a_checked_path_is_not_a_game (void)
{
  static const MmMazeCell way[] = { { 1, 0 }, { 1, 1 }, { 1, 2 }, { 1, 3 }, { 1, 4 }, { 1, 5 },
                                    { 2, 5 }, { 3, 5 }, { 4, 5 }, { 5, 5 }, { 6, 5 } };
  g_autoptr (MmMazeSession) session = open_lab2 (TRUE);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  int finishes = 0;

  g_signal_connect_swapped (session, "finished", G_CALLBACK (count), &finishes);
  mm_maze_session_check_path (session, g_array_append_vals (cells, way, G_N_ELEMENTS (way)));
  mm_playback_advance (mm_maze_session_get_demo (session)->playback, 60);

  g_assert_true (mm_maze_session_is_finished (session));
  g_assert_cmpuint (get_moves (session), ==, 10);
  g_assert_cmpint (finishes, ==, 0);
  g_assert_false (mm_maze_walk_claim_result (mm_maze_session_get_walk (session)));
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze-session/classroom-mazes-are-the-exams",
                   test_classroom_mazes_are_the_exams);
  g_test_add_func ("/maze-session/only-an-edit-ends-the-walk", test_only_an_edit_ends_the_walk);
  g_test_add_func ("/maze-session/edits-stay-unsaved-until-the-same-grid-is-saved",
                   test_edits_stay_unsaved_until_the_same_grid_is_saved);
  g_test_add_func ("/maze-session/resumes-as-left", test_resumes_as_left);
  g_test_add_func ("/maze-session/distances-of-a-replaced-maze-never-arrive",
                   test_distances_of_a_replaced_maze_never_arrive);
  g_test_add_func ("/maze-session/only-an-edit-is-assistance", test_only_an_edit_is_assistance);
  g_test_add_func ("/maze-session/an-unassisted-maze-never-shows-off-the-clock",
                   test_an_unassisted_maze_never_shows_off_the_clock);
  g_test_add_func ("/maze-session/a-maze-seen-clear-is-no-longer-fogged",
                   test_a_maze_seen_clear_is_no_longer_fogged);
  g_test_add_func ("/maze-session/visited-cells-last-as-long-as-their-maze",
                   test_visited_cells_last_as_long_as_their_maze);
  g_test_add_func ("/maze-session/nothing-is-edited-or-saved-before-a-maze-arrives",
                   test_nothing_is_edited_or_saved_before_a_maze_arrives);
  g_test_add_func ("/maze-session/pausing-stops-the-clock", test_pausing_stops_the_clock);
  g_test_add_func ("/maze-session/lost-focus-pauses-only-a-walk-that-can-set-a-best-time",
                   test_lost_focus_pauses_only_a_walk_that_can_set_a_best_time);
  g_test_add_func ("/maze-session/a-paused-solution-stays-in-view",
                   test_a_paused_solution_stays_in_view);
  g_test_add_func ("/maze-session/the-ball-waits-for-the-search",
                   test_the_ball_waits_for_the_search);
  g_test_add_func ("/maze-session/a-checked-path-is-not-a-game", test_a_checked_path_is_not_a_game);

  return g_test_run ();
}
