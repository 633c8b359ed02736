/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mazes in a Python program, or in JSON. The text is never run. One pass over its tokens keeps
 * track of brackets and of the name being assigned, reads each literal table, and applies later
 * changes to single cells. The tables that are plainly not mazes are then left out. A table is only
 * two levels deep, so no token is looked at more than a few times. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-digits.h"
#include "mm-maze-meaning.h"
#include "mm-python-changes.h"
#include "mm-read-error.h"

#define MAX_DEPTH 32
#define MAX_TABLES 1000
#define MAX_BLOCKS ((gsize) 2 * MM_MAZE_MAX_SIDE * MM_MAZE_MAX_SIDE)
#define MAX_SPACED_COLUMNS 1000
#define TOKENS_BETWEEN_CHECKS 65536

typedef struct
{
  MmPythonScope scope;
  MmToken token;
  MmToken previous;
  int depth;

  /* The current statement. */
  MmToken first;
  MmToken name; /* the variable or the key that is being given a value */
  gboolean annotated;
  gboolean assigns;

  GPtrArray *tables;
  gsize blocks;

  /* Why the first table was no maze, to be said if none is. */
  GError *excuse;
  const char *excuse_place;
} Parser;

static void
table_free (MmPythonTable *self)
{
  mm_maze_sheet_free (self->sheet);
  g_free (self->name);
  g_free (self);
}

static void
parser_clear (Parser *self)
{
  g_hash_table_unref (self->scope.constants);
  g_string_chunk_free (self->scope.copies);
  g_hash_table_unref (self->scope.variables);
  g_ptr_array_unref (self->tables);
  g_clear_error (&self->excuse);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parser, parser_clear)

static gboolean
is_meant_as_a_maze (const MmMazeSheet *sheet)
{
  return sheet != NULL && sheet->rows >= 3 && sheet->columns >= 5 &&
         mm_maze_sheet_get_purity (sheet) >= 0.8;
}

/* Decides whether @cause, met in @sheet, stops the reading or only shows that it is no maze. */
static gboolean
tolerate (Parser *self, const MmMazeSheet *sheet, GError *cause, GError **error)
{
  gboolean invalid = g_error_matches (cause, MM_READ_ERROR, MM_READ_ERROR_INVALID);
  gboolean foreign = g_error_matches (cause, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED);

  if (!foreign && (!invalid || is_meant_as_a_maze (sheet)))
    {
      g_propagate_error (error, cause);
      return FALSE;
    }

  if (self->excuse == NULL && (sheet == NULL ? invalid : sheet->columns >= 3 || invalid))
    {
      self->excuse = g_error_copy (cause);
      self->excuse_place = self->scope.source->fault;
    }

  g_error_free (cause);
  return TRUE;
}

static gboolean
keep_table (Parser *self, MmMazeSheet *sheet, GError **error)
{
  MmPythonTable *table = g_new0 (MmPythonTable, 1);

  table->sheet = sheet;
  table->name = mm_python_dup_name (&self->scope, &self->name);
  table->is_argument = !self->assigns && self->first.kind == MM_TOKEN_NAME;
  g_ptr_array_add (self->tables, table);

  if (!self->assigns && self->name.kind == MM_TOKEN_NAME)
    g_clear_pointer (&table->name, g_free);
  if (table->name != NULL)
    g_hash_table_replace (self->scope.variables, table->name, table);

  self->blocks += sheet->size;
  if (self->tables->len <= MAX_TABLES && self->blocks <= MAX_BLOCKS)
    return TRUE;

  g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
               _ ("The file holds too many mazes: the limit is %d, and %zu blocks in all."),
               MAX_TABLES, MAX_BLOCKS);
  return FALSE;
}

