/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-mines.h"

static gint64 test_time;

MmLayout *
mm_test_layout (const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  int width = (int) strlen (lines[0]);
  int height = (int) g_strv_length (lines);
  g_autofree guint8 *mines = g_malloc0_n (width, height);
  MmCell start = MM_NO_CELL;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        mines[y * width + x] = lines[y][x] == '*';
        if (lines[y][x] == 'o')
          start = (MmCell){ x, y };
      }

  return mm_layout_new (width, height, mines, start);
}

static int
below (MmRandom *random, int bound)
{
  return (int) mm_random_below (random, bound);
}

MmLayout *
mm_test_random_layout (MmRandom *random, int max_side)
{
  MmBoardSize size;
  MmCell start;

  size.width = 1 + below (random, max_side);
  size.height = 1 + below (random, max_side);
  size.mines = size.width * size.height * below (random, 30) / 100;
  start.x = below (random, size.width);
  start.y = below (random, size.height);
  return mm_layout_new_random (size, MM_RULE_SAFE, start, random);
}

char *
mm_test_draw_board (MmBoard *board)
{
  MmBoardSize size = mm_board_get_size (board);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < size.width * size.height; i++)
    {
      if (i > 0 && i % size.width == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, "012345678#?FX"[mm_board_get_tiles (board)[i]]);
    }

  return g_string_free (text, FALSE);
}

static gint64
read_test_time (void)
{
  return test_time;
}

MmGame *
mm_test_use_time (MmGame *game)
{
  mm_game_set_time_source (game, read_test_time);
  return game;
}

void
mm_test_pass_time (int milliseconds)
{
  test_time += milliseconds * G_TIME_SPAN_MILLISECOND;
}

MmGame *
mm_test_game (const char *rows)
{
  g_autoptr (MmLayout) layout = mm_test_layout (rows);

  return mm_test_use_time (mm_game_new_for_layout (layout));
}

static void
give_random_input (MmGame *game, MmRandom *random)
{
  MmBoard *board = mm_game_get_board (game);
  MmLayout *layout = mm_board_get_layout (board);
  int choice = below (random, 40);
  MmCell cell;

  cell.x = below (random, mm_board_get_size (board).width + 1);
  cell.y = below (random, mm_board_get_size (board).height);
  if (layout != NULL && mm_board_contains (board, cell) && mm_layout_has_mine (layout, cell) &&
      below (random, 20) > 0)
    mm_game_play (game, MM_MOVE_MARK, cell);
  else if (choice < 30)
    mm_game_feed_mouse (game, choice % 7, cell.x + 0.25, cell.y + 0.75);
  else if (choice < 35 && mm_board_contains (board, cell))
    mm_game_play (game, choice % 3, cell);
  else if (choice < 38)
    mm_game_undo (game);
  else if (choice == 38)
    mm_game_redo (game);
  else
    g_object_set (game, "question-marks", cell.x % 2, NULL);
}

void
mm_test_play_randomly (MmGame *game, MmRandom *random, int count)
{
  for (int i = 0; i < count; i++)
    {
      mm_test_pass_time (below (random, 300));
      give_random_input (game, random);
    }
}

void
mm_test_assert_same_moves (const MmRecord *a, const MmRecord *b)
{
  g_assert_cmpint (a->layout == NULL, ==, b->layout == NULL);
  if (a->layout != NULL && b->layout != NULL)
    g_assert_cmpuint (mm_layout_get_fingerprint (a->layout), ==,
                      mm_layout_get_fingerprint (b->layout));

  g_assert_cmpuint (a->moves->len, ==, b->moves->len);
  for (guint i = 0; i < a->moves->len; i++)
    {
      const MmMove *first = mm_record_get_move (a, i);
      const MmMove *second = mm_record_get_move (b, i);

      g_assert_cmpuint (first->time_ms, ==, second->time_ms);
      g_assert_cmpint (first->kind, ==, second->kind);
      g_assert_cmpint (first->wasted, ==, second->wasted);
      g_assert_true (first->wasted || mm_cell_equal (first->cell, second->cell));
      g_assert_true (first->wasted || first->question_marks == second->question_marks);
    }
}

static void
increment (int *counter)
{
  ++*counter;
}

void
mm_test_count_signal (gpointer object, const char *signal, int *counter)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (increment), counter);
}

gboolean
mm_test_chord (MmBoard *board, MmCell cell)
{
  return mm_board_play (board, &(MmMove){ .kind = MM_MOVE_CHORD, .cell = cell });
}

gboolean
mm_test_cycle_mark (MmBoard *board, MmCell cell, gboolean question_marks)
{
  MmMove move = { .kind = MM_MOVE_MARK, .cell = cell, .question_marks = !!question_marks };

  return mm_board_play (board, &move);
}

void
mm_test_clear_rows (MmGame *game, int n_rows)
{
  MmBoard *board = mm_game_get_board (game);
  const MmLayout *layout = mm_board_get_layout (board);

  for (MmCell cell = { 0, 0 }; cell.y < n_rows; cell.y++)
    for (cell.x = 0; cell.x < layout->size.width; cell.x++)
      if (!mm_layout_has_mine (layout, cell) && mm_board_get_tile (board, cell) == MM_TILE_COVERED)
        mm_game_play (game, MM_MOVE_REVEAL, cell);
}
