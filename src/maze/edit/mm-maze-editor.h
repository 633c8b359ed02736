/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze.h"

/* Edits a maze of its own, with undo and redo. Watch that MmMaze for what to repaint, and give its
 * grid to a new walk to play it. Every edit can be undone. An edit that would take the history
 * past 32 MiB is refused, since making room for it means forgetting the oldest ones.
 *
 * Signals: "changed", after each edit (for a stroke, each time it alters a block, and at its end),
 * undo, redo and save; "history-full", when an edit has been refused. */
#define MM_TYPE_MAZE_EDITOR (mm_maze_editor_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeEditor, mm_maze_editor, MM, MAZE_EDITOR, GObject)

/* Takes a reference to @grid, which itself is never changed. */
MmMazeEditor *mm_maze_editor_new (MmMazeGrid *grid);

MmMaze *mm_maze_editor_get_maze (MmMazeEditor *self);

/* Begins a stroke, which is undone as one, by putting @block on @cell:
 * - a wall spares the start and the exits;
 * - a free block erases anything;
 * - the start leaves its old place, and follows the stroke;
 * - an exit is added and follows the stroke; if @cell is an exit already, it is removed.
 * Cells outside the grid are ignored. Any other edit ends the stroke first. Returns FALSE if the
 * history is full. */
gboolean mm_maze_editor_begin_stroke (MmMazeEditor *self, MmBlock block, MmMazeCell cell);

/* Draws on to @cell, by blocks that share sides, so that a fast drag leaves no gap. */
void mm_maze_editor_extend_stroke (MmMazeEditor *self, MmMazeCell cell);
void mm_maze_editor_end_stroke (MmMazeEditor *self);

/* Crops the grid, or adds free blocks, at the bottom and the right. */
void mm_maze_editor_resize (MmMazeEditor *self, int rows, int columns);

/* Starts over from a wall round free blocks, with a start and an exit where there is room. */
void mm_maze_editor_blank (MmMazeEditor *self, int rows, int columns);

/* Forgets the oldest edits and makes the one that was refused, unless the maze has changed since.
 * Of a stroke, it makes the first block. */
void mm_maze_editor_force_refused_edit (MmMazeEditor *self);

gboolean mm_maze_editor_can_undo (MmMazeEditor *self);
gboolean mm_maze_editor_can_redo (MmMazeEditor *self);
void mm_maze_editor_undo (MmMazeEditor *self);
void mm_maze_editor_redo (MmMazeEditor *self);

/* Whether there are edits since the editor was made or last marked as saved. */
gboolean mm_maze_editor_is_dirty (MmMazeEditor *self);
void mm_maze_editor_mark_saved (MmMazeEditor *self);

/* Returns a number that changes whenever "changed" is emitted, and that no other editor has. */
guint mm_maze_editor_get_revision (MmMazeEditor *self);

/* Returns all but the grid as a floating a{sv}, the same on every machine. */
GVariant *mm_maze_editor_serialize (MmMazeEditor *self);

/* Resumes editing @grid, or returns NULL if @state cannot be its history. */
MmMazeEditor *mm_maze_editor_deserialize (MmMazeGrid *grid, GVariant *state);
