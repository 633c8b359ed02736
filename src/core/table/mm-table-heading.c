/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads what stands above a table: titles, a legend, and lines of numbers such as a size or a count
 * of test cases. Among rows of digits, a line of numbers counts as a size only if it does not have
 * the shape of a row, or if it gives the number of rows that follow. */

#include "mm-table-heading.h"

#include <string.h>

#define MAX_TITLE_LENGTH 80
#define LEGEND_LENGTH 5
#define MAX_NUMBERS 6
#define MAX_NUMBERS_LENGTH 48
#define MAX_SIDE_DIGITS 5
#define LARGEST_MARKER 4

/* A line that holds nothing but numbers. */
typedef struct
{
  MmTableSize size; /* the first three */
  int count;
  char times; /* the first byte of the multiplication sign between them, or NUL */
} Numbers;

/* Reads text such as "20", "20 30" or "20x30x9". The count is 0 for any other text. */
static Numbers
parse_numbers (MmTableLine line)
{
  const char *at = line.text;
  const char *end = at + line.length;
  Numbers found = { .size.place = line.place };

  if (line.length > MAX_NUMBERS_LENGTH)
    return found;

  while (at < end)
    {
      guint64 number = 0;
      const char *gap;

      if (found.count == MAX_NUMBERS || !g_ascii_isdigit (*at) ||
          (*at == '0' && end - at > 1 && g_ascii_isdigit (at[1])))
        return (Numbers){ 0 };

      for (; at < end && g_ascii_isdigit (*at); at++)
        number = MIN (number * 10 + (guint64) (*at - '0'), G_MAXUINT32);
      if (found.count++ < (int) G_N_ELEMENTS (found.size.numbers))
        found.size.numbers[found.size.n_numbers++] = number;

      for (gap = at; at < end && mm_is_filler (*at);)
        at++;
      if (end - at > 1 && (strchr ("xX*", *at) != NULL || g_str_has_prefix (at, "×")))
        {
          found.times = *at;
          for (gap = at = g_utf8_next_char (at); at < end && mm_is_filler (*at);)
            at++;
        }

      /* Numbers that stand far apart are markers in a row of blanks. */
      if (at - gap > 3)
        return (Numbers){ 0 };
    }

  return found;
}

static gboolean
states_side (const MmTableSize *size, gsize side)
{
  for (int i = 0; i < MIN (size->n_numbers, 2); i++)
    if (size->numbers[i] == side || 2 * size->numbers[i] + 1 == side)
      return TRUE;

  return FALSE;
}

/* Tells whether numbers with a times sign may be a row of a Minesweeper board, such as "2*1", and
 * not the size of the @rows rows that follow. */
static gboolean
could_be_row (MmTableLine bare, const Numbers *found, const MmRowStyle *style, gsize rows)
{
  const guint64 *numbers = found->size.numbers;

  if (!style->has_digits)
    return FALSE;
  if (style->words > 1 && style->occurs[(guint8) found->times] &&
      mm_table_line_count_words (&bare) > 1)
    return TRUE;
  if (style->words > 1 && !style->ragged)
    return mm_table_line_count_words (&bare) == style->words;
  if (bare.length != style->length)
    return found->times == '*' && style->occurs['*'] && bare.length * 2 >= style->length;
  if (found->count == 3 && found->times != '*')
    return numbers[0] != style->length || numbers[0] > 9;

  return !(numbers[0] == rows && numbers[1] == style->length) &&
         !(numbers[1] == rows && numbers[0] == style->length);
}

/* Tells whether the numbers on @line are not a row. @rows is the number of lines that follow it
 * without a break, and @is_paired whether it is one of two numbers on a line each. */