/* Reads the table at the current token, and moves to its last token if it is one. */
static gboolean
take_table (Parser *self, gboolean *taken, GError **error)
{
  g_autoptr (MmMazeSheet) sheet = NULL;
  MmToken token = self->token;
  gboolean are_pairs = *mm_token_first (token.end).text == '(';
  GError *cause = NULL;

  if (!mm_python_read_table (&self->scope, &token, &sheet, &cause))
    {
      /* What was read is not read again, or printed rows would be from each row on. */
      *taken = self->depth == 0 && !self->assigns;
      if (*taken)
        self->token = token;
      return tolerate (self, sheet, cause, error);
    }

  *taken = TRUE;
  self->token = token;

  /* Pairs are a path or a list of steps, and small tables amid others are never mazes. */
  if ((are_pairs && sheet->columns == 2) ||
      (MIN (sheet->rows, sheet->columns) < 3 && self->tables->len >= MAX_TABLES / 2))
    return TRUE;

  return keep_table (self, g_steal_pointer (&sheet), error);
}

/* Remembers "WALL = 1" at its "=", for the tables that use the name. */
static void
note_constant (Parser *self)
{
  MmToken value = mm_token_first (self->token.end);
  MmToken after = mm_token_first (value.end);
  char *name = self->previous.text == self->name.text
                   ? mm_python_dup_name (&self->scope, &self->name)
                   : NULL;

  if (name == NULL)
    return;

  if ((value.kind == MM_TOKEN_NUMBER || value.kind == MM_TOKEN_STRING) &&
      mm_token_ends_statement (&after) && value.end - value.text <= MM_PYTHON_MAX_NAME_LENGTH &&
      g_hash_table_size (self->scope.constants) < MAX_TABLES)
    g_hash_table_replace (self->scope.constants, name, g_memdup2 (&value, sizeof value));
  else
    {
      g_hash_table_remove (self->scope.constants, name);
      g_free (name);
    }
}

/* Follows which name the statement is giving a value to. */
static void
note_name (Parser *self)
{
  const MmToken *token = &self->token;

  if (self->depth > 0)
    {
      if (*token->text == ':' && self->previous.kind == MM_TOKEN_STRING)
        self->name = self->previous;
    }
  else if (self->assigns)
    return;
  else if (token->kind == MM_TOKEN_NAME && !self->annotated)
    self->name = *token;
  else if (*token->text == ':')
    self->annotated =
        self->previous.text == self->first.text && !mm_token_is (&self->first, "else");
  else if (mm_token_is (token, "="))
    {
      self->assigns = TRUE;
      note_constant (self);
    }
}

static gboolean
may_be_table (Parser *self)
{
  const MmToken *token = &self->token;
  gsize length = (gsize) (token->end - token->text);

  /* A string that stands alone is a docstring. */
  if (token->kind == MM_TOKEN_STRING)
    return (self->assigns || self->depth > 0) &&
           (memchr (token->text, '\n', length) != NULL ||
            g_strstr_len (token->text, (gssize) length, "\\n"));

  return token->kind == MM_TOKEN_OPEN &&
         (mm_python_starts_table (token) ||
          (token->text == self->first.text && mm_python_starts_rows (token)));
}

static gboolean
begin_statement (Parser *self, gboolean *at_top_level, GError **error)
{
  if (self->previous.kind == MM_TOKEN_NEWLINE)
    *at_top_level = self->token.text == self->previous.end;

  self->first = self->token;
  self->name = (MmToken){ MM_TOKEN_END };
  self->annotated = self->assigns = FALSE;

  return !*at_top_level || mm_python_apply_changes (&self->scope, self->token, error);
}

static gboolean
parse (Parser *self, GError **error)
{
  gboolean at_top_level = TRUE;

  for (gsize n = 1; self->token.kind != MM_TOKEN_END; n++)
    {
      gboolean taken = FALSE;

      if ((self->depth == 0 && mm_token_ends_statement (&self->previous) &&
           !begin_statement (self, &at_top_level, error)) ||
          (may_be_table (self) && !take_table (self, &taken, error)) ||
          (n % TOKENS_BETWEEN_CHECKS == 0 &&
           !mm_maze_source_advance (self->scope.source, self->token.text, error)))
        return FALSE;

      if (!taken)
        {
          note_name (self);
          self->depth += self->token.kind == MM_TOKEN_OPEN;
          self->depth -= self->token.kind == MM_TOKEN_CLOSE && self->depth > 0;
        }

      if (self->depth > MAX_DEPTH)
        {
          g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                       _ ("Brackets are nested too deeply: the limit is %d."), MAX_DEPTH);
          return FALSE;
        }

      if (self->token.kind != MM_TOKEN_NEWLINE || self->depth == 0)
        self->previous = self->token;
      mm_token_next (&self->token);
    }

  return TRUE;
}

