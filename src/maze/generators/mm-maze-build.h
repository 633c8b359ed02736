/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* A door of a generated maze. In a lattice, the cell counts rooms and not blocks. */
typedef struct
{
  MmMazeCell room;
  MmPort port;
} MmMazeDoor;

/* The building of a maze, which can be shown at any step. Each step opens one door. */
typedef struct
{
  MmMazeGrid *finished;
  GArray *doors;     /* of MmMazeDoor, in the order in which they were opened */
  guint step;        /* how many of them are open */
  MmMazeGrid *grid;  /* the maze at this step, which each seek changes in place */
  guint8 *marks;     /* a layer in which the cells that have been dug are MM_SEARCH_MARK_VISITED */
  MmMazeCell latest; /* the room that the last open door leads to */
} MmMazeBuild;

/* Returns a build at step 0, which keeps references to both arguments. */
MmMazeBuild *mm_maze_build_new (MmMazeGrid *finished, GArray *doors);
void mm_maze_build_free (MmMazeBuild *self);

/* Goes to @step, or to the last one. Returns an area that holds every cell that changed. */
MmArea mm_maze_build_seek (MmMazeBuild *self, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeBuild, mm_maze_build_free)
