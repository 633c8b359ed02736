/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes random mazes with random mixes of the conventions found in people's files, and reads them
 * back.
 */

#include <string.h>

#include "mm-maze-generator.h"
#include "mm-random.h"
#include "mm-test-reading.h"

#define PICK(random, array) ((array)[mm_random_below ((random), G_N_ELEMENTS (array))])
#define ONE_IN(random, n) (mm_random_below ((random), (n)) == 0)

typedef struct
{
  MmRandom *random;
  MmMazeGrid *grid;
  const char *symbols[4]; /* by MmBlock */
  gboolean has_markers;
  GString *text;
} Sample;

/* Mazes without markers keep the generator's two openings, which the reader then takes for ends. */
static void
make_maze (Sample *self)
{
  MmMazeRecipe recipe = { .width = 2 + (int) mm_random_below (self->random, 11),
                          .height = 2 + (int) mm_random_below (self->random, 11),
                          .loops = ONE_IN (self->random, 3) ? 40 : 0,
                          .seed = mm_random_next (self->random) };
  MmMazeGrid *grid = self->grid = mm_maze_generate (&recipe, NULL, NULL);
  int column = 1 + 2 * (int) mm_random_below (self->random, (guint32) recipe.width);

  self->has_markers = !ONE_IN (self->random, 6);
  if (!self->has_markers)
    return;

  if (ONE_IN (self->random, 2))
    {
      mm_maze_grid_set (grid, (MmMazeCell){ 1, 0 }, MM_BLOCK_WALL);
      mm_maze_grid_set (grid, (MmMazeCell){ ONE_IN (self->random, 2), column }, MM_BLOCK_START);
    }
  if (ONE_IN (self->random, 3))
    mm_maze_grid_set (grid, (MmMazeCell){ grid->rows - 1 - ONE_IN (self->random, 2), column },
                      MM_BLOCK_EXIT);
}

static void
choose_symbols (Sample *self)
{
  static const char *const walls[] = { "1", "#", "*", "X", "x", "█", "0",
                                       "2", "8", "@", "W", "%", "+", "o" };
  static const char *const floors[] = { "0", " ", " ", ".", "1", "O", "=", "-", "_", "·" };
  static const char *const pairs[][2] = {
    { "2", "3" }, { "S", "E" }, { "S", "G" }, { "S", "F" }, { "A", "B" }, { "D", "A" },
    { "P", "S" }, { "p", "g" }, { "i", "f" }, { "1", "2" }, { "s", "e" }, { "a", "b" },
    { "d", "a" }, { "p", "s" }, { "P", "G" }, { "I", "F" }, { "D", "S" }, { "s", "G" },
  };
  gboolean clash = TRUE;

  while (clash)
    {
      const char *const *pair = PICK (self->random, pairs);

      self->symbols[MM_BLOCK_FREE] = PICK (self->random, floors);
      self->symbols[MM_BLOCK_WALL] = PICK (self->random, walls);
      self->symbols[MM_BLOCK_START] = pair[0];
      self->symbols[MM_BLOCK_EXIT] = pair[1];

      clash = FALSE;
      for (int i = 0; i < 4; i++)
        for (int j = 0; j < i; j++)
          clash |= g_ascii_strcasecmp (self->symbols[i], self->symbols[j]) == 0;
    }

  if (!self->has_markers)
    self->symbols[MM_BLOCK_START] = self->symbols[MM_BLOCK_EXIT] = self->symbols[MM_BLOCK_FREE];
}

static void
append_row (Sample *self, int row, const char *between, const char *quote)
{
  for (int column = 0; column < self->grid->columns; column++)
    {
      const char *symbol =
          self->symbols[mm_maze_grid_get (self->grid, (MmMazeCell){ row, column })];

      g_string_append_printf (self->text, "%s%s%s%s", column > 0 ? between : "", quote, symbol,
                              quote);
    }
}

