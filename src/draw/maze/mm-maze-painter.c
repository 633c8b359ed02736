/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints a maze as vector shapes, from the floor up: tints, walls, lines, markers and numbers. The
 * cost is proportional to the number of blocks in the requested rectangle. */

#include <pango/pangocairo.h>

#include "mm-maze-outline.h"
#include "mm-maze-painter-private.h"

/* The least widths of a block, in pixels, for each kind of detail. */
#define MIN_SHAPES 8
#define MIN_GRID_LINES 14
#define MIN_FONT_SIZE 9
#define MIN_VALUES 12

#define VALUE_SIZE 0.4 /* as a fraction of a block */
#define VISITED_VALUE 4
#define BEFORE_FIRST_CELL                                                                          \
  {                                                                                                \
    -1, -1                                                                                         \
  }

/* The scene being painted, and the blocks that can affect the requested pixels. */
typedef struct
{
  cairo_t *cr;
  const MmMazeScene *scene;
  MmArea area;
} Painter;

/* Moves @cell to the next block of @area in reading order. Returns FALSE after the last. */
static gboolean
next_cell (MmArea area, MmMazeCell *cell)
{
  if (cell->row < 0 || ++cell->column == area.column + area.columns)
    *cell = (MmMazeCell){ MAX (cell->row + 1, area.row), area.column };

  return cell->row < area.row + area.rows;
}

static MmMazeCorners
get_corners (const MmMazeScene *scene)
{
  if (mm_pitch_is_thin (scene->pitch))
    return (MmMazeCorners){ scene->pitch.even * 1.6, scene->pitch.even * 0.6 };

  return (MmMazeCorners){ scene->pitch.odd * 0.24, scene->pitch.odd * 0.16 };
}

static gboolean
is_seen_wall (const MmMazeScene *scene, gsize index)
{
  return scene->grid->blocks[index] == MM_BLOCK_WALL && !mm_maze_scene_is_fogged (scene, index);
}

static void
fill (const Painter *self, MmColor color)
{
  mm_color_set_source (self->cr, color, 1);
  cairo_fill (self->cr);
}

/* Fills each open block that is not fogged with its colour, enlarged by @spread pixels. */
static void
paint_tints (const Painter *self, int spread)
{
  const MmMazeScene *scene = self->scene;
  MmPitch pitch = scene->pitch;
  int width = mm_pitch_offset (pitch, scene->grid->columns);
  int height = mm_pitch_offset (pitch, scene->grid->rows);

  for (MmMazeCell cell = BEFORE_FIRST_CELL; next_cell (self->area, &cell);)
    {
      gsize index = mm_maze_grid_index (scene->grid, cell);
      int x = MAX (mm_pitch_offset (pitch, cell.column) - spread, 0);
      int y = MAX (mm_pitch_offset (pitch, cell.row) - spread, 0);

      if (scene->grid->blocks[index] == MM_BLOCK_WALL || mm_maze_scene_is_fogged (scene, index))
        continue;

      cairo_rectangle (self->cr, x, y,
                       MIN (mm_pitch_offset (pitch, cell.column + 1) + spread, width) - x,
                       MIN (mm_pitch_offset (pitch, cell.row + 1) + spread, height) - y);
      fill (self, mm_maze_scene_get_floor (scene, index));
    }
}

/* Draws faint lines between the blocks, which make them easier to count. */
static void
paint_grid_lines (const Painter *self)
{
  MmPitch pitch = self->scene->pitch;
  MmArea area = self->area;
  int left = mm_pitch_offset (pitch, area.column);
  int top = mm_pitch_offset (pitch, area.row);

  for (int i = 1; i < area.columns; i++)
    cairo_rectangle (self->cr, left + i * pitch.odd, top, 1, area.rows * pitch.odd);
  for (int i = 1; i < area.rows; i++)
    cairo_rectangle (self->cr, left, top + i * pitch.odd, area.columns * pitch.odd, 1);
  fill (self, self->scene->palette->grid_line);
}

