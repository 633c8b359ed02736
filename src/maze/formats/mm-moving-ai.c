/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maps of the Moving AI Lab's benchmarks: four header lines, then a character a block. The
 * letters are kinds of terrain, so a map has no start or exit. */

#include <glib/gi18n.h>
#include <string.h>

#include "mm-text-readers.h"

#define WHITE " \t\n"

/* Skips white space, then @word in either case if it is there. */
static gboolean
take_word (const char **at, const char *word)
{
  *at += strspn (*at, WHITE);
  if (g_ascii_strncasecmp (*at, word, strlen (word)) != 0)
    return FALSE;

  *at += strlen (word);
  return TRUE;
}

static gboolean
take_side (const char **at, const char *word, guint64 *side)
{
  char *end;

  if (*side != 0 || !take_word (at, word))
    return FALSE;

  *side = g_ascii_strtoull (*at, &end, 10);
  *at = end;
  return TRUE;
}

static gboolean
read_row (MmTextSource *source, const char **at, guint8 *blocks, int columns, GError **error)
{
  /* One more than the block, so that 0 is no terrain. */
  static const guint8 terrain[256] = {
    ['.'] = 1, ['G'] = 1, ['S'] = 1, ['g'] = 1, ['s'] = 1, ['@'] = 2,
    ['O'] = 2, ['T'] = 2, ['W'] = 2, ['o'] = 2, ['t'] = 2, ['w'] = 2,
  };
  const char *row = *at + strspn (*at, WHITE);
  int length = (int) strcspn (row, WHITE);

  if (length != columns)
    return mm_text_source_fail (
        source, row + length, error,
        ngettext ("This row has %d cell, but the others have %d. Make the rows equally long.",
                  "This row has %d cells, but the others have %d. Make the rows equally long.",
                  (gulong) length),
        length, columns);

  for (int column = 0; column < columns; column++)
    {
      guint8 kind = terrain[(guint8) row[column]];

      if (G_UNLIKELY (kind == 0))
        {
          g_autofree char *symbol = g_utf8_substring (row + column, 0, 1);

          return mm_text_source_fail (source, row + column, error,
                                      _("“%s” is not the wall, the floor, the start or an exit."),
                                      symbol);
        }
      blocks[column] = kind - 1;
    }

  *at = row + length;
  return mm_text_source_advance (source, *at, error);
}

static MmMazeGrid *
read_rows (MmTextSource *source, const char *at, int rows, int columns, GError **error)
{
  g_autoptr (GByteArray) blocks = g_byte_array_new ();
  int row = 0;

  for (; row < rows && at[strspn (at, WHITE)] != '\0'; row++)
    {
      g_byte_array_set_size (blocks, blocks->len + (guint) columns);
      if (!read_row (source, &at, blocks->data + blocks->len - columns, columns, error))
        return NULL;
    }

  if (row == rows && at[strspn (at, WHITE)] == '\0')
    return mm_maze_grid_new_take (rows, columns, g_byte_array_steal (blocks, NULL));

  mm_text_source_fail (source, row < rows ? at : at + strspn (at, WHITE), error,
                       _("The number of rows is not the height of %d given in the header."), rows);
  return NULL;
}

gboolean
mm_moving_ai_read (MmTextSource *source, GPtrArray *mazes, GError **error)
{
  const char *at = source->text;
  guint64 rows = 0;
  guint64 columns = 0;
  MmMazeGrid *grid;

  /* A title may stand above the header. */
  if (!take_word (&at, "type"))
    {
      at += strcspn (at, "\n");
      if (!take_word (&at, "type"))
        return TRUE;
    }
  if (!take_word (&at, "octile"))
    return TRUE;

  while (take_side (&at, "height", &rows) || take_side (&at, "width", &columns))
    continue;

  if (!mm_maze_grid_check_size (rows, columns, error))
    return FALSE;
  if (rows == 0 || columns == 0 || !take_word (&at, "map"))
    /* Translators: leave the three quoted words in English. */
    return mm_text_source_fail (source, at, error,
                                _("The header needs a “height”, a “width” and the word “map”."));

  grid = read_rows (source, at, (int) rows, (int) columns, error);
  if (grid != NULL)
    g_ptr_array_add (mazes, mm_parsed_maze_new (grid));

  return grid != NULL;
}