static gboolean
is_size (const MmTableLine *line, const MmRowStyle *style, gsize rows, gboolean is_paired)
{
  MmTableLine bare = mm_table_line_strip (*line);
  Numbers found = parse_numbers (bare);
  const guint64 *numbers = found.size.numbers;
  gboolean is_short = bare.length * 2 < style->length;
  gboolean counts_rows = rows >= 2 && (numbers[0] == rows || numbers[1] == rows);
  gboolean is_indented = (gsize) (bare.text - line->text) > style->indent + (*line->text == '"');

  if (found.count == 0 || (is_indented && bare.length == 1 && !counts_rows))
    return FALSE;
  if (found.times != '\0')
    return !could_be_row (bare, &found, style, rows);
  if (found.count >= 3 && numbers[0] <= 1 && numbers[1] == numbers[0] + 1 &&
      numbers[2] == numbers[0] + 2)
    return FALSE; /* These are column labels. */
  if (!style->has_digits)
    return TRUE;

  if (found.count == 1 && bare.length > MAX_SIDE_DIGITS)
    return FALSE;
  if (style->ragged && found.count == 1)
    return is_short && (is_paired || numbers[0] > LARGEST_MARKER);
  if (style->ragged)
    return (found.count == 2 && counts_rows) ||
           (is_short && (numbers[0] > LARGEST_MARKER || line->length == bare.length));
  if (found.count == 1 && style->words == 1)
    return is_short || (bare.length < style->length && (counts_rows || is_paired));

  return (gsize) found.count != style->words &&
         (is_short || counts_rows ||
          (found.count <= 2 && (bare.length != style->length || numbers[0] + numbers[1] == 0)));
}

static gboolean
is_lone_number (const MmTableLine *line, const MmRowStyle *style)
{
  MmTableLine bare = mm_table_line_strip (*line);

  return bare.length <= MAX_SIDE_DIGITS && bare.length < style->length && line->text[0] != ' ' &&
         parse_numbers (bare).count == 1;
}

static gboolean
take_numbers (MmTableHeading *self, const MmTableLines *lines, const MmRowStyle *style)
{
  const MmTableLine *line = lines->items;
  Numbers found = parse_numbers (mm_table_line_strip (*line));
  gboolean is_paired = is_lone_number (line, style) &&
                       (self->count > 0 ? self->lines[self->count - 1].n_numbers == 1
                                        : lines->count > 1 && is_lone_number (line + 1, style));
  gsize rows = 0;

  if (found.count == 0 || (self->is_complete && found.times == '\0') ||
      self->count == G_N_ELEMENTS (self->lines))
    return FALSE;

  while (rows + 1 < lines->count && line[rows + 1].length > 0 &&
         (style->ragged || mm_table_line_count_words (line + rows + 1) == style->words))
    rows++;
  if (!is_size (line, style, rows, is_paired))
    return FALSE;

  self->lines[self->count++] = found.size;
  self->is_complete = found.times != '\0';
  return TRUE;
}

/* A legend is a size and five different characters: wall, floor, path, start and exit. */
static gboolean
take_legend (MmTableHeading *self,
             const MmTableLine *line,
             const MmRowStyle *style,
             MmSymbolGrid *grid)
{
  MmTableLine bare = mm_table_line_strip (*line);
  const char *marks[LEGEND_LENGTH + 1] = { [LEGEND_LENGTH] = bare.text + bare.length };
  guint8 codes[LEGEND_LENGTH];
  Numbers found;

  for (int i = LEGEND_LENGTH - 1; i >= 0; i--)
    if ((marks[i] = g_utf8_find_prev_char (bare.text, marks[i + 1])) == NULL)
      return FALSE;

  bare.length = (gsize) (marks[0] - bare.text);
  found = parse_numbers (bare);
  if (found.count != 2 || found.times == '\0' || (found.times == '*' && style->has_digits) ||
      !style->common[(guint8) *marks[0]] || self->count == G_N_ELEMENTS (self->lines))
    return FALSE;

  for (int i = 0; i < LEGEND_LENGTH; i++)
    {
      codes[i] = mm_symbol_grid_intern (grid, marks[i], (gsize) (marks[i + 1] - marks[i]));
      if (memchr (codes, codes[i], (gsize) i) != NULL)
        return FALSE;
    }

  grid->legend = (MmTableLegend){ codes[0], codes[1], codes[2], codes[3], codes[4] };
  self->lines[self->count++] = found.size;
  return TRUE;
}

static void
keep_title (MmSymbolGrid *grid, const MmTableLine *line, const MmRowStyle *style)
{
  MmTableLine bare = mm_table_line_strip (*line);
  gsize words = mm_table_line_count_words (line);
  gboolean are_labels = words >= 3 && (memchr (bare.text, ' ', bare.length) == NULL
                                           ? words >= style->words
                                           : mm_is_filler (bare.text[1]) &&
                                                 mm_is_filler (bare.text[bare.length - 2]));

  while (bare.length > 0 && strchr ("# /", bare.text[0]) != NULL)
    bare = mm_table_line_skip (bare, 1);

  /* A line such as "sep=;" or "1 = wall" names nothing, and neither do the columns' labels. */
  if (grid->name == NULL && !are_labels && bare.length <= MAX_TITLE_LENGTH &&
      memchr (bare.text, '=', bare.length) == NULL)
    grid->name = g_strndup (bare.text, bare.length);
}