static void
paint_floor (const Painter *self)
{
  const MmMazeScene *scene = self->scene;
  const MmMazePalette *palette = scene->palette;
  double radius = get_corners (scene).convex;
  gboolean grid_lines =
      !mm_pitch_is_thin (scene->pitch) && !scene->fog && palette->grid_line != palette->floor;

  /* The floor's corners are rounder than the walls', so that none of it shows beyond them. */
  mm_maze_outline (self->cr, scene, NULL, self->area, (MmMazeCorners){ radius + 1 });
  if (grid_lines)
    {
      mm_color_set_source (self->cr, palette->grid_line, 1);
      cairo_set_line_width (self->cr, 2);
      cairo_stroke_preserve (self->cr);
    }
  fill (self, scene->fog ? palette->fog : palette->floor);

  if (scene->fog || scene->marks != NULL || scene->distances != NULL)
    {
      /* The first pass extends under the walls, to fill the gaps at their rounded corners. */
      paint_tints (self,
                   (int) (mm_pitch_is_thin (scene->pitch) ? scene->pitch.even / 2 : ceil (radius)));
      paint_tints (self, 0);
    }

  if (grid_lines && scene->pitch.odd >= MIN_GRID_LINES)
    paint_grid_lines (self);
}

static void
add_disc (const Painter *self, MmMazeCell cell, double radius)
{
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, mm_maze_scene_get_centre (self->scene, cell.column),
             mm_maze_scene_get_centre (self->scene, cell.row), radius * self->scene->pitch.odd, 0,
             2 * G_PI);
}

/* Draws a dot on each block that the ball has visited and then backed out of. */
static void
paint_footprints (const Painter *self)
{
  const MmMazeScene *scene = self->scene;

  for (MmMazeCell cell = BEFORE_FIRST_CELL; next_cell (self->area, &cell);)
    {
      guint8 marks = scene->walk[mm_maze_grid_index (scene->grid, cell)];

      if (marks & MM_WALK_MARK_VISITED && !(marks & MM_WALK_MARK_PATH) &&
          mm_maze_scene_is_full_size (scene, cell))
        add_disc (self, cell, 0.09);
    }
  fill (self, scene->palette->trail);
}

static void
paint_frontier (const Painter *self)
{
  const MmMazeScene *scene = self->scene;

  for (MmMazeCell cell = BEFORE_FIRST_CELL; next_cell (self->area, &cell);)
    {
      guint8 marks = scene->marks[mm_maze_grid_index (scene->grid, cell)];

      if (marks & MM_SEARCH_MARK_FRONTIER && !(marks & MM_SEARCH_MARK_VISITED))
        add_disc (self, cell, scene->values ? 0.36 : 0.18);
    }
  cairo_set_line_width (self->cr, MAX (scene->pitch.odd * 0.08, 1.5));
  mm_color_set_source (self->cr, scene->palette->frontier, 1);
  cairo_stroke (self->cr);
}

/* Adds the straight part of a line that goes right or down from @cell, if it begins there. */
static void
add_run (const Painter *self, const guint8 *layer, MmMazeCell cell, MmDirection direction)
{
  const MmMazeScene *scene = self->scene;
  MmArea area = self->area;
  gboolean at_edge =
      direction == MM_DIRECTION_RIGHT ? cell.column == area.column : cell.row == area.row;
  guint8 links = layer[mm_maze_grid_index (scene->grid, cell)];

  if (!(links & 1 << direction) || (links & 1 << mm_direction_opposite (direction) && !at_edge))
    return;

  cairo_move_to (self->cr, mm_maze_scene_get_centre (scene, cell.column),
                 mm_maze_scene_get_centre (scene, cell.row));
  while (cell.row < area.row + area.rows && cell.column < area.column + area.columns &&
         layer[mm_maze_grid_index (scene->grid, cell)] & 1 << direction)
    cell = mm_maze_cell_step (cell, direction);
  cairo_line_to (self->cr, mm_maze_scene_get_centre (scene, cell.column),
                 mm_maze_scene_get_centre (scene, cell.row));
}

