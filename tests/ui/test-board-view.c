/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-view.h"

#define SIDE 1000

typedef struct
{
  GtkWidget *window;
  MmBoardView *view;
  MmMinesTable *table;
  MmGame *game;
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
  guint before = mm_grid_view_get_paint_count (MM_GRID_VIEW (fixture->view));
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);

  gtk_widget_queue_draw (GTK_WIDGET (fixture->view));
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);

  return mm_grid_view_get_paint_count (MM_GRID_VIEW (fixture->view)) - before;
}

/* Shows the largest board, with a mine in every other cell so that no click floods. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autofree guint8 *mines = g_malloc ((gsize) SIDE * SIDE);
  g_autoptr (MmLayout) layout = NULL;

  for (int i = 0; i < SIDE * SIDE; i++)
    mines[i] = i % 2;
  layout = mm_layout_new (SIDE, SIDE, mines, MM_NO_CELL);

  fixture->table = mm_mines_table_new ();
  fixture->view = g_object_new (MM_TYPE_BOARD_VIEW, NULL);
  fixture->game = mm_game_new_for_layout (layout);
  mm_board_view_set_table (fixture->view, fixture->table);
  mm_mines_table_take_game (fixture->table, fixture->game);
  mm_game_play (fixture->game, MM_MOVE_REVEAL, (MmCell){ 0, 0 });

  fixture->window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 600, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", fixture->view, NULL), NULL);
  gtk_window_present (GTK_WINDOW (fixture->window));
  while (mm_grid_view_get_paint_count (MM_GRID_VIEW (fixture->view)) == 0)
    g_main_context_iteration (NULL, TRUE);
  while (draw (fixture) > 0)
    continue;
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  g_object_unref (fixture->table);
}

static void
test_click_repaints_one_chunk (Fixture *fixture, gconstpointer data)
{
  mm_game_feed_mouse (fixture->game, MM_MOUSE_LEFT_PRESS, 2.5, 2.5);
  mm_board_view_update_pressed (fixture->view);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* The end-to-end tests run this program on a desktop of their own. */
  if (g_getenv ("GSETTINGS_SCHEMA_DIR") != NULL && gtk_init_check ())
    {
      g_test_add ("/board-view/click-repaints-one-chunk", Fixture, NULL, set_up,
                  test_click_repaints_one_chunk, tear_down);
      g_test_add ("/board-view/pause-repaints-all", Fixture, NULL, set_up, test_pause_repaints_all,
                  tear_down);
    }

  return g_test_run ();
}
