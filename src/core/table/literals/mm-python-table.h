/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-python-lexer.h"
#include "mm-symbol-grid.h"

G_BEGIN_DECLS

#define MM_PYTHON_MAX_NAME_LENGTH 80

/* What is known of a Python program at some point in it. */
typedef struct
{
  MmTextSource *source;
  GHashTable *constants; /* from a name to the MmToken of the number or string that it was given */
  GHashTable *variables; /* from a name to its latest MmSymbolGrid */
  GStringChunk *copies;  /* of strings with escapes */
} MmPythonScope;

/* Returns a copy of the name or the string @token; NULL for no token, or one too long. */
char *mm_python_dup_name (const MmPythonScope *scope, const MmToken *token);

/* Returns the value of @token if it names a constant, else @token. */
MmToken mm_python_resolve (const MmPythonScope *scope, const MmToken *token);

/* Returns the code in @grid of the number, string or name @token; 0 for any other token. */
guint8 mm_python_intern (const MmPythonScope *scope, const MmToken *token, MmSymbolGrid *grid);

/* Tells whether the bracket @token opens a list of rows: of strings, or of lists of values. */
gboolean mm_python_starts_table (const MmToken *token);

/* Tells whether @token opens a list of values that another follows, as when rows are printed. */
gboolean mm_python_starts_rows (const MmToken *token);

/* Reads the table, the printed rows or the string of several lines at @token into *@grid, and
 * leaves
 * @token on its last token. After an error *@grid, unless it is NULL, holds what came before. */
gboolean
mm_python_read_table (MmPythonScope *scope, MmToken *token, MmSymbolGrid **grid, GError **error);

G_END_DECLS
