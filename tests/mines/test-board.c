/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-mines.h"

#define AT(x, y) ((MmCell){ x, y })

static MmBoard *
board_for (const char *rows)
{
  g_autoptr (MmLayout) layout = mm_test_layout (rows);

  return mm_board_new_for_layout (layout);
}

static void
test_a_zero_opens_its_region_and_the_numbers_round_it (void)
{
  g_autoptr (MmBoard) board = board_for ("..*../..*../...*.");

  g_assert_true (mm_board_reveal (board, AT (4, 0)));
  mm_assert_board (board, "###20/###31/#####");
  g_assert_cmpint (mm_board_get_state (board), ==, MM_BOARD_PLAYING);
  g_assert_false (mm_board_reveal (board, AT (4, 0)));
  g_assert_false (mm_board_reveal (board, AT (5, 0)));
}

static void
test_marks_cycle (void)
{
  g_autoptr (MmBoard) board = board_for ("*.");

  mm_test_cycle_mark (board, AT (0, 0), TRUE);
  mm_assert_board (board, "F#");
  g_assert_cmpint (mm_board_get_flag_count (board), ==, 1);
  mm_test_cycle_mark (board, AT (0, 0), TRUE);
  mm_assert_board (board, "?#");
  g_assert_cmpint (mm_board_get_flag_count (board), ==, 0);
  mm_test_cycle_mark (board, AT (0, 0), TRUE);
  mm_assert_board (board, "##");
  mm_test_cycle_mark (board, AT (0, 0), FALSE);
  mm_test_cycle_mark (board, AT (0, 0), FALSE);
  mm_assert_board (board, "##");
}

static void
test_a_flag_stops_a_flood_and_a_question_mark_does_not (void)
{
  g_autoptr (MmBoard) board = board_for (".....*");

  mm_test_cycle_mark (board, AT (1, 0), TRUE);
  mm_test_cycle_mark (board, AT (1, 0), TRUE);
  mm_test_cycle_mark (board, AT (3, 0), TRUE);
  g_assert_false (mm_board_reveal (board, AT (3, 0)));
  mm_board_reveal (board, AT (0, 0));
  mm_assert_board (board, "000F##");

  /* Once the flag is gone, a chord on the zero takes the flood on. */
  mm_test_cycle_mark (board, AT (3, 0), FALSE);
  g_assert_true (mm_test_chord (board, AT (2, 0)));
  mm_assert_board (board, "00001F");
  g_assert_cmpint (mm_board_get_state (board), ==, MM_BOARD_WON);
}

static void
test_a_chord_needs_exactly_its_number_of_flags (void)
{
  g_autoptr (MmBoard) board = board_for ("*..*/..../....");

  mm_board_reveal (board, AT (1, 0));
  g_assert_false (mm_test_chord (board, AT (1, 0)));
  mm_test_cycle_mark (board, AT (0, 0), FALSE);
  mm_test_cycle_mark (board, AT (0, 1), FALSE);
  g_assert_false (mm_test_chord (board, AT (1, 0)));
  mm_test_cycle_mark (board, AT (0, 1), FALSE);
  g_assert_false (mm_test_chord (board, AT (1, 1)));
  g_assert_true (mm_test_chord (board, AT (1, 0)));
  mm_assert_board (board, "F11#/111#/####");
}

static void
test_a_wrong_flag_sets_off_the_mine_and_ends_the_game (void)
{
  g_autoptr (MmBoard) board = board_for ("*...*");

  mm_board_reveal (board, AT (1, 0));
  mm_test_cycle_mark (board, AT (2, 0), FALSE);
  mm_test_chord (board, AT (1, 0));
  g_assert_cmpint (mm_board_get_state (board), ==, MM_BOARD_LOST);
  g_assert_false (mm_board_reveal (board, AT (3, 0)));
  g_assert_false (mm_test_cycle_mark (board, AT (3, 0), FALSE));
  mm_assert_board (board, "X1F##");
}

