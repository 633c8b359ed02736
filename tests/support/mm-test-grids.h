/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-maze-path.h"
#include "mm-random.h"

/* The classroom's first maze, for mm_test_draw_grid(). */
#define MM_TEST_LAB1                                                                               \
  "#####.....#/#...#.#.#.#/#.#.#.#.#.#/#.#.#.#.#.#/#.#.#.#.#.#/S.#...#.#.E/"                       \
  "#######.#.#/#...#...#.#/#.#.#.###.#/#.###.#...#/#.....##.##"

/* Returns the grid drawn with ".#SE", and "/" between rows. */
MmMazeGrid *mm_test_draw_grid (const char *drawing);

/* Asserts that @grid is the one in @drawing. */
void mm_test_assert_drawing (const MmMazeGrid *grid, const char *drawing);

/* Returns a grid of up to @max_side blocks a side, with scattered walls, an open border, a start,
 * and no, one or many exits. */
MmMazeGrid *mm_test_scatter_grid (MmRandom *random, int max_side);

/* Returns a square grid that is one corridor, winding from the top left to an exit at its end. */
MmMazeGrid *mm_test_winding_grid (int side);

MmMazeCell mm_test_find_start (const MmMazeGrid *grid);

/* The plain reference: returns each block's moves from @from, or -1. Free it with g_free(). */
int *mm_test_flood (const MmMazeGrid *grid, MmMazeCell from);

/* Asserts that @path leads from @from to an exit, by open cells and through none twice. */
void mm_test_assert_way_out (const MmMazeGrid *grid, MmMazeCell from, const MmMazePath *path);

void mm_test_assert_same_path (const MmMazePath *a, const MmMazePath *b);

#define mm_test_assert_cell(cell, expected_row, expected_column)                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint ((cell).row, ==, expected_row);                                                \
    g_assert_cmpint ((cell).column, ==, expected_column);                                          \
  }                                                                                                \
  G_STMT_END
