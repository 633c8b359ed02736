/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints a maze with a tiling whose rooms are only a few pixels wide, or smaller than a pixel. Each
 * pixel asks the tiling for its room, and is a wall if one lies between it and the pixel before or
 * above. Sampling would lose parts of a line, so lines are read in full. */

#include "mm-maze-painter-private.h"
#include "mm-topology.h"

#define OPAQUE 0xff000000U

static gboolean
is_parted (const MmMazeGrid *grid, MmMazeCell cell, MmMazeCell other)
{
  MmPort port;

  return !mm_maze_cell_equal (cell, other) && !(mm_topology_find_port (grid, cell, other, &port) &&
                                                mm_topology_has_door (grid, cell, port));
}

static guint32
get_pixel (const MmMazeScene *scene, MmPoint point)
{
  const MmMazeGrid *grid = scene->grid;
  MmMazeCell cell = grid->tiling->pick (point);
  gsize index = mm_maze_grid_index (grid, cell);
  double step = MIN (1 / scene->pitch.odd, 0.4);
  int walls;

  if (!mm_maze_grid_is_open (grid, cell))
    return 0;
  if (mm_maze_scene_is_fogged (scene, index))
    return OPAQUE | scene->palette->fog;

  walls = is_parted (grid, cell, grid->tiling->pick ((MmPoint){ point.x - step, point.y })) +
          is_parted (grid, cell, grid->tiling->pick ((MmPoint){ point.x, point.y - step }));
  if (scene->marks != NULL &&
      (scene->marks[index] & (MM_SEARCH_MARK_FRONTIER | MM_SEARCH_MARK_VISITED)) ==
          MM_SEARCH_MARK_FRONTIER)
    return OPAQUE | scene->palette->frontier;

  return OPAQUE | mm_color_mix (mm_maze_scene_get_floor (scene, index), scene->palette->wall,
                                walls > 0 ? 0.7 : 0);
}

static void
paint_rooms (const MmMazePainter *self)
{
  cairo_rectangle_int_t pixels = self->pixels;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
  gsize stride = cairo_image_surface_get_stride (surface) / sizeof (guint32);
  MmPoint first = mm_maze_scene_to_plane (self->scene, (MmPoint){ pixels.x + 0.5, pixels.y + 0.5 });
  double pitch = self->scene->pitch.odd;
  guint32 *data;

  cairo_surface_flush (surface);
  data = (guint32 *) cairo_image_surface_get_data (surface);
  for (int y = 0; y < pixels.height && data != NULL; y++)
    for (int x = 0; x < pixels.width; x++)
      data[y * stride + x] =
          get_pixel (self->scene, (MmPoint){ first.x + x / pitch, first.y + y / pitch });
  cairo_surface_mark_dirty (surface);

  /* A surface that could not be made passes its error on to the context. */
  cairo_set_source_surface (self->cr, surface, pixels.x, pixels.y);
  cairo_paint (self->cr);
  cairo_surface_destroy (surface);
}

static void
paint_line (const MmMazePainter *self, MmMazeStroke stroke)
{
  const MmMazeScene *scene = self->scene;
  double size = MAX (ceil (scene->pitch.odd), 2);
  MmArea area = self->area;
  MmMazeCell cell;

  for (cell.row = area.row; cell.row < area.row + area.rows; cell.row++)
    for (cell.column = area.column; cell.column < area.column + area.columns; cell.column++)
      if (stroke.layer[mm_maze_grid_index (scene->grid, cell)] & MM_ALL_PORTS &&
          mm_maze_painter_shows_room (self, cell))
        {
          MmPoint centre = mm_maze_scene_locate (scene, cell);

          cairo_rectangle (self->cr, round (centre.x - size / 2), round (centre.y - size / 2), size,
                           size);
        }

  mm_color_set_source (self->cr, stroke.color, 1);
  cairo_fill (self->cr);
}

void
mm_room_paint_overview (const MmMazePainter *self)
{
  MmMazeStroke strokes[MM_MAZE_MAX_STROKES];
  guint n_strokes = mm_maze_scene_get_strokes (self->scene, strokes);

  paint_rooms (self);
  for (guint i = 0; i < n_strokes; i++)
    paint_line (self, strokes[i]);
}
