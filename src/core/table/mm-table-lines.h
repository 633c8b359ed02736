/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-symbol-grid.h"

G_BEGIN_DECLS

typedef struct
{
  const char *text; /* not NUL-terminated, and without trailing white space */
  gsize length;
  const char *place; /* in the source: @text, unless that is a shorter, unescaped copy */
} MmTableLine;

/* The lines of a drawing. It never starts or ends with an empty one. */
struct _MmTableLines
{
  const MmTableLine *items;
  gsize count;
};

/* Appends the lines of @text, written at @place, to @lines, an array of MmTableLine. Fails as soon
 * as they are too many for a maze. */
gboolean mm_table_lines_split (GArray *lines,
                               MmTextSource *source,
                               const char *text,
                               gsize length,
                               const char *place,
                               GError **error);

/* Reads @lines, less any title, size or legend above them, in whichever layout they have. Returns a
 * finished grid, or NULL. */
MmSymbolGrid *mm_table_lines_read (GArray *lines, MmTextSource *source, GError **error);

/* Returns the number of spaces with which every line that is not empty begins. */
gsize mm_table_lines_get_indent (const MmTableLines *self);

/* Returns one of @n lines spread evenly over @self, for a quick look at a long file. */
static inline const MmTableLine *
mm_table_lines_sample (const MmTableLines *self, gsize index, gsize n)
{
  return &self->items[n > 1 ? index * (self->count - 1) / (n - 1) : 0];
}

gboolean mm_table_scan_delimited (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);
gboolean mm_table_scan_characters (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

G_END_DECLS
