/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-marks.h"

#include <math.h>

#include "mm-glyphs.h"
#include "mm-numbers.h"

#define MIN_RING 20
#define POINTER_HALO 14

static int
get_pen (int size)
{
  return CLAMP ((int) lround (size * 0.07), 2, 10);
}

cairo_rectangle_int_t
mm_mark_measure_ring (const cairo_rectangle_int_t *cell)
{
  int reach = MAX (get_pen (cell->width), (MIN_RING - cell->width) / 2) + 1;

  return (cairo_rectangle_int_t){ cell->x - reach, cell->y - reach, cell->width + 2 * reach,
                                  cell->height + 2 * reach };
}

/* Strokes a line @pen wide that lies @inset within @box. */
static void
outline (cairo_t *cr, const cairo_rectangle_int_t *box, int inset, int pen, double radius)
{
  double middle = inset + pen / 2.0;

  mm_glyph_add_box (cr, box->x + middle, box->y + middle, box->width - 2 * middle,
                    box->height - 2 * middle, radius);
  cairo_set_line_width (cr, pen);
  cairo_stroke (cr);
}

void
mm_mark_draw_ring (cairo_t *cr,
                   const MmBoardPalette *palette,
                   const cairo_rectangle_int_t *cell,
                   MmHintKind kind)
{
  cairo_rectangle_int_t box = mm_mark_measure_ring (cell);
  int pen = get_pen (cell->width);
  double radius = cell->width * 0.26 + pen / 2.0;
  MmColor color = kind == MM_HINT_SAFE                            ? palette->safe
                  : kind == MM_HINT_GUESS || kind == MM_HINT_MINE ? palette->risky
                                                                  : palette->deadly;

  mm_color_set_source (cr, palette->open, 1);
  outline (cr, &box, 0, pen + 2, radius);
  mm_color_set_source (cr, color, 1);
  outline (cr, &box, 1, pen, radius);
}

static gboolean
is_beside_numbers (GHashTable *neighborhood, MmCell cell)
{
  return cell.x >= 0 && cell.y >= 0 &&
         g_hash_table_contains (neighborhood, GUINT_TO_POINTER (cell.y << 16 | cell.x));
}

/* Adds the sides of @cell that bound the @neighborhood, with rounded outer corners. */
static void
add_boundary (cairo_t *cr, GHashTable *neighborhood, MmCell cell, double size)
{
  static const MmCell steps[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  double half = size / 2;
  double radius = size / 3;
  gboolean outside[4];

  for (int side = 0; side < 4; side++)
    outside[side] = !is_beside_numbers (neighborhood,
                                        (MmCell){ cell.x + steps[side].x, cell.y + steps[side].y });

  for (int side = 0; side < 4; side++)
    {
      if (!outside[side])
        continue;

      cairo_save (cr);
      cairo_translate (cr, cell.x * size + half, cell.y * size + half);
      cairo_rotate (cr, side * G_PI / 2);
      cairo_move_to (cr, outside[(side + 3) % 4] ? radius - half : -half, -half);
      if (outside[(side + 1) % 4])
        cairo_arc (cr, half - radius, radius - half, radius, -G_PI / 2, 0);
      else
        cairo_line_to (cr, half, -half);
      cairo_restore (cr);
    }
}

static void
draw_neighborhood (cairo_t *cr,
                   const MmBoardPalette *palette,
                   const MmProofMarks *proof,
                   double pen,
                   double opacity)
{
  g_autoptr (GHashTable) neighborhood = g_hash_table_new (NULL, NULL);
  double size = proof->size;
  GHashTableIter iter;
  gpointer key;

  for (guint i = 0; i < proof->n_numbers; i++)
    for (int y = proof->numbers[i].y - 1; y <= proof->numbers[i].y + 1; y++)
      for (int x = proof->numbers[i].x - 1; x <= proof->numbers[i].x + 1; x++)
        if (mm_cell_is_within ((MmCell){ x, y }, proof->columns, proof->rows))
          g_hash_table_add (neighborhood, GUINT_TO_POINTER (y << 16 | x));

  g_hash_table_iter_init (&iter, neighborhood);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    add_boundary (cr, neighborhood,
                  (MmCell){ GPOINTER_TO_INT (key) & 0xffff, GPOINTER_TO_INT (key) >> 16 }, size);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 2 * pen);
  mm_color_set_source (cr, palette->open, opacity);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (double[]){ size / 6, size / 6 }, 2, size / 4);
  cairo_set_line_width (cr, pen);
  mm_color_set_source (cr, palette->proof, opacity);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* A shared cell carries two linked rings, in the colour of the rings round the numbers. They keep
 * to its top, so that a mine or a flag under them can still be seen. */
