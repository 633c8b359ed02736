/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-painter-private.h"
#include "mm-topology.h"

#define THREAD_WIDTH 0.09
#define GOLD_WIDTH 0.15
#define SOLUTION_WIDTH 0.22

/* No part of a room, or of a tunnel that leaves it, is further than this from its centre. */
#define ROOM_REACH 1.5

/* The canvas has at least this much room beyond the middle of the outer wall, in all. */
#define CANVAS_MARGIN 0.4

/* A larger area is taken to cover the whole canvas, rather than spend time on each of its cells. */
#define MAX_LOCATED_CELLS 20000

static double
centre_of_block (MmPitch pitch, int index)
{
  return (mm_pitch_offset (pitch, index) + mm_pitch_offset (pitch, index + 1)) / 2.0;
}

double
mm_maze_scene_get_centre (const MmMazeScene *scene, double index)
{
  int before = (int) floor (index);
  double from = centre_of_block (scene->pitch, before);

  return from + (index - before) * (centre_of_block (scene->pitch, before + 1) - from);
}

guint
mm_maze_scene_get_strokes (const MmMazeScene *scene, MmMazeStroke strokes[MM_MAZE_MAX_STROKES])
{
  const MmMazePalette *palette = scene->palette;
  guint count = 0;

  if (scene->trail && scene->finished)
    strokes[count++] = (MmMazeStroke){ scene->walk, palette->gold, GOLD_WIDTH };
  else if (scene->trail)
    strokes[count++] = (MmMazeStroke){ scene->walk, palette->ball, THREAD_WIDTH };
  if (scene->trail && scene->gold != NULL)
    strokes[count++] =
        (MmMazeStroke){ mm_maze_line_get_layer (scene->gold), palette->gold, GOLD_WIDTH };
  if (scene->path != NULL)
    strokes[count++] =
        (MmMazeStroke){ mm_maze_line_get_layer (scene->path), palette->path, THREAD_WIDTH };
  if (scene->solution != NULL)
    strokes[count++] = (MmMazeStroke){ mm_maze_line_get_layer (scene->solution), palette->solution,
                                       SOLUTION_WIDTH, .chevrons = scene->solution };

  return count;
}

MmArea
mm_maze_get_canvas (const MmMazeGrid *grid)
{
  MmBox box = grid->bounds;

  if (grid->tiling == NULL)
    return (MmArea){ 0, 0, grid->rows, grid->columns };

  return (MmArea){ 0, 0, (int) ceil (box.max.y - box.min.y + CANVAS_MARGIN),
                   (int) ceil (box.max.x - box.min.x + CANVAS_MARGIN) };
}

MmPoint
mm_maze_to_canvas (const MmMazeGrid *grid, MmPoint point)
{
  MmArea canvas = mm_maze_get_canvas (grid);
  MmPoint middle = mm_point_mix (grid->bounds.min, grid->bounds.max, 0.5);

  if (grid->tiling == NULL)
    return point;

  return (MmPoint){ point.x - middle.x + (canvas.columns - 1) / 2.0,
                    point.y - middle.y + (canvas.rows - 1) / 2.0 };
}

MmArea
mm_maze_area_to_canvas (const MmMazeGrid *grid, MmArea area)
{
  MmArea covered = { 0 };
  MmMazeCell cell;

  if (grid->tiling == NULL)
    return area;
  if (area.rows * area.columns > MAX_LOCATED_CELLS)
    return mm_maze_get_canvas (grid);

  for (cell.row = area.row; cell.row < area.row + area.rows; cell.row++)
    for (cell.column = area.column; cell.column < area.column + area.columns; cell.column++)
      if (mm_maze_grid_is_open (grid, cell))
        {
          MmPoint at = mm_maze_to_canvas (grid, mm_topology_get_centre (grid, cell));

          mm_area_add (&covered, (MmMazeCell){ (int) lround (at.y - ROOM_REACH),
                                               (int) lround (at.x - ROOM_REACH) });
          mm_area_add (&covered, (MmMazeCell){ (int) lround (at.y + ROOM_REACH),
                                               (int) lround (at.x + ROOM_REACH) });
        }

  return covered;
}