static void
paint_stroke (const Painter *self, MmMazeStroke stroke)
{
  double room = self->scene->pitch.odd;

  for (MmMazeCell cell = BEFORE_FIRST_CELL; next_cell (self->area, &cell);)
    {
      add_run (self, stroke.layer, cell, MM_DIRECTION_RIGHT);
      add_run (self, stroke.layer, cell, MM_DIRECTION_DOWN);
    }

  /* An equal number of whole pixels on either side keeps the edges sharp. */
  cairo_set_line_width (self->cr, MAX (room - 2 * round (room * (1 - stroke.width) / 2), 2));
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  mm_color_set_source (self->cr, stroke.color, 1);
  cairo_stroke (self->cr);
}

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
show_centred (const Painter *self, PangoLayout *layout, double row, double column, MmColor color)
{
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (self->cr,
                 round (mm_maze_scene_get_centre (self->scene, column) - ink.width / 2.0) - ink.x,
                 round (mm_maze_scene_get_centre (self->scene, row) - ink.height / 2.0) - ink.y);
  mm_color_set_source (self->cr, color, 1);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static void
paint_value (const Painter *self, PangoLayout *layout, MmMazeCell cell, int value)
{
  const MmMazeScene *scene = self->scene;
  const MmMazePalette *palette = scene->palette;
  MmColor color = value == MM_BLOCK_WALL ? palette->floor : palette->text;

  /* A disc behind the digit covers any line through the block, and the start and exit markers. */
  if (value != MM_BLOCK_WALL)
    {
      MmColor background = mm_maze_scene_get_floor (scene, mm_maze_grid_index (scene->grid, cell));

      if (value == MM_BLOCK_START || value == MM_BLOCK_EXIT)
        {
          background = value == MM_BLOCK_START ? palette->start : palette->exit;
          color = palette->on_marker;
        }
      add_disc (self, cell, color == palette->on_marker ? 0.36 : 0.26);
      fill (self, background);
    }

  show_centred (self, layout, cell.row, cell.column, color);
}

static PangoLayout *
create_layout (const Painter *self, double size)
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
static void
paint_distances (const Painter *self)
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
  for (MmMazeCell cell = BEFORE_FIRST_CELL; next_cell (self->area, &cell);)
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

static void
paint_values (const Painter *self)
{
  const MmMazeScene *scene = self->scene;
  g_autoptr (PangoLayout) layout = create_layout (self, VALUE_SIZE);

  for (int value = 0; value <= VISITED_VALUE; value++)
    {
      pango_layout_set_text (layout, &"01234"[value], 1);
      for (MmMazeCell cell = BEFORE_FIRST_CELL; next_cell (self->area, &cell);)
        {
          gsize index = mm_maze_grid_index (scene->grid, cell);

          if (get_value (scene, index) == value && mm_maze_scene_is_full_size (scene, cell) &&
              !mm_maze_scene_is_fogged (scene, index))
            paint_value (self, layout, cell, value);
        }
    }
}

static void
paint_shapes (const Painter *self)
{
  const MmMazeScene *scene = self->scene;
  MmMazeStroke strokes[MM_MAZE_MAX_STROKES];
  guint n_strokes = mm_maze_scene_get_strokes (scene, strokes);

  paint_floor (self);
  mm_maze_outline (self->cr, scene, is_seen_wall, self->area, get_corners (scene));
  fill (self, scene->palette->wall);

  if (scene->trail)
    paint_footprints (self);
  if (scene->marks != NULL)
    paint_frontier (self);
  for (guint i = 0; i < n_strokes; i++)
    paint_stroke (self, strokes[i]);
  if (scene->distances != NULL && scene->marks == NULL && !scene->values)
    paint_distances (self);
}

void
mm_maze_paint (cairo_t *cr, const MmMazeScene *scene, const cairo_rectangle_int_t *pixels)
{
  MmPitch pitch = scene->pitch;
  cairo_rectangle_int_t whole = { 0, 0, mm_pitch_offset (pitch, scene->grid->columns),
                                  mm_pitch_offset (pitch, scene->grid->rows) };
  cairo_rectangle_int_t wanted = pixels != NULL ? *pixels : whole;

  /* Outlines get rounded corners where the area cuts them, so the area needs a margin. */
  Painter painter = { cr, scene, mm_maze_scene_get_area (scene, wanted, (int) pitch.odd) };

  cairo_save (cr);
  cairo_new_path (cr);

  if (pitch.odd < MIN_SHAPES)
    mm_maze_paint_overview (cr, scene, wanted);
  else
    paint_shapes (&painter);

  mm_maze_paint_ends (cr, scene, wanted);
  if (scene->values && pitch.odd >= MIN_VALUES)
    paint_values (&painter);

  cairo_restore (cr);
}

void
mm_maze_paint_value_on_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column)
{
  MmMazeCell cell = { (int) round (row), (int) round (column) };
  Painter painter = { .cr = cr, .scene = scene };
  g_autoptr (PangoLayout) layout = NULL;
  char digit;

  if (!scene->values || scene->pitch.odd < MIN_VALUES || !mm_maze_grid_contains (scene->grid, cell))
    return;

  digit = (char) ('0' + get_value (scene, mm_maze_grid_index (scene->grid, cell)));
  layout = create_layout (&painter, VALUE_SIZE);
  pango_layout_set_text (layout, &digit, 1);
  show_centred (&painter, layout, row, column, scene->palette->on_marker);
}