static void
draw_shared_cell (cairo_t *cr,
                  const MmBoardPalette *palette,
                  MmCell cell,
                  double size,
                  double opacity)
{
  mm_glyph_add_box (cr, (cell.x + 0.23) * size, (cell.y + 0.04) * size, 0.54 * size, 0.38 * size,
                    0.19 * size);
  mm_color_set_source (cr, palette->open, opacity);
  cairo_fill (cr);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, (cell.x + 0.5 + side * 0.075) * size, (cell.y + 0.23) * size, 0.12 * size, 0,
                 2 * G_PI);
    }
  cairo_set_line_width (cr, MAX (1, size * 0.045));
  mm_color_set_source (cr, palette->proof, opacity);
  cairo_stroke (cr);
}

void
mm_mark_draw_proof (cairo_t *cr,
                    const MmBoardPalette *palette,
                    const MmProofMarks *proof,
                    double progress)
{
  double size = proof->size;
  double pen = size < 18 ? 1 : MAX (2, round (size * 0.06));
  double left_to_go = pow (1 - progress, 3);

  if (size >= MM_MIN_DETAILED_CELL)
    draw_neighborhood (cr, palette, proof, pen, 1 - left_to_go);
  for (guint i = 0; i < proof->n_shared && size >= MM_MIN_DETAILED_CELL; i++)
    draw_shared_cell (cr, palette, proof->shared[i], size, 1 - left_to_go);

  for (guint i = 0; i < proof->n_numbers; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, (proof->numbers[i].x + 0.5) * size, (proof->numbers[i].y + 0.5) * size,
                 size * (0.43 + 0.6 * left_to_go), 0, 2 * G_PI);
    }
  cairo_set_line_width (cr, pen);
  mm_color_set_source (cr, palette->proof, 1 - 0.6 * left_to_go);
  cairo_stroke (cr);
}

void
mm_mark_draw_hover (cairo_t *cr, const cairo_rectangle_int_t *cell)
{
  mm_glyph_add_box (cr, cell->x + 1, cell->y + 1, cell->width - 2, cell->height - 2,
                    cell->width * 0.2);
  mm_color_set_source (cr, 0xffffff, 0.12);
  cairo_fill (cr);
}

cairo_rectangle_int_t
mm_mark_measure_pointer (double x, double y, int scale)
{
  int reach = (POINTER_HALO + 1) * scale;

  return (cairo_rectangle_int_t){ (int) x - reach, (int) y - reach, 3 * reach, 3 * reach };
}

void
mm_mark_draw_pointer (cairo_t *cr, double x, double y, int scale)
{
  static const double arrow[][2] = { { 0, 0 },     { 0, 17 },     { 4.2, 13.2 }, { 7, 19.5 },
                                     { 10, 18.2 }, { 7.3, 12.2 }, { 12.6, 12.2 } };

  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);

  cairo_arc (cr, 0, 0, POINTER_HALO, 0, 2 * G_PI);
  mm_color_set_source (cr, 0xffc83c, 0.45);
  cairo_fill (cr);

  for (gsize i = 0; i < G_N_ELEMENTS (arrow); i++)
    cairo_line_to (cr, arrow[i][0], arrow[i][1]);
  cairo_close_path (cr);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  mm_color_set_source (cr, 0xffffff, 1);
  cairo_stroke_preserve (cr);
  mm_color_set_source (cr, 0x1c2028, 1);
  cairo_fill (cr);
}

void
mm_mark_draw_trace (cairo_t *cr,
                    const MmBoardPalette *palette,
                    const MmTrackSample *samples,
                    guint n_samples,
                    double size,
                    int scale)
{
  double unit = size / MM_TRACK_UNITS;

  for (guint i = 0; i < n_samples; i++)
    cairo_line_to (cr, samples[i].x * unit, samples[i].y * unit);

  /* The wider line under it keeps the trace visible on covered cells too. */
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_width (cr, 3.5 * scale);
  mm_color_set_source (cr, palette->open, 0.6);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 1.5 * scale);
  mm_color_set_source (cr, palette->proof, 0.9);
  cairo_stroke (cr);

  for (guint i = 1; i < n_samples; i++)
    if (samples[i].press != MM_PRESS_NONE && samples[i - 1].press == MM_PRESS_NONE)
      {
        cairo_new_sub_path (cr);
        cairo_arc (cr, samples[i].x * unit, samples[i].y * unit, 3.0 * scale, 0, 2 * G_PI);
      }
  cairo_fill (cr);
}

/* A disc of the open cell's colour covers the digit in every theme, and stays clear of the
 * coastline. */
void
mm_mark_dim_numbers (cairo_t *cr,
                     const MmBoardPalette *palette,
                     MmBoard *board,
                     MmCellRect cells,
                     double size)
{
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  mm_color_set_source (cr, palette->open, 0.68);

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if (mm_number_is_finished (board, (MmCell){ x, y }))
        {
          cairo_arc (cr, (x + 0.5) * size, (y + 0.5) * size, 0.39 * size, 0, 2 * G_PI);
          cairo_fill (cr);
        }
}
