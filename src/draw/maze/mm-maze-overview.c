/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints a maze whose blocks are only a few pixels wide, or smaller than a pixel.
 *
 * Each pixel is the mean of at most 2 × 2 adjacent blocks, so the cost depends on the number of
 * pixels. In a generated maze such a square always holds one room and one wall corner, which avoids
 * moiré. Sampling would lose parts of a line, so lines are read in full, eight blocks at a time. */

#include <string.h>

#include "mm-maze-painter-private.h"

#define OPAQUE 0xff000000u
#define LINKS_OF_EIGHT G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f)

typedef struct
{
  const MmMazeScene *scene;
  cairo_rectangle_int_t pixels;
  guint32 *data;
  gsize stride;
  MmColor wall;
  MmColor visited;
} Canvas;

/* The two blocks that stand for a pixel along one axis. They may be the same. */
typedef struct
{
  int first;
  int second;
} Samples;

static Samples
get_samples (MmPitch pitch, int pixel, int count)
{
  int first = CLAMP (mm_pitch_index (pitch, pixel), 0, count - 1);

  return (Samples){ first, MIN (first + (pitch.odd < 1), count - 1) };
}

static MmColor
get_color (const Canvas *self, int row, int column)
{
  const MmMazeScene *scene = self->scene;
  gsize index = mm_maze_grid_index (scene->grid, (MmMazeCell){ row, column });

  if (mm_maze_scene_is_fogged (scene, index))
    return scene->palette->fog;
  if (scene->grid->blocks[index] == MM_BLOCK_WALL)
    return self->wall;
  if (scene->marks == NULL && scene->distances == NULL)
    return scene->palette->floor;
  if (scene->marks != NULL && scene->marks[index] & MM_SEARCH_MARK_VISITED)
    return self->visited;
  if (scene->marks != NULL && scene->marks[index] & MM_SEARCH_MARK_FRONTIER)
    return scene->palette->frontier;

  return mm_maze_scene_get_floor (scene, index);
}

static MmColor
mean (MmColor a, MmColor b)
{
  return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f);
}

static void
fill_row (const Canvas *self, guint32 *row, Samples rows, const Samples *columns)
{
  for (int x = 0; x < self->pixels.width; x++)
    {
      Samples at = columns[x];
      MmColor color = get_color (self, rows.first, at.first);

      if (self->scene->pitch.odd < 1)
        color = mean (mean (color, get_color (self, rows.first, at.second)),
                      mean (get_color (self, rows.second, at.first),
                            get_color (self, rows.second, at.second)));

      row[x] = OPAQUE | color;
    }
}

static void
fill_blocks (const Canvas *self)
{
  const MmMazeScene *scene = self->scene;
  g_autofree Samples *columns = g_new0 (Samples, self->pixels.width);
  int last_row = -1;

  for (int x = 0; x < self->pixels.width; x++)
    columns[x] = get_samples (scene->pitch, self->pixels.x + x, scene->grid->columns);

  for (int y = 0; y < self->pixels.height; y++)
    {
      Samples rows = get_samples (scene->pitch, self->pixels.y + y, scene->grid->rows);
      guint32 *row = self->data + y * self->stride;

      if (rows.first == last_row)
        memcpy (row, row - self->stride, self->pixels.width * sizeof *row);
      else
        fill_row (self, row, rows, columns);
      last_row = rows.first;
    }
}

/* Covers @cell with @color, widened by @spread pixels to the right and down. */
static void
stamp (const Canvas *self, MmMazeCell cell, int spread, MmColor color)
{
  MmPitch pitch = self->scene->pitch;
  int left = mm_pitch_offset (pitch, cell.column) - self->pixels.x;
  int top = mm_pitch_offset (pitch, cell.row) - self->pixels.y;
  int right = MAX (mm_pitch_offset (pitch, cell.column + 1) - self->pixels.x, left + spread);
  int bottom = MAX (mm_pitch_offset (pitch, cell.row + 1) - self->pixels.y, top + spread);

  for (int y = MAX (top, 0); y < MIN (bottom, self->pixels.height); y++)
    for (int x = MAX (left, 0); x < MIN (right, self->pixels.width); x++)
      self->data[y * self->stride + x] = OPAQUE | color;
}

static gboolean
has_link_in_eight (const guint8 *links)
{
  guint64 eight;

  memcpy (&eight, links, sizeof eight);
  return (eight & LINKS_OF_EIGHT) != 0;
}

static void
stamp_stroke (const Canvas *self, MmMazeStroke stroke)
{
  const MmMazeScene *scene = self->scene;
  int spread = scene->pitch.odd < 2 ? MAX (scene->min_symbol / 6, 1) : 0;
  MmArea area = mm_maze_scene_get_area (scene, self->pixels, spread);
  int end = area.column + area.columns;

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      const guint8 *links = stroke.layer + mm_maze_grid_index (scene->grid, (MmMazeCell){ row, 0 });

      for (int column = area.column; column < end; column++)
        if (column + 8 <= end && !has_link_in_eight (links + column))
          column += 7;
        else if (links[column] & (guint8) LINKS_OF_EIGHT)
          stamp (self, (MmMazeCell){ row, column }, spread, stroke.color);
    }
}

static void
paint_canvas (Canvas *self)
{
  const MmMazePalette *palette = self->scene->palette;
  MmMazeStroke strokes[MM_MAZE_MAX_STROKES];
  guint n_strokes = mm_maze_scene_get_strokes (self->scene, strokes);

  /* Walls smaller than a pixel are lightened, so that lines stand out against them. */
  self->wall = mm_color_mix (palette->wall, palette->floor, self->scene->pitch.odd < 1 ? 0.4 : 0);
  self->visited = mm_color_mix (palette->visited, palette->start, 0.3);
  fill_blocks (self);

  for (guint i = 0; i < n_strokes; i++)
    stamp_stroke (self, strokes[i]);
}

void
mm_maze_paint_overview (cairo_t *cr, const MmMazeScene *scene, cairo_rectangle_int_t pixels)
{
  int right = MIN (pixels.x + pixels.width, mm_pitch_offset (scene->pitch, scene->grid->columns));
  int bottom = MIN (pixels.y + pixels.height, mm_pitch_offset (scene->pitch, scene->grid->rows));
  Canvas canvas = { scene, { MAX (pixels.x, 0), MAX (pixels.y, 0) } };
  cairo_surface_t *surface;

  canvas.pixels.width = right - canvas.pixels.x;
  canvas.pixels.height = bottom - canvas.pixels.y;
  if (canvas.pixels.width <= 0 || canvas.pixels.height <= 0)
    return;

  surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, canvas.pixels.width, canvas.pixels.height);
  cairo_surface_flush (surface);
  canvas.data = (guint32 *) cairo_image_surface_get_data (surface);
  canvas.stride = cairo_image_surface_get_stride (surface) / sizeof (guint32);
  if (canvas.data != NULL)
    {
      paint_canvas (&canvas);
      cairo_surface_mark_dirty (surface);
    }

  /* A surface that could not be made passes its error on to the context. */
  cairo_set_source_surface (cr, surface, canvas.pixels.x, canvas.pixels.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_surface_destroy (surface);
}
