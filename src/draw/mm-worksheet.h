/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-generator.h"
#include "mm-paper.h"

G_BEGIN_DECLS

#define MM_WORKSHEET_MAX_COUNT 500
#define MM_WORKSHEET_MAX_ROOMS 100 /* a side: beyond, no pencil fits between the walls */

/* Numbered mazes to hand out, then their answer keys, as many to a page. */
typedef struct
{
  MmMazeRecipe recipe; /* maze number N is its stream N - 1 */
  int count;
  int per_page; /* 1, 2, 4 or 6 */
} MmWorksheet;

int mm_worksheet_count_pages (const MmWorksheet *self);

/* Draws page number @page, from 0, within the margins of @sheet. */
void
mm_worksheet_draw_page (const MmWorksheet *self, int page, cairo_t *cr, cairo_rectangle_t sheet);

/* Returns every page as a PDF document, or NULL with @error. */
GBytes *mm_worksheet_write_pdf (const MmWorksheet *self,
                                MmPaper paper,
                                MmProgress *progress,
                                GError **error);

G_END_DECLS