static void
keep_rect (MmBoard *board, const MmCellRect *rect, MmCellRect *kept)
{
  *kept = *rect;
}

#define assert_rect(rect, ...)                                                                     \
  g_assert_cmpmem (&(rect), sizeof (rect), (&(MmCellRect){ __VA_ARGS__ }), sizeof (rect))

static void
test_each_move_signals_once (void)
{
  MmBoard *board = board_for ("..*../..*../...*.");
  int changes = 0, flags = 0, states = 0, ends = 0;
  MmCellRect rect;

  g_signal_connect (board, "cells-changed", G_CALLBACK (keep_rect), &rect);
  mm_test_count_signal (board, "cells-changed", &changes);
  mm_test_count_signal (board, "notify::flag-count", &flags);
  mm_test_count_signal (board, "notify::state", &states);
  mm_test_count_signal (board, "finished", &ends);

  mm_board_reveal (board, AT (4, 0));
  mm_board_reveal (board, AT (4, 0));
  assert_rect (rect, 3, 0, 2, 2);
  g_assert_true (changes == 1 && flags == 0 && states == 1 && ends == 0);

  mm_test_cycle_mark (board, AT (2, 1), TRUE);
  assert_rect (rect, 2, 1, 1, 1);
  g_assert_true (changes == 2 && flags == 1 && states == 1 && ends == 0);

  mm_board_reveal (board, AT (2, 0));
  assert_rect (rect, 0, 0, 5, 3);
  g_assert_true (changes == 3 && flags == 1 && states == 2 && ends == 1);

  mm_board_restore (board, NULL, 0);
  assert_rect (rect, 0, 0, 5, 3);
  g_assert_true (changes == 4 && flags == 2 && states == 3 && ends == 1);
  g_assert_finalize_object (board);
}

static void
test_properties_describe_the_board (void)
{
  g_autoptr (MmBoard) board = board_for ("*./../*.");
  int flags;
  MmBoardState state;

  for (int y = 0; y < 3; y++)
    mm_board_reveal (board, AT (1, y));
  mm_board_reveal (board, AT (0, 1));

  g_object_get (board, "flag-count", &flags, "state", &state, NULL);
  g_assert_true (flags == 2 && state == MM_BOARD_WON);
}

static void
test_a_position_hides_the_flags_and_the_mines (void)
{
  g_autoptr (MmBoard) board = board_for ("*..*");
  g_autoptr (MmPosition) position = NULL;
  g_autoptr (MmBoard) shown = NULL;

  mm_test_cycle_mark (board, AT (0, 0), FALSE);
  mm_board_reveal (board, AT (1, 0));
  position = mm_board_get_position (board);
  g_assert_cmpmem (position->cells, 4, "\x09\x01\x09\x09", 4);

  position->cells[3] = MM_POSITION_MINE;
  shown = mm_board_new_for_position (position);
  g_assert_false (mm_board_reveal (shown, AT (2, 0)));
  mm_assert_board (shown, "#1#F");
  g_assert_cmpint (mm_board_get_flag_count (shown), ==, 1);
}

/* Opens cells the slow way: spreads from the zeros just opened until nothing changes. */
static void
reveal_plainly (const MmLayout *layout, guint8 *tiles, int index)
{
  int width = layout->size.width;
  int n_cells = width * layout->size.height;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (queue, index);
  for (guint next = 0; next < queue->len; next++)
    {
      int cell = g_array_index (queue, int, next);

      if (!mm_tile_can_be_revealed (tiles[cell]))
        continue;

      tiles[cell] = layout->cells[cell];
      for (int i = 0; i < n_cells && tiles[cell] == 0; i++)
        if (ABS (i % width - cell % width) <= 1 && ABS (i / width - cell / width) <= 1)
          g_array_append_val (queue, i);
    }
}