static void
append_heading (Sample *self, const char *padding)
{
  static const char *const titles[] = {
    "Mon labyrinthe", "Maze 1",       "# Niveau 3 : difficile",
    "LABYRINTH",      "Level (easy)", "Labyrinthe n°2, l'entrée est à gauche",
    "Maze 20x20",     "Title\n",      "S = start, E = exit"
  };
  const char *const *symbols = self->symbols;
  int rows = self->grid->rows;
  int columns = self->grid->columns;

  if (ONE_IN (self->random, 3))
    g_string_append_printf (self->text, "%s%s\n", PICK (self->random, titles), padding);

  switch (mm_random_below (self->random, 8))
    {
    case 0:
      g_string_append_printf (self->text, "%dx%d%s\n", rows, columns, padding);
      break;
    case 1:
      g_string_append_printf (self->text, "%d\n%d\n", columns, rows);
      break;
    case 2:
      g_string_append_printf (self->text, "%d %d\n", columns, rows);
      break;
    case 3:
      if (self->has_markers && symbols[MM_BLOCK_FREE][0] != '\0')
        g_string_append_printf (self->text, "%dx%d%s%s~%s%s\n", rows, columns,
                                symbols[MM_BLOCK_WALL], symbols[MM_BLOCK_FREE],
                                symbols[MM_BLOCK_START], symbols[MM_BLOCK_EXIT]);
      break;
    default:
      break;
    }
}

static void
write_plain (Sample *self)
{
  static const char *const separators[] = { "", "", " ", " ", "  ", "\t", ",", ";", ", " };
  const char *between = PICK (self->random, separators);
  gboolean delimited = strpbrk (between, ",;\t") != NULL;
  const char *quote = delimited && ONE_IN (self->random, 4) ? "\"" : "";
  gboolean labelled = delimited && ONE_IN (self->random, 4);
  const char *indent = !delimited && ONE_IN (self->random, 4) ? "     " : "";
  gboolean trimmed = ONE_IN (self->random, 2);
  const char *trailer = ONE_IN (self->random, 4) ? between : "";
  g_autofree char *padding =
      g_strnfill (delimited ? (gsize) self->grid->columns - 1 : 0, between[0]);

  if (delimited && self->symbols[MM_BLOCK_FREE][0] == ' ' && self->has_markers)
    self->symbols[MM_BLOCK_FREE] = "";

  append_heading (self, padding);
  for (int column = 0; labelled && column < self->grid->columns; column++)
    g_string_append_printf (self->text, "%s%d%s", between, column,
                            column + 1 < self->grid->columns ? "" : "\n");

  for (int row = 0; row < self->grid->rows; row++)
    {
      g_string_append (self->text, indent);
      if (labelled)
        g_string_append_printf (self->text, "%d%s", row, between);
      append_row (self, row, between, quote);
      g_string_append (self->text, trailer);
      while (trimmed && self->text->str[self->text->len - 1] == ' ')
        g_string_truncate (self->text, self->text->len - 1);
      g_string_append_c (self->text, '\n');
    }
}

static void
write_python (Sample *self)
{
  static const char *const frames[][2] = {
    { "lab = [", "]" },
    { "lab = (", ")" },
    { "[", "]" },
    { "import numpy as np\nlab = np.array([", "], dtype=int)" },
    { "lab: list[list[int]] = [", "]" },
    { "{\"title\": \"x\", \"lab\": [", "], \"start\": [1, 0]}" },
    { "def make():\n    \"\"\"[[1, 1, 1], [2, 0, 3], [1, 1, 1]]\"\"\"\n    return [", "]" },
    { "STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nRGB = [(0, 0, 0), (255, 0, 0), (0, 0, 255)]\nlab = [",
      "]\nnames = ['up', 'down', 'left']\nseen = [[False] * 5 for _ in lab]\nprint(lab[0][0])" },
  };
  static const char *const line_ends[] = { ", ", ",\n    ", ", \\\n", ",  # it's row [1]\n\t" };
  static const char *const row_forms[][3] = {
    { "[", ", ", "]" }, { "(", ",", ")" }, { "[", ",", ",]" },
    { "\"", "", "\"" }, { "'", " ", "'" }, { "list('", "", "')" },
  };
  const char *const *frame = PICK (self->random, frames);
  const char *const *form = PICK (self->random, row_forms);
  const char *line_end = PICK (self->random, line_ends);
  gboolean is_list = strchr (form[1], ',') != NULL;
  const char *quote = "";

  if (is_list && !self->has_markers && ONE_IN (self->random, 2))
    memcpy (self->symbols, (const char *[]){ "False", "True", "False", "False" },
            sizeof self->symbols);
  else
    for (int i = 0; i < 4 && is_list; i++)
      if (!g_ascii_isdigit (self->symbols[i][0]))
        quote = frame[0][0] == '{' ? "\"" : "'";

  g_string_append (self->text, frame[0]);
  for (int row = 0; row < self->grid->rows; row++)
    {
      g_string_append (self->text, form[0]);
      append_row (self, row, form[1], quote);
      g_string_append (self->text, form[2]);
      if (row + 1 < self->grid->rows || ONE_IN (self->random, 2))
        g_string_append (self->text, line_end);
    }
  g_string_append_printf (self->text, "%s\n", frame[1]);
}

