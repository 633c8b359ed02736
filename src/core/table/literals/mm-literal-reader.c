/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the tables in a program, which is never run. One pass over the tokens follows its blocks,
 * statements and brackets, reads each literal table and applies the literal edits. The parser looks
 * ahead only inside brackets, whose depth is limited, so the time is linear in the text's size. */

#include "config.h"

#include "mm-literal-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-assignments.h"
#include "mm-literal-edits.h"
#include "mm-read-error.h"
#include "mm-table-uses.h"

#define MAX_TABLES 1000
#define MAX_CELLS ((gsize) 2 * MM_TABLE_MAX_SIDE * MM_TABLE_MAX_SIDE)
#define MAX_VARIABLES 200000
#define TOKENS_BETWEEN_CHECKS 65536

#define PYTHON_BLOCK_WORDS                                                                         \
  "if elif else for while try except finally with def class async match case"
#define C_CONTROL_WORDS "if else for foreach while do switch case"
#define MATLAB_BLOCK_WORDS "if for parfor while switch try function"

typedef struct
{
  MmProgramParser parser;
  gboolean starts_statement;
  gboolean is_program;  /* a table was found that could not be part of a title or a drawing */
  gboolean follows_row; /* the last statement began with a bracket but was not a table */
  const char *line_start;
  const char *damaged_until; /* the end of what was read of a damaged table */
  gsize indent;
  guint blocks;
  gsize cells;
} Reader;

