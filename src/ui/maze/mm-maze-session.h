/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-distances.h"
#include "mm-maze-editor.h"
#include "mm-maze-walk.h"
#include "mm-save.h"

G_BEGIN_DECLS

/* The maze that the page has open, and that its parts share: the walk in it and, once it has been
 * edited, its editor. One of the two shows at a time.
 *
 * Properties: "editing", "thin-walls", "lattice" (whether walls can be thin), "fog",
 * "show-values" (which suspends thin walls),
 * "show-distances".
 * Signals: "replaced", when another MmMaze shows, and then "loaded" if it is a different maze;
 * "changed", when the walk or the editor has; "edited", when blocks have; "measured", when the
 * distances have. */
#define MM_TYPE_MAZE_SESSION (mm_maze_session_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSession, mm_maze_session, MM, MAZE_SESSION, GObject)

/* Returns a session on a single free block. */
MmMazeSession *mm_maze_session_new (void);

/* Starts a walk in @grid, dropping any edits. @name may be NULL. */
void
mm_maze_session_load (MmMazeSession *self, MmMazeGrid *grid, const char *name, gboolean thin_walls);

/* Starts another walk in the same maze, which is assisted if the way out may be known by now. */
void mm_maze_session_restart (MmMazeSession *self);

MmMazeWalk *mm_maze_session_get_walk (MmMazeSession *self);

/* Returns the editor while editing, and otherwise NULL. */
MmMazeEditor *mm_maze_session_get_editor (MmMazeSession *self);

/* Shows the editor, or the walk: a new one if the maze is no longer the same. */
void mm_maze_session_set_editing (MmMazeSession *self, gboolean editing);

/* These return what shows. */
MmMaze *mm_maze_session_get_maze (MmMazeSession *self);
MmMazeGrid *mm_maze_session_get_grid (MmMazeSession *self);
const char *mm_maze_session_get_name (MmMazeSession *self);

/* Returns the distances from the start if they are wanted and ready, and otherwise NULL. */
const MmMazeDistances *mm_maze_session_get_distances (MmMazeSession *self);

gboolean mm_maze_session_has_unsaved_edits (MmMazeSession *self);

/* Notes that @grid is in a file, which saves the edits unless there have been more since. */
void mm_maze_session_mark_saved (MmMazeSession *self, const MmMazeGrid *grid);

MmSave *mm_maze_session_save (MmMazeSession *self);

/* Fails with MM_READ_ERROR, and changes nothing, if @save is damaged. */
gboolean mm_maze_session_restore (MmMazeSession *self, const MmSave *save, GError **error);

G_END_DECLS