typedef enum
{
  LIKELY,
  POSSIBLE, /* offered after the likely ones */
  UNLIKELY, /* offered only if there is nothing else */
  N_ODDS,
} Odds;

static Odds
judge (const MmPythonTable *table, const MmMazeReading *reading)
{
  const MmMazeGrid *grid = reading->grid;
  int side = MIN (grid->rows, grid->columns);
  int walls = 0;

  if (side >= 3 && reading->symbols.start != NULL && reading->symbols.exit != NULL)
    return table->is_argument ? POSSIBLE : LIKELY;
  if (side < 4 || reading->symbols.wall == NULL)
    return UNLIKELY;

  for (int column = 0; column < grid->columns; column++)
    walls += grid->blocks[column] == MM_BLOCK_WALL;

  return walls * 2 > grid->columns && !table->is_argument ? LIKELY : POSSIBLE;
}

static gboolean
sort_tables (Parser *self, GPtrArray *piles[N_ODDS], GError **error)
{
  for (guint i = 0; i < self->tables->len; i++)
    {
      MmPythonTable *table = self->tables->pdata[i];
      GError *cause = NULL;
      MmMazeReading *reading = mm_maze_sheet_interpret (table->sheet, &cause);

      if (reading == NULL && !tolerate (self, table->sheet, cause, error))
        return FALSE;
      if (reading == NULL)
        continue;

      if (table->name != NULL)
        {
          g_free (reading->name);
          reading->name = g_strdup (table->name);
        }
      if (table->skipped != NULL)
        reading->skipped_line = mm_maze_source_get_line (self->scope.source, table->skipped);
      g_ptr_array_add (piles[judge (table, reading)], reading);
    }

  return TRUE;
}

static gboolean
read_python (MmMazeSource *source, GPtrArray *mazes, GError **error)
{
  g_auto (Parser) parser = {
    .scope = { source, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
               g_hash_table_new (g_str_hash, g_str_equal), g_string_chunk_new (1024) },
    .token = mm_token_first (source->text),
    .previous = { MM_TOKEN_NEWLINE, source->text, source->text },
    .tables = g_ptr_array_new_with_free_func ((GDestroyNotify) table_free),
  };
  g_autoptr (GPtrArray) possible = mm_maze_readings_new ();
  g_autoptr (GPtrArray) unlikely = mm_maze_readings_new ();

  if (strpbrk (source->text, "[({=") == NULL)
    return TRUE;
  if (!parse (&parser, error) ||
      !sort_tables (&parser, (GPtrArray *[]){ mazes, possible, unlikely }, error))
    return FALSE;

  g_ptr_array_extend_and_steal (mazes, g_steal_pointer (&possible));
  if (mazes->len == 0 && parser.excuse == NULL)
    g_ptr_array_extend_and_steal (mazes, g_steal_pointer (&unlikely));

  source->fault = NULL;
  if (mazes->len > 0 || parser.excuse == NULL)
    return TRUE;

  source->fault = parser.excuse_place;
  g_propagate_error (error, g_steal_pointer (&parser.excuse));
  return FALSE;
}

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

  if (!g_ascii_isalpha (ascii[0]) || strlen (ascii) > MM_PYTHON_MAX_NAME_LENGTH ||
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
  return mm_maze_write_digits (
      grid, &(MmDigitsStyle){ opening, grid->columns > MAX_SPACED_COLUMNS ? "," : ", ", "],\n    [",
                              "],\n]\n" });
}

const MmMazeFormat mm_maze_format_python = {
  .name = N_ ("Python list"),
  .extension = "py",
  .read = read_python,
  .write = write_python,
};