static void
reader_clear (Reader *self)
{
  mm_constants_clear (&self->parser.program.constants);
  g_string_chunk_free (self->parser.program.copies);
  mm_variables_clear (&self->parser.variables);
  g_array_unref (self->parser.targets);
  g_array_unref (self->parser.values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
is_main_guard (MmToken token)
{
  return mm_token_match (&token, "if __name__ == '__main__' :") ||
         mm_token_match (&token, "if __name__ == \"__main__\" :") ||
         mm_token_match (&token, "if ( __name__ == '__main__' ) :") ||
         mm_token_match (&token, "if ( __name__ == \"__main__\" ) :");
}

/* Begins the block that the current statement heads. */
static void
begin_block (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  const MmToken *first = &parser->statement.first;
  MmBlock *block = &parser->blocks[parser->block_depth + 1];

  *block = parser->blocks[parser->block_depth++];
  block->indent = self->indent;
  block->scope_start = parser->variables.hidden->len;
  block->is_scope |=
      first->syntax == MM_SYNTAX_C || mm_token_is (first, "def async class function");
  if (mm_token_is (first, "class"))
    block->class_name = mm_token_peek (*first);
  if (!is_main_guard (*first) && !mm_token_is (first, "with"))
    block->number = ++self->blocks;
  if (mm_token_is (first, "def function") && first->syntax != MM_SYNTAX_MATLAB)
    block->function = mm_assignments_define_function (parser);
}

static void
end_block (MmProgramParser *parser)
{
  const MmBlock *block = &parser->blocks[parser->block_depth];

  if (parser->block_depth == 0)
    return;

  parser->block_depth--;
  if (parser->token.syntax == MM_SYNTAX_C || block->function != block[-1].function ||
      !block[-1].is_scope)
    mm_variables_leave_scope (&parser->variables, block->scope_start);
}

/* Ends the current statement. If it @governs the next, that one is conditional. */
static void
end_statement (Reader *self, gboolean governs)
{
  mm_assignments_end_statement (&self->parser);
  self->parser.statement.is_conditional = governs;
  self->starts_statement = TRUE;
}

static void
begin_statement (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  const MmToken *token = &parser->token;

  parser->statement = (MmStatement){ *token, .is_conditional = parser->statement.is_conditional };
  self->starts_statement = FALSE;

  if (token->syntax == MM_SYNTAX_PYTHON && self->line_start != NULL)
    {
      self->indent = (gsize) (token->text - self->line_start);
      while (parser->block_depth > 0 && self->indent <= parser->blocks[parser->block_depth].indent)
        end_block (parser);
    }
  else if (token->syntax == MM_SYNTAX_MATLAB && mm_token_is (token, MATLAB_BLOCK_WORDS))
    begin_block (self);
  else if (token->syntax == MM_SYNTAX_MATLAB &&
           mm_token_is (token, "end endif endfor endwhile endswitch endfunction"))
    end_block (parser);
  else if (token->syntax == MM_SYNTAX_MATLAB &&
           mm_token_is (token, "else elseif case otherwise catch") && parser->block_depth > 0)
    parser->blocks[parser->block_depth].number = ++self->blocks;
}

static gboolean
take_edits (MmProgramParser *parser)
{
  guint block = parser->blocks[parser->block_depth].number;

  return parser->token.text == parser->statement.first.text && !parser->statement.is_conditional &&
         (block == 0 || parser->token.syntax != MM_SYNTAX_PYTHON) &&
         mm_literal_edits_apply (&parser->program, &parser->variables, block, &parser->token);
}

static MmBracketKind
get_bracket_kind (MmProgramParser *parser)
{
  const MmToken *previous = &parser->previous;
  char bracket = *parser->token.text;

  if (parser->token.text == parser->statement.first.text)
    return bracket == '{' && previous->syntax == MM_SYNTAX_C && parser->block_depth > 0
               ? MM_BRACKET_BLOCK
               : MM_BRACKET_LIST;
  if (bracket == '(')
    return mm_token_ends_value (previous) || mm_token_is (previous, "!") ||
                   (previous->syntax == MM_SYNTAX_C && mm_token_is (previous, "for if"))
               ? MM_BRACKET_CALL
               : MM_BRACKET_LIST;
  if (bracket == '[')
    return mm_token_ends_value (previous) && previous->end == parser->token.text ? MM_BRACKET_INDEX
                                                                                 : MM_BRACKET_LIST;

  return previous->syntax == MM_SYNTAX_C &&
                 (mm_token_is (previous, ") =>") ||
                  (!parser->statement.assigns && mm_program_parser_get_bracket (parser) == NULL &&
                   !mm_token_is (previous, "return")))
             ? MM_BRACKET_BLOCK
             : MM_BRACKET_LIST;
}

static MmLiteralForm
get_literal_form (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  const MmBracket *bracket = mm_program_parser_get_bracket (parser);
  MmBracketKind kind;

  if (parser->token.text < self->damaged_until || (bracket != NULL && bracket->is_damaged_table))
    return MM_LITERAL_NONE;

  /* A string that stands alone is a docstring, a field of CSV or part of a drawing. */
  if (parser->token.kind == MM_TOKEN_STRING)
    return mm_token_is (&parser->previous, "= ( [ , : + in return") &&
                   (parser->statement.first.kind == MM_TOKEN_NAME ||
                    *parser->statement.first.text == '{') &&
                   (parser->statement.assigns || bracket != NULL || *parser->previous.text == 'r')
               ? mm_literal_get_form (&parser->program, &parser->token, FALSE)
               : MM_LITERAL_NONE;

  /* Julia may write the type of the cells before a matrix, as in "Int[1 0; 0 1]". */
  kind = get_bracket_kind (parser);
  if ((kind == MM_BRACKET_INDEX &&
       !mm_token_is (&parser->previous, "Int Int8 Int64 UInt8 Bool Char")) ||
      (kind == MM_BRACKET_CALL && !mm_token_is (&parser->previous, MM_LIST_FUNCTIONS)))
    return MM_LITERAL_NONE;

  return mm_literal_get_form (&parser->program, &parser->token,
                              parser->token.text == parser->statement.first.text);
}

static char *
dup_table_name (MmProgramParser *parser)
{
  const MmToken *name = &parser->statement.name;
  const char *text = name->text;
  gsize length = (gsize) (name->end - name->text);
  const char *place;

  if (name->kind == MM_TOKEN_END || length > MM_PROGRAM_MAX_NAME_LENGTH ||
      parser->statement.unpacks)
    return NULL;
  if (name->kind == MM_TOKEN_STRING)
    text = mm_token_get_string (name, parser->program.copies, &length, &place);
  else if (!parser->statement.assigns && *mm_token_peek (*name).text != ':' &&
           *parser->token.text != '{')
    return NULL;

  return g_strndup (text, length);
}

/* Reads the table at the current token, and moves to its last token unless it is damaged. */
static gboolean
take_table (Reader *self, MmLiteralForm form, GError **error)
{
  MmProgramParser *parser = &self->parser;
  MmTextSource *source = parser->program.source;
  MmToken first = parser->token;
  MmToken before = *first.text == '(' && parser->previous.kind == MM_TOKEN_NAME
                       ? parser->before_path
                       : parser->previous;
  gboolean is_bare = first.text == parser->statement.first.text;
  MmLiteral literal;
  MmSymbolGrid *grid;
  gboolean is_small;

  if (!mm_literal_read (&literal, &parser->program, &first, form, error))
    return FALSE;

  grid = literal.grid;
  grid->in_program = TRUE;
  g_free (grid->name);
  grid->name = dup_table_name (parser);
  self->damaged_until = literal.last.text;
  if (literal.is_whole || form == MM_LITERAL_PRINTED_ROWS)
    parser->token = literal.last;
  if (form == MM_LITERAL_PRINTED_ROWS && self->follows_row && grid->error == NULL)
    mm_text_source_fail (source, first.text, &grid->error,
                         _ ("The row before this one is not a list of plain values."));

  /* Pairs are a path or a list of steps, and small tables amid many others are of no interest. */
  is_small = grid->rows < 2 || grid->columns < 3;
  if ((grid->error == NULL && grid->columns == 2 && *mm_token_peek_inside (first).text == '(') ||
      (form == MM_LITERAL_LONG_STRING && grid->error == NULL && grid->rows < 2) ||
      (MIN (grid->rows, grid->columns) < 3 && parser->tables->len >= MAX_TABLES / 2))
    {
      mm_symbol_grid_free (grid);
      return TRUE;
    }

  self->is_program |=
      !is_small || source->rules->rows_only ||
      2 * (literal.last.end - first.text) > source->end - source->text ||
      (grid->error != NULL && form != MM_LITERAL_LONG_STRING &&
       (parser->statement.assigns ||
        (is_bare && (grid->rows > 0 || grid->symbols['0'].count + grid->symbols['1'].count > 1))));
  self->cells += grid->size;
  g_ptr_array_add (parser->tables, grid);
  if (literal.is_whole)
    mm_table_uses_read_literal (parser, &literal, &before);

  /* In C++, "vector<vector<int>> maze{…}" binds the name without an "=". */
  if (literal.is_whole && !parser->statement.assigns && grid->name != NULL && *first.text == '{' &&
      mm_program_parser_get_bracket (parser) == NULL)
    mm_variables_bind (&parser->variables, &parser->statement.name,
                       parser->variables.all->pdata[parser->variables.all->len - 1], TRUE);

  if (parser->tables->len <= MAX_TABLES && self->cells <= MAX_CELLS)
    return TRUE;

  g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
               _ ("The file holds too many tables: the limit is %d, and %zu cells in all."),
               MAX_TABLES, MAX_CELLS);
  return FALSE;
}

static void
open_bracket (Reader *self, gboolean is_damaged_table)
{
  MmProgramParser *parser = &self->parser;
  MmBracket bracket = { get_bracket_kind (parser),
                        parser->token,
                        parser->previous,
                        parser->previous,
                        .is_damaged_table = is_damaged_table,
                        .first_table = parser->tables->len,
                        .first_value = parser->values->len };

  if (bracket.kind == MM_BRACKET_CALL)
    {
      bracket.before = parser->before_path;
      bracket.path_start = parser->path_start;
      if (*bracket.callee.text == '!')
        bracket.callee = parser->path_start;
    }
  else if (bracket.kind == MM_BRACKET_BLOCK)
    {
      end_statement (self, FALSE);
      begin_block (self);
    }

  parser->brackets[parser->depth++] = bracket;
}

static void
close_bracket (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  const MmBracket *bracket;

  if (parser->depth == 0)
    return;

  bracket = &parser->brackets[parser->depth - 1];
  if (bracket->kind == MM_BRACKET_BLOCK)
    {
      end_statement (self, FALSE);
      end_block (parser);
    }

  parser->depth--;
  if (bracket->kind != MM_BRACKET_BLOCK)
    mm_table_uses_close_bracket (parser, bracket);
  if (bracket->kind == MM_BRACKET_CALL && parser->token.syntax == MM_SYNTAX_C &&
      mm_token_is (&bracket->callee, C_CONTROL_WORDS))
    end_statement (self, TRUE);
}

static void
take_targets (MmProgramParser *parser, gboolean is_loop)
{
  mm_assignments_take_targets (parser);
  parser->statement.assigns = TRUE;
  parser->statement.is_loop = is_loop;
  parser->statement.in_annotation = FALSE;
}

static void
read_name (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  MmStatement *statement = &parser->statement;
  MmBracket *bracket = mm_program_parser_get_bracket (parser);
  const MmToken *token = &parser->token;

  if (take_edits (parser))
    return;

  if (!statement->assigns && mm_token_is (token, "in of") &&
      mm_token_is (&statement->first, "for foreach"))
    take_targets (parser, TRUE);
  else if (bracket != NULL && mm_token_is (token, "for"))
    bracket->is_comprehension = TRUE;
  else if (mm_token_is (token, "lambda") ||
           (token->text == statement->first.text && mm_token_is (token, "if elif while for")))
    statement->is_conditional = TRUE;
  else if (token->syntax == MM_SYNTAX_C && mm_token_is (token, "else do"))
    end_statement (self, TRUE);
  else if (!statement->in_annotation && !mm_token_is (&statement->first, "def function"))
    mm_table_uses_read_name (parser);

  if (bracket == NULL && !statement->assigns && !statement->in_annotation)
    statement->name = *token;
  if (!mm_token_is (&parser->previous, ". ::"))
    {
      parser->path_start = *token;
      parser->before_path = parser->previous;
    }
}

static void
read_colon (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  MmStatement *statement = &parser->statement;
  const MmBracket *bracket = mm_program_parser_get_bracket (parser);
  MmSyntax syntax = parser->token.syntax;

  if (syntax == MM_SYNTAX_C && !statement->assigns && mm_token_is (&statement->first, "for"))
    take_targets (parser, TRUE);
  else if (bracket != NULL)
    {
      if (*bracket->opening.text == '{' &&
          (parser->previous.kind == MM_TOKEN_STRING || parser->previous.kind == MM_TOKEN_NAME))
        statement->name = parser->previous;
    }
  else if (syntax == MM_SYNTAX_PYTHON && mm_token_is (&statement->first, PYTHON_BLOCK_WORDS))
    {
      end_statement (self, FALSE);
      begin_block (self);
    }
  else if (syntax == MM_SYNTAX_C && mm_token_is (&statement->first, "case default"))
    end_statement (self, TRUE);
  else
    statement->in_annotation = !statement->assigns && syntax != MM_SYNTAX_MATLAB;
}

static void
read_line_end (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  MmSyntax syntax = parser->token.syntax;

  /* Julia's "%" operator is taken for a comment, which may hide a closing bracket. */
  while (syntax == MM_SYNTAX_MATLAB && parser->depth > 0 &&
         parser->previous.kind != MM_TOKEN_OPEN && *parser->previous.text != ',')
    parser->depth--;
  if (mm_program_parser_get_bracket (parser) != NULL || self->starts_statement)
    return;

  /* JavaScript needs no semicolon after a statement that is complete. */
  if (syntax == MM_SYNTAX_C && !mm_token_is (&parser->statement.first, "#define"))
    {
      MmToken next = mm_token_peek (parser->token);

      if ((!mm_token_ends_value (&parser->previous) &&
           !mm_token_is (&parser->previous, "++ -- const")) ||
          mm_token_is (&next, "{ . + ? : ="))
        return;
    }

  self->follows_row = *parser->statement.first.text == '[' && *parser->previous.text == ']' &&
                      self->damaged_until <= parser->statement.first.text &&
                      parser->brackets[parser->depth].commas >= 2 &&
                      mm_token_peek (parser->statement.first).kind != MM_TOKEN_OPEN;
  end_statement (self, FALSE);
}

static void
read_punctuation (Reader *self)
{
  MmProgramParser *parser = &self->parser;
  MmBracket *bracket = mm_program_parser_get_bracket (parser);
  const MmToken *token = &parser->token;

  if (token->kind == MM_TOKEN_ASSIGN && bracket == NULL)
    take_targets (parser, FALSE);
  else if (*token->text == ',' && bracket != NULL)
    {
      bracket->commas++;
      parser->statement.has_comma |= bracket->kind == MM_BRACKET_LIST &&
                                     !parser->statement.assigns && !parser->statement.in_annotation;
    }
  else if (*token->text == ',' && token->syntax == MM_SYNTAX_PYTHON)
    parser->statement.has_comma = TRUE;
  else if (bracket == NULL &&
           (*token->text == ';' || (*token->text == ',' && !parser->statement.in_annotation)))
    end_statement (self, *token->text == ',' && parser->statement.is_conditional);
  else if (mm_token_is (token, ":"))
    read_colon (self);
  else if (mm_token_is (token, "=> ?"))
    parser->statement.is_conditional = TRUE;
}

static gboolean
read_token (Reader *self, GError **error)
{
  MmProgramParser *parser = &self->parser;
  MmToken token = parser->token;
  MmLiteralForm form = MM_LITERAL_NONE;

  if (token.kind == MM_TOKEN_NEWLINE)
    {
      read_line_end (self);
      self->line_start = token.end;
      return TRUE;
    }

  if (self->starts_statement)
    begin_statement (self);
  self->line_start = NULL;

  if (token.kind == MM_TOKEN_OPEN || token.kind == MM_TOKEN_STRING)
    form = get_literal_form (self);
  if (form != MM_LITERAL_NONE && !take_table (self, form, error))
    return FALSE;

  if (token.kind == MM_TOKEN_OPEN && parser->token.text == token.text)
    open_bracket (self, form != MM_LITERAL_NONE);
  else if (token.kind == MM_TOKEN_CLOSE)
    close_bracket (self);
  else if (token.kind == MM_TOKEN_NAME)
    read_name (self);
  else if (token.kind == MM_TOKEN_ASSIGN || token.kind == MM_TOKEN_OTHER)
    read_punctuation (self);

  parser->previous = parser->token;
  return TRUE;
}

static gboolean
read_program (Reader *self, GError **error)
{
  MmProgramParser *parser = &self->parser;

  for (gsize n = 1; parser->token.kind != MM_TOKEN_END; n++, mm_token_next (&parser->token))
    {
      gboolean is_too_deep;

      if (!read_token (self, error) ||
          (n % TOKENS_BETWEEN_CHECKS == 0 &&
           !mm_text_source_advance (parser->program.source, parser->token.text, error)))
        return FALSE;

      is_too_deep = MAX (parser->depth, parser->block_depth) > MM_PROGRAM_MAX_DEPTH;
      if (!is_too_deep && parser->variables.all->len + parser->variables.hidden->len +
                                  parser->values->len + parser->targets->len <=
                              MAX_VARIABLES)
        continue;

      /* A drawing may have any number of brackets or letters in a row. */
      if (!self->is_program &&
          !(parser->statement.assigns && parser->statement.first.kind == MM_TOKEN_NAME))
        return TRUE;

      if (is_too_deep)
        g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                     _ ("Brackets are nested too deeply: the limit is %d."), MM_PROGRAM_MAX_DEPTH);
      else
        g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                     _ ("The program has too many variables: the limit is %d."), MAX_VARIABLES);
      return FALSE;
    }

  mm_assignments_end_statement (parser);
  return TRUE;
}

