/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-marks.h"
#include "mm-maze-method.h"

/* A search that can be shown at any of its steps. It is run once, usually in a worker thread, and
 * then played forward and back from its log, at a few nanoseconds a step. It takes a byte a block,
 * and a byte a step (five for methods that jump about). */
typedef struct _MmMazeSearch MmMazeSearch;

/* Runs @method as mm_maze_solve() does, and rewinds to step 0, where only @from is visited. Keeps a
 * reference to @grid, which holds @from. Returns NULL only if cancelled. */
MmMazeSearch *mm_maze_search_new (MmMazeGrid *grid,
                                  const MmMazeMethod *method,
                                  MmMazeCell from,
                                  MmOrder order,
                                  MmProgress *progress,
                                  GError **error);
void mm_maze_search_free (MmMazeSearch *self);

const MmMazeMethod *mm_maze_search_get_method (const MmMazeSearch *self);
MmOrder mm_maze_search_get_order (const MmMazeSearch *self);

/* Returns how the search ends, whatever its step. */
const MmMazeSolution *mm_maze_search_get_solution (const MmMazeSearch *self);

/* Returns the number of the last step. */
guint mm_maze_search_get_length (const MmMazeSearch *self);
guint mm_maze_search_get_step (const MmMazeSearch *self);

/* Goes to @step, or to the last one. Returns an area that holds every mark that changed. */
MmArea mm_maze_search_seek (MmMazeSearch *self, guint step);

/* Returns the layer of MmSearchMark at this step, which lives as long as @self. */
const guint8 *mm_maze_search_get_marks (const MmMazeSearch *self);

/* Returns the cell that this step is at. */
MmMazeCell mm_maze_search_get_cell (const MmMazeSearch *self);

/* Returns the current path, which for depth-first is the list that a pupil's program holds; the
 * free neighbours come from mm_maze_get_neighbours(). It changes with the next seek. */
const MmMazePath *mm_maze_search_get_path (const MmMazeSearch *self);

/* @went_back tells that @cell was visited before. */
typedef void (*MmMazeStepFunc) (MmMazeCell cell, gboolean went_back, gpointer data);

/* Calls @func for every step from 0 to the last, without the cost of seeking to them. */
void mm_maze_search_foreach_step (const MmMazeSearch *self, MmMazeStepFunc func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeSearch, mm_maze_search_free)
