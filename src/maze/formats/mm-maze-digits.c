/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rows of the classroom's digits. They are read as any other character art. */

#include "config.h"

#include "mm-maze-digits.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-source.h"

/* Without both ends, or without a wall in its border, a grid leaves the reader to guess. */
static gboolean
speaks_for_itself (const MmMazeGrid *grid)
{
  gboolean has_border = memchr (grid->blocks, MM_BLOCK_WALL, (gsize) grid->columns) != NULL;

  return has_border && MIN (grid->rows, grid->columns) >= 3 &&
         mm_maze_describe_missing_ends (grid) == NULL;
}

static char *
write_row (char *out, const guint8 *blocks, gsize columns, const char *between)
{
  gsize i = 0;

  for (; between[0] == '\0' && i + sizeof (guint64) < columns; i += sizeof (guint64))
    {
      guint64 word;

      memcpy (&word, blocks + i, sizeof word);
      word += G_GUINT64_CONSTANT (0x0101010101010101) * '0';
      memcpy (out, &word, sizeof word);
      out += sizeof word;
    }

  for (; i < columns; i++)
    {
      *out++ = (char) ('0' + blocks[i]);
      for (const char *p = between; *p != '\0' && i + 1 < columns; p++)
        *out++ = *p;
    }

  return out;
}

GBytes *
mm_maze_write_digits (const MmMazeGrid *grid, const MmDigitsStyle *style)
{
  const char *note = speaks_for_itself (grid) ? "" : MM_MAZE_EXACT_NOTE "\n";
  gsize columns = (gsize) grid->columns;
  gsize row_size = columns * (1 + strlen (style->between_cells)) + strlen (style->between_rows);
  char *text = g_malloc (strlen (note) + strlen (style->opening) + (gsize) grid->rows * row_size +
                         strlen (style->closing) + 1);
  char *out = g_stpcpy (g_stpcpy (text, note), style->opening);

  for (int row = 0; row < grid->rows; row++)
    {
      out = write_row (out, grid->blocks + (gsize) row * columns, columns, style->between_cells);
      out = g_stpcpy (out, row + 1 < grid->rows ? style->between_rows : style->closing);
    }

  return g_bytes_new_take (text, (gsize) (out - text));
}

static GBytes *
write_digits (const MmMazeGrid *grid, const char *name)
{
  return mm_maze_write_digits (grid, &(MmDigitsStyle){ "", "", "\n", "\n" });
}

const MmMazeFormat mm_maze_format_digits = {
  .name = N_ ("Rows of digits"),
  .extension = "txt",
  .write = write_digits,
};
