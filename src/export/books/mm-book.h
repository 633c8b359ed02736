/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pages of a book of puzzles: headers, footers, margins and the places of the puzzles. The
 * puzzles come first and their answer keys follow. What a puzzle is, is left to the caller. */

#pragma once

#include "mm-paper.h"
#include "mm-progress.h"

#define MM_BOOK_MAX_COUNT 500
#define MM_BOOK_MAX_TITLE 80   /* characters */
#define MM_BOOK_MAX_BINDING 30 /* millimetres */

/* The room that a puzzle leaves for its captions, above and below together, in points. */
#define MM_BOOK_CAPTION_HEIGHT 24

typedef enum
{
  MM_ANSWER_KEYS_FULL, /* laid out as the puzzles are */
  MM_ANSWER_KEYS_SMALL,
  MM_ANSWER_KEYS_NONE,
} MmAnswerKeys;

/* What the user can choose about the pages. A zeroed one gives plain worksheets. */
typedef struct
{
  char title[4 * MM_BOOK_MAX_TITLE + 1]; /* UTF-8; empty for the usual one */
  gboolean title_page;
  double binding; /* millimetres added to the inner margin, which is on the left of page 1 */
  gboolean no_name_line;
  gboolean no_footer; /* the page numbers stay */
  gboolean monochrome;
  MmAnswerKeys answer_keys;
} MmBookStyle;

/* Every field is borrowed. */
typedef struct
{
  const MmBookStyle *style;
  const char *usual_title;
  const char *footer;
  int count;
  int per_page;
  double aspect; /* the usual ratio of a puzzle's width to its height */

  /* Draws puzzle number @index, from 0, or its answer, within @slot. */
  void (
      *draw) (gconstpointer data, int index, gboolean answer, cairo_t *cr, cairo_rectangle_t slot);
  gconstpointer data;
} MmBook;

typedef enum
{
  MM_BOOK_TEXT_COVER,
  MM_BOOK_TEXT_TITLE,
  MM_BOOK_TEXT_CAPTION,
  MM_BOOK_TEXT_LABEL,
  MM_BOOK_TEXT_SMALL,
  MM_BOOK_TEXT_NOTE,
} MmBookText;

/* Writes plain @text on the baseline @y. @align is 0 to put its left edge at @x, and 1 to put its
 * right edge there. */
void mm_book_draw_text (cairo_t *cr,
                        MmBookText kind,
                        const char *text,
                        double x,
                        double y,
                        double align);

/* Returns the largest rectangle of @aspect in the middle of @slot that leaves room for captions. */
cairo_rectangle_t mm_book_fit (cairo_rectangle_t slot, double aspect);

int mm_book_count_pages (const MmBook *self);

/* Draws page number @page, from 0, within the margins of @sheet. */
void mm_book_draw_page (const MmBook *self, int page, cairo_t *cr, cairo_rectangle_t sheet);

/* Returns every page as a PDF document, or NULL with @error. */
GBytes *mm_book_write_pdf (const MmBook *self, MmPaper paper, MmProgress *progress, GError **error);
