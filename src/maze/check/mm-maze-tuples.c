/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Only numbers and brackets count; words, commas, arrows and comments are passed over. A cell is a
 * bracket that holds two numbers. Numbers outside every bracket are labels, such as "Step 3",
 * unless the text has no such cell: then each line is a cell.
 *
 * An outermost bracket of cells is a list, and so is each list in a pair such as (path, visited).
 * The cells that stand outside every bracket make one more list. */

#include "mm-maze-tuples.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

#define MAX_DEPTH 16
#define MAX_NUMBER 999999999
#define OPENERS "([{"
#define CLOSERS ")]}"
#define MINUS_SIGN "−"

/* What a bracket holds so far or, at depth 0, the current line. */
typedef struct
{
  const char *begin;
  guint line;
  guint first_cell; /* how many cells came before */
  gboolean is_call; /* follows a word, as in np.int64(5) or Out[3] */
  gboolean has_brackets;
  gboolean has_own_cells; /* that are in no inner list */
  gboolean has_fraction;
  gboolean has_words;
  guint n_numbers;
  int numbers[2];
} Group;

/* Cells that no bracket holds together. */
typedef struct
{
  GArray *cells;
  guint line; /* of the first */
} Sequence;

typedef struct
{
  const char *text;
  const char *at;
  Group groups[MAX_DEPTH + 1];
  guint depth;
  guint line;

  GArray *cells; /* those in brackets */
  GArray *lists;
  guint listed; /* how many of those cells are in a list by now */
  Sequence loose_cells;
  Sequence line_cells;

  const char *bad_bracket; /* the first that is no cell, within the open outermost one */
  const char *first_bad_bracket;
  const char *first_bad_line;
  const char *first_bare_pair; /* a line of two numbers and no word, which is no label */
} Parser;

static gboolean
fail (const Parser *self, const char *place, const char *cause, GError **error)
{
  const char *line = self->text;
  gsize number = 1;

  for (const char *at = self->text; at < place; at++)
    if (*at == '\n')
      {
        line = at + 1;
        number++;
      }

  mm_read_error_set_at (error, number, (gsize) g_utf8_strlen (line, place - line) + 1, "%s", cause);
  return FALSE;
}

static gboolean
fail_on_cell (const Parser *self, const char *place, GError **error)
{
  return fail (self, place, _("A cell is two whole numbers, such as (5, 0)."), error);
}