static void
compare_one_move (MmBoard *board, MmRandom *random, const MmCellRect *rect)
{
  const MmLayout *layout = mm_board_get_layout (board);
  int width = layout->size.width;
  int n_cells = width * layout->size.height;
  int index = (int) mm_random_below (random, n_cells);
  MmCell cell = { index % width, index / width };
  const guint8 *tiles = mm_board_get_tiles (board);
  g_autofree guint8 *before = g_memdup2 (tiles, n_cells);
  g_autofree guint8 *expected = g_memdup2 (tiles, n_cells);
  int n_open = 0;

  if (mm_layout_has_mine (layout, cell) || mm_random_below (random, 4) > 0)
    {
      mm_test_cycle_mark (board, cell, TRUE);
      return;
    }

  reveal_plainly (layout, expected, index);
  mm_board_reveal (board, cell);
  for (int i = 0; i < n_cells; i++)
    {
      MmCell inside = { i % width - rect->x, i / width - rect->y };

      n_open += mm_tile_is_number (expected[i]);
      g_assert_true (tiles[i] == expected[i] || mm_board_is_finished (board));
      g_assert_true (tiles[i] == before[i] ||
                     mm_cell_is_within (inside, rect->width, rect->height));
    }
  g_assert_cmpint (mm_board_is_finished (board), ==, n_open == n_cells - layout->size.mines);
}

static void
test_floods_match_a_plain_version (void)
{
  MmRandom random;

  mm_random_init (&random, 4, 0);
  for (int round = 0; round < 400; round++)
    {
      g_autoptr (MmLayout) layout = mm_test_random_layout (&random, 16);
      g_autoptr (MmBoard) board = mm_board_new_for_layout (layout);
      MmCellRect rect = { 0 };

      g_signal_connect (board, "cells-changed", G_CALLBACK (keep_rect), &rect);
      for (int i = 0; i < 80 && !mm_board_is_finished (board); i++)
        compare_one_move (board, &random, &rect);
    }
}

static void
test_the_largest_board_opens_in_one_click (void)
{
  g_autofree guint8 *mines = g_malloc0_n (MM_BOARD_MAX_SIDE, MM_BOARD_MAX_SIDE);
  g_autoptr (MmLayout) layout = NULL;
  g_autoptr (MmBoard) board = NULL;

  mines[500500] = TRUE;
  layout = mm_layout_new (MM_BOARD_MAX_SIDE, MM_BOARD_MAX_SIDE, mines, MM_NO_CELL);
  board = mm_board_new_for_layout (layout);
  mm_board_reveal (board, AT (999, 999));
  g_assert_cmpint (mm_board_get_state (board), ==, MM_BOARD_WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board/a-zero-opens-its-region-and-the-numbers-round-it",
                   test_a_zero_opens_its_region_and_the_numbers_round_it);
  g_test_add_func ("/board/marks-cycle", test_marks_cycle);
  g_test_add_func ("/board/a-flag-stops-a-flood-and-a-question-mark-does-not",
                   test_a_flag_stops_a_flood_and_a_question_mark_does_not);
  g_test_add_func ("/board/a-chord-needs-exactly-its-number-of-flags",
                   test_a_chord_needs_exactly_its_number_of_flags);
  g_test_add_func ("/board/a-wrong-flag-sets-off-the-mine-and-ends-the-game",
                   test_a_wrong_flag_sets_off_the_mine_and_ends_the_game);
  g_test_add_func ("/board/each-move-signals-once", test_each_move_signals_once);
  g_test_add_func ("/board/properties-describe-the-board", test_properties_describe_the_board);
  g_test_add_func ("/board/a-position-hides-the-flags-and-the-mines",
                   test_a_position_hides_the_flags_and_the_mines);
  g_test_add_func ("/board/floods-match-a-plain-version", test_floods_match_a_plain_version);
  g_test_add_func ("/board/the-largest-board-opens-in-one-click",
                   test_the_largest_board_opens_in_one_click);

  return g_test_run ();
}
