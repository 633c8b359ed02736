/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"

/* Returns the layout drawn by @rows of `*`, `.` and `o`, with a slash between rows. */
MmLayout *mm_test_layout (const char *rows);

/* Returns a layout of random size, up to @max_side, and of random density. */
MmLayout *mm_test_random_layout (MmRandom *random, int max_side);

/* Reveals the neighbours of an open number that has exactly that many flags round it. */
gboolean mm_test_chord (MmBoard *board, MmCell cell);

/* Goes from covered to flag, then to question mark if @question_marks, then to covered. */
gboolean mm_test_cycle_mark (MmBoard *board, MmCell cell, gboolean question_marks);

/* Returns what @board shows, a slash between rows: digits, `#` covered, `F`, `?`, `X` exploded. */
char *mm_test_draw_board (MmBoard *board);

#define mm_assert_board(board, expected)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *drawing = mm_test_draw_board (board);                                         \
    g_assert_cmpstr (drawing, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END

/* Makes @game run on a time that only mm_test_pass_time() advances, and returns it. */
MmGame *mm_test_use_time (MmGame *game);
void mm_test_pass_time (int milliseconds);

/* Returns a game on mm_test_layout (@rows) that runs on the test's time. */
MmGame *mm_test_game (const char *rows);

/* Gives @game @count random inputs of every kind, seldom revealing a mine. */
void mm_test_play_randomly (MmGame *game, MmRandom *random, int count);

/* Asserts that two records have the same mines and the same timed moves. */
void mm_test_assert_same_moves (const MmRecord *a, const MmRecord *b);

/* Adds 1 to *@counter whenever @object emits @signal. */
void mm_test_count_signal (gpointer object, const char *signal, int *counter);

/* Reveals, in reading order, every safe cell in the first @n_rows that is still covered. The mines
 * of @game must have been laid. */
void mm_test_clear_rows (MmGame *game, int n_rows);
