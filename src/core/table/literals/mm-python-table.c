/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The literal values in a Python program that may be mazes. Commas are optional, so that what NumPy
 * prints is read too. Rows that are strings go through the readers of plain text. */

#include "config.h"

#include "mm-python-table.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-table-lines.h"

static gboolean
is_value (const MmToken *token)
{
  return token->kind == MM_TOKEN_NUMBER || token->kind == MM_TOKEN_STRING ||
         (token->kind == MM_TOKEN_NAME && !mm_token_is (token, "for") &&
          !mm_token_is (token, "if"));
}

static MmToken
peek (MmToken token)
{
  mm_token_next_inside (&token);
  return token;
}

static void
next_item (MmToken *token)
{
  mm_token_next_inside (token);
  if (*token->text == ',')
    mm_token_next_inside (token);
}

/* Finds the string in a row written "…", list("…") or ["…"], and moves @token to the row's end. */
static gboolean
take_string_row (MmToken *token, MmToken *string)
{
  MmToken opening = mm_token_is (token, "list") ? peek (*token) : *token;
  MmToken closing;

  *string = *token;
  if (token->kind == MM_TOKEN_STRING)
    return TRUE;
  if (opening.kind != MM_TOKEN_OPEN)
    return FALSE;

  *string = peek (opening);
  closing = peek (*string);
  if (string->kind != MM_TOKEN_STRING || closing.kind != MM_TOKEN_CLOSE)
    return FALSE;

  *token = closing;
  return TRUE;
}

static gboolean
fail_at (MmPythonScope *scope, const MmToken *token, const char *opening, GError **error)
{
  if (token->kind == MM_TOKEN_END)
    return mm_text_source_fail (scope->source, opening, error, _ ("This bracket is never closed."));

  return mm_text_source_fail (
      scope->source, token->text, error,
      _ ("A plain value or the end of the list was expected here. The program is read, not run."));
}

/* Nearly all of a large file is digits with a comma after each, which need no lexer. */
static void
take_plain_digits (MmToken *token, MmSymbolGrid *grid)
{
  const char *at = token->text;

  while (g_ascii_isdigit (at[0]) && at[1] == ',' && !mm_symbol_grid_row_is_full (grid))
    {
      mm_symbol_grid_add (grid, (guint8) at[0], at);
      at += at[2] == ' ' ? 3 : 2;
    }

  if (at != token->text)
    {
      token->end = at;
      mm_token_next_inside (token);
    }
}

static gboolean
read_row (MmPythonScope *scope, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  const char *opening = token->text;

  for (mm_token_next_inside (token);; next_item (token))
    {
      take_plain_digits (token, grid);
      if (token->kind == MM_TOKEN_CLOSE || mm_symbol_grid_row_is_full (grid))
        return mm_symbol_grid_end_row (grid, token->text, error);
      if (!is_value (token))
        return fail_at (scope, token, opening, error);

      mm_symbol_grid_add (grid, mm_python_intern (scope, token, grid), token->text);
    }
}

static gboolean
read_lists (MmPythonScope *scope, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  const char *opening = token->text;

  for (mm_token_next_inside (token); token->kind == MM_TOKEN_OPEN; next_item (token))
    if (!read_row (scope, token, grid, error))
      return FALSE;

  return token->kind == MM_TOKEN_CLOSE || fail_at (scope, token, opening, error);
}

static gboolean
read_printed_rows (MmPythonScope *scope, MmToken *token, MmSymbolGrid *grid, GError **error)
{
  for (MmToken next = *token; next.kind == MM_TOKEN_OPEN; next_item (&next))
    {
      if (!read_row (scope, &next, grid, error))
        return FALSE;
      *token = next;
    }

  return TRUE;
}

static gboolean
add_string (MmPythonScope *scope, const MmToken *string, GArray *lines, GError **error)
{
  const char *place;
  gsize length;
  const char *text = mm_token_get_string (string, scope->copies, &length, &place);

  return mm_table_lines_split (lines, scope->source, length > 0 ? text : "\n", MAX (length, 1),
                               place, error);
}

/* The indentation of a long string belongs to the program around it. */
static void
dedent (GArray *lines)
{
  MmTableLine *items = (MmTableLine *) (gpointer) lines->data;
  gsize indent = mm_table_lines_get_indent (&(MmTableLines){ items, lines->len });

  for (guint i = 0; i < lines->len; i++)
    if (items[i].length > 0)
      items[i] = (MmTableLine){ items[i].text + indent, items[i].length - indent,
                                items[i].place + indent };
}

