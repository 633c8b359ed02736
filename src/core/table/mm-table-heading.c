/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells the lines around a maze from its rows. The few characters that make up the lower half of
 * the text are the maze's own; a line of words in other letters is a title, and one of one or two
 * numbers is a size. A doubtful line stays a row, where it causes an error rather than vanishing.
 */

#include "config.h"

#include "mm-table-heading.h"

#include <glib/gi18n.h>
#include <string.h>

#define SAMPLE_LINES 32
#define SAMPLE_BYTES 512
#define MAX_TITLE_LENGTH 80
#define LEGEND_LENGTH 5

/* What the rows are made of. Characters outside ASCII are known by their first byte. */
typedef struct
{
  gboolean common[256];
  gsize length; /* of a typical row */
} Texture;

/* How a line compares with the rows. */
typedef struct
{
  gsize common;
  gsize foreign;
  int foreign_letters; /* different ones */
  gboolean has_word;   /* three letters together */
} Likeness;

static gboolean
is_filler (char character)
{
  return strchr (" \t,;\"", character) != NULL;
}

static gboolean
is_counted (char byte)
{
  return !is_filler (byte) && (byte & 0xc0) != 0x80;
}

/* Returns @line less the separators and quotes that a spreadsheet puts around a lone value. */
static MmTableLine
strip_fillers (MmTableLine line)
{
  while (line.length > 0 && is_filler (line.text[line.length - 1]))
    line.length--;
  for (; line.length > 0 && is_filler (line.text[0]); line.length--)
    line.text++;

  return line;
}

static Texture
sample_texture (const MmTableLines *lines)
{
  MmTableLines lower = { lines->items + lines->count / 2, lines->count - lines->count / 2 };
  gsize n = MIN (lower.count, SAMPLE_LINES);
  Texture texture = { .length = lower.items[(lower.count - 1) / 2].length };
  gsize counts[256] = { 0 };
  gsize total = 0;

  for (gsize i = 0; i < n; i++)
    {
      const MmTableLine *line = mm_table_lines_sample (&lower, i, n);

      for (gsize at = 0; at < MIN (line->length, SAMPLE_BYTES); at++)
        if (is_counted (line->text[at]))
          {
            counts[(guint8) line->text[at]]++;
            total++;
          }
    }

  for (int byte = 0; byte < 256; byte++)
    texture.common[byte] = counts[byte] >= 2 && counts[byte] * 20 >= total;

  return texture;
}

static Likeness
compare (const MmTableLine *line, const Texture *texture)
{
  Likeness likeness = { 0 };
  gboolean seen[256] = { FALSE };
  int letters = 0;

  for (gsize at = 0; at < MIN (line->length, SAMPLE_BYTES); at++)
    {
      guint8 byte = (guint8) line->text[at];
      gboolean is_letter;

      if ((byte & 0xc0) == 0x80)
        continue;

      is_letter = g_unichar_isalpha (g_utf8_get_char (line->text + at));
      letters = is_letter ? letters + 1 : 0;
      likeness.has_word |= letters >= 3;

      if (texture->common[byte])
        likeness.common++;
      else if (is_counted ((char) byte))
        {
          likeness.foreign++;
          likeness.foreign_letters += is_letter && !seen[byte];
          seen[byte] = TRUE;
        }
    }

  return likeness;
}

/* Tells whether most words of @line are single cells, so that any other is a fault in a row. */
static gboolean
is_separated_row (const MmTableLine *line, const Texture *texture)
{
  gsize length = MIN (line->length, SAMPLE_BYTES);
  gsize words = 0;
  gsize cells = 0;

  for (gsize at = 0; at < length; at++)
    if (!is_filler (line->text[at]) && (at == 0 || is_filler (line->text[at - 1])))
      {
        gsize next = (gsize) (g_utf8_next_char (line->text + at) - line->text);

        words++;
        cells += texture->common[(guint8) line->text[at]] &&
                 (next >= length || is_filler (line->text[next]));
      }

  return cells >= 2 && cells * 2 > words;
}

/* An empty line or row of a spreadsheet, or the fence round a block of code. */
static gboolean
is_void (const MmTableLine *line)
{
  return strip_fillers (*line).length == 0 || g_str_has_prefix (line->text, "```");
}

static gboolean
is_prose (const MmTableLine *line, const Texture *texture)
{
  Likeness likeness = compare (line, texture);

  if (is_separated_row (line, texture))
    return FALSE;

  if (likeness.foreign_letters >= (likeness.has_word ? 3 : 4))
    return likeness.foreign * 3 >= likeness.common;

  /* Too short to tell by its letters, as "Maze" is above rows of True and False. */
  return likeness.foreign_letters >= 1 && likeness.foreign >= 2 &&
         likeness.foreign >= likeness.common &&
         strip_fillers (*line).length * 2 < texture->length &&
         (likeness.has_word || likeness.foreign > likeness.common + 1);
}

/* Reads text such as "20", "20 30" or "20x30". Returns how many numbers it is, or 0. */
static int
parse_numbers (const char *text, const char *end, guint64 numbers[2])
{
  int count = 0;

  while (text < end)
    {
      if (count == 2 || !g_ascii_isdigit (*text) || *text == '0')
        return 0;

      for (numbers[count] = 0; text < end && g_ascii_isdigit (*text); text++)
        numbers[count] = MIN (numbers[count] * 10 + (guint64) (*text - '0'), G_MAXUINT32);
      count++;

      while (text < end && is_filler (*text))
        text++;
      if (count == 1 && end - text > 1 && (strchr ("xX*", *text) || g_str_has_prefix (text, "×")))
        text = g_utf8_next_char (text);
      while (text < end && is_filler (*text))
        text++;
    }

  return count;
}

