/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-style.h"
#include "mm-hint.h"
#include "mm-record.h"

/* These functions draw hints and a replay's pointer above the cells, in device pixels. Each
 * "measure" function returns the pixels that its "draw" function may touch. */

/* Rings the cell that a hint of @kind is about. The ring has a minimum size, to stay visible. */
void mm_mark_draw_ring (cairo_t *cr,
                        const MmBoardPalette *palette,
                        const cairo_rectangle_int_t *cell,
                        MmHintKind kind);
cairo_rectangle_int_t mm_mark_measure_ring (const cairo_rectangle_int_t *cell);

/* The numbers that prove a hint, on a board of @columns × @rows cells that are @size wide. */
typedef struct
{
  const MmCell *numbers;
  guint n_numbers;
  int columns;
  int rows;
  double size;
  const MmCell *shared; /* the covered cells that several of the numbers touch */
  guint n_shared;
} MmProofMarks;

/* Rings the numbers, marks the shared cells and draws a dashed line around the neighbours. It stays
 * within two cells of a number. The rings contract into place as @progress runs from 0 to 1. */
void mm_mark_draw_proof (cairo_t *cr,
                         const MmBoardPalette *palette,
                         const MmProofMarks *proof,
                         double progress);

/* Dims the finished numbers among @cells of @board, which are @size wide and already painted. */
void mm_mark_dim_numbers (cairo_t *cr,
                          const MmBoardPalette *palette,
                          MmBoard *board,
                          MmCellRect cells,
                          double size);

/* Lightens the covered cell under the pointer. */
void mm_mark_draw_hover (cairo_t *cr, const cairo_rectangle_int_t *cell);

/* Draws the way that a replay's pointer took through the @n_samples @samples, on cells that are
 * @size wide, with a dot at each press. */
void mm_mark_draw_trace (cairo_t *cr,
                         const MmBoardPalette *palette,
                         const MmTrackSample *samples,
                         guint n_samples,
                         double size,
                         int scale);

/* Draws a replay's pointer with its tip at (@x, @y), on a screen of that @scale. */
void mm_mark_draw_pointer (cairo_t *cr, double x, double y, int scale);
cairo_rectangle_int_t mm_mark_measure_pointer (double x, double y, int scale);
