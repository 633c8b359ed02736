/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-text-source.h"

typedef struct
{
  const char *text; /* not NUL-terminated, and without trailing white space */
  gsize length;
  const char *place; /* in the source: @text, unless that is a shorter, unescaped copy */
  gsize trailing;    /* the number of white space characters that follow @text on its line */
} MmTableLine;

/* A run of consecutive lines. */
struct _MmTableLines
{
  const MmTableLine *items;
  gsize count;
};

/* Appends the lines of @text, written at @place, to @lines, an array of MmTableLine. Fails as soon
 * as they are too many for a table. */
gboolean mm_table_lines_split (GArray *lines,
                               MmTextSource *source,
                               const char *text,
                               gsize length,
                               const char *place,
                               GError **error);

/* Reads @lines as one table, in whichever layout they have, less any title, size or legend above
 * them. Returns a finished grid, which may be empty, or NULL. */
MmSymbolGrid *mm_table_lines_read (GArray *lines, MmTextSource *source, GError **error);

/* Adds a finished MmSymbolGrid to @grids for each table in @lines. A damaged table is added with
 * its `error` set. Fails only past a limit or when it is cancelled. */
gboolean
mm_table_lines_read_all (GArray *lines, MmTextSource *source, GPtrArray *grids, GError **error);

/* Returns the number of spaces with which every line that is not empty begins. */
gsize mm_table_lines_get_indent (const MmTableLines *self);

/* Returns one of @n lines spread evenly over @self, for a quick look at a long file. */
static inline const MmTableLine *
mm_table_lines_sample (const MmTableLines *self, gsize index, gsize n)
{
  return &self->items[n > 1 ? index * (self->count - 1) / (n - 1) : 0];
}

/* Returns @line without its first @count bytes. */
static inline MmTableLine
mm_table_line_skip (MmTableLine line, gsize count)
{
  count = MIN (count, line.length);
  return (MmTableLine){ line.text + count, line.length - count, line.place + count, line.trailing };
}
