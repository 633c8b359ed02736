/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mm-program-parser.h"

#define MAX_EDITS_A_STATEMENT 8

typedef struct
{
  MmAlias *table;
  gboolean is_array;
  int row;
  int column;
  guint8 code;
  const char *place;
} Edit;

/* Reads the whole number after @token and moves past it. Python counts a negative one from the end
 * of @size, and MATLAB counts from 1. */
static gboolean
take_index (MmProgram *program, MmToken *token, int size, int *index)
{
  MmToken value = mm_token_peek (*token);
  char *end;
  gint64 number;

  *token = mm_token_peek (value);
  mm_names_resolve (program->names, &value);
  if (value.syntax == MM_SYNTAX_MATLAB && mm_token_is (&value, "end"))
    {
      *index = size - 1;
      return TRUE;
    }
  if (value.kind != MM_TOKEN_NUMBER)
    return FALSE;

  number = g_ascii_strtoll (value.text, &end, 0);
  if (value.syntax == MM_SYNTAX_PYTHON && number < 0)
    number += size;
  else if (value.syntax == MM_SYNTAX_MATLAB && number >= 0)
    number--;

  *index = (int) CLAMP (number, -1, size);
  return end == value.end;
}

/* Reads the "[1][2]", "[1, 2]" or "(1, 2)" after the name @token, and moves past it. */
static gboolean
take_cell (MmProgram *program, MmToken *token, Edit *edit)
{
  const MmSymbolGrid *grid = edit->table->grid;

  mm_token_next (token);
  if (token->kind != MM_TOKEN_OPEN || !take_index (program, token, grid->rows, &edit->row) ||
      !(mm_token_match (token, "] [") || *token->text == ',') ||
      !take_index (program, token, grid->columns, &edit->column) || token->kind != MM_TOKEN_CLOSE)
    return FALSE;

  mm_token_next (token);
  return TRUE;
}

static gboolean
is_inside (const Edit *edit)
{
  return (guint) edit->row < (guint) edit->table->grid->rows &&
         (guint) edit->column < (guint) edit->table->grid->columns;
}

/* Reads the value that begins at @token, and leaves @token on its end. */
static gboolean
take_value (MmProgram *program, MmToken *token, Edit *edit)
{
  MmSymbolGrid *grid = edit->table->grid;
  MmToken value;

  mm_token_skip_qualifiers (token);
  value = *token;
  if (mm_names_resolve (program->names, &value) != NULL ||
      (value.kind != MM_TOKEN_NAME && !mm_token_is_literal (&value)))
    return FALSE;

  edit->code = mm_literal_intern (program, &value, grid);
  if (grid->symbols[edit->code].count > 0)
    return TRUE;

  /* NumPy converts a value to the type of the array, which could make it another symbol. */
  if (edit->is_array && is_inside (edit))
    return edit->code < 128 && mm_token_is_literal (&value) &&
           g_ascii_isdigit (edit->code) ==
               g_ascii_isdigit (mm_symbol_grid_get (grid, edit->row, edit->column)) &&
           mm_symbol_grid_get (grid, edit->row, edit->column) < 128;

  return mm_token_is_literal (&value);
}

/* Parses "a[1][2] = 3", "a[1][2] = a[3][4] = 0" or "a[1][2], a[3][4] = 2, 3". Returns how many
 * edits that makes, or 0 for a statement of any other kind. */
static int
parse_edits (MmParser *parser, MmToken *token, Edit *edits)
{
  MmProgram *program = &parser->program;
  MmToken first_value;
  int count = 0;
  int commas = 0;

  for (; token->kind == MM_TOKEN_NAME; mm_token_next (token))
    {
      MmToken target = *token;
      gboolean is_attribute = mm_token_match (&target, "this . $");
      MmValue value =
          mm_parser_look_up (parser, &(MmOperand){ target, .is_attribute = is_attribute });

      if (value.table == NULL)
        break;
      if (count == MAX_EDITS_A_STATEMENT || !value.table->has_indexes ||
          value.block != parser->context.block)
        return 0;

      *token = target;
      edits[count] = (Edit){ value.table, value.is_array, .place = token->text };
      if (!take_cell (program, token, &edits[count++]) || !mm_token_is (token, "= ,"))
        return 0;
      commas += *token->text == ',';
    }

  if (commas > 0 && (commas != count - 1 || token->syntax != MM_SYNTAX_PYTHON))
    return 0;

  first_value = *token;
  for (int i = 0; i < count; i++)
    {
      if (commas == 0)
        *token = first_value;
      else if (i > 0)
        {
          mm_token_next (token);
          if (*token->text != ',')
            return 0;
          mm_token_next (token);
        }

      if (!take_value (program, token, &edits[i]))
        return 0;
    }

  return count;
}

gboolean
mm_parser_read_edits (MmParser *self)
{
  Edit edits[MAX_EDITS_A_STATEMENT];
  MmToken last = self->token;
  int count = self->context.block == 0 || last.syntax != MM_SYNTAX_PYTHON
                  ? parse_edits (self, &last, edits)
                  : 0;
  MmToken next = mm_token_peek (last);

  if (count == 0 || !mm_token_ends_statement (&next))
    return FALSE;

  for (const Edit *edit = edits; edit < edits + count; edit++)
    {
      MmSymbolGrid *grid = edit->table->grid;

      if (is_inside (edit))
        mm_symbol_grid_set (grid, edit->row, edit->column, edit->code, edit->place);
      else if (last.syntax != MM_SYNTAX_PYTHON || grid->computed_change != NULL ||
               grid->skipped_change != NULL)
        mm_alias_mark_changed (edit->table, edit->place, TRUE); /* The table may have grown. */
      else if (grid->error == NULL)
        mm_text_source_fail (self->program.source, edit->place, &grid->error,
                             _("This cell is outside the table."));
    }

  self->token = last;
  mm_parser_advance (self);
  return TRUE;
}
