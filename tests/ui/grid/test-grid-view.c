/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-view.h"
#include "mm-maze-view.h"
#include "mm-settings.h"
#include "mm-test-desktop.h"

#define SIDE 1000

typedef struct
{
  GtkWidget *window;
  MmGridView *view;
  MmMinesSession *mines;
  MmGame *game;
  MmMazeSession *maze;
} Fixture;

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

/* Draws a frame, and returns how many chunks it painted. */
static guint
draw (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (fixture->window);
  guint before = mm_grid_view_get_paint_count (fixture->view);
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);

  gtk_widget_queue_draw (GTK_WIDGET (fixture->view));
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);

  return mm_grid_view_get_paint_count (fixture->view) - before;
}

static void
show (Fixture *fixture)
{
  fixture->window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 600, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", fixture->view, NULL), NULL);
  gtk_window_present (GTK_WINDOW (fixture->window));
  while (mm_grid_view_get_paint_count (fixture->view) == 0)
    g_main_context_iteration (NULL, TRUE);
  while (draw (fixture) > 0)
    continue;
}

/* Shows the largest board, with a mine in every other cell so that no click floods. */
static void
set_up_board (Fixture *fixture, gconstpointer data)
{
  g_autofree guint8 *mines = g_malloc ((gsize) SIDE * SIDE);
  g_autoptr (MmLayout) layout = NULL;

  for (int i = 0; i < SIDE * SIDE; i++)
    mines[i] = i % 2;
  layout = mm_layout_new (SIDE, SIDE, mines, MM_NO_CELL);

  fixture->mines =
      mm_mines_session_new (mm_settings_get (), mm_history_get_default (), g_get_monotonic_time);
  fixture->view = g_object_new (MM_TYPE_BOARD_VIEW, NULL);
  fixture->game = mm_game_new_for_layout (layout);
  mm_board_view_set_session (MM_BOARD_VIEW (fixture->view), fixture->mines);
  mm_mines_session_take_game (fixture->mines, fixture->game);
  mm_game_play (fixture->game, MM_MOVE_REVEAL, (MmCell){ 0, 0 });
  show (fixture);
}

/* Shows an open field too large for the window, with the start near its corner. */
static void
set_up_maze (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (SIDE, SIDE, MM_BLOCK_FREE);

  mm_maze_grid_set (grid, (MmMazeCell){ 2, 2 }, MM_BLOCK_START);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  fixture->maze = mm_maze_session_new (mm_settings_get (), g_get_monotonic_time);
  fixture->view = MM_GRID_VIEW (mm_maze_view_new (fixture->maze));
  mm_maze_session_load (fixture->maze, grid, NULL, FALSE);
  mm_grid_view_zoom_to_fit (fixture->view, 20);
  show (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  g_clear_object (&fixture->mines);
  g_clear_object (&fixture->maze);
}

static void
test_click_repaints_one_chunk (Fixture *fixture, gconstpointer data)
{
  mm_game_feed_mouse (fixture->game, MM_MOUSE_LEFT_PRESS, 2.5, 2.5);
  mm_board_view_update_pressed (MM_BOARD_VIEW (fixture->view));
  g_assert_cmpuint (draw (fixture), ==, 1);

  mm_game_feed_mouse (fixture->game, MM_MOUSE_LEFT_RELEASE, 2.5, 2.5);
  g_assert_cmpuint (draw (fixture), ==, 1);

  mm_game_play (fixture->game, MM_MOVE_MARK, (MmCell){ 3, 3 });
  g_assert_cmpuint (draw (fixture), ==, 1);

  mm_game_play (fixture->game, MM_MOVE_REVEAL, (MmCell){ 900, 900 });
  g_assert_cmpuint (draw (fixture), ==, 0);
}

static void
test_pause_repaints_all (Fixture *fixture, gconstpointer data)
{
  mm_game_set_paused (fixture->game, TRUE);
  g_assert_cmpuint (draw (fixture), >, 1);
}

static void
test_step_repaints_one_chunk (Fixture *fixture, gconstpointer data)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (fixture->maze);

  g_assert_cmpuint (mm_grid_view_get_paint_count (fixture->view), >, 1);

  g_assert_true (mm_maze_walk_step (walk, MM_DIRECTION_RIGHT, 0));
  g_assert_cmpuint (draw (fixture), ==, 1);

  mm_maze_walk_undo (walk, 0);
  g_assert_cmpuint (draw (fixture), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/board-view/click-repaints-one-chunk", Fixture, NULL, set_up_board,
              test_click_repaints_one_chunk, tear_down);
  g_test_add ("/board-view/pause-repaints-all", Fixture, NULL, set_up_board,
              test_pause_repaints_all, tear_down);
  g_test_add ("/maze-view/step-repaints-one-chunk", Fixture, NULL, set_up_maze,
              test_step_repaints_one_chunk, tear_down);

  return mm_test_run_on_desktop ();
}