static gboolean
is_lone_number (const MmTableLine *line)
{
  MmTableLine bare = strip_fillers (*line);
  guint64 numbers[2];

  return parse_numbers (bare.text, bare.text + bare.length, numbers) == 1 && bare.length <= 5;
}

static gboolean
take_size (MmTableHeading *self, const MmTableLines *lines, const Texture *texture)
{
  const MmTableLine *line = lines->items;
  MmTableLine bare = strip_fillers (*line);
  guint64 numbers[2];
  int count = parse_numbers (bare.text, bare.text + bare.length, numbers);
  Likeness likeness = compare (line, texture);
  gboolean could_be_cells = likeness.foreign == 0 || (count == 1 && likeness.common > 0) ||
                            strspn (line->text, "01234 \t,;\"") >= line->length;
  gboolean is_short = bare.length * 2 < texture->length && (count == 2 || bare.length <= 5);

  if (count == 0 || (count == 1 && line->length == texture->length) ||
      (could_be_cells && !is_short))
    return FALSE;

  /* Small numbers among empty fields are a row of a maze whose floor is blank. */
  if (could_be_cells && line->length > bare.length && numbers[0] < 10)
    return FALSE;

  /* So is a marker alone on its line, unless it pairs with another number. */
  if (count == 1 && numbers[0] <= 4 && self->n_sides != 1 &&
      (lines->count < 2 || !is_lone_number (line + 1)))
    return FALSE;

  if (self->place == NULL)
    self->place = line->place;
  for (int i = 0; i < count && self->n_sides < 2; i++)
    self->sides[self->n_sides++] = numbers[i];

  return TRUE;
}

/* A legend is a size and five different characters: wall, floor, path, start and exit. */
static gboolean
take_legend (MmTableHeading *self,
             const MmTableLine *line,
             const Texture *texture,
             MmSymbolGrid *grid)
{
  MmTableLine bare = strip_fillers (*line);
  const char *marks[LEGEND_LENGTH + 1] = { [LEGEND_LENGTH] = bare.text + bare.length };
  guint8 codes[LEGEND_LENGTH];
  guint64 numbers[2];

  for (int i = LEGEND_LENGTH - 1; i >= 0; i--)
    if ((marks[i] = g_utf8_find_prev_char (bare.text, marks[i + 1])) == NULL)
      return FALSE;

  if (parse_numbers (bare.text, marks[0], numbers) != 2 || !texture->common[(guint8) *marks[0]] ||
      strspn (bare.text, "0123456789 \t,;") >= (gsize) (marks[0] - bare.text))
    return FALSE;

  for (int i = 0; i < LEGEND_LENGTH; i++)
    {
      codes[i] = mm_symbol_grid_intern (grid, marks[i], (gsize) (marks[i + 1] - marks[i]));
      if (memchr (codes, codes[i], (gsize) i) != NULL)
        return FALSE;
    }

  grid->legend = (MmTableLegend){ codes[0], codes[1], codes[2], codes[3], codes[4] };
  *self = (MmTableHeading){ { numbers[0], numbers[1] }, 2, line->place };
  return TRUE;
}

static void
keep_title (MmSymbolGrid *grid, const MmTableLine *line)
{
  MmTableLine bare = strip_fillers (*line);

  for (; bare.length > 0 && strchr ("# /", bare.text[0]) != NULL; bare.length--)
    bare.text++;

  /* A line such as "sep=;" or "1 = wall" names nothing. */
  if (grid->name == NULL && bare.length <= MAX_TITLE_LENGTH &&
      memchr (bare.text, '=', bare.length) == NULL)
    grid->name = g_strndup (bare.text, bare.length);
}

gboolean
mm_table_heading_take (MmTableHeading *self,
                       MmTableLines *lines,
                       MmSymbolGrid *grid,
                       GError **error)
{
  gboolean after_prose = FALSE;
  Texture texture;

  *self = (MmTableHeading){ 0 };
  if (lines->count == 0 || FALSE)
    return TRUE;

  texture = sample_texture (lines);
  for (; lines->count > 0; lines->items++, lines->count--)
    {
      const MmTableLine *line = lines->items;

      if (is_void (line) || take_legend (self, line, &texture, grid) ||
          take_size (self, lines, &texture))
        continue;

      if (is_prose (line, &texture))
        keep_title (grid, line);
      else if (!after_prose || strspn (line->text, "-=~_") < line->length ||
               texture.common[(guint8) line->text[0]])
        break; /* not even a title's underline */

      after_prose = TRUE;
    }

  while (lines->count > 0 && (is_void (&lines->items[lines->count - 1]) ||
                              is_prose (&lines->items[lines->count - 1], &texture)))
    lines->count--;

  return grid->source->rules->check_size (self->sides[0], self->sides[1], error);
}

gboolean
mm_table_heading_finish (const MmTableHeading *self, MmSymbolGrid *grid, GError **error)
{
  guint64 first = self->sides[0];
  guint64 second = self->sides[self->n_sides == 2];
  gboolean trimmed = self->n_sides == 2 && first == (guint64) grid->rows &&
                     second == (guint64) grid->columns + 1 &&
                     grid->symbols[MM_SYMBOL_BLANK].count > 0;

  /* Nothing but the size tells that a last column of blanks was meant. */
  mm_symbol_grid_finish (grid, trimmed ? (int) second : 0);

  grid->stated_size = (MmTableSize){ { first, second }, self->n_sides, self->place };
  return TRUE;
}
