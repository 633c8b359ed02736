/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Recognises and reads one table that a program writes as a literal. */

#pragma once

#include "mm-program-names.h"
#include "mm-symbol-grid.h"

/* The functions that make a list of their arguments. */
#define MM_LIST_FUNCTIONS "of asList listOf arrayOf intArrayOf Array"

/* What is needed to read the values in a program. */
typedef struct
{
  MmTextSource *source;
  MmNames *names;
  GStringChunk *copies; /* of strings with escapes */
  MmToken declared;     /* the variable that the current literal initialises, or MM_TOKEN_END */
} MmProgram;

typedef enum
{
  MM_LITERAL_NONE,
  MM_LITERAL_LISTS,         /* [[1, 0], [0, 1]] */
  MM_LITERAL_PRINTED_ROWS,  /* [1, 0, 1] on one line, [0, 1, 0] on the next */
  MM_LITERAL_MATRIX,        /* [1 0; 0 1] */
  MM_LITERAL_FLAT,          /* {1, 0, 0, 1}, with a declared size or a line for each row */
  MM_LITERAL_STRINGS,       /* ["#.", ".#"] */
  MM_LITERAL_LONG_STRING,   /* "#.\n.#" */
  MM_LITERAL_APPENDED_ROWS, /* [] and then a call for each row, which is always an error */
} MmLiteralForm;

typedef struct
{
  MmSymbolGrid *grid;
  MmToken last;         /* the token at which reading stopped */
  gboolean is_whole;    /* @last ends the literal */
  gboolean has_indexes; /* the program's indexes are the grid's rows and columns */
} MmLiteral;

/* Returns the form of the table that begins at @token, judged by its first few tokens. */
MmLiteralForm mm_literal_get_form (MmProgram *program, const MmToken *token, gboolean starts_line);

/* Reads the table at @token. A damaged one has its `error` set and holds what came before it. Fails
 * only past a limit or when it is cancelled. The caller frees the grid of @self. */
gboolean mm_literal_read (MmLiteral *self,
                          MmProgram *program,
                          const MmToken *token,
                          MmLiteralForm form,
                          GError **error);

/* Returns the code in @grid of the number, string or name @token. */
guint8 mm_literal_intern (MmProgram *program, const MmToken *token, MmSymbolGrid *grid);
