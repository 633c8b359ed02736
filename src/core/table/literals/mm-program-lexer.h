/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define MM_PROGRAM_MAX_DEPTH 32
#define MM_PROGRAM_MAX_NAME_LENGTH 80

/* The families of languages, which differ in their comments, blocks and indexes. */
typedef enum
{
  MM_SYNTAX_PYTHON, /* also JSON and printed lists */
  MM_SYNTAX_C,      /* also C++, Java, C#, JavaScript and TypeScript */
  MM_SYNTAX_MATLAB, /* also Octave and Julia */
} MmSyntax;

typedef enum
{
  MM_TOKEN_END,
  MM_TOKEN_NEWLINE,
  MM_TOKEN_NAME,
  MM_TOKEN_NUMBER,
  MM_TOKEN_STRING,
  MM_TOKEN_OPEN,   /* any bracket */
  MM_TOKEN_CLOSE,  /* any bracket */
  MM_TOKEN_ASSIGN, /* "=" */
  MM_TOKEN_UPDATE, /* "+=", "++" and the like */
  MM_TOKEN_OTHER,  /* any other punctuation or operator */
} MmTokenKind;

/* A token is also all of the lexer's state, so a copy is a place to come back to. Comments and
 * continued line ends are skipped, and no text is an error. */
typedef struct
{
  MmTokenKind kind;
  MmSyntax syntax;
  const char *text;
  const char *end;
} MmToken;

/* Returns the first token of the NUL-terminated @text, in the syntax that its beginning shows. */
MmToken mm_token_first (const char *text);

void mm_token_next (MmToken *self);

/* Moves to the next token that is not a line end. */
void mm_token_next_inside (MmToken *self);

static inline MmToken
mm_token_peek (MmToken token)
{
  mm_token_next (&token);
  return token;
}

static inline MmToken
mm_token_peek_inside (MmToken token)
{
  mm_token_next_inside (&token);
  return token;
}

/* Tells whether the token is one of @words, which are separated by spaces. */
gboolean mm_token_is (const MmToken *self, const char *words);

/* Tells whether the tokens from @self on are those of @pattern, and if so moves to the last of
 * them. They are separated by spaces in @pattern, where "$" stands for any name and
 * a single quote for either kind. */
gboolean mm_token_match (MmToken *self, const char *pattern);

/* Tells whether the token can be the last of a value, so that an operator may follow it. */
gboolean mm_token_ends_value (const MmToken *self);

/* Tells whether the token ends a statement, if it is outside any bracket. */
gboolean mm_token_ends_statement (const MmToken *self);

/* Tells whether the token is a number, a string or a truth value. */
gboolean mm_token_is_literal (const MmToken *self);

/* Returns the bracket that closes @opening, or the first of @words that is directly inside it. */
MmToken mm_token_find_closing (MmToken opening, const char *words);

/* Moves from the first name of "a.b.c" to the last. */
void mm_token_skip_qualifiers (MmToken *self);

/* Returns the value that @table, whose keys are strings, has for the name @self; or NULL. */
gpointer mm_token_look_up (const MmToken *self, GHashTable *table);

/* Returns the text of a string, and stores its place in the program in *@place. If it has escapes,
 * the result is a copy kept in @copies. It is not NUL-terminated. */
const char *
mm_token_get_string (const MmToken *self, GStringChunk *copies, gsize *length, const char **place);
