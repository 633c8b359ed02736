/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-status-bar.h"
#include "mm-maze-answer.h"
#include "mm-maze-view.h"

G_BEGIN_DECLS

/* Shows the way: gives hints, plays a solution and the search for it, and walks a path that is to
 * be checked. It follows the settings for the method, and stops when another maze shows.
 *
 * Signal: "stepped", when what it plays has begun, moved or ended. */
#define MM_TYPE_MAZE_GUIDE (mm_maze_guide_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeGuide, mm_maze_guide, MM, MAZE_GUIDE, GObject)

MmMazeGuide *mm_maze_guide_new (MmMazeSession *session, MmMazeView *view, MmBar *bar);

/* These need a walk with a start. Solving and checking start it over where they must. Without
 * @autoplay, the solution waits at its first step. */
void mm_maze_guide_hint (MmMazeGuide *self);
void mm_maze_guide_solve (MmMazeGuide *self, gboolean autoplay);
void mm_maze_guide_check (MmMazeGuide *self, const MmMazeAnswer *answer);

/* Puts on the clipboard, as tuples, the path that shows or else the solution from the start. */
void mm_maze_guide_copy_path (MmMazeGuide *self);

gboolean mm_maze_guide_is_checking (MmMazeGuide *self);

/* Leaves the ball to the player, where it stands. */
void mm_maze_guide_stop (MmMazeGuide *self);

/* These return NULL unless there is one in progress. */
MmPlayback *mm_maze_guide_get_playback (MmMazeGuide *self);
MmMazeSearch *mm_maze_guide_get_search (MmMazeGuide *self);

/* Returns the method that the settings name. */
const MmMazeMethod *mm_maze_method_from_settings (void);

G_END_DECLS
