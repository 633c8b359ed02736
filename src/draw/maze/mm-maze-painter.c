/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints a maze as vector shapes, from the floor up: tints, walls, lines, markers and numbers. The
 * cost is proportional to the number of blocks in the requested rectangle. */

#include "mm-maze-outline.h"
#include "mm-maze-painter-private.h"

/* The least width of a block, in pixels, that is drawn as a shape. */
#define MIN_SHAPES 8
#define MIN_ROOM_SHAPES 4 /* likewise for the rooms of a tiling */

static void
fill (const MmMazePainter *self, MmColor color)
{
  mm_color_set_source (self->cr, color, 1);
  cairo_fill (self->cr);
}

/* Returns the colour of an open block: its tint if it has one, or else that of its chequer. */
static MmColor
get_block_color (const MmMazeScene *scene, MmMazeCell cell)
{
  MmColor color = mm_maze_scene_get_floor (scene, mm_maze_grid_index (scene->grid, cell));
  gboolean chequered = !mm_pitch_is_thin (scene->pitch) && mm_maze_scene_is_shaded (scene);

  if (chequered && color == scene->palette->floor && (cell.row + cell.column) % 2 == 1)
    return scene->palette->chequer;

  return color;
}

/* Fills each open block that is not fogged with its colour, enlarged by @spread pixels. */
static void
paint_tints (const MmMazePainter *self, int spread)
{
  const MmMazeScene *scene = self->scene;
  MmPitch pitch = scene->pitch;
  int width = mm_pitch_offset (pitch, scene->grid->columns);
  int height = mm_pitch_offset (pitch, scene->grid->rows);

  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    {
      gsize index = mm_maze_grid_index (scene->grid, cell);
      int x = MAX (mm_pitch_offset (pitch, cell.column) - spread, 0);
      int y = MAX (mm_pitch_offset (pitch, cell.row) - spread, 0);

      if (scene->grid->blocks[index] == MM_BLOCK_WALL || mm_maze_scene_is_fogged (scene, index))
        continue;

      cairo_rectangle (self->cr, x, y,
                       MIN (mm_pitch_offset (pitch, cell.column + 1) + spread, width) - x,
                       MIN (mm_pitch_offset (pitch, cell.row + 1) + spread, height) - y);
      fill (self, get_block_color (scene, cell));
    }
}

/* Draws faint lines between the blocks, which make them easier to count. */
static void
paint_grid_lines (const MmMazePainter *self)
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
paint_chequers (const MmMazePainter *self)
{
  double side = self->scene->pitch.odd;

  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    if ((cell.row + cell.column) % 2 == 1 &&
        mm_maze_grid_get (self->scene->grid, cell) != MM_BLOCK_WALL)
      cairo_rectangle (self->cr, cell.column * side, cell.row * side, side, side);
  fill (self, self->scene->palette->chequer);
}

static void
add_floor (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  MmArea area = self->area;
  int left = mm_pitch_offset (scene->pitch, area.column);
  int top = mm_pitch_offset (scene->pitch, area.row);

  /* The floor's corners are rounder than the walls', so that none of it shows beyond them. Away
   * from the grid's corners, a rectangle looks the same and is much faster to fill. */
  if ((area.row == 0 || area.row + area.rows == scene->grid->rows) &&
      (area.column == 0 || area.column + area.columns == scene->grid->columns))
    mm_maze_outline (self->cr, scene, NULL, area,
                     (MmMazeCorners){ mm_maze_scene_get_wall_radius (scene) + 1 });
  else
    cairo_rectangle (self->cr, left, top,
                     mm_pitch_offset (scene->pitch, area.column + area.columns) - left,
                     mm_pitch_offset (scene->pitch, area.row + area.rows) - top);
}

static void
paint_floor (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  const MmMazePalette *palette = scene->palette;
  gboolean thin = mm_pitch_is_thin (scene->pitch);
  gboolean shows_blocks = !thin && !scene->fog && palette->style != MM_MAZE_STYLE_PAPER;

  add_floor (self);
  if (shows_blocks)
    {
      mm_color_set_source (self->cr, palette->grid_line, 1);
      cairo_set_line_width (self->cr, 2);
      cairo_stroke_preserve (self->cr);
    }
  fill (self, scene->fog ? palette->fog : palette->floor);

  if (shows_blocks && mm_maze_scene_is_shaded (scene))
    paint_chequers (self);

  if (scene->fog || scene->marks != NULL || scene->distances != NULL)
    {
      /* The first pass extends under the walls, to fill the gaps at their rounded corners. */
      paint_tints (self, (int) (thin ? scene->pitch.even / 2
                                     : ceil (mm_maze_scene_get_wall_radius (scene))));
      paint_tints (self, 0);
    }

  if (shows_blocks && palette->style == MM_MAZE_STYLE_FLAT && mm_maze_scene_is_detailed (scene))
    paint_grid_lines (self);
}