static gboolean
read_strings (MmPythonScope *scope, MmToken *token, MmSymbolGrid **grid, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MmTableLine));
  const char *opening = token->text;
  MmToken string;

  if (token->kind == MM_TOKEN_STRING)
    {
      if (!add_string (scope, token, lines, error))
        return FALSE;
      dedent (lines);
    }
  else
    for (mm_token_next_inside (token); take_string_row (token, &string); next_item (token))
      if (!add_string (scope, &string, lines, error))
        return FALSE;

  *grid = mm_table_lines_read (lines, scope->source, error);
  if (*grid == NULL)
    return FALSE;

  return token->kind == MM_TOKEN_CLOSE || token->text == opening ||
         fail_at (scope, token, opening, error);
}

char *
mm_python_dup_name (const MmPythonScope *scope, const MmToken *token)
{
  const char *text = token->text;
  gsize length = (gsize) (token->end - token->text);
  const char *place;

  if (token->kind == MM_TOKEN_END || length > MM_PYTHON_MAX_NAME_LENGTH)
    return NULL;
  if (token->kind == MM_TOKEN_STRING)
    text = mm_token_get_string (token, scope->copies, &length, &place);

  return g_strndup (text, length);
}

MmToken
mm_python_resolve (const MmPythonScope *scope, const MmToken *token)
{
  char name[MM_PYTHON_MAX_NAME_LENGTH + 1];
  gsize length = (gsize) (token->end - token->text);
  const MmToken *value;

  if (token->kind != MM_TOKEN_NAME || length > MM_PYTHON_MAX_NAME_LENGTH)
    return *token;

  memcpy (name, token->text, length);
  name[length] = '\0';
  value = g_hash_table_lookup (scope->constants, name);

  return value != NULL ? *value : *token;
}

guint8
mm_python_intern (const MmPythonScope *scope, const MmToken *token, MmSymbolGrid *grid)
{
  MmToken value = mm_python_resolve (scope, token);
  const char *text = value.text;
  gsize length = (gsize) (value.end - value.text);
  const char *place;

  if (!is_value (&value))
    return 0;
  if (value.kind == MM_TOKEN_STRING)
    text = mm_token_get_string (&value, scope->copies, &length, &place);

  return mm_symbol_grid_intern (grid, text, length);
}

gboolean
mm_python_starts_table (const MmToken *token)
{
  MmToken first = peek (*token);
  MmToken second = peek (first);
  MmToken string;

  if (first.kind == MM_TOKEN_STRING)
    return *second.text == ',' || second.kind == MM_TOKEN_STRING;

  /* Strings one level down are rows if they are longer than a cell, and then this is a list of
   * mazes, or the brackets of a call. */
  if (first.kind == MM_TOKEN_OPEN && second.kind == MM_TOKEN_STRING &&
      peek (second).kind != MM_TOKEN_CLOSE)
    return g_utf8_strlen (second.text, second.end - second.text) < (glong) strlen ("'abc'") &&
           *peek (second).text != ':';

  return take_string_row (&first, &string) || (first.kind == MM_TOKEN_OPEN && is_value (&second));
}

gboolean
mm_python_starts_rows (const MmToken *token)
{
  MmToken at = *token;
  gsize values = 0;

  for (mm_token_next_inside (&at); is_value (&at) && values <= MM_TABLE_MAX_SIDE; next_item (&at))
    values++;

  if (values < 3 || at.kind != MM_TOKEN_CLOSE)
    return FALSE;

  next_item (&at);
  return at.kind == MM_TOKEN_OPEN;
}

gboolean
mm_python_read_table (MmPythonScope *scope, MmToken *token, MmSymbolGrid **grid, GError **error)
{
  gboolean printed = token->kind == MM_TOKEN_OPEN && mm_python_starts_rows (token);
  MmToken first = peek (*token);
  MmToken string;

  if (token->kind == MM_TOKEN_STRING || (!printed && take_string_row (&first, &string)))
    return read_strings (scope, token, grid, error);

  *grid = mm_symbol_grid_new (scope->source);
  if (!(printed ? read_printed_rows : read_lists) (scope, token, *grid, error))
    return FALSE;

  /* No editor trims the end of a list, so short rows are never padded. */
  mm_symbol_grid_finish (*grid, 0);
  return mm_symbol_grid_check_rows (*grid, error);
}
