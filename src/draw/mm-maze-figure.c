/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-figure.h"

#include "mm-maze-painter.h"

#define ROOM 20
#define MAX_VECTOR_BLOCKS (1001 * 1001)

/* On a stencil, the ends and the solution are this fraction of the maze's side wide. */
#define STENCIL_END 0.012
#define STENCIL_LINE 0.0012

/* The room that a figure takes, in the units in which it is drawn. */
typedef struct
{
  MmPitch pitch;
  double margin;
  double width;
  double height;
} Extent;

static gboolean
needs_stencil (const MmMazeGrid *grid)
{
  return mm_maze_grid_get_size (grid) > MAX_VECTOR_BLOCKS;
}

static Extent
measure (const MmMazeFigure *self)
{
  const MmMazeGrid *grid = self->grid;
  Extent extent = { { 1, 1 }, MAX (grid->rows, grid->columns) * STENCIL_END / 2 };

  if (!needs_stencil (grid))
    extent = (Extent){ mm_maze_figure_get_pitch (self, ROOM), MM_MAZE_OVERHANG * ROOM };

  extent.width = mm_pitch_offset (extent.pitch, grid->columns) + 2 * extent.margin;
  extent.height = mm_pitch_offset (extent.pitch, grid->rows) + 2 * extent.margin;
  return extent;
}

static void
draw_stencil_walls (cairo_t *cr, const MmMazeGrid *grid)
{
  cairo_surface_t *stencil =
      cairo_image_surface_create (CAIRO_FORMAT_A1, grid->columns, grid->rows);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (stencil);
  const guint8 *block = grid->blocks;
  guint8 *bits;

  cairo_surface_flush (stencil);
  bits = cairo_image_surface_get_data (stencil);
  for (int row = 0; row < grid->rows && bits != NULL; row++)
    {
      for (int column = 0; column < grid->columns; column++)
        bits[column / 8] |= (*block++ == MM_BLOCK_WALL)
                            << (G_BYTE_ORDER == G_LITTLE_ENDIAN ? column % 8 : 7 - column % 8);
      bits += cairo_image_surface_get_stride (stencil);
    }

  cairo_surface_mark_dirty (stencil);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  cairo_mask (cr, pattern);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (stencil);
}

static void
draw_stencil_solution (cairo_t *cr, const MmMazePath *path, double width)
{
  MmMazeCell cell = mm_maze_path_get_cell (path, 0);
  guint moves = mm_maze_path_get_moves (path);

  cairo_move_to (cr, cell.column + 0.5, cell.row + 0.5);
  for (guint move = 0; move < moves; move++)
    {
      MmDirection direction = mm_maze_path_get_direction (path, move);

      cell = mm_maze_cell_step (cell, direction);
      if (move + 1 == moves || mm_maze_path_get_direction (path, move + 1) != direction)
        cairo_line_to (cr, cell.column + 0.5, cell.row + 0.5);
    }

  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_stencil (const MmMazeFigure *self, cairo_t *cr, double radius)
{
  const MmMazePalette *palette = mm_maze_palette_get_paper ();
  const MmMazeGrid *grid = self->grid;
  cairo_matrix_t matrix;
  MmMazeCell cell;

  /* Cairo 1.16 writes a mask to SVG relative to the matrix under which the source was set. */
  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  mm_color_set_source (cr, palette->wall, 1);
  cairo_set_matrix (cr, &matrix);
  draw_stencil_walls (cr, grid);

  mm_color_set_source (cr, palette->solution, 1);
  if (self->solution != NULL)
    draw_stencil_solution (cr, self->solution, MAX (grid->rows, grid->columns) * STENCIL_LINE);

  mm_color_set_source (cr, palette->start, 1);
  if (mm_maze_grid_find (grid, MM_BLOCK_START, &cell))
    cairo_arc (cr, cell.column + 0.5, cell.row + 0.5, radius, 0, 2 * G_PI);
  cairo_fill (cr);

  mm_color_set_source (cr, palette->exit, 1);
  for (gboolean more = mm_maze_grid_find (grid, MM_BLOCK_EXIT, &cell); more;
       more = mm_maze_grid_find_next (grid, MM_BLOCK_EXIT, &cell))
    cairo_rectangle (cr, cell.column + 0.5 - radius, cell.row + 0.5 - radius, 2 * radius,
                     2 * radius);
  cairo_fill (cr);
}

static void
draw_vectors (const MmMazeFigure *self, cairo_t *cr, MmPitch pitch)
{
  g_autoptr (MmTableLine) solution = mm_maze_figure_trace_solution (self);

  mm_maze_figure_draw_edge (self->grid, cr, pitch);

  mm_maze_paint (
      cr, &(MmMazeScene){ self->grid, mm_maze_palette_get_paper (), pitch, .solution = solution },
      NULL);
}

MmTableLine *
mm_maze_figure_trace_solution (const MmMazeFigure *self)
{
  MmTableLine *line;

  if (self->solution == NULL)
    return NULL;

  line = mm_maze_line_new (self->grid);
  mm_maze_line_set (line, self->solution, G_MAXUINT);
  return line;
}

MmPitch
mm_maze_figure_get_pitch (const MmMazeFigure *self, int room)
{
  if (self->thin_walls && mm_maze_grid_is_lattice (self->grid))
    return (MmPitch){ MAX (1, floor (room * 0.15)), room };

  return (MmPitch){ room, room };
}

void
mm_maze_figure_draw_edge (const MmMazeGrid *grid, cairo_t *cr, MmPitch pitch)
{
  if (mm_pitch_is_thin (pitch))
    return;

  mm_color_set_source (cr, mm_maze_palette_get_paper ()->wall, 0.35);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, -0.5, -0.5, mm_pitch_offset (pitch, grid->columns) + 1,
                   mm_pitch_offset (pitch, grid->rows) + 1);
  cairo_stroke (cr);
}

double
mm_maze_figure_get_aspect (const MmMazeFigure *self)
{
  Extent extent = measure (self);

  return extent.width / extent.height;
}

void
mm_maze_figure_draw (const MmMazeFigure *self, cairo_t *cr, cairo_rectangle_t area)
{
  Extent extent = measure (self);
  double scale = MIN (area.width / extent.width, area.height / extent.height);

  cairo_save (cr);
  cairo_translate (cr, area.x + area.width / 2, area.y + area.height / 2);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, extent.margin - extent.width / 2, extent.margin - extent.height / 2);

  if (needs_stencil (self->grid))
    draw_stencil (self, cr, extent.margin);
  else
    draw_vectors (self, cr, extent.pitch);

  cairo_restore (cr);
}
