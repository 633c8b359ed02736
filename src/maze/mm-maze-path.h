/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* A chain of cells, each beside the one before, at about two bits a move. A path of N moves has
 * cells 0 to N, and move I leads from cell I to cell I + 1. As with a grid, whoever creates a path
 * may change it, and a shared one never changes. */
typedef struct _MmMazePath MmMazePath;

/* Returns the path that is only @start, in any maze of blocks. */
MmMazePath *mm_maze_path_new (MmMazeCell start);

/* Returns the path that is only @start in @grid, which may have a tiling. */
MmMazePath *mm_maze_path_new_in (const MmMazeGrid *grid, MmMazeCell start);
MmMazePath *mm_maze_path_ref (MmMazePath *self);
void mm_maze_path_unref (MmMazePath *self);

/* Returns a new path of the first @moves moves of @self. */
MmMazePath *mm_maze_path_copy (const MmMazePath *self, guint moves);

/* Returns a new path that is @self walked from its end to its start. */
MmMazePath *mm_maze_path_reverse (const MmMazePath *self);

void mm_maze_path_append (MmMazePath *self, MmPort port);

/* Keeps the first @moves moves. */
void mm_maze_path_truncate (MmMazePath *self, guint moves);

guint mm_maze_path_get_moves (const MmMazePath *self);
/* Returns the port through which move number @move leaves its cell. */
MmPort mm_maze_path_get_direction (const MmMazePath *self, guint move);

/* Returns cell @index in bounded time. To go through them all, step by each move's direction. */
MmMazeCell mm_maze_path_get_cell (const MmMazePath *self, guint index);
MmMazeCell mm_maze_path_get_end (const MmMazePath *self);

/* Returns the cells from @first to the end as a Python list, "[(5, 0), (5, 1)]". In a maze with a
 * tiling they are room numbers. If @first is not 0, an ellipsis stands for those left out. Free it
 * with g_free(). */
char *mm_maze_path_to_string (const MmMazePath *self, guint first);

/* Returns the moves as a floating "(uay)": their number, then four to a byte from the low bits,
 * or two to a byte in a maze with a tiling. */
GVariant *mm_maze_path_serialize (const MmMazePath *self);

/* Returns the path from @start that makes the @moves, or NULL if their number is wrong. */
MmMazePath *mm_maze_path_deserialize (MmMazeCell start, GVariant *moves);

/* As mm_maze_path_deserialize(), in @grid. In a maze with a tiling, every move must take a door. */
MmMazePath *mm_maze_path_deserialize_in (const MmMazeGrid *grid, MmMazeCell start, GVariant *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazePath, mm_maze_path_unref)
