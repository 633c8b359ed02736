/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Only numbers and brackets count; words, commas, arrows and comments are passed over. A cell is a
 * bracket that holds two numbers. Numbers outside every bracket are labels, such as "Step 3",
 * unless the text has no such cell: then each line is a cell. */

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
  gboolean is_call; /* follows a word, as in np.int64(5) or Out[3] */
  gboolean has_brackets;
  gboolean has_fraction;
  gboolean has_words;
  guint n_numbers;
  int numbers[2];
} Group;

typedef struct
{
  const char *text;
  const char *at;
  Group groups[MAX_DEPTH + 1];
  guint depth;
  GArray *cells;
  GArray *line_cells;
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
  return fail (self, place, _ ("A cell is two whole numbers, such as (5, 0)."), error);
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
take_cell (const Group *group, GArray *cells)
{
  MmMazeCell cell = { group->numbers[0], group->numbers[1] };

  if (group->n_numbers != 2 || group->has_fraction || group->has_brackets)
    return FALSE;

  g_array_append_val (cells, cell);
  return TRUE;
}

static gboolean
follows (const Parser *self, const char *sign)
{
  gsize length = strlen (sign);

  return (gsize) (self->at - self->text) >= length && memcmp (self->at - length, sign, length) == 0;
}

static void
read_number (Parser *self)
{
  Group *group = &self->groups[self->depth];
  int sign = follows (self, "-") || follows (self, MINUS_SIGN) ? -1 : 1;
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
          g_strdup_printf (_ ("Brackets are nested too deeply: the limit is %d."), MAX_DEPTH);

      return fail (self, self->at, cause, error);
    }

  self->groups[++self->depth] = (Group){
    .begin = self->at,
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
    return fail (self, self->at, _ ("This bracket has no match."), error);

  outer = &self->groups[--self->depth];
  if (group->is_call && group->n_numbers == 1 && !group->has_brackets)
    {
      if (self->depth > 0)
        add_number (outer, group->numbers[0]);
      return TRUE;
    }

  outer->has_brackets = TRUE;
  return group->n_numbers == 0 || take_cell (group, self->cells) ||
         fail_on_cell (self, group->begin, error);
}

static void
end_line (Parser *self)
{
  Group *line = &self->groups[0];

  if (line->n_numbers > 0 && !take_cell (line, self->line_cells) && self->first_bad_line == NULL)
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
      self->at++;
    }

  return TRUE;
}

GArray *
mm_maze_parse_tuples (const char *text, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  g_autoptr (GArray) line_cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  Parser parser = { text, text, .cells = cells, .line_cells = line_cells };

  parser.groups[0].begin = parser.at;
  while (*parser.at != '\0')
    if (!read_token (&parser, error))
      return NULL;
  end_line (&parser);

  if (parser.depth > 0)
    fail (&parser, parser.groups[parser.depth].begin, _ ("This bracket has no match."), error);
  else if (cells->len > 0 && parser.first_bare_pair != NULL)
    fail_on_cell (&parser, parser.first_bare_pair, error);
  else if (cells->len > 0)
    return g_steal_pointer (&cells);
  else if (parser.first_bad_line != NULL)
    fail_on_cell (&parser, parser.first_bad_line, error);
  else if (line_cells->len > 0)
    return g_steal_pointer (&line_cells);
  else
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
                         _ ("There is no list of cells here, such as [(5, 0), (5, 1)]."));

  return NULL;
}
