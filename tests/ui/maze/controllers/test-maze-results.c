/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history.h"
#include "mm-maze-page.h"
#include "mm-maze-results.h"
#include "mm-maze-session.h"
#include "mm-settings.h"
#include "mm-test-desktop.h"

typedef struct
{
  MmMazeSession *session;
  MmPage *page;
  MmMazeResults *results;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  mm_history_clear (mm_history_get_default ());
  fixture->session = mm_maze_session_new (mm_settings_get (), g_get_monotonic_time);
  fixture->page = g_object_ref_sink (g_object_new (MM_TYPE_MAZE_PAGE, NULL));
  fixture->results = mm_page_controller_new (MM_TYPE_MAZE_RESULTS, fixture->page, fixture->session);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_object (&fixture->results);
  g_object_unref (fixture->page);
  g_object_unref (fixture->session);
  mm_history_flush (mm_history_get_default ());
}

/* The main loop does not run meanwhile, so the controller's job cannot have ended. */
static void
walk_a_corridor (Fixture *fixture, int moves)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (1, moves + 1, MM_BLOCK_FREE);

  mm_maze_grid_set (grid, (MmMazeCell){ 0, 0 }, MM_BLOCK_START);
  mm_maze_grid_set (grid, (MmMazeCell){ 0, moves }, MM_BLOCK_EXIT);
  mm_maze_session_load (fixture->session, grid, NULL, FALSE);
  for (int i = 0; i < moves; i++)
    mm_maze_walk_step (mm_maze_session_get_walk (fixture->session), MM_DIRECTION_RIGHT, 0);
}

static void
test_no_result_is_lost (Fixture *fixture, gconstpointer data)
{
  const GArray *entries;

  walk_a_corridor (fixture, 3);
  walk_a_corridor (fixture, 5);
  g_clear_object (&fixture->results);

  entries = mm_history_get_entries (mm_history_get_default ());
  g_assert_cmpuint (entries->len, ==, 2);
  g_assert_cmpint (g_array_index (entries, MmHistoryEntry, 0).shortest, ==, 3);
  g_assert_cmpint (g_array_index (entries, MmHistoryEntry, 1).shortest, ==, 5);
}

static void
test_coming_back_is_no_second_result (Fixture *fixture, gconstpointer data)
{
  walk_a_corridor (fixture, 3);
  mm_maze_walk_undo (mm_maze_session_get_walk (fixture->session), 0);
  mm_maze_walk_redo (mm_maze_session_get_walk (fixture->session), 0);
  g_clear_object (&fixture->results);

  g_assert_cmpuint (mm_history_get_entries (mm_history_get_default ())->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_test_init (&argc, &argv, NULL);

  g_test_add ("/maze-results/no-result-is-lost", Fixture, NULL, set_up, test_no_result_is_lost,
              tear_down);
  g_test_add ("/maze-results/coming-back-is-no-second-result", Fixture, NULL, set_up,
              test_coming_back_is_no_second_result, tear_down);

  /* These clear the user's history, so they run only on the end-to-end tests' own desktop. */
  return mm_test_run_on_desktop ();
}
