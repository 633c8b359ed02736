/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the tables in a program, which is never run. The parser looks ahead only inside brackets,
 * whose depth is limited, so the time is linear in the text's size. */

#include "mm-literal-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-program-parser.h"
#include "mm-read-error.h"

#define MAX_TABLES 1000
#define MAX_CELLS ((gsize) 2 * MM_TABLE_MAX_SIDE * MM_TABLE_MAX_SIDE)
#define MAX_VARIABLES 200000
#define TOKENS_BETWEEN_CHECKS 65536

static gboolean
check_limits (MmParser *self)
{
  const MmNames *names = self->program.names;
  gsize variables = MAX (self->bindings, g_hash_table_size (names->by_text)) + self->targets->len;

  if (self->error != NULL ||
      (++self->tokens % TOKENS_BETWEEN_CHECKS == 0 &&
       !mm_text_source_advance (self->program.source, self->token.text, &self->error)))
    return FALSE;

  if (MAX (self->depth, self->context.depth) > MM_PROGRAM_MAX_DEPTH)
    g_set_error (&self->error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                 _("Brackets are nested too deeply: the limit is %d."), MM_PROGRAM_MAX_DEPTH);
  else if (MAX (variables, names->aliases->len) > MAX_VARIABLES)
    g_set_error (&self->error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                 _("The program has too many variables: the limit is %d."), MAX_VARIABLES);
  else
    return TRUE;

  /* A drawing may have any number of brackets or letters in a row. */
  self->is_drawing = !self->is_program &&
                     !(self->statement.assigns && self->statement.first.kind == MM_TOKEN_NAME);
  return FALSE;
}

void
mm_parser_advance (MmParser *self)
{
  self->previous = self->token;
  if (!check_limits (self))
    self->token.end = self->program.source->end;

  if (self->statement.depth > 0 && self->token.syntax != MM_SYNTAX_MATLAB)
    mm_token_next_inside (&self->token);
  else
    mm_token_next (&self->token);
}

gboolean
mm_parser_accept (MmParser *self, const char *pattern)
{
  if (!mm_token_match (&self->token, pattern))
    return FALSE;

  mm_parser_advance (self);
  return TRUE;
}

static MmLiteralForm
get_form (MmParser *self)
{
  const MmStatement *statement = &self->statement;

  if (self->token.text < self->damaged_until || self->error != NULL)
    return MM_LITERAL_NONE;

  /* A string that stands alone is a docstring, a field of CSV or part of a drawing. */
  if (self->token.kind == MM_TOKEN_STRING &&
      !(mm_token_is (&self->previous, "= ( [ , : + in return") &&
        (statement->first.kind == MM_TOKEN_NAME || *statement->first.text == '{') &&
        (statement->assigns || statement->depth > 0 || *self->previous.text == 'r')))
    return MM_LITERAL_NONE;

  self->program.declared = mm_token_is (&self->previous, "=") ? statement->name : (MmToken){ 0 };
  return mm_literal_get_form (&self->program, &self->token,
                              self->token.text == statement->first.text);
}

static char *
dup_table_name (MmParser *self)
{
  const MmToken *name = &self->statement.name;
  const char *text = name->text;
  gsize length = (gsize) (name->end - name->text);
  const char *place;

  if (name->kind == MM_TOKEN_END || length > MM_PROGRAM_MAX_NAME_LENGTH)
    return NULL;
  if (name->kind == MM_TOKEN_STRING)
    text = mm_token_get_string (name, self->program.copies, &length, &place);
  else if (!self->statement.assigns && *mm_token_peek (*name).text != ':' &&
           (*self->token.text != '{' || name->syntax != MM_SYNTAX_C))
    return NULL;

  return g_strndup (text, length);
}

