/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-overlay.h"

/* From this many logical pixels on, a ticked cell is easy to find without a ring. */
#define MIN_CELL_WITHOUT_RING 18

/* A longer trace would hide the numbers, and take too long to draw at each frame. */
#define TRACE_MS 5000

static GdkRectangle
get_cell_pixels (MmGridView *grid, MmCell cell)
{
  return mm_grid_view_cells_to_pixels (grid, &(GdkRectangle){ cell.x, cell.y, 1, 1 });
}

static void
add_proof (MmGridView *grid,
           GtkSnapshot *snapshot,
           const MmBoardPalette *palette,
           const MmProofMarks *proof,
           double progress)
{
  GdkRectangle cells = { proof->numbers[0].x, proof->numbers[0].y, 1, 1 };
  GdkRectangle pixels;
  cairo_t *cr;

  for (guint i = 0; i < proof->n_numbers; i++)
    gdk_rectangle_union (
        &cells, &(GdkRectangle){ proof->numbers[i].x - 2, proof->numbers[i].y - 2, 5, 5 }, &cells);
  pixels = mm_grid_view_cells_to_pixels (grid, &cells);

  cr = mm_grid_view_begin_overlay (grid, snapshot, &pixels);
  if (cr != NULL)
    mm_mark_draw_proof (cr, palette, proof, progress);
  g_clear_pointer (&cr, cairo_destroy);
}

void
mm_board_overlay_add_hint (MmGridView *grid,
                           GtkSnapshot *snapshot,
                           const MmBoardPalette *palette,
                           MmBoardSize size,
                           const MmHint *hint,
                           double progress)
{
  MmProofMarks proof = { .numbers = (const MmCell *) hint->numbers->data,
                         .n_numbers = hint->numbers->len,
                         .shared = (const MmCell *) hint->shared->data,
                         .n_shared = hint->shared->len,
                         .columns = size.width,
                         .rows = size.height,
                         .size = mm_grid_view_get_pitch (grid).odd };
  GdkRectangle cell = get_cell_pixels (grid, hint->cell);
  GdkRectangle ring = mm_mark_measure_ring (&cell);
  cairo_t *cr;

  if (proof.n_numbers > 0 && proof.size > 2)
    add_proof (grid, snapshot, palette, &proof, progress);

  if (hint->kind == MM_HINT_CLUE)
    return;
  if (hint->kind == MM_HINT_SAFE &&
      proof.size >= MIN_CELL_WITHOUT_RING * gtk_widget_get_scale_factor (GTK_WIDGET (grid)))
    return;

  cr = mm_grid_view_begin_overlay (grid, snapshot, &ring);
  if (cr != NULL)
    mm_mark_draw_ring (cr, palette, &cell, hint->kind);
  g_clear_pointer (&cr, cairo_destroy);
}

void
mm_board_overlay_add_trace (MmGridView *grid,
                            GtkSnapshot *snapshot,
                            const MmBoardPalette *palette,
                            const MmRecord *record,
                            gint64 time_ms)
{
  guint first = MAX (mm_record_count_samples_until (record, time_ms - TRACE_MS), 1) - 1;
  guint end = mm_record_count_samples_until (record, time_ms);
  GdkRectangle cells = mm_grid_view_get_visible_cells (grid);
  GdkRectangle pixels = mm_grid_view_cells_to_pixels (grid, &cells);
  cairo_t *cr = end > first + 1 ? mm_grid_view_begin_overlay (grid, snapshot, &pixels) : NULL;

  if (cr != NULL)
    mm_mark_draw_trace (cr, palette, &g_array_index (record->track, MmTrackSample, first),
                        end - first, mm_grid_view_get_pitch (grid).odd,
                        gtk_widget_get_scale_factor (GTK_WIDGET (grid)));
  g_clear_pointer (&cr, cairo_destroy);
}

void
mm_board_overlay_add_pointer (MmGridView *grid, GtkSnapshot *snapshot, double x, double y)
{
  double size = mm_grid_view_get_pitch (grid).odd;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (grid));
  GdkRectangle pixels = mm_mark_measure_pointer (x * size, y * size, scale);
  cairo_t *cr = mm_grid_view_begin_overlay (grid, snapshot, &pixels);

  if (cr != NULL)
    mm_mark_draw_pointer (cr, x * size, y * size, scale);
  g_clear_pointer (&cr, cairo_destroy);
}

void
mm_board_overlay_add_hover (MmGridView *grid, GtkSnapshot *snapshot, MmCell cell)
{
  GdkRectangle pixels = get_cell_pixels (grid, cell);
  cairo_t *cr = pixels.width >= MM_MIN_SYMBOL_CELL
                    ? mm_grid_view_begin_overlay (grid, snapshot, &pixels)
                    : NULL;

  if (cr != NULL)
    mm_mark_draw_hover (cr, &pixels);
  g_clear_pointer (&cr, cairo_destroy);
}
