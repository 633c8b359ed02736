/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This file draws an MmGridDiagram with the games' own painters, at a fixed size that is scaled. */

#include <pango/pangocairo.h>

#include "mm-board-picture.h"
#include "mm-grid-diagram.h"
#include "mm-maze-painter.h"

#define UNIT 40      /* the side of a cell before scaling */
#define MARGIN 1.0   /* in cells: room for the numbers, and for a cross just outside the grid */
#define MIN_LABEL 16 /* the least distance between two numbers, after scaling */

static void
draw_label (cairo_t *cr, PangoLayout *layout, int number, double column, double row)
{
  char text[16];
  int width, height;

  g_snprintf (text, sizeof text, "%d", number);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, column * UNIT - width / 2.0, row * UNIT - height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_rulers (const MmGridDiagram *self, cairo_t *cr, double cell)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  int stride = cell >= MIN_LABEL ? 1 : 5 * (int) ceil (MIN_LABEL / cell / 5);

  pango_font_description_set_absolute_size (font,
                                            UNIT * CLAMP (11 / cell, 0.25, 0.8) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  for (int row = 0; row < self->rows; row += stride)
    draw_label (cr, layout, row, -0.45, row + 0.5);
  for (int column = 0; column < self->columns; column += stride)
    draw_label (cr, layout, column, column + 0.5, -0.4);
  cairo_new_path (cr);
}

/* A program's list need not be a chain, so only cells that share a side are joined. */
static void
draw_path (const GArray *path, cairo_t *cr)
{
  for (guint i = 0; i < path->len; i++)
    {
      const MmMazeCell *cell = &g_array_index (path, MmMazeCell, i);
      MmDirection direction;

      if (i == 0 || !mm_maze_cell_direction_to (cell[-1], *cell, &direction))
        cairo_move_to (cr, (cell->column + 0.5) * UNIT, (cell->row + 0.5) * UNIT);
      cairo_line_to (cr, (cell->column + 0.5) * UNIT, (cell->row + 0.5) * UNIT);
    }

  cairo_set_line_width (cr, 0.12 * UNIT);
  cairo_stroke (cr);
}

static void
draw_maze (const MmGridDiagram *self, cairo_t *cr, const MmMazePalette *palette)
{
  g_autoptr (MmMazeGrid) grid = mm_grid_diagram_to_maze (self);
  g_autofree guint8 *marks = g_malloc0 (mm_maze_grid_get_size (grid));
  MmMazeScene scene = {
    .grid = grid,
    .palette = palette,
    .pitch = { UNIT, UNIT },
    .marks = marks,
    .values = mm_grid_diagram_get_size (self) <= 21 * 21,
  };

  for (int i = 0; i < mm_grid_diagram_get_size (self); i++)
    if (self->symbols[i] == '4')
      marks[i] = MM_SEARCH_MARK_VISITED;

  mm_maze_paint (cr, &scene, NULL);
  mm_color_set_source (cr, palette->ball, 0.55);
  draw_path (self->path, cr);
  if (mm_grid_diagram_get (self, self->cell) != '\0')
    mm_maze_paint_ball (cr, &scene, self->cell.row, self->cell.column);
}

static void
draw_board (const MmGridDiagram *self, cairo_t *cr, MmTheme theme)
{
  MmBoardStyle style = mm_board_style_get (mm_board_themes[0], theme, NULL);
  g_auto (GStrv) rows = mm_grid_diagram_get_rows (self);

  mm_board_picture_draw (cr, &style, (const char *const *) rows, self->rows, UNIT);
  for (guint i = 0; i < self->path->len; i++)
    {
      MmMazeCell cell = g_array_index (self->path, MmMazeCell, i);

      cairo_rectangle (cr, cell.column * UNIT, cell.row * UNIT, UNIT, UNIT);
    }
  mm_color_set_source (cr, style.palette->proof, 0.2);
  cairo_fill (cr);

  if (self->cell.row != MM_GRID_DIAGRAM_NO_CELL.row)
    {
      cairo_rectangle (cr, (double) self->cell.column * UNIT, (double) self->cell.row * UNIT, UNIT,
                       UNIT);
      cairo_set_line_width (cr, 0.12 * UNIT);
      mm_color_set_source (cr, style.palette->proof, 1);
      cairo_stroke (cr);
    }
}

/* The cross stands in a corner, so that the cell's own symbol can still be read. */
static void
draw_cross (cairo_t *cr, MmMazeCell cell, const MmMazePalette *palette)
{
  double x = (cell.column + 0.8) * UNIT;
  double y = (cell.row + 0.2) * UNIT;
  double arm = 0.09 * UNIT;

  mm_color_set_source (cr, palette->ball, 1);
  cairo_set_line_width (cr, 0.07 * UNIT);
  cairo_rectangle (cr, (cell.column + 0.04) * UNIT, (cell.row + 0.04) * UNIT, 0.92 * UNIT,
                   0.92 * UNIT);
  cairo_stroke (cr);
  cairo_arc (cr, x, y, 0.22 * UNIT, 0, 2 * G_PI);
  cairo_fill (cr);

  mm_color_set_source (cr, palette->on_marker, 1);
  for (int slope = -1; slope <= 1; slope += 2)
    {
      cairo_move_to (cr, x - arm, y - slope * arm);
      cairo_line_to (cr, x + arm, y + slope * arm);
    }
  cairo_stroke (cr);
}

double
mm_grid_diagram_measure (const MmGridDiagram *self, double width, double max_cell)
{
  return MIN (width / (self->columns + 2 * MARGIN), max_cell) * (self->rows + 2 * MARGIN);
}

static cairo_rectangle_t
place_first_cell (const MmGridDiagram *self, cairo_rectangle_t area, double max_cell)
{
  double cell = MIN (mm_grid_diagram_measure (self, area.width, max_cell), area.height) /
                (self->rows + 2 * MARGIN);

  /* Whole pixels leave no seams between the cells. */
  cell = cell > 4 ? floor (cell) : MAX (cell, 0.5);
  return (cairo_rectangle_t){ round (area.x + (area.width - cell * self->columns) / 2),
                              round (area.y + (area.height - cell * self->rows) / 2), cell, cell };
}

MmMazeCell
mm_grid_diagram_pick (const MmGridDiagram *self,
                      cairo_rectangle_t area,
                      double max_cell,
                      double x,
                      double y)
{
  cairo_rectangle_t first = place_first_cell (self, area, max_cell);

  return (MmMazeCell){ (int) floor ((y - first.y) / first.height),
                       (int) floor ((x - first.x) / first.width) };
}

void
mm_grid_diagram_draw (const MmGridDiagram *self,
                      cairo_t *cr,
                      cairo_rectangle_t area,
                      double max_cell,
                      MmTheme theme)
{
  const MmMazePalette *palette = mm_maze_palette_get (theme);
  cairo_rectangle_t first = place_first_cell (self, area, max_cell);
  double cell = first.width;

  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_translate (cr, first.x, first.y);
  cairo_scale (cr, cell / UNIT, cell / UNIT);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  draw_rulers (self, cr, cell);
  if (self->kind == MM_GRID_DIAGRAM_MAZE)
    draw_maze (self, cr, palette);
  else
    draw_board (self, cr, theme);
  for (guint i = 0; i < self->wrong->len; i++)
    draw_cross (cr, g_array_index (self->wrong, MmMazeCell, i), palette);
  cairo_restore (cr);
}