MmPoint
mm_maze_scene_to_pixels (const MmMazeScene *scene, MmPoint point)
{
  MmPoint at = mm_maze_to_canvas (scene->grid, point);

  return (MmPoint){ (at.x + 0.5) * scene->pitch.odd, (at.y + 0.5) * scene->pitch.odd };
}

MmPoint
mm_maze_scene_to_plane (const MmMazeScene *scene, MmPoint pixels)
{
  MmPoint origin = mm_maze_scene_to_pixels (scene, (MmPoint){ 0, 0 });

  return (MmPoint){ (pixels.x - origin.x) / scene->pitch.odd,
                    (pixels.y - origin.y) / scene->pitch.odd };
}

MmPoint
mm_maze_scene_locate (const MmMazeScene *scene, MmMazeCell cell)
{
  if (scene->grid->tiling != NULL)
    return mm_maze_scene_to_pixels (scene, mm_topology_get_centre (scene->grid, cell));

  return (MmPoint){ centre_of_block (scene->pitch, cell.column),
                    centre_of_block (scene->pitch, cell.row) };
}

gboolean
mm_maze_painter_shows_room (const MmMazePainter *self, MmMazeCell cell)
{
  double reach = (ROOM_REACH + 0.5) * self->scene->pitch.odd + self->scene->min_symbol;
  cairo_rectangle_int_t pixels = self->pixels;
  MmPoint at;

  if (!mm_maze_grid_is_open (self->scene->grid, cell))
    return FALSE;

  at = mm_maze_scene_locate (self->scene, cell);
  return at.x > pixels.x - reach && at.x < pixels.x + pixels.width + reach &&
         at.y > pixels.y - reach && at.y < pixels.y + pixels.height + reach;
}

static MmArea
get_blocks (const MmMazeScene *scene, cairo_rectangle_int_t pixels, int margin)
{
  int top = MAX (mm_pitch_index (scene->pitch, pixels.y - margin - 1), 0);
  int left = MAX (mm_pitch_index (scene->pitch, pixels.x - margin - 1), 0);
  int bottom = mm_pitch_index (scene->pitch, pixels.y + pixels.height + margin) + 1;
  int right = mm_pitch_index (scene->pitch, pixels.x + pixels.width + margin) + 1;

  bottom = MIN (bottom, scene->grid->rows);
  right = MIN (right, scene->grid->columns);
  if (bottom <= top || right <= left)
    return (MmArea){ 0 };

  return (MmArea){ top, left, bottom - top, right - left };
}

MmArea
mm_maze_scene_get_area (const MmMazeScene *scene, cairo_rectangle_int_t pixels, int margin)
{
  MmPoint min = { pixels.x - margin, pixels.y - margin };
  MmPoint max = { pixels.x + pixels.width + margin, pixels.y + pixels.height + margin };

  if (scene->grid->tiling == NULL)
    return get_blocks (scene, pixels, margin);

  return mm_topology_get_area (scene->grid, (MmBox){ mm_maze_scene_to_plane (scene, min),
                                                     mm_maze_scene_to_plane (scene, max) });
}

MmColor
mm_maze_scene_get_floor (const MmMazeScene *scene, gsize index)
{
  const MmMazeDistances *distances = scene->distances;

  if (scene->marks != NULL && scene->marks[index] & MM_SEARCH_MARK_VISITED)
    return scene->visit_order != NULL && scene->palette->style == MM_MAZE_STYLE_HEDGE
               ? mm_maze_palette_get_visit (scene->palette, scene->visit_order[index] / 255.0)
               : scene->palette->visited;

  if (distances != NULL && distances->levels[index] != MM_MAZE_UNREACHED)
    return mm_maze_palette_get_distance (scene->palette, (double) distances->levels[index] *
                                                             distances->unit /
                                                             MAX (distances->farthest, 1));

  return scene->palette->floor;
}