/* Tells whether the first of @lines underlines a title or stands alone as a divider. */
static gboolean
is_decoration (const MmTableLines *lines, const MmRowStyle *style, gboolean after_prose)
{
  const MmTableLine *line = lines->items;

  return mm_table_line_is_underline (line) &&
         !style->occurs[(guint8) mm_table_line_strip (*line).text[0]] &&
         (after_prose || lines->count == 1 || mm_table_line_is_empty (line + 1) ||
          mm_row_style_is_prose (style, line + 1));
}

gboolean
mm_table_heading_take (MmTableHeading *self,
                       MmTableLines *lines,
                       const MmRowStyle *style,
                       MmSymbolGrid *grid,
                       GError **error)
{
  gboolean after_prose = FALSE;

  *self = (MmTableHeading){ 0 };
  for (; lines->count > 0; lines->items++, lines->count--)
    {
      const MmTableLine *line = lines->items;

      if (mm_table_line_is_empty (line) || take_legend (self, line, style, grid) ||
          take_numbers (self, lines, style) || is_decoration (lines, style, after_prose))
        continue;
      if (!mm_row_style_is_prose (style, line))
        break;

      keep_title (grid, line, style);
      after_prose = TRUE;
    }

  return self->count == 0 || self->lines[0].n_numbers == 1 || lines->count == 0 ||
         grid->source->rules->check_size (self->lines[0].numbers[0], self->lines[0].numbers[1],
                                          error);
}

gboolean
mm_table_heading_is_next (const MmTableHeading *self,
                          const MmTableLine *line,
                          const MmRowStyle *style,
                          gsize rows)
{
  Numbers found = parse_numbers (mm_table_line_strip (*line));
  gboolean has_all_rows = FALSE;

  if (found.count == 0 || (self->is_complete && found.count == 1))
    return FALSE;

  for (int i = 0; i < self->count; i++)
    has_all_rows |= states_side (&self->lines[i], rows);

  /* After all the rows of a table, "4x2x2" is the next size even if it is as long as a row. */
  if (!(has_all_rows && self->is_complete && found.count == 3 && found.times == 'x' &&
        !style->occurs['x']) &&
      !is_size (line, style, 0, FALSE))
    return FALSE;

  /* Among rows of digits, a short line is otherwise a row that was cut. */
  return !style->has_digits || found.times != '\0' ||
         (!style->ragged &&
          (has_all_rows || (style->words == 1 && mm_table_line_count_words (line) > 1)));
}

void
mm_table_heading_apply (const MmTableHeading *self, MmSymbolGrid *grid)
{
  int best_score = -1;
  int first = 0;
  int last = -1;

  for (int i = 0; i < self->count; i++)
    {
      MmTableSize size = self->lines[i];
      gboolean is_pair =
          size.n_numbers == 1 && i + 1 < self->count && self->lines[i + 1].n_numbers == 1;
      int score;

      if (is_pair)
        size = (MmTableSize){ { size.numbers[0], self->lines[i + 1].numbers[0] }, 2, size.place };

      score = (size.n_numbers > 1) + 2 * (size.n_numbers > 1 &&
                                          states_side (&size, (gsize) grid->rows) &&
                                          states_side (&size, (gsize) grid->columns));
      if (score > best_score)
        {
          grid->stated_size = size;
          best_score = score;
          first = i;
          last = i + is_pair;
        }
    }

  /* A lone number before the size counts the tables, and says nothing about this one. */
  for (int i = self->count - 1; i >= 0; i--)
    if (i > last || (i < first && self->lines[i].n_numbers > 1))
      grid->skipped_numbers = self->lines[i].place;
}

void
mm_table_heading_leave_out (const MmTableHeading *self, MmSymbolGrid *grid)
{
  for (int i = 0; i < self->count && grid->skipped_numbers == NULL; i++)
    if (self->lines[i].numbers[0] != 0 || self->lines[i].numbers[1] != 0)
      grid->skipped_numbers = self->lines[i].place;
}
