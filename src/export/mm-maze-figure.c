/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-figure.h"

#include <pango/pangocairo.h>
#include <string.h>

#include "mm-maze-painter-private.h"

#define ROOM 20
#define MAX_VECTOR_BLOCKS (1001 * 1001)
#define MAX_SIDE_WITH_VALUES 201

/* Square walls are a stencil in which a wall is one bit thick and a room this many bits wide. */
#define SQUARE_ROOM_BITS 7
#define SQUARE_WALL 3
#define SQUARE_LINE 0.3 /* the width of the solution, as a part of a room */

/* These are fractions of the distance between the rooms of a tiling. */
#define ROOMS_MARGIN 0.2
#define MAX_WALL_WIDTH 0.35

/* These are parts of a room. Three digits fit into its width. */
#define RULER_FONT_SIZE 0.45
#define RULER_WIDTH 1.1

/* On a stencil, the ends and the solution are this fraction of the maze's side wide. */
#define STENCIL_END 0.012
#define STENCIL_LINE 0.0012

/* The room that a figure takes, in the units in which it is drawn. */
typedef struct
{
  MmPitch pitch;
  double margin;
  double rulers; /* added to the margin at the top and on the left */
  double width;
  double height;
} Extent;

static const MmMazePalette *
get_palette (const MmMazeFigure *self)
{
  return self->monochrome ? mm_maze_palette_get_monochrome () : mm_maze_palette_get_paper ();
}

static gboolean
needs_stencil (const MmMazeGrid *grid)
{
  return grid->tiling == NULL && mm_maze_grid_get_size (grid) > MAX_VECTOR_BLOCKS;
}

static Extent
measure (const MmMazeFigure *self)
{
  const MmMazeGrid *grid = self->grid;
  Extent extent = { { 1, 1 }, MAX (grid->rows, grid->columns) * STENCIL_END / 2 };

  if (grid->tiling != NULL)
    return (Extent){ .pitch = { ROOM, ROOM },
                     .width = (grid->bounds.max.x - grid->bounds.min.x + 2 * ROOMS_MARGIN) * ROOM,
                     .height =
                         (grid->bounds.max.y - grid->bounds.min.y + 2 * ROOMS_MARGIN) * ROOM };

  if (!needs_stencil (grid))
    extent = (Extent){ mm_maze_figure_get_pitch (self, ROOM), MM_MAZE_OVERHANG * ROOM };
  if (self->square_walls)
    extent.pitch = (MmPitch){ SQUARE_WALL, SQUARE_WALL * SQUARE_ROOM_BITS };

  extent.rulers = mm_maze_figure_measure_rulers (self, extent.pitch);
  extent.width = mm_pitch_offset (extent.pitch, grid->columns) + 2 * extent.margin + extent.rulers;
  extent.height = mm_pitch_offset (extent.pitch, grid->rows) + 2 * extent.margin + extent.rulers;
  return extent;
}

/* Sets the bits of one line of a stencil that the walls among @blocks cover. */
static void
fill_stencil_line (guint8 *bits, const guint8 *blocks, int n_blocks, MmPitch pitch)
{
  const int widths[] = { (int) pitch.even, (int) pitch.odd };
  int x = 0;

  for (int column = 0; column < n_blocks; column++)
    for (int end = x + widths[column % 2]; x < end; x++)
      bits[x / 8] |= (blocks[column] == MM_BLOCK_WALL)
                     << (G_BYTE_ORDER == G_LITTLE_ENDIAN ? x % 8 : 7 - x % 8);
}

