/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-marks.h"

#include <math.h>

#include "mm-glyphs.h"
#include "mm-sprite.h"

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
  double radius = mm_sprite_get_radius (palette, cell->width) + pen / 2.0;
  MmColor color = kind == MM_HINT_SAFE                            ? palette->safe
                  : kind == MM_HINT_GUESS || kind == MM_HINT_MINE ? palette->risky
                                                                  : palette->deadly;

  mm_color_set_source (cr, palette->open, 1);
  outline (cr, &box, 0, pen + 2, radius);
  mm_color_set_source (cr, color, 1);
  outline (cr, &box, 1, pen, radius);
}

void
mm_mark_draw_proof (cairo_t *cr, const MmBoardPalette *palette, const cairo_rectangle_int_t *cell)
{
  int pen = cell->width < 18 ? 1 : MAX (2, (int) lround (cell->width * 0.06));
  int inset = (int) lround (cell->width * 0.07);

  mm_color_set_source (cr, palette->proof, 1);
  outline (cr, cell, inset, pen, mm_sprite_get_radius (palette, cell->width) * 0.7);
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
