/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a maze as the classroom's digits: in plain rows, as CSV or as a Python list. */

#include <glib/gi18n.h>
#include <string.h>

#include "mm-graph-format.h"
#include "mm-maze-format.h"

#define MAX_NAME_LENGTH 80
#define MAX_SPACED_COLUMNS 1000
#define BAND_ROWS 32

/* What a format puts around the digits. */
typedef struct
{
  const char *opening;
  const char *between_cells;
  const char *between_rows;
  const char *closing;
} DigitsStyle;

/* Without both ends, or with hardly any wall in its border, a grid leaves the reader to guess. */
static gboolean
speaks_for_itself (const MmMazeGrid *grid)
{
  int walls = 0;

  /* Four cells that read 0, 1, 2, 3 would pass for a spreadsheet's labels. */
  if (grid->blocks[0] == MM_BLOCK_FREE && (grid->rows == 4 || grid->columns == 4))
    return FALSE;

  for (int column = 0; column < grid->columns; column++)
    walls += !mm_maze_grid_is_open (grid, (MmMazeCell){ 0, column }) +
             !mm_maze_grid_is_open (grid, (MmMazeCell){ grid->rows - 1, column });

  return walls > 2 && memchr (grid->blocks, MM_BLOCK_WALL, (gsize) grid->columns) != NULL &&
         MIN (grid->rows, grid->columns) >= 3 && mm_maze_describe_missing_ends (grid) == NULL;
}

static char *
write_row (char *out, const guint8 *blocks, gsize columns, const char *between)
{
  gboolean is_packed = between[0] == '\0';
  gsize i = 0;

  for (; is_packed && i + sizeof (guint64) < columns; i += sizeof (guint64))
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

/* Returns MM_MAZE_EXACT_NOTE as a line if @grid would otherwise be read as another maze. */
static const char *
get_note (const MmMazeGrid *grid)
{
  return speaks_for_itself (grid) ? "" : MM_MAZE_EXACT_NOTE "\n";
}

static GBytes *
write_rows (const MmMazeGrid *grid, const DigitsStyle *style)
{
  const char *note = get_note (grid);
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
  return write_rows (grid, &(DigitsStyle){ "", "", "\n", "\n" });
}

void
mm_maze_print_digits (const MmMazeGrid *grid, FILE *file)
{
  gsize columns = (gsize) grid->columns;
  g_autofree char *band = g_malloc (BAND_ROWS * (columns + 1));

  fputs (get_note (grid), file);
  for (int top = 0; top < grid->rows; top += BAND_ROWS)
    {
      char *out = band;

      for (int row = top; row < MIN (top + BAND_ROWS, grid->rows); row++)
        {
          out = write_row (out, grid->blocks + (gsize) row * columns, columns, "");
          *out++ = '\n';
        }
      fwrite (band, 1, (gsize) (out - band), file);
    }
}

const MmMazeFormat mm_maze_format_digits = {
  .name = N_("Rows of digits"),
  .extension = "txt",
  .write = write_digits,
};

static GBytes *
write_csv (const MmMazeGrid *grid, const char *name)
{
  return write_rows (grid, &(DigitsStyle){ "", ",", "\n", "\n" });
}

const MmMazeFormat mm_maze_format_csv = {
  .name = N_("Spreadsheet (CSV)"),
  .extension = "csv",
  .write = write_csv,
};

/* Returns @name as a variable's name. */
static char *
make_identifier (const char *name)
{
  static const char keywords[] =
      " False None True and as assert async await break class continue def del elif else except"
      " finally for from global if import in is lambda nonlocal not or pass raise return try while"
      " with yield ";
  g_autofree char *ascii = g_str_to_ascii (name != NULL ? name : "", "C");
  g_autofree char *word = g_strconcat (" ", ascii, " ", NULL);

  if (!g_ascii_isalpha (ascii[0]) || strlen (ascii) > MAX_NAME_LENGTH ||
      strstr (keywords, word) != NULL)
    return g_strdup ("maze");

  return g_strcanon (g_steal_pointer (&ascii), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
}

static GBytes *
write_python (const MmMazeGrid *grid, const char *name)
{
  g_autofree char *variable = make_identifier (name);
  g_autofree char *opening = g_strconcat (variable, " = [\n    [", NULL);

  /* With spaces, the largest mazes would pass the limit on a file's size. */
  return write_rows (grid, &(DigitsStyle){ opening, grid->columns > MAX_SPACED_COLUMNS ? "," : ", ",
                                           "],\n    [", "],\n]\n" });
}

const MmMazeFormat mm_maze_format_python = {
  .name = N_("Python list"),
  .extension = "py",
  .write = write_python,
};

static GBytes *
write_json (const MmMazeGrid *grid, const char *name)
{
  return mm_graph_format_write (grid);
}

const MmMazeFormat mm_maze_format_json = {
  .name = N_("Rooms and doors (JSON)"),
  .extension = "json",
  .holds_rooms = TRUE,
  .write = write_json,
};

const MmMazeFormat *const mm_maze_formats[] = {
  &mm_maze_format_python, &mm_maze_format_digits, &mm_maze_format_csv, &mm_maze_format_json, NULL,
};
