/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-book.h"
#include "mm-maze-generator.h"

#define MM_WORKSHEET_MAX_COUNT MM_BOOK_MAX_COUNT
#define MM_WORKSHEET_MAX_RINGS 50
#define MM_WORKSHEET_MAX_ROOMS 100 /* on a side; more would be too narrow for a pencil */

/* A printable set of numbered mazes, followed by their answer keys . */
typedef struct
{
  MmMazeRecipe recipe; /* its stream is ignored */
  int count;           /* of generated mazes */
  int per_page;        /* 1, 2, 4 or 6 */
  MmBookStyle style;
  gboolean grow;        /* from small and easy mazes to hard ones of the recipe's size */
  double wall_width;    /* in points; 0 for a width that suits the rooms */
  const GPtrArray *own; /* MmMazeGrid that come before the generated ones; borrowed, may be NULL */

  /* Set by mm_worksheet_choose_mazes(), which must run before anything is drawn. */
  guint64 streams[MM_WORKSHEET_MAX_COUNT]; /* the recipe's stream for each maze */
  int n_different;
} MmWorksheet;

/* Gives maze number N the stream N - 1, unless that repeats an earlier maze. A repeat is replaced
 * by a new maze for as long as one can be found. It fails as mm_maze_generate() does. */
gboolean mm_worksheet_choose_mazes (MmWorksheet *self, MmProgress *progress, GError **error);

/* Returns a sentence that says that some mazes are repeated, or NULL if all are different. Free it
 * with g_free(). */
char *mm_worksheet_describe_repeats (const MmWorksheet *self);

int mm_worksheet_count_pages (const MmWorksheet *self);

/* Draws page number @page, from 0, within the margins of @sheet. */
void
mm_worksheet_draw_page (const MmWorksheet *self, int page, cairo_t *cr, cairo_rectangle_t sheet);

/* Returns every page as a PDF document, or NULL with @error. */
GBytes *mm_worksheet_write_pdf (const MmWorksheet *self,
                                MmPaper paper,
                                MmProgress *progress,
                                GError **error);
