/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paper sizes and margins, and PDF and SVG documents that are drawn in memory. */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum
{
  MM_PAPER_A4,
  MM_PAPER_LETTER,
  MM_PAPER_A5,
  MM_PAPER_6X9, /* these two are the usual sizes of puzzle books, in inches */
  MM_PAPER_8_5X11,
} MmPaper;

/* The papers' names on the command line, NULL-terminated. */
extern const char *const mm_paper_ids[];

/* Returns a sheet of @paper in portrait orientation, in points. */
cairo_rectangle_t mm_paper_get_sheet (MmPaper paper);

/* Returns what lies within the margins of @sheet. */
cairo_rectangle_t mm_paper_get_content (cairo_rectangle_t sheet);

/* Each returns a context that draws a new document of the size of @sheet, in memory. */
cairo_t *mm_paper_begin_pdf (cairo_rectangle_t sheet, const char *title);
cairo_t *mm_paper_begin_svg (cairo_rectangle_t sheet);

/* Destroys such a context and returns its document, or NULL with the error that Cairo met. */
GBytes *mm_paper_finish (cairo_t *cr, GError **error);

/* Fails, with Cairo's reason, unless @status is success. */
gboolean mm_paper_check_status (cairo_status_t status, GError **error);