static gboolean
is_word_character (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

static void
add_number (Group *group, int number)
{
  if (group->n_numbers < G_N_ELEMENTS (group->numbers))
    group->numbers[group->n_numbers] = number;
  group->n_numbers++;
}

static gboolean
is_cell (const Group *group)
{
  return group->n_numbers == 2 && !group->has_fraction && !group->has_brackets;
}

static MmMazeCell
get_cell (const Group *group)
{
  return (MmMazeCell){ group->numbers[0], group->numbers[1] };
}

static void
extend_sequence (Sequence *sequence, MmMazeCell cell, guint line)
{
  if (sequence->cells->len == 0)
    sequence->line = line;
  g_array_append_val (sequence->cells, cell);
}

static gboolean
follows (const Parser *self, const char *place, const char *sign)
{
  gsize length = strlen (sign);

  return (gsize) (place - self->text) >= length && memcmp (place - length, sign, length) == 0;
}

/* Makes a list of the cells that are in none yet. */
static void
end_list (Parser *self, guint line, gboolean bracketed)
{
  MmCellList list = { .first = self->listed,
                      .length = self->cells->len - self->listed,
                      .line = line,
                      .bracketed = bracketed };

  if (list.length > 0)
    g_array_append_val (self->lists, list);
  self->listed = self->cells->len;
}

static void
add_sequence (Parser *self, const Sequence *sequence)
{
  g_array_append_vals (self->cells, sequence->cells->data, sequence->cells->len);
  end_list (self, sequence->line, FALSE);
}

/* Tells whether Python would add the cells of @group to the list before it. */
static gboolean
continues_list (const Parser *self, const Group *group)
{
  static const char *const signs[] = { "append", "extend", "+", "+=" };
  const char *place = group->begin;

  while (place > self->text && place[-1] == ' ')
    place--;

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (follows (self, place, signs[i]))
      return self->lists->len > 0;

  return FALSE;
}

static gboolean
end_outermost (Parser *self, const Group *group, GError **error)
{
  const char *bad = g_steal_pointer (&self->bad_bracket);
  guint unlisted = self->cells->len - self->listed;

  /* Numbers spoil a list that they stand in. Beside one, as in ([…], 28), they do no harm. */
  if (bad != NULL && self->cells->len > group->first_cell && (unlisted > 0 || bad != group->begin))
    return fail_on_cell (self, bad, error);
  if (self->first_bad_bracket == NULL)
    self->first_bad_bracket = bad;

  if (continues_list (self, group))
    {
      g_array_index (self->lists, MmCellList, self->lists->len - 1).length += unlisted;
      self->listed = self->cells->len;
    }
  else if (unlisted == 1 && (is_cell (group) || *group->begin == '('))
    {
      extend_sequence (&self->loose_cells, g_array_index (self->cells, MmMazeCell, self->listed),
                       group->line);
      g_array_set_size (self->cells, self->listed);
    }
  else
    end_list (self, group->line, TRUE);

  return TRUE;
}

static void
read_number (Parser *self)
{
  Group *group = &self->groups[self->depth];
  int sign = follows (self, self->at, "-") || follows (self, self->at, MINUS_SIGN) ? -1 : 1;
  gint64 number = 0;

  /* Any number this large is outside every maze, which is all that matters about it. */
  for (; g_ascii_isdigit (*self->at); self->at++)
    number = MIN (number * 10 + (*self->at - '0'), MAX_NUMBER);

  group->has_fraction |= self->at[0] == '.' && g_ascii_isdigit (self->at[1]);
  add_number (group, sign * (int) number);
}

static void
skip_word (Parser *self)
{
  self->groups[self->depth].has_words = TRUE;
  while (is_word_character (*self->at))
    self->at++;
}

static gboolean
open_bracket (Parser *self, GError **error)
{
  if (self->depth == MAX_DEPTH)
    {
      g_autofree char *cause =
          g_strdup_printf (_("Brackets are nested too deeply: the limit is %d."), MAX_DEPTH);

      return fail (self, self->at, cause, error);
    }

  self->groups[++self->depth] = (Group){
    .begin = self->at,
    .line = self->line,
    .first_cell = self->cells->len,
    .is_call = self->at > self->text && is_word_character (self->at[-1]),
  };
  return TRUE;
}

static gboolean
close_bracket (Parser *self, GError **error)
{
  const Group *group = &self->groups[self->depth];
  Group *outer;

  if (self->depth == 0 || CLOSERS[strchr (OPENERS, *group->begin) - OPENERS] != *self->at)
    return fail (self, self->at, _("This bracket has no match."), error);

  outer = &self->groups[--self->depth];
  if (group->is_call && group->n_numbers == 1 && !group->has_brackets)
    {
      if (self->depth > 0)
        add_number (outer, group->numbers[0]);
      return TRUE;
    }

  outer->has_brackets = TRUE;
  if (is_cell (group))
    {
      MmMazeCell cell = get_cell (group);

      g_array_append_val (self->cells, cell);
      outer->has_own_cells = TRUE;
    }
  else if (group->n_numbers > 0 && self->bad_bracket == NULL)
    self->bad_bracket = group->begin;

  if (self->depth == 1 && !outer->has_own_cells && self->cells->len > group->first_cell + 1 &&
      !continues_list (self, outer))
    end_list (self, group->line, TRUE);

  return self->depth > 0 || end_outermost (self, group, error);
}

static void
end_line (Parser *self)
{
  Group *line = &self->groups[0];

  if (is_cell (line))
    extend_sequence (&self->line_cells, get_cell (line), self->line);
  else if (line->n_numbers > 0 && self->first_bad_line == NULL)
    self->first_bad_line = line->begin;
  if (line->n_numbers == 2 && !line->has_words && self->first_bare_pair == NULL)
    self->first_bare_pair = line->begin;

  *line = (Group){ .begin = self->at + (*self->at != '\0') };
}

static gboolean
read_token (Parser *self, GError **error)
{
  char c = *self->at;

  if (g_ascii_isdigit (c))
    read_number (self);
  else if (is_word_character (c))
    skip_word (self);
  else if (c == '#')
    self->at += strcspn (self->at, "\n");
  else
    {
      if (c == '\n' && self->depth == 0)
        end_line (self);
      if ((strchr (OPENERS, c) != NULL && !open_bracket (self, error)) ||
          (strchr (CLOSERS, c) != NULL && !close_bracket (self, error)))
        return FALSE;
      self->line += c == '\n';
      self->at++;
    }

  return TRUE;
}

/* Adds the cells outside brackets as a list. Without a bracketed list they are the whole answer, so
 * any stray number among them is an error. */
static gboolean
finish (Parser *self, GError **error)
{
  gboolean has_lists = self->lists->len > 0;
  gboolean has_loose_cells = self->loose_cells.cells->len > 0;
  const char *stray = has_loose_cells ? self->first_bare_pair : self->first_bad_line;

  if (self->depth > 0)
    return fail (self, self->groups[self->depth].begin, _("This bracket has no match."), error);
  if (!has_lists && (self->first_bad_bracket != NULL || stray != NULL))
    return fail_on_cell (self, self->first_bad_bracket ?: stray, error);

  if (has_loose_cells)
    add_sequence (self, &self->loose_cells);
  else if (!has_lists || (self->first_bare_pair != NULL && stray == NULL))
    add_sequence (self, &self->line_cells);

  if (self->lists->len == 0)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
                         _("There is no list of cells here, such as [(5, 0), (5, 1)]."));

  return self->lists->len > 0;
}

MmMazeTuples *
mm_maze_tuples_parse (const char *text, GError **error)
{
  g_autoptr (MmMazeTuples) self = g_new0 (MmMazeTuples, 1);
  g_autoptr (GArray) loose_cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  g_autoptr (GArray) line_cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  Parser parser = { .text = text,
                    .at = text,
                    .line = 1,
                    .loose_cells.cells = loose_cells,
                    .line_cells.cells = line_cells };

  parser.cells = self->cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  parser.lists = self->lists = g_array_new (FALSE, FALSE, sizeof (MmCellList));
  parser.groups[0].begin = parser.at;
  while (*parser.at != '\0')
    if (!read_token (&parser, error))
      return NULL;
  end_line (&parser);

  self->has_other_numbers = parser.first_bad_bracket != NULL;
  return finish (&parser, error) ? g_steal_pointer (&self) : NULL;
}

void
mm_maze_tuples_free (MmMazeTuples *self)
{
  g_array_unref (self->cells);
  g_array_unref (self->lists);
  g_free (self);
}