/* Adds the table of @literal, which begins at the current token, unless it is of no interest. */
static gboolean
add_table (MmParser *self, const MmLiteral *literal, MmLiteralForm form)
{
  MmTextSource *source = self->program.source;
  MmSymbolGrid *grid = literal->grid;
  const MmToken *first = &self->token;
  gboolean is_bare = first->text == self->statement.first.text;

  /* Pairs are a path or a list of steps, and small tables amid many others are left out too. */
  if ((grid->error == NULL && grid->columns == 2 && *mm_token_peek_inside (*first).text == '(') ||
      (form == MM_LITERAL_LONG_STRING && grid->error == NULL && grid->rows < 2) ||
      (MIN (grid->rows, grid->columns) < 3 && self->tables->len >= MAX_TABLES / 2))
    return FALSE;

  grid->in_program = TRUE;
  grid->is_argument = mm_token_is (&self->previous, "==");
  g_free (grid->name);
  grid->name = dup_table_name (self);
  if (form == MM_LITERAL_PRINTED_ROWS && self->follows_row && grid->error == NULL)
    mm_text_source_fail (source, first->text, &grid->error,
                         _("The row before this one is not a list of plain values."));

  self->is_program |=
      (grid->rows >= 2 && grid->columns >= 3) || source->rules->rows_only ||
      2 * (literal->last.end - first->text) > source->end - source->text ||
      (grid->error != NULL && form != MM_LITERAL_LONG_STRING &&
       (self->statement.assigns ||
        (is_bare && (grid->rows > 0 || grid->symbols['0'].count + grid->symbols['1'].count > 1))));

  self->cells += grid->size;
  g_ptr_array_add (self->tables, grid);
  if (self->tables->len > MAX_TABLES || self->cells > MAX_CELLS)
    g_set_error (&self->error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                 _("The file holds too many tables: the limit is %d, and %zu cells in all."),
                 MAX_TABLES, MAX_CELLS);
  return TRUE;
}

gboolean
mm_parser_read_table (MmParser *self, MmValue *value)
{
  MmLiteralForm form = get_form (self);
  MmAlias *table = NULL;
  MmLiteral literal;

  if (form == MM_LITERAL_NONE ||
      !mm_literal_read (&literal, &self->program, &self->token, form, &self->error))
    return FALSE;

  *value = (MmValue){ 0 };
  if (add_table (self, &literal, form))
    {
      mm_names_ensure_alias (self->program.names, &table);
      *table = (MmAlias){ .changes[TRUE] = literal.grid->computed_change,
                          .grid = literal.grid,
                          .has_indexes = literal.has_indexes };
      *value = (MmValue){ table, 2, 0, self->context.block, .is_literal = TRUE, .table = table };
      self->all_tables = mm_names_merge (self->program.names, self->all_tables, *value);
    }
  else
    mm_symbol_grid_free (literal.grid);

  /* The rest of a damaged table is read as an expression, in which no other table is sought. */
  if (!literal.is_whole && form != MM_LITERAL_PRINTED_ROWS)
    {
      self->damaged_until = MAX (literal.last.text, mm_token_find_closing (self->token, "").text);
      return FALSE;
    }

  self->token = literal.last;
  mm_parser_advance (self);
  return TRUE;
}

static gboolean
find_tables (MmTextSource *source, MmNames *names, GPtrArray *tables, GError **error)
{
  MmToken first = mm_token_first (source->text);
  MmParser parser = { { source, names, g_string_chunk_new (1024) },
                      first,
                      { MM_TOKEN_NEWLINE, first.syntax, source->text, source->text },
                      .targets = g_array_new (FALSE, FALSE, sizeof (MmOperand)),
                      .tables = tables,
                      .no_loop_until =
                          strstr (source->text, "for") != NULL ? source->text : source->end,
                      .damaged_until = source->text };

  g_ptr_array_set_size (tables, 0);
  mm_parser_read_block (&parser, 0);
  g_array_unref (parser.targets);
  g_string_chunk_free (parser.program.copies);

  if (!parser.is_program)
    g_ptr_array_set_size (tables, 0);
  if (parser.is_drawing)
    g_clear_error (&parser.error);
  if (parser.error == NULL)
    return TRUE;

  g_propagate_error (error, parser.error);
  return FALSE;
}

gboolean
mm_literals_read (MmTextSource *source, GPtrArray *grids, GError **error)
{
  g_autoptr (GPtrArray) tables =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_symbol_grid_free);
  g_auto (MmNames) first = { 0 };
  g_auto (MmNames) second = { 0 };

  if (strpbrk (source->text, "[({=") == NULL)
    return TRUE;

  mm_names_init (&first, NULL);
  mm_names_init (&second, &first);
  if (!find_tables (source, &first, tables, error) ||
      (first.needs_second_pass && !find_tables (source, &second, tables, error)))
    return FALSE;

  g_ptr_array_extend_and_steal (grids, g_steal_pointer (&tables));
  return TRUE;
}