/* Draws the walls with a bit for each unit of @pitch, which is in whole numbers. */
static void
draw_stencil_walls (cairo_t *cr, const MmMazeGrid *grid, MmPitch pitch)
{
  cairo_surface_t *stencil = cairo_image_surface_create (
      CAIRO_FORMAT_A1, mm_pitch_offset (pitch, grid->columns), mm_pitch_offset (pitch, grid->rows));
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (stencil);
  gsize stride = cairo_image_surface_get_stride (stencil);
  guint8 *bits;

  cairo_surface_flush (stencil);
  bits = cairo_image_surface_get_data (stencil);
  for (int row = 0; row < grid->rows && bits != NULL; row++)
    {
      int top = mm_pitch_offset (pitch, row);

      fill_stencil_line (bits + top * stride, grid->blocks + (gsize) row * grid->columns,
                         grid->columns, pitch);
      for (int y = top + 1; y < mm_pitch_offset (pitch, row + 1); y++)
        memcpy (bits + y * stride, bits + top * stride, stride);
    }

  cairo_surface_mark_dirty (stencil);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  cairo_mask (cr, pattern);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (stencil);
}

static void
draw_stencil_solution (cairo_t *cr, const MmMazePath *path, MmPitch pitch, double width)
{
  const MmMazeScene scene = { .pitch = pitch };
  MmMazeCell cell = mm_maze_path_get_cell (path, 0);
  guint moves = mm_maze_path_get_moves (path);

  cairo_move_to (cr, mm_maze_scene_get_centre (&scene, cell.column),
                 mm_maze_scene_get_centre (&scene, cell.row));
  for (guint move = 0; move < moves; move++)
    {
      MmDirection direction = mm_maze_path_get_direction (path, move);

      cell = mm_maze_cell_step (cell, direction);
      if (move + 1 == moves || mm_maze_path_get_direction (path, move + 1) != direction)
        cairo_line_to (cr, mm_maze_scene_get_centre (&scene, cell.column),
                       mm_maze_scene_get_centre (&scene, cell.row));
    }

  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_stencil (const MmMazeFigure *self, cairo_t *cr, double radius)
{
  const MmMazePalette *palette = get_palette (self);
  const MmMazeGrid *grid = self->grid;
  cairo_matrix_t matrix;
  MmMazeCell cell;

  /* Cairo 1.16 writes a mask to SVG relative to the matrix under which the source was set. */
  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  mm_color_set_source (cr, palette->wall, 1);
  cairo_set_matrix (cr, &matrix);
  draw_stencil_walls (cr, grid, (MmPitch){ 1, 1 });

  mm_color_set_source (cr, palette->solution, 1);
  if (self->solution != NULL)
    draw_stencil_solution (cr, self->solution, (MmPitch){ 1, 1 },
                           MAX (grid->rows, grid->columns) * STENCIL_LINE);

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
draw_square_walls (const MmMazeFigure *self, cairo_t *cr, MmPitch pitch)
{
  const MmMazePalette *palette = get_palette (self);
  const MmMazeGrid *grid = self->grid;

  cairo_save (cr);
  cairo_scale (cr, SQUARE_WALL, SQUARE_WALL);
  mm_color_set_source (cr, palette->wall, 1);
  draw_stencil_walls (cr, grid, (MmPitch){ 1, SQUARE_ROOM_BITS });
  cairo_restore (cr);

  mm_color_set_source (cr, palette->solution, 1);
  if (self->solution != NULL)
    draw_stencil_solution (cr, self->solution, pitch, pitch.odd * SQUARE_LINE);

  mm_maze_paint_ends (cr, &(MmMazeScene){ grid, palette, pitch },
                      (cairo_rectangle_int_t){ 0, 0, mm_pitch_offset (pitch, grid->columns),
                                               mm_pitch_offset (pitch, grid->rows) });
}

static void
draw_vectors (const MmMazeFigure *self, cairo_t *cr, MmPitch pitch)
{
  g_autoptr (MmMazeLine) solution = mm_maze_figure_trace_solution (self);

  mm_maze_figure_draw_edge (self->grid, cr, pitch);

  mm_maze_paint (cr,
                 &(MmMazeScene){ self->grid, get_palette (self), pitch, .solution = solution,
                                 .values = mm_maze_figure_shows_values (self) },
                 NULL);
  mm_maze_figure_draw_rulers (self, cr, pitch);
}

/* Draws a maze with a tiling about the origin. A unit of @cr is @scale points. */
static void
draw_rooms (const MmMazeFigure *self, cairo_t *cr, double scale)
{
  g_autoptr (MmMazeLine) solution = mm_maze_figure_trace_solution (self);
  MmArea canvas = mm_maze_get_canvas (self->grid);

  cairo_translate (cr, -canvas.columns * ROOM / 2.0, -canvas.rows * ROOM / 2.0);
  mm_maze_paint (
      cr,
      &(MmMazeScene){ .grid = self->grid,
                      .palette = get_palette (self),
                      .pitch = { ROOM, ROOM },
                      .wall_width = MIN (self->wall_width / scale / ROOM, MAX_WALL_WIDTH),
                      .solution = solution },
      NULL);
}

static void
draw_centred_number (cairo_t *cr, PangoLayout *layout, int number, double x, double y)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  int width;
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_size (layout, &width, &height);
  cairo_move_to (cr, x - pango_units_to_double (width) / 2, y - pango_units_to_double (height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

gboolean
mm_maze_figure_shows_values (const MmMazeFigure *self)
{
  return self->values && self->grid->tiling == NULL &&
         MAX (self->grid->rows, self->grid->columns) <= MAX_SIDE_WITH_VALUES;
}

int
mm_maze_figure_measure_rulers (const MmMazeFigure *self, MmPitch pitch)
{
  return mm_maze_figure_shows_values (self) ? (int) ceil (pitch.odd * RULER_WIDTH) : 0;
}

void
mm_maze_figure_draw_rulers (const MmMazeFigure *self, cairo_t *cr, MmPitch pitch)
{
  const MmMazeScene scene = { self->grid, .pitch = pitch };
  double middle = -mm_maze_figure_measure_rulers (self, pitch) / 2.0;
  g_autoptr (PangoFontDescription) font = NULL;
  g_autoptr (PangoLayout) layout = NULL;

  if (!mm_maze_figure_shows_values (self))
    return;

  font = pango_font_description_from_string ("Sans");
  pango_font_description_set_absolute_size (font, pitch.odd * RULER_FONT_SIZE * PANGO_SCALE);
  layout = pango_cairo_create_layout (cr);
  pango_layout_set_font_description (layout, font);
  mm_color_set_source (cr, mm_maze_palette_get_paper ()->text, 1);

  for (int column = 0; column < self->grid->columns; column++)
    draw_centred_number (cr, layout, column, mm_maze_scene_get_centre (&scene, column), middle);
  for (int row = 0; row < self->grid->rows; row++)
    draw_centred_number (cr, layout, row, middle, mm_maze_scene_get_centre (&scene, row));
}

MmMazeLine *
mm_maze_figure_trace_solution (const MmMazeFigure *self)
{
  MmMazeLine *line;

  if (self->solution == NULL)
    return NULL;

  line = mm_maze_line_new (self->grid);
  mm_maze_line_set (line, self->solution, G_MAXUINT);
  return line;
}

MmPitch
mm_maze_figure_get_pitch (const MmMazeFigure *self, int room)
{
  /* A thin wall has no room for its value. */
  if (self->thin_walls && !mm_maze_figure_shows_values (self) &&
      mm_maze_grid_is_lattice (self->grid))
    return (MmPitch){ MAX (1, floor (room * 0.15)), room };

  return (MmPitch){ room, room };
}

void
mm_maze_figure_draw_edge (const MmMazeGrid *grid, cairo_t *cr, MmPitch pitch)
{
  if (mm_pitch_is_thin (pitch) || grid->tiling != NULL)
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
  if (self->grid->tiling == NULL)
    cairo_translate (cr, extent.margin + extent.rulers - extent.width / 2,
                     extent.margin + extent.rulers - extent.height / 2);

  if (self->grid->tiling != NULL)
    draw_rooms (self, cr, scale);
  else if (self->square_walls)
    draw_square_walls (self, cr, extent.pitch);
  else if (needs_stencil (self->grid))
    draw_stencil (self, cr, extent.margin);
  else
    draw_vectors (self, cr, extent.pitch);

  cairo_restore (cr);
}
