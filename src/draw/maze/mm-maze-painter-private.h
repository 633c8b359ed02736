/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-painter.h"

/* What the files of the maze painter share with each other. */

/* A line of a scene, such as the trail. */
typedef struct
{
  const guint8 *layer; /* bit D is set where it crosses a block's side in MmDirection D */
  MmColor color;
  double width; /* as a fraction of a room */
} MmMazeStroke;

#define MM_MAZE_MAX_STROKES 3

/* Lists the lines of @scene from the lowest up, and returns how many there are. */
guint mm_maze_scene_get_strokes (const MmMazeScene *scene,
                                 MmMazeStroke strokes[MM_MAZE_MAX_STROKES]);

/* Returns the blocks that lie within @margin pixels of @pixels. */
MmArea mm_maze_scene_get_area (const MmMazeScene *scene, cairo_rectangle_int_t pixels, int margin);

/* Returns the colour of the floor of the block at @index in the layers. */
MmColor mm_maze_scene_get_floor (const MmMazeScene *scene, gsize index);

static inline gboolean
mm_maze_scene_is_fogged (const MmMazeScene *scene, gsize index)
{
  return scene->fog && !(scene->walk[index] & MM_WALK_MARK_SEEN);
}

/* Tells whether @cell is as large as a room, and so can hold a marker or a number. */
static inline gboolean
mm_maze_scene_is_full_size (const MmMazeScene *scene, MmMazeCell cell)
{
  return !mm_pitch_is_thin (scene->pitch) || (cell.row & cell.column & 1);
}

/* Paints everything but the markers pixel by pixel, for blocks too small to draw as shapes. */
void mm_maze_paint_overview (cairo_t *cr, const MmMazeScene *scene, cairo_rectangle_int_t pixels);

/* Paints the start and the exits that show in @pixels. */
void mm_maze_paint_ends (cairo_t *cr, const MmMazeScene *scene, cairo_rectangle_int_t pixels);

/* Writes the value of the nearest block on the ball, if the scene shows values. */
void mm_maze_paint_value_on_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column);
