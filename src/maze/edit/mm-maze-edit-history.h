/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze.h"

/* The editor's undo history, through which every change to its maze is made. Its size is limited,
 * but only mm_maze_edit_history_make_room() discards edits that can be undone. */
typedef struct
{
  MmMaze *maze; /* borrowed */
  GPtrArray *list;
  guint done;    /* how many edits are applied; the rest were undone */
  int saved;     /* `done` at the last save; negative if that state is unreachable */
  gboolean open; /* whether the last edit takes further blocks */
  gsize size;    /* in bytes */
  gsize needed;  /* the bytes that the last new edit asked for */
} MmMazeEditHistory;

void mm_maze_edit_history_init (MmMazeEditHistory *self, MmMaze *maze);
void mm_maze_edit_history_clear (MmMazeEditHistory *self);

/* Tells whether there is room to open an edit. Once it is open, it may grow past the limit. */
gboolean mm_maze_edit_history_can_open (MmMazeEditHistory *self);

/* Changes a block as part of the open edit, opening one if need be. Returns FALSE if the block is
 * @block already. */
gboolean mm_maze_edit_history_set_block (MmMazeEditHistory *self, MmMazeCell cell, MmBlock block);

/* Ends the open edit, if there is one. Do so before any call below but serializing. */
void mm_maze_edit_history_close (MmMazeEditHistory *self);

/* Each of these is an edit of its own. It returns FALSE, and changes nothing, if there is no room
 * for what undoing it needs. */
gboolean mm_maze_edit_history_set_grid (MmMazeEditHistory *self, MmMazeGrid *grid);
gboolean mm_maze_edit_history_resize (MmMazeEditHistory *self, int rows, int columns);

/* Forgets the oldest edits, until the one that was last refused fits. */
void mm_maze_edit_history_make_room (MmMazeEditHistory *self);

/* The caller must check that there is an edit to undo or redo. */
void mm_maze_edit_history_undo (MmMazeEditHistory *self);
void mm_maze_edit_history_redo (MmMazeEditHistory *self);

/* Returns a floating a{sv}. */
GVariant *mm_maze_edit_history_serialize (const MmMazeEditHistory *self);

/* Loads @state into a new history. Returns FALSE unless all of it can be played on the maze. */
gboolean mm_maze_edit_history_deserialize (MmMazeEditHistory *self, GVariant *state);
