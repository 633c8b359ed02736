/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mazes in a Python program, or in JSON. The text is never run. One pass over its tokens keeps
 * track of brackets and of the name being assigned, reads each literal table, and applies later
 * changes to single cells. The tables that are plainly not mazes are then left out. A table is only
 * two levels deep, so no token is looked at more than a few times. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-literal-reader.h"
#include "mm-python-changes.h"
#include "mm-read-error.h"

#define MAX_DEPTH 32
#define MAX_TABLES 1000
#define MAX_BLOCKS ((gsize) 2 * MM_TABLE_MAX_SIDE * MM_TABLE_MAX_SIDE)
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
} Parser;

static void
parser_clear (Parser *self)
{
  g_hash_table_unref (self->scope.constants);
  g_string_chunk_free (self->scope.copies);
  g_hash_table_unref (self->scope.variables);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parser, parser_clear)

static gboolean
keep_table (Parser *self, MmSymbolGrid *grid, GError **error)
{
  MmSymbolGrid *table = grid;

  table->in_program = TRUE;
  g_free (table->name);
  table->name = mm_python_dup_name (&self->scope, &self->name);
  table->is_argument = !self->assigns && self->first.kind == MM_TOKEN_NAME;
  g_ptr_array_add (self->tables, table);

  if (!self->assigns && self->name.kind == MM_TOKEN_NAME)
    g_clear_pointer (&table->name, g_free);
  if (table->name != NULL && table->error == NULL)
    g_hash_table_replace (self->scope.variables, table->name, table);

  self->blocks += grid->size;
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
  g_autoptr (MmSymbolGrid) grid = NULL;
  MmToken token = self->token;
  gboolean are_pairs = *mm_token_first (token.end).text == '(';
  GError *cause = NULL;

  if (!mm_python_read_table (&self->scope, &token, &grid, &cause))
    {
      /* What was read is not read again, or printed rows would be from each row on. */
      *taken = self->depth == 0 && !self->assigns;
      if (*taken)
        self->token = token;
      if (cause->code != MM_READ_ERROR_INVALID || cause->domain != MM_READ_ERROR)
        {
          g_propagate_error (error, cause);
          return FALSE;
        }
      if (grid == NULL)
        grid = mm_symbol_grid_new (self->scope.source);
      grid->error = cause;
      return keep_table (self, g_steal_pointer (&grid), error);
    }

  *taken = TRUE;
  self->token = token;

  /* Pairs are a path or a list of steps, and small tables amid others are never mazes. */
  if ((are_pairs && grid->columns == 2) ||
      (MIN (grid->rows, grid->columns) < 3 && self->tables->len >= MAX_TABLES / 2))
    return TRUE;

  return keep_table (self, g_steal_pointer (&grid), error);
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
           !mm_text_source_advance (self->scope.source, self->token.text, error)))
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

gboolean
mm_literals_read (MmTextSource *source, GPtrArray *grids, GError **error)
{
  g_auto (Parser) parser = {
    .scope = { source, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
               g_hash_table_new (g_str_hash, g_str_equal), g_string_chunk_new (1024) },
    .token = mm_token_first (source->text),
    .previous = { MM_TOKEN_NEWLINE, source->text, source->text },
    .tables = grids,
  };

  return strpbrk (source->text, "[({=") == NULL || parse (&parser, error);
}
