/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mm-day.h"
#include "mm-maze-demo.h"
#include "mm-maze-distances.h"
#include "mm-maze-editor.h"
#include "mm-maze-saved-game.h"
#include "mm-maze-walk.h"

/* The state of the maze game: the open maze, the player's walk in it, its editor, and any
 * demonstration. It decides when the clock runs and what counts as assistance. Every controller and
 * widget of the maze page watches this one object.
 *
 * Properties: "thin-walls" and "show-distances".
 *
 * Signals:
 * - "replacing", then "replaced": another MmMaze shows, after loading, restarting, or opening or
 *   closing the editor. The first is for removing what was said about the old one.
 * - "loaded": follows "replaced" if the maze is a different one.
 * - "changed": the mode, the walk or the editor has changed.
 * - "finished": the ball has reached an exit, other than along a path that is being checked.
 * - "interrupted": whatever is moving the ball, or computing a way for it, must stop.
 * - "stepped": a demonstration has begun, moved or ended.
 * - "edited": blocks have changed.
 * - "history-full": the editor has refused an edit that it could not undo.
 * - "marked": the distances or the visited cells have changed. */
#define MM_TYPE_MAZE_SESSION (mm_maze_session_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSession, mm_maze_session, MM, MAZE_SESSION, GObject)

typedef enum
{
  MM_MAZE_MODE_LOADING, /* there is no maze yet; a single free block stands in for it */
  MM_MAZE_MODE_PLAYING, /* the player moves the ball, or has brought it to an exit */
  MM_MAZE_MODE_PAUSED,  /* the clock is stopped, so the maze must be hidden */
  MM_MAZE_MODE_DEMO,    /* a search, a solution or a checked path is shown */
  MM_MAZE_MODE_EDITING,
} MmMazeMode;

/* Returns a session that follows the maze's keys in @settings. @now returns the time in
 * microseconds, as g_get_monotonic_time() does. */
MmMazeSession *mm_maze_session_new (GSettings *settings, gint64 (*now) (void));

MmMazeMode mm_maze_session_get_mode (MmMazeSession *self);

/* These return the solving method and the order of neighbours that the settings name. */
const MmMazeMethod *mm_maze_session_get_method (MmMazeSession *self);
MmOrder mm_maze_session_get_order (MmMazeSession *self);

/* The maze */

/* Starts a walk in @grid, and drops any edits. @name may be NULL. */
void
mm_maze_session_load (MmMazeSession *self, MmMazeGrid *grid, const char *name, gboolean thin_walls);

/* Loads the maze of @day, unless an unfinished walk in it shows. Once the ball has moved in that
 * maze, any later walk is a retry, which is assisted and does not give the day's time. */
void mm_maze_session_play_daily (MmMazeSession *self, MmDay day);
gboolean mm_maze_session_is_retry (MmMazeSession *self);

/* Returns the day whose maze is walked, or 0. */
MmDay mm_maze_session_get_day (MmMazeSession *self);

/* These describe the maze that shows, which is the editor's while editing. */
MmMaze *mm_maze_session_get_maze (MmMazeSession *self);
MmMazeGrid *mm_maze_session_get_grid (MmMazeSession *self);
const char *mm_maze_session_get_name (MmMazeSession *self);

/* Marks @cells, an array of MmMazeCell inside the grid, as visited by the program that wrote the
 * maze's file. The marks last until another maze is loaded. */
void mm_maze_session_set_visited (MmMazeSession *self, const GArray *cells);

/* Returns those marks as a layer of MmSearchMark, or NULL if there are none or if the grid has been
 * resized. */
const guint8 *mm_maze_session_get_visited (MmMazeSession *self);

/* Returns the distances from the start if they are wanted and ready, and otherwise NULL. */
const MmMazeDistances *mm_maze_session_get_distances (MmMazeSession *self);

/* Returns whether the fog has hidden this maze ever since it was loaded. */
gboolean mm_maze_session_was_always_fogged (MmMazeSession *self);

/* Playing */

MmMazeWalk *mm_maze_session_get_walk (MmMazeSession *self);

/* Returns the session's time, for the functions of MmMazeWalk that move the ball. */
gint64 mm_maze_session_now (MmMazeSession *self);

/* Returns the walk's time in milliseconds. */
gint64 mm_maze_session_get_elapsed (MmMazeSession *self);

/* Returns whether a ball shows, which needs a start and a closed editor. */
gboolean mm_maze_session_has_ball (MmMazeSession *self);

/* Returns whether a ball shows and has not reached an exit. */
gboolean mm_maze_session_is_open (MmMazeSession *self);

/* Returns whether a ball shows and stands on an exit. */
gboolean mm_maze_session_is_finished (MmMazeSession *self);

/* Starts another walk in the same maze. It is assisted if the player may know the way by now. */
void mm_maze_session_restart (MmMazeSession *self);

/* Ends any demonstration, leaves the ball where it stands, and emits "interrupted". Call it before
 * moving the ball or looking for a way from it. */
void mm_maze_session_interrupt (MmMazeSession *self);

/* These act on the edits while editing, and otherwise on the moves. */
gboolean mm_maze_session_can_undo (MmMazeSession *self);
gboolean mm_maze_session_can_redo (MmMazeSession *self);
void mm_maze_session_undo (MmMazeSession *self);
void mm_maze_session_redo (MmMazeSession *self);

/* Pausing a demonstration stops its playback and the clock, but leaves the mode as it is. The
 * editor cannot be paused, because it shows the whole maze. */
gboolean mm_maze_session_is_paused (MmMazeSession *self);
void mm_maze_session_set_paused (MmMazeSession *self, gboolean paused);

/* The window has lost the focus. This pauses a running walk that can still set a best time. */
void mm_maze_session_focus_lost (MmMazeSession *self);

/* The other game is about to show. This pauses any running walk or demonstration. */
void mm_maze_session_leave (MmMazeSession *self);

/* Demonstrations */

/* Shows @demo, which it takes and whose path begins at the ball. This is assistance. */
void mm_maze_session_show_demo (MmMazeSession *self, MmMazeDemo *demo, gboolean playing);

/* Starts the walk again and plays @cells, an array of MmMazeCell, as far as they are legal. */
void mm_maze_session_check_path (MmMazeSession *self, const GArray *cells);

/* Returns the demonstration that shows, or NULL. */
const MmMazeDemo *mm_maze_session_get_demo (MmMazeSession *self);

/* Editing */

/* Opens or closes the editor. Closing it starts a new walk if the maze has changed. Looking at the
 * editor is not assistance, but making an edit is. Only a maze of blocks can be edited. */
void mm_maze_session_set_editing (MmMazeSession *self, gboolean editing);

/* Returns the editor while editing, and otherwise NULL. */
MmMazeEditor *mm_maze_session_get_editor (MmMazeSession *self);

gboolean mm_maze_session_has_unsaved_edits (MmMazeSession *self);

/* Notes that @grid has been written to a file. The edits count as saved if they still equal it. */
void mm_maze_session_mark_saved (MmMazeSession *self, const MmMazeGrid *grid);

/* Saving and resuming */

/* Returns the state to resume from, or NULL if there is no maze yet. */
MmSave *mm_maze_session_save (MmMazeSession *self);

/* Continues @saved_game, which it takes. An unassisted walk that was under way is paused. */
void mm_maze_session_resume (MmMazeSession *self, MmMazeSavedGame *saved_game);