void
mm_maze_painter_add_disc (const MmMazePainter *self, MmMazeCell cell, double radius)
{
  MmPoint centre = mm_maze_scene_locate (self->scene, cell);

  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, centre.x, centre.y, radius * mm_maze_scene_get_cell_size (self->scene), 0,
             2 * G_PI);
}

/* Draws a dot on each block that the ball has visited and then backed out of. */
static void
paint_footprints (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;

  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    {
      guint8 marks = scene->walk[mm_maze_grid_index (scene->grid, cell)];

      if (marks & MM_WALK_MARK_VISITED && !(marks & MM_WALK_MARK_PATH) &&
          mm_maze_scene_is_full_size (scene, cell))
        mm_maze_painter_add_disc (self, cell, 0.06);
    }
  mm_color_set_source (self->cr, scene->palette->ball,
                       scene->palette->style == MM_MAZE_STYLE_HEDGE ? 0.45 : 1);
  cairo_fill (self->cr);
}

static void
paint_visited_dots (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;

  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    if (scene->marks[mm_maze_grid_index (scene->grid, cell)] & MM_SEARCH_MARK_VISITED &&
        mm_maze_scene_is_full_size (scene, cell) &&
        !mm_maze_scene_is_fogged (scene, mm_maze_grid_index (scene->grid, cell)))
      mm_maze_painter_add_disc (self, cell, 0.047);
  mm_color_set_source (self->cr, scene->palette->dot, 0.8);
  cairo_fill (self->cr);
}

static void
paint_frontier (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;

  for (MmMazeCell cell = { .row = -1 }; mm_maze_painter_next_cell (self, &cell);)
    {
      guint8 marks = scene->marks[mm_maze_grid_index (scene->grid, cell)];

      if (marks & MM_SEARCH_MARK_FRONTIER && !(marks & MM_SEARCH_MARK_VISITED))
        mm_maze_painter_add_disc (self, cell, scene->values ? 0.36 : 0.167);
    }
  mm_color_set_source (self->cr, scene->palette->floor, 1);
  cairo_fill_preserve (self->cr);
  cairo_set_line_width (self->cr, MAX (mm_maze_scene_get_cell_size (scene) * 0.07, 1.5));
  mm_color_set_source (self->cr, scene->palette->frontier, 1);
  cairo_stroke (self->cr);
}

static void
paint_shapes (const MmMazePainter *self)
{
  const MmMazeScene *scene = self->scene;
  MmMazeStroke strokes[MM_MAZE_MAX_STROKES];
  guint n_strokes = mm_maze_scene_get_strokes (scene, strokes);

  (scene->grid->tiling != NULL ? mm_room_paint_floor : paint_floor) (self);
  mm_maze_paint_walls (self);

  if (scene->trail)
    paint_footprints (self);
  if (scene->marks != NULL && mm_maze_scene_is_detailed (scene))
    paint_visited_dots (self);
  if (scene->marks != NULL)
    paint_frontier (self);
  for (guint i = 0; i < n_strokes; i++)
    mm_maze_paint_stroke (self, strokes[i]);
  if (scene->distances != NULL && scene->marks == NULL && !scene->values)
    mm_maze_paint_distances (self);
}

void
mm_maze_paint (cairo_t *cr, const MmMazeScene *scene, const cairo_rectangle_int_t *pixels)
{
  MmPitch pitch = scene->pitch;
  MmArea canvas = mm_maze_get_canvas (scene->grid);
  cairo_rectangle_int_t whole = { 0, 0, mm_pitch_offset (pitch, canvas.columns),
                                  mm_pitch_offset (pitch, canvas.rows) };
  cairo_rectangle_int_t wanted = pixels != NULL ? *pixels : whole;

  /* Outlines get rounded corners where the area cuts them, so the area needs a margin. */
  MmMazePainter painter = { cr, scene, wanted,
                            mm_maze_scene_get_area (scene, wanted, (int) pitch.odd) };

  cairo_save (cr);
  cairo_new_path (cr);

  if (scene->grid->tiling != NULL && pitch.odd < MIN_ROOM_SHAPES)
    mm_room_paint_overview (&painter);
  else if (scene->grid->tiling == NULL && pitch.odd < MIN_SHAPES)
    mm_maze_paint_overview (cr, scene, wanted);
  else if (painter.area.rows > 0)
    paint_shapes (&painter);

  mm_maze_paint_ends (cr, scene, wanted);
  if (scene->values && pitch.odd >= MM_MAZE_MIN_DETAIL)
    mm_maze_paint_values (&painter);

  cairo_restore (cr);
}
