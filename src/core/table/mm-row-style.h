/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-table-lines.h"

/* What the rows of a table look like, judged from a sample of them. It tells a row from the titles,
 * sizes and notes around it. Characters outside ASCII are known by their first byte. */
typedef struct
{
  gboolean occurs[256];
  gboolean common[256]; /* at least a twentieth of the cells */
  gboolean has_digits;
  gboolean has_spoilers;
  gsize length;    /* of a typical row, in characters */
  gsize words;     /* in a typical row */
  gsize indent;    /* the fewest spaces and separators before a row */
  gboolean ragged; /* the rows differ in their number of words, as when blanks are cells */
} MmRowStyle;

/* Samples the first rows that @lines hold. There must be at least one line. */
MmRowStyle mm_row_style_sample (const MmTableLines *lines);

/* Tells whether @line is a title or a note rather than a row. A doubtful line counts as a row,
 * where it causes an error instead of vanishing. */
gboolean mm_row_style_is_prose (const MmRowStyle *self, const MmTableLine *line);

/* Tells whether @character is a space, a separator or a quote, which stand between cells. */
static inline gboolean
mm_is_filler (char character)
{
  return character == ' ' || character == '\t' || character == ',' || character == ';' ||
         character == '"';
}

/* Returns @line less the fillers that a spreadsheet puts around a lone value. */
MmTableLine mm_table_line_strip (MmTableLine line);

/* Returns the number of words between the fillers of @line, or of its beginning if it is long. */
gsize mm_table_line_count_words (const MmTableLine *line);

/* Tells whether @line is empty, an empty row of a spreadsheet or the fence of a block of code. */
gboolean mm_table_line_is_empty (const MmTableLine *line);

/* Tells whether @line is one dash or the like repeated, as under a title. */
gboolean mm_table_line_is_underline (const MmTableLine *line);
