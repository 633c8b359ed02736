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
 * Properties: "ready", "editing", "thin-walls", "lattice" (whether walls can be thin), "fog",
 * "show-values" (which suspends thin walls), "show-distances".
 * Signals: "replaced", when another MmMaze shows, and then "loaded" if it is a different maze;
 * "changed", when the walk or the editor has; "edited", when blocks have; "marked", when the
 * distances or the visited cells have; "history-full", when the editor has refused an edit. */
#define MM_TYPE_MAZE_SESSION (mm_maze_session_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSession, mm_maze_session, MM, MAZE_SESSION, GObject)

/* Returns a session that is not ready: a single free block stands in until a maze is loaded or
 * resumed, and can be neither edited nor saved. */
MmMazeSession *mm_maze_session_new (void);
gboolean mm_maze_session_is_ready (MmMazeSession *self);

/* Starts a walk in @grid, dropping any edits. @name may be NULL. */
void
mm_maze_session_load (MmMazeSession *self, MmMazeGrid *grid, const char *name, gboolean thin_walls);

/* Marks @cells, an array of MmMazeCell inside the grid, as visited by the program that wrote the
 * maze. The marks last until another maze is loaded. */
void mm_maze_session_set_visited (MmMazeSession *self, const GArray *cells);

/* Returns those marks as a layer of MmSearchMark, or NULL if there are none or the grid has another
 * size now. */
const guint8 *mm_maze_session_get_visited (MmMazeSession *self);

/* Tells whether the fog has hidden this maze ever since it was loaded. */
gboolean mm_maze_session_was_always_fogged (MmMazeSession *self);

/* Pauses a running walk because the player has turned away. It does nothing while the editor shows,
 * since a pause would not hide the maze there. */
void mm_maze_session_interrupt (MmMazeSession *self);

/* Starts another walk in the same maze, which is assisted if the way out may be known by now. */
void mm_maze_session_restart (MmMazeSession *self);

MmMazeWalk *mm_maze_session_get_walk (MmMazeSession *self);

/* Returns the editor while editing, and otherwise NULL. */
MmMazeEditor *mm_maze_session_get_editor (MmMazeSession *self);

/* Shows the editor, or the walk: a new one if the maze is no longer the same. Looking at the
 * editor is not assistance, but making an edit is. */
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

/* Returns NULL if the session is not ready. */
MmSave *mm_maze_session_save (MmMazeSession *self);

/* A save that has been unpacked and validated, which is the slow part of resuming. */
typedef struct _MmMazeSavedGame MmMazeSavedGame;

/* Fails with MM_READ_ERROR if @save is damaged. Any thread may call it. */
MmMazeSavedGame *mm_maze_saved_game_read (const MmSave *save, GError **error);
void mm_maze_saved_game_free (MmMazeSavedGame *self);

/* Goes on with @saved_game, which it takes. An unassisted walk that was under way is paused. */
void mm_maze_session_resume (MmMazeSession *self, MmMazeSavedGame *saved_game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeSavedGame, mm_maze_saved_game_free)

G_END_DECLS
