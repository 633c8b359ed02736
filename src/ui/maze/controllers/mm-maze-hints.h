/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-answer.h"
#include "mm-maze-view.h"
#include "mm-status-bar.h"

G_BEGIN_DECLS

/* Shows the way: gives hints, plays a solution and the search for it, and walks a path that is to
 * be checked. It follows the settings for the method, and stops when another maze shows.
 *
 * Signal: "stepped", when what it plays has begun, moved or ended. */
#define MM_TYPE_MAZE_HINTS (mm_maze_hints_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeHints, mm_maze_hints, MM, MAZE_HINTS, GObject)

MmMazeHints *mm_maze_hints_new (MmMazeSession *session, MmMazeView *view, MmStatusBar *bar);

/* These need a walk with a start. Solving and checking start it over where they must. Without
 * @autoplay, the solution waits at its first step. */
void mm_maze_hints_hint (MmMazeHints *self);
void mm_maze_hints_solve (MmMazeHints *self, gboolean autoplay);
void mm_maze_hints_check (MmMazeHints *self, const MmMazeAnswer *answer);

/* Puts on the clipboard, as tuples, the path that shows or else the solution from the start. */
void mm_maze_hints_copy_path (MmMazeHints *self);

gboolean mm_maze_hints_is_checking (MmMazeHints *self);

/* Leaves the ball to the player, where it stands. */
void mm_maze_hints_stop (MmMazeHints *self);

/* These return NULL unless there is one in progress. */
MmPlayback *mm_maze_hints_get_playback (MmMazeHints *self);
MmMazeSearch *mm_maze_hints_get_search (MmMazeHints *self);

/* Returns the method that the settings name. */
const MmMazeMethod *mm_maze_method_from_settings (void);

G_END_DECLS
