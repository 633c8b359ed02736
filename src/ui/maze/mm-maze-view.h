/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-view.h"
#include "mm-maze-search.h"
#include "mm-maze-session.h"

/* Shows a session's maze with its ball, and whatever is laid on it, all of which is dropped when
 * the session shows another. It takes no input: see MmMazePlayInput and MmMazeEditInput.
 *
 * Signal: "bumped", on each call of mm_maze_view_bump_ball(). */
#define MM_TYPE_MAZE_VIEW (mm_maze_view_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeView, mm_maze_view, MM, MAZE_VIEW, MmGridView)

MmMazeView *mm_maze_view_new (MmMazeSession *session);

/* Draws @path as the solution, or none for NULL. */
void mm_maze_view_set_solution (MmMazeView *self, const MmMazePath *path);

/* Shows @search, which is borrowed, at its present step; or none for NULL. @changed holds the marks
 * that differ since the last call with it. */
void mm_maze_view_set_search (MmMazeView *self, const MmMazeSearch *search, MmArea changed);

/* Shows @build, which is borrowed, in place of the maze; or the maze again for NULL. @changed holds
 * the cells that differ since the last call with it. */
void mm_maze_view_set_build (MmMazeView *self, const MmMazeBuild *build, MmArea changed);

/* Returns the cell of the maze that the cursor is on, which a screen reader hears. */
MmMazeCell mm_maze_view_get_cursor (MmMazeView *self);

/* Points along @path for as long as the ball follows it. */
void mm_maze_view_set_hint (MmMazeView *self, MmMazePath *path);

/* Crosses out *@cell, or nothing for NULL. */
void mm_maze_view_set_fault (MmMazeView *self, const MmMazeCell *cell);

/* Squashes the ball for a moment, with a thud, to show that a wall lies in @direction. */
void mm_maze_view_bump_ball (MmMazeView *self, MmDirection direction);

/* Returns the cell at a point of the widget. It may lie outside the grid. */
MmMazeCell mm_maze_view_pick (MmMazeView *self, double x, double y);