static gboolean
find_tables (MmTextSource *source, GPtrArray *tables, GError **error)
{
  MmToken first = mm_token_first (source->text);
  MmToken start = { MM_TOKEN_NEWLINE, first.syntax, source->end, source->end };
  g_auto (Reader) reader = {
    .parser = { .program = { source, { first }, g_string_chunk_new (1024) },
                .tables = tables,
                .token = first,
                .previous = start,
                .path_start = start,
                .before_path = start,
                .statement = { start },
                .targets = g_array_new (FALSE, FALSE, sizeof (MmReference)),
                .values = g_array_new (FALSE, FALSE, sizeof (MmReference)) },
    .starts_statement = TRUE,
    .line_start = source->text,
    .damaged_until = source->text,
  };

  mm_variables_init (&reader.parser.variables);
  if (!read_program (&reader, error))
    return FALSE;

  if (!reader.is_program)
    g_ptr_array_set_size (tables, 0);
  return TRUE;
}

gboolean
mm_literals_read (MmTextSource *source, GPtrArray *grids, GError **error)
{
  g_autoptr (GPtrArray) tables =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_symbol_grid_free);

  if (strpbrk (source->text, "[({=") != NULL && !find_tables (source, tables, error))
    return FALSE;

  g_ptr_array_extend_and_steal (grids, g_steal_pointer (&tables));
  return TRUE;
}
