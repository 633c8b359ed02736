/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cells may count up by chance, but not for long: no edge of a Minesweeper board can read 0 1 2 3
 * from end to end, and in a maze it would put the start beside the exit. Four labels are therefore
 * enough, or two each way when both the rows and the columns have them. */

#include "mm-table-labels.h"

#include <string.h>

#include "mm-row-style.h"

#define CONVINCING_LABELS 4
#define NO_LABEL (-1)

static gboolean
is_gap (char character)
{
  return mm_is_filler (character) || character == '|' || character == ':';
}

/* Moves the first word of *@rest to *@word. Returns FALSE if there is none. */
static gboolean
take_word (MmTableLine *rest, MmTableLine *word)
{
  while (rest->length > 0 && is_gap (rest->text[0]))
    *rest = mm_table_line_skip (*rest, 1);

  *word = (MmTableLine){ rest->text, 0, rest->place };
  while (word->length < rest->length && !is_gap (rest->text[word->length]))
    word->length++;

  *rest = mm_table_line_skip (*rest, word->length);
  return word->length > 0;
}

/* Returns the rank of a label such as "7", "col_7" or "G", or NO_LABEL. */
static int
get_rank (MmTableLine word)
{
  gsize at = 0;
  int rank = 0;

  for (; at < MIN (word.length, 3) && g_ascii_isalpha (word.text[at]); at++)
    rank = rank * 26 + g_ascii_toupper (word.text[at]) - 'A' + 1;
  if (at == word.length)
    return rank;

  while (at < word.length && (g_ascii_isalpha (word.text[at]) || word.text[at] == '_'))
    at++;
  if (at == word.length || word.length - at > 8)
    return NO_LABEL;

  for (rank = 0; at < word.length && g_ascii_isdigit (word.text[at]); at++)
    rank = rank * 10 + word.text[at] - '0';

  /* A spreadsheet may have written "7.0". */
  if (at < word.length && word.text[at] == '.')
    for (at++; at < word.length && word.text[at] == '0';)
      at++;

  return at == word.length ? rank : NO_LABEL;
}

/* Follows a series of labels. Returns FALSE if @word does not carry it on. */
static gboolean
count_label (MmTableLine word, int *first, int *count)
{
  int rank = get_rank (word);

  if (*count == 0)
    *first = rank;

  return (*first == 0 || *first == 1) && rank == *first + (*count)++;
}

/* Tells whether @word numbers packed columns, as "01234567890123" does. */
static gboolean
is_ruler (MmTableLine word)
{
  gboolean counts = word.length > CONVINCING_LABELS && (word.text[0] == '0' || word.text[0] == '1');

  for (gsize i = 1; i < word.length && counts; i++)
    counts = word.text[i] == '0' + (word.text[i - 1] - '0' + 1) % 10;

  return counts;
}

/* Returns the number of column labels on @line, or 0. Words before them name the row labels. */
static int
count_column_labels (MmTableLine line)
{
  MmTableLine word;
  int first = 0;
  int count = 0;

  if (is_ruler (mm_table_line_strip (line)))
    return (int) mm_table_line_strip (line).length;

  for (gsize n = 0; take_word (&line, &word); n++)
    if (!count_label (word, &first, &count))
      {
        gboolean is_corner = n == 0 && (g_ascii_isalpha (word.text[0]) && word.length > 1);

        if (!is_corner)
          return 0;
        count = 0;
      }

  return count;
}

static gboolean
is_dashes (MmTableLine word)
{
  return word.length >= 2 && strspn (word.text, "-+=") >= word.length;
}

/* Returns the number of row labels in @rows from @from on, or 0 if a row lacks its own. */
static int
count_row_labels (const GArray *rows, guint from)
{
  int first = 0;
  int count = 0;

  for (guint i = from; i < rows->len; i++)
    {
      MmTableLine rest = g_array_index (rows, MmTableLine, i);
      MmTableLine word;

      /* A label is short, and a long row without gaps need not be searched for its end. */
      rest.length = MIN (rest.length, 32);
      if (!take_word (&rest, &word) || (!is_dashes (word) && (!count_label (word, &first, &count) ||
                                                              (from == 0 && rest.length == 0))))
        return 0;
    }

  return count;
}

static void
remove_row_label (MmTableLine *row)
{
  MmTableLine rest = *row;
  MmTableLine word;
  gsize spaces = 0;

  if (!take_word (&rest, &word) || is_dashes (word))
    return;

  rest = mm_table_line_skip (rest, rest.length > 0 && rest.text[0] == '"');
  while (spaces < rest.length && rest.text[spaces] == ' ')
    spaces++;

  /* A bar after the label becomes the table's left edge if the row has one on its right. */
  if (spaces < rest.length && rest.text[spaces] == '|')
    *row = mm_table_line_skip (rest, spaces + (rest.text[rest.length - 1] != '|'));
  else
    *row = mm_table_line_skip (rest, 1);
}

void
mm_table_labels_remove (GArray *rows)
{
  int columns = rows->len > 1 ? count_column_labels (g_array_index (rows, MmTableLine, 0)) : 0;
  int under_header = columns >= 2 ? count_row_labels (rows, 1) : 0;
  const MmTableLine *top = &g_array_index (rows, MmTableLine, 0);
  gboolean has_corner = columns >= 2 && !g_ascii_isdigit (top->text[0]);
  MmTableLine rest = *top;
  MmTableLine word;
  gboolean has_letters = take_word (&rest, &word) && g_ascii_isalpha (word.text[0]);
  gboolean has_both = under_header >= 2 && has_corner;

  if (has_both || columns >= CONVINCING_LABELS || (columns >= 3 && has_letters))
    g_array_remove_range (rows, 0, rows->len > 2 && mm_table_line_is_underline (top + 1) ? 2 : 1);

  if (has_both || count_row_labels (rows, 0) >= CONVINCING_LABELS)
    for (guint i = 0; i < rows->len; i++)
      remove_row_label (&g_array_index (rows, MmTableLine, i));
}