static void
write_thin_walls (Sample *self)
{
  static const char *const pairs[] = { "SE", "SG", "pg", "DA", "AB", "PS", "23" };
  const char *pair = self->has_markers ? PICK (self->random, pairs) : "  ";
  char post = ONE_IN (self->random, 2) ? '+' : 'o';
  guint32 pitch = 2 + mm_random_below (self->random, 3);

  if (ONE_IN (self->random, 3))
    g_string_append_printf (self->text, "%d\n%d\n", self->grid->columns / 2, self->grid->rows / 2);
  else if (ONE_IN (self->random, 3))
    g_string_append (self->text, "Contest 1987\n\n");

  for (int row = 0; row < self->grid->rows; row++)
    {
      for (int column = 0; column < self->grid->columns; column++)
        {
          MmBlock block = mm_maze_grid_get (self->grid, (MmMazeCell){ row, column });
          guint32 width = column % 2 == 1 ? pitch - 1 : 1;
          guint32 marked = mm_random_below (self->random, width);
          char wall = (char) (row % 2 == 1 ? '|' : column % 2 == 1 ? '-' : post);

          for (guint32 i = 0; i < width; i++)
            g_string_append_c (self->text, block == MM_BLOCK_WALL ? wall
                                           : block != MM_BLOCK_FREE && i == marked
                                               ? pair[block - MM_BLOCK_START]
                                               : ' ');
        }
      g_string_append_c (self->text, '\n');
    }
}

static GBytes *
encode (Sample *self)
{
  static const char *const charsets[] = { "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE",
                                          "WINDOWS-1252" };
  const char *charset = PICK (self->random, charsets);
  g_autoptr (GString) text = g_string_new (self->text->str);
  char *data;
  gsize size;

  if (ONE_IN (self->random, 4))
    g_string_truncate (text, text->len - 1);
  else if (ONE_IN (self->random, 4))
    g_string_append (g_string_prepend (text, "\n\n"), "\n \n");
  if (ONE_IN (self->random, 2))
    g_string_replace (text, "\n", "\r\n", 0);
  if (g_str_has_prefix (charset, "UTF-16") || (charset[0] == 'U' && ONE_IN (self->random, 2)))
    g_string_prepend (text, "\xef\xbb\xbf");

  data = g_convert (text->str, -1, charset, "UTF-8", NULL, &size, NULL);
  return data != NULL ? g_bytes_new_take (data, size) : g_bytes_new (text->str, text->len);
}

static void
test_reads_back (gconstpointer writer)
{
  for (guint64 stream = 0; stream < (g_test_thorough () ? 100000 : 2500); stream++)
    {
      MmRandom random;
      g_autoptr (GString) text = g_string_new (NULL);
      Sample sample = { .random = &random, .text = text };
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GPtrArray) mazes = NULL;
      g_autoptr (GError) error = NULL;

      mm_random_init (&random, 2021, stream);
      make_maze (&sample);
      choose_symbols (&sample);
      (*(void (*const *) (Sample *)) writer) (&sample);
      bytes = encode (&sample);
      mazes = mm_maze_read_text (bytes, NULL, NULL, &error);

      if (mazes == NULL || mazes->len != 1 ||
          !mm_maze_grid_equal (((MmParsedMaze *) mazes->pdata[0])->grid, sample.grid))
        {
          g_test_message ("%s\n%s", error != NULL ? error->message : "Misread:", text->str);
          g_test_fail ();
        }
      mm_maze_grid_unref (sample.grid);
    }
}

int
main (int argc, char **argv)
{
  static void (*const writers[]) (Sample *) = { write_plain, write_python, write_thin_walls };

  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/conventions/any-plain-text-reads-back", &writers[0], test_reads_back);
  g_test_add_data_func ("/conventions/any-python-reads-back", &writers[1], test_reads_back);
  g_test_add_data_func ("/conventions/any-thin-walls-read-back", &writers[2], test_reads_back);

  return g_test_run ();
}
