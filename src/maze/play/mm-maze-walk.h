/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-path.h"
#include "mm-maze.h"

/* One game in a maze: the ball's route and all that follows from it. Watch its MmMaze for moves.
 * Every @now is in microseconds, as for MmClock. The clock runs from the first move to the exit,
 * where the ball stays until a move is undone. A move ends a pause.
 *
 * Signal: "changed", whenever the value of a getter changes, except for the elapsed time. */
#define MM_TYPE_MAZE_WALK (mm_maze_walk_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeWalk, mm_maze_walk, MM, MAZE_WALK, GObject)

/* Takes a reference to @grid. Without a start in it, no move is possible. */
MmMazeWalk *mm_maze_walk_new (MmMazeGrid *grid);

/* Returns a random number that identifies this walk, also after it is resumed. */
guint64 mm_maze_walk_get_id (MmMazeWalk *self);

MmMaze *mm_maze_walk_get_maze (MmMazeWalk *self);

/* Returns the layer of MmWalkMark, which lives as long as @self. */
const guint8 *mm_maze_walk_get_marks (MmMazeWalk *self);

/* Returns every block that the ball went through, for the animation. The ball is on cell number
 * mm_maze_get_moves(), and the cells after it can be redone. It changes with the next move. */
const MmMazePath *mm_maze_walk_get_route (MmMazeWalk *self);

/* Whether a press goes a room rather than a block, and counts are in rooms. Only a lattice can. */
gboolean mm_maze_walk_get_by_rooms (MmMazeWalk *self);
void mm_maze_walk_set_by_rooms (MmMazeWalk *self, gboolean by_rooms);

/* Whether MM_WALK_MARK_SEEN is kept. Lifting the fog after the first move is not assistance, since
 * fog is a handicap that the player chose. */
gboolean mm_maze_walk_get_fog (MmMazeWalk *self);
void mm_maze_walk_set_fog (MmMazeWalk *self, gboolean fog);

/* Returns the moves made, in blocks or in rooms. */
guint mm_maze_walk_get_moves (MmMazeWalk *self);

/* Returns the length of @path in the same unit. */
guint mm_maze_walk_measure (MmMazeWalk *self, const MmMazePath *path);

/* Moves one block or one room. Like the two functions below, it returns whether the ball moved. */
gboolean mm_maze_walk_step (MmMazeWalk *self, MmPort direction, gint64 now);

/* Sets off in @direction and follows the corridor round its bends, to the next junction or end. */
gboolean mm_maze_walk_run (MmMazeWalk *self, MmPort direction, gint64 now);

/* Makes one press toward @target: along the corridor if it leads there before any junction, else
 * straight closer. Called again and again, it comes to a stop; it never solves the maze. */
gboolean mm_maze_walk_step_toward (MmMazeWalk *self, MmMazeCell target, gint64 now);

/* Puts the ball on cell @index of @path, which is legal and began where the ball stood at the first
 * call with it. Further calls move it to and fro, and all are undone as one. This is assistance. */
void mm_maze_walk_follow (MmMazeWalk *self, MmMazePath *path, guint index, gint64 now);

/* Returns a new path of the next few steps of @solution, a way out from the ball such as
 * mm_maze_find_shortest() gives. This is assistance. */
MmMazePath *mm_maze_walk_take_hint (MmMazeWalk *self, const MmMazePath *solution);

/* Undoing marks the walk as assisted. */
gboolean mm_maze_walk_can_undo (MmMazeWalk *self);
gboolean mm_maze_walk_can_redo (MmMazeWalk *self);
void mm_maze_walk_undo (MmMazeWalk *self, gint64 now);
void mm_maze_walk_redo (MmMazeWalk *self, gint64 now);

gboolean mm_maze_walk_is_assisted (MmMazeWalk *self);
void mm_maze_walk_mark_assisted (MmMazeWalk *self);

/* Whether the ball had been on its cell before the last move. */
gboolean mm_maze_walk_is_revisit (MmMazeWalk *self);

/* Whether the ball is on an exit. */
gboolean mm_maze_walk_is_finished (MmMazeWalk *self);

/* Returns TRUE the first time that it is asked of a finished walk, for a game has one result. */
gboolean mm_maze_walk_claim_result (MmMazeWalk *self);

gint64 mm_maze_walk_get_elapsed_ms (MmMazeWalk *self, gint64 now);

/* Whether the clock is running. A resumed or unpaused one may be waiting for the next move. */
gboolean mm_maze_walk_is_running (MmMazeWalk *self);

/* A finished walk cannot be paused. */
gboolean mm_maze_walk_get_paused (MmMazeWalk *self);
void mm_maze_walk_set_paused (MmMazeWalk *self, gboolean paused, gint64 now);

/* Returns all but the grid as a floating a{sv}, the same on every machine. */
GVariant *mm_maze_walk_serialize (MmMazeWalk *self, gint64 now);

/* Resumes a walk in @grid, or returns NULL if @state cannot be one. */
MmMazeWalk *mm_maze_walk_deserialize (MmMazeGrid *grid, GVariant *state);
