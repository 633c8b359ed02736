/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-scene.h"

/* What a screen reader says about a board. Each function returns translated text, to free with
 * g_free(), and tells no more than @scene shows. Columns and rows are counted from 1. */

/* Returns what @cell shows, such as "2" or "flag". */
char *mm_mines_describe_content (const MmBoardScene *scene, MmCell cell);

/* Returns the same with its place, such as "Column 3, row 2: flag". */
char *mm_mines_describe_cell (const MmBoardScene *scene, MmCell cell);

/* Returns the cells round @cell by what they show, such as "2 covered: up, up right. 1 flag: left.
 * Number 1: right, down". */
char *mm_mines_describe_neighbors (const MmBoardScene *scene, MmCell cell);

/* Returns only the first part of that: the neighbours that are not open. */
char *mm_mines_describe_unopened_neighbors (const MmBoardScene *scene, MmCell cell);

/* These return a line of cells in runs, such as "Row 3: 5 empty, 1, 2, 3 covered". */
char *mm_mines_describe_row (const MmBoardScene *scene, int y);
char *mm_mines_describe_column (const MmBoardScene *scene, int x);

/* Returns every row, or says that the board is too large for that. */
char *mm_mines_describe_board (const MmBoardScene *scene);

/* Returns where the mines are: first those at and round @cell, then all of a small board's. The
 * mines of @board must be laid. */
char *mm_mines_describe_mines (MmBoard *board, MmCell cell);

/* Returns the mines less the flags, such as "2 mines left". */
char *mm_mines_describe_mines_left (MmBoard *board);

/* Returns the way from a cell to the neighbour that lies @step from it, such as "up left". The text
 * is not to be freed. */
const char *mm_mines_get_direction_name (MmCell step);
