/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-method.h"

/* The input of a background job that looks for a way out of a maze. */
typedef struct
{
  MmMazeGrid *grid;
  const MmMazeMethod *method;
  MmMazeCell from;
  MmOrder order;
} MmMazeQuery;

/* Returns a query for a shortest path from the start of @grid, to which it keeps a reference. The
 * caller may then change the other fields. */
MmMazeQuery *mm_maze_query_new (MmMazeGrid *grid);
void mm_maze_query_free (gpointer query);

/* A work function for MmJobKind. It returns an MmMazeSolution, and fails only if cancelled. */
gpointer mm_maze_query_solve (gpointer query, MmProgress *progress, GError **error);
