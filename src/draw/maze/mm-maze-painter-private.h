/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-painter.h"

/* What the files of the maze painter share with each other. */

/* The least width of a block, in pixels, at which it has shading, round corners and small marks. */
#define MM_MAZE_MIN_DETAIL 12

/* The scene being painted, and the blocks that can affect the requested pixels. */
typedef struct
{
  cairo_t *cr;
  const MmMazeScene *scene;
  cairo_rectangle_int_t pixels;
  MmArea area;
} MmMazePainter;

/* A line of a scene, such as the trail. */
typedef struct
{
  const guint8 *layer; /* bit D is set where it crosses a block's side in MmDirection D */
  MmColor color;
  double width;               /* as a fraction of a cell */
  const MmMazeLine *chevrons; /* if set, the line is drawn as its chevrons where there is room */
} MmMazeStroke;

#define MM_MAZE_MAX_STROKES 4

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

/* Returns the width of a cell, the unit of all lengths: a block, or a room with one thin wall. */
static inline double
mm_maze_scene_get_cell_size (const MmMazeScene *scene)
{
  return scene->pitch.odd + (mm_pitch_is_thin (scene->pitch) ? scene->pitch.even : 0);
}

/* Tells whether the scene is for the screen, and its blocks are large enough for details. */
static inline gboolean
mm_maze_scene_is_detailed (const MmMazeScene *scene)
{
  return scene->palette->style != MM_MAZE_STYLE_PAPER && scene->pitch.odd >= MM_MAZE_MIN_DETAIL;
}

static inline gboolean
mm_maze_scene_is_shaded (const MmMazeScene *scene)
{
  return scene->palette->style == MM_MAZE_STYLE_HEDGE && mm_maze_scene_is_detailed (scene);
}

/* Tells whether @cell is a room of a tiling that can affect the requested pixels. */
gboolean mm_maze_painter_shows_room (const MmMazePainter *self, MmMazeCell cell);

/* Moves @cell to the next block of the painter's area in reading order, or to the first if its row
 * is negative. Returns FALSE after the last. In a tiling, it stops only on rooms that show. */
static inline gboolean
mm_maze_painter_next_cell (const MmMazePainter *self, MmMazeCell *cell)
{
  MmArea area = self->area;

  do
    if (cell->row < 0 || ++cell->column == area.column + area.columns)
      *cell = (MmMazeCell){ MAX (cell->row + 1, area.row), area.column };
  while (self->scene->grid->tiling != NULL && cell->row < area.row + area.rows &&
         !mm_maze_painter_shows_room (self, *cell));

  return cell->row < area.row + area.rows;
}

/* Adds a circle on @cell to the path. @radius is a fraction of a cell. */
void mm_maze_painter_add_disc (const MmMazePainter *self, MmMazeCell cell, double radius);

/* Returns the radius of the outer corners of the walls, in pixels. */
double mm_maze_scene_get_wall_radius (const MmMazeScene *scene);

void mm_maze_paint_walls (const MmMazePainter *self);
void mm_maze_paint_stroke (const MmMazePainter *self, MmMazeStroke stroke);

/* Adds a chevron on @cell that points to port @direction to the path. @size is its width in pixels.
 */
void mm_maze_add_chevron (cairo_t *cr,
                          const MmMazeScene *scene,
                          MmMazeCell cell,
                          MmPort direction,
                          double size);

/* Write the blocks' distances from the start, or their values, if there is room. */
void mm_maze_paint_distances (const MmMazePainter *self);
void mm_maze_paint_values (const MmMazePainter *self);

/* Paints everything but the markers pixel by pixel, for blocks too small to draw as shapes. */
void mm_maze_paint_overview (cairo_t *cr, const MmMazeScene *scene, cairo_rectangle_int_t pixels);

/* These paint a maze with a tiling; see mm-room-shapes.c and mm-room-overview.c. */

/* Returns the width of the walls in pixels. */
double mm_room_get_wall_width (const MmMazeScene *scene);

/* Adds to @cr's path the middle lines of the walls that are not fogged. */
void mm_room_add_walls (const MmMazePainter *self, cairo_t *cr);

/* Adds to the path the part of a line within @cell, where it crosses the ports in @links. */
void mm_room_add_line (const MmMazePainter *self, MmMazeCell cell, guint links);

void mm_room_paint_floor (const MmMazePainter *self);
void mm_room_paint_overview (const MmMazePainter *self);

/* Paints the start and the exits that show in @pixels. */
void mm_maze_paint_ends (cairo_t *cr, const MmMazeScene *scene, cairo_rectangle_int_t pixels);

/* Writes the value of the nearest block on the ball, if the scene shows values. */
void mm_maze_paint_value_on_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column);
