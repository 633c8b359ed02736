/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-sheet.h"

G_BEGIN_DECLS

typedef struct
{
  const char *text; /* not NUL-terminated, and without trailing white space */
  gsize length;
  const char *place; /* in the source: @text, unless that is a shorter, unescaped copy */
} MmMazeLine;

/* The lines of a drawing. It never starts or ends with an empty one. */
struct _MmMazeLines
{
  const MmMazeLine *items;
  gsize count;
};

/* Appends the lines of @text, written at @place, to @lines, an array of MmMazeLine. Fails as soon
 * as they are too many for a maze. */
gboolean mm_maze_lines_split (GArray *lines,
                              const char *text,
                              gsize length,
                              const char *place,
                              GError **error);

/* Reads @lines, less any title, size or legend above them, in whichever layout they have. Returns a
 * finished sheet, or NULL. */
MmMazeSheet *mm_maze_lines_read (GArray *lines, MmMazeSource *source, GError **error);

/* Returns the number of spaces with which every line that is not empty begins. */
gsize mm_maze_lines_get_indent (const MmMazeLines *self);

/* Returns one of @n lines spread evenly over @self, for a quick look at a long file. */
static inline const MmMazeLine *
mm_maze_lines_sample (const MmMazeLines *self, gsize index, gsize n)
{
  return &self->items[n > 1 ? index * (self->count - 1) / (n - 1) : 0];
}

G_END_DECLS
