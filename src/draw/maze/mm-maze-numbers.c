/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes numbers on a maze: the values of its blocks, or their distances from the start. */

#include <pango/pangocairo.h>

#include "mm-maze-painter-private.h"

#define MIN_FONT_SIZE 9 /* in pixels */
#define VALUE_SIZE 0.4  /* as a fraction of a block */
#define VISITED_VALUE 4

static int
get_value (const MmMazeScene *scene, gsize index)
{
  MmBlock block = scene->grid->blocks[index];

  if (block == MM_BLOCK_FREE && scene->marks != NULL &&
      scene->marks[index] & MM_SEARCH_MARK_VISITED)
    return VISITED_VALUE;

  return block;
}

static void
show_centred (const MmMazePainter *self, PangoLayout *layout, MmPoint centre, MmColor color)
{
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (self->cr, round (centre.x - ink.width / 2.0) - ink.x,
                 round (centre.y - ink.height / 2.0) - ink.y);
  mm_color_set_source (self->cr, color, 1);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static void
paint_value (const MmMazePainter *self, PangoLayout *layout, MmMazeCell cell, int value)
{
  const MmMazeScene *scene = self->scene;
  const MmMazePalette *palette = scene->palette;
  MmColor background = mm_maze_scene_get_floor (scene, mm_maze_grid_index (scene->grid, cell));
  MmColor color = palette->text;
  double radius = 0.26;

  if (value == MM_BLOCK_WALL)
    {
      background = palette->lip;
      color = palette->on_wall;
      radius = 0.34;
    }
  else if (value == MM_BLOCK_START || value == MM_BLOCK_EXIT)
    {
      background = value == MM_BLOCK_START ? palette->start : palette->exit;
      color = palette->on_marker;
      radius = 0.36;
    }

  /* A disc behind the digit covers any line or marker. A wall without shading needs none. */
  if (value != MM_BLOCK_WALL || palette->style == MM_MAZE_STYLE_HEDGE)
    {
      mm_maze_painter_add_disc (self, cell, radius);
      mm_color_set_source (self->cr, background, 1);
      cairo_fill (self->cr);
    }

  show_centred (self, layout, mm_maze_scene_locate (scene, cell), color);
}

static PangoLayout *
create_layout (const MmMazePainter *self, double size)
{
  double font_size = MAX (self->scene->pitch.odd * size, MIN_FONT_SIZE);
  PangoLayout *layout = pango_cairo_create_layout (self->cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, font_size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);

  return layout;
}

/* Writes each free cell's distance from the start, if the largest number fits. With thin walls the
 * distance is counted in rooms. */
void
mm_maze_paint_distances (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  guint stride = mm_pitch_is_thin (scene->pitch) ? 2 : 1;
  char text[16];
  int digits =
      g_snprintf (text, sizeof text, "%u", (scene->distances->farthest + stride - 1) / stride);
  double size = MIN (0.36, 1.2 / digits);
  g_autoptr (PangoLayout) layout = NULL;

  if (size * scene->pitch.odd < MIN_FONT_SIZE || scene->distances->unit > 1)
    return;

  layout = create_layout (self, size);
  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    {
      gsize index = mm_maze_grid_index (scene->grid, cell);
      guint moves = scene->distances->levels[index];

      if (moves == MM_MAZE_UNREACHED || scene->grid->blocks[index] != MM_BLOCK_FREE ||
          !mm_maze_scene_is_full_size (scene, cell) || mm_maze_scene_is_fogged (scene, index))
        continue;

      g_snprintf (text, sizeof text, "%u", (moves + stride - 1) / stride);
      pango_layout_set_text (layout, text, -1);
      paint_value (self, layout, cell, MM_BLOCK_FREE);
    }
}

void
mm_maze_paint_values (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  g_autoptr (PangoLayout) layout = create_layout (self, VALUE_SIZE);

  for (int value = 0; value <= VISITED_VALUE; value++)
    {
      pango_layout_set_text (layout, &"01234"[value], 1);
      for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
        {
          gsize index = mm_maze_grid_index (scene->grid, cell);

          if (get_value (scene, index) == value && mm_maze_scene_is_full_size (scene, cell) &&
              !mm_maze_scene_is_fogged (scene, index))
            paint_value (self, layout, cell, value);
        }
    }
}

void
mm_maze_paint_value_on_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column)
{
  MmMazeCell cell = { (int) round (row), (int) round (column) };
  MmMazePainter painter = { .cr = cr, .scene = scene };
  g_autoptr (PangoLayout) layout = NULL;
  char digit;

  if (!scene->values || scene->pitch.odd < MM_MAZE_MIN_DETAIL ||
      !mm_maze_grid_contains (scene->grid, cell))
    return;

  digit = (char) ('0' + get_value (scene, mm_maze_grid_index (scene->grid, cell)));
  layout = create_layout (&painter, VALUE_SIZE);
  pango_layout_set_text (layout, &digit, 1);
  show_centred (
      &painter, layout,
      (MmPoint){ mm_maze_scene_get_centre (scene, column), mm_maze_scene_get_centre (scene, row) },
      scene->palette->on_marker);
}
