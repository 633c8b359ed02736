/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-maze-path.h"

typedef enum
{
  MM_PATH_FAULT_NONE,
  MM_PATH_FAULT_NOT_AT_START,
  MM_PATH_FAULT_OUTSIDE,
  MM_PATH_FAULT_WALL,
  MM_PATH_FAULT_SAME_CELL,
  MM_PATH_FAULT_DIAGONAL,
  MM_PATH_FAULT_JUMP,
  MM_PATH_FAULT_NOT_AT_EXIT,
} MmPathFault;

/* The result of checking a pupil's path. A correct path leads from the start to an exit by free
 * cells that share sides; it need not be the shortest, and may pass a cell twice. */
typedef struct
{
  const MmMazeGrid *rooms; /* the maze if it has a tiling, in which case `walked` keeps it alive */
  MmPathFault fault;
  guint step;         /* the index of the first wrong entry; the last, if it is not an exit */
  MmMazeCell cell;    /* that entry */
  MmMazePath *walked; /* from the start, as far as the ball can follow the list */
  gboolean swapped;   /* it would be right if it were read as (column, row) */
  gboolean reversed;  /* it would be right if it were read backward */

  /* These are about the part that was walked. */
  guint repeats;           /* how many entries name a cell that came before */
  MmMazeCell first_repeat; /* the first of them */
  gboolean passes_exit;    /* it goes on from an exit */
  gboolean lacks_pop;      /* the fault is a leap from a dead end back to an earlier junction */
} MmMazeCheck;

/* Checks @cells, an array of at least one MmMazeCell, in a @grid that has a start. */
MmMazeCheck *mm_maze_check_new (const MmMazeGrid *grid, const GArray *cells);
void mm_maze_check_free (MmMazeCheck *self);

/* Returns the fault as a word for scripts, such as "wall". */
const char *mm_maze_check_get_reason (const MmMazeCheck *self);

/* Explains the fault in translated sentences. Free them with g_free(). */
char *mm_maze_check_describe (const MmMazeCheck *self);

/* Returns translated sentences on the detours of a right path, or NULL if it makes none. Free them
 * with g_free(). */
char *mm_maze_check_describe_detours (const MmMazeCheck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeCheck, mm_maze_check_free)
