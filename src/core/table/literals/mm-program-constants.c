/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One pass over the tokens counts how often each name is bound. Scopes are ignored, so a name that
 * two functions bind is not a constant, which errs on the safe side. */

#include "mm-program-constants.h"

#include <string.h>

#define MAX_NAMES 100000

typedef struct
{
  MmToken value;
  const char *variable_at; /* NULL for a constant */
} Binding;

typedef struct
{
  MmConstants *constants;
  GArray *targets;    /* the MmToken of each name that the next "=" would bind */
  gboolean are_plain; /* nothing but commas and brackets stands between the targets */
  gboolean in_annotation;
  gboolean binds_names; /* after "for" or "del" */
  int depth;
  int argument_depth; /* the depth inside the outermost call or index, or 0 */
} Search;

static void
add_binding (MmConstants *self, const MmToken *name, const MmToken *value)
{
  Binding *binding = mm_token_look_up (name, self->bindings);
  gsize length = MIN ((gsize) (name->end - name->text), MM_PROGRAM_MAX_NAME_LENGTH);

  if (binding == NULL && g_hash_table_size (self->bindings) == MAX_NAMES)
    self->has_too_many = TRUE;
  else if (binding == NULL)
    {
      binding = g_new (Binding, 1);
      *binding = value != NULL ? (Binding){ *value, NULL } : (Binding){ *name, name->text };
      g_hash_table_insert (self->bindings, g_strndup (name->text, length), binding);
    }
  else if (binding->variable_at == NULL)
    binding->variable_at = name->text;
}

/* Tells whether @count literals, and nothing more, are written from @token on. */
static gboolean
are_literals (MmToken token, guint count, gboolean in_brackets)
{
  for (guint i = 0; i < count; i++)
    {
      if (!mm_token_is_literal (&token) || token.end - token.text > MM_PROGRAM_MAX_NAME_LENGTH)
        return FALSE;
      mm_token_next (&token);
      if (i + 1 < count && !mm_token_match (&token, ","))
        return FALSE;
      if (i + 1 < count)
        mm_token_next (&token);
    }

  if (in_brackets && token.kind != MM_TOKEN_CLOSE)
    return FALSE;
  if (in_brackets)
    mm_token_next (&token);

  if (token.syntax == MM_SYNTAX_C && token.kind == MM_TOKEN_NEWLINE &&
      mm_token_peek_inside (token).kind == MM_TOKEN_OTHER)
    mm_token_next_inside (&token);

  return mm_token_ends_statement (&token) ||
         (token.syntax != MM_SYNTAX_PYTHON && mm_token_is (&token, ", } as"));
}

static void
forget_targets (Search *self)
{
  g_array_set_size (self->targets, 0);
  self->are_plain = TRUE;
  self->in_annotation = self->binds_names = FALSE;
}

static void
bind_targets (Search *self, const MmToken *sign)
{
  MmToken value = mm_token_peek (*sign);
  gboolean in_brackets;
  gboolean is_constant;

  for (int i = 0; i < 8 && mm_token_match (&value, "$ ="); i++)
    mm_token_next (&value);

  in_brackets = value.kind == MM_TOKEN_OPEN && self->targets->len > 1;
  if (in_brackets)
    mm_token_next (&value);

  is_constant = sign->kind == MM_TOKEN_ASSIGN && self->are_plain &&
                are_literals (value, self->targets->len, in_brackets);
  for (guint i = 0; i < self->targets->len; i++)
    {
      add_binding (self->constants, &g_array_index (self->targets, MmToken, i),
                   is_constant ? &value : NULL);
      if (is_constant)
        value = mm_token_peek (mm_token_peek (value));
    }

  forget_targets (self);
}

static void
read_name (Search *self, const MmToken *previous, const MmToken *name)
{
  MmToken next = mm_token_peek (*name);
  gboolean is_python = name->syntax == MM_SYNTAX_PYTHON;

  if (mm_token_is (previous, "#define"))
    add_binding (self->constants, name, are_literals (next, 1, FALSE) ? &next : NULL);
  else if (mm_token_is (name, "for del in"))
    self->binds_names = is_python && *name->text != 'i';
  else if (self->binds_names || next.kind == MM_TOKEN_UPDATE || mm_token_is (previous, "++ --") ||
           (is_python && mm_token_is (previous, "as def class")))
    add_binding (self->constants, name, NULL);
  else if (self->in_annotation || (is_python && self->argument_depth > 0))
    return;
  else if (*next.text == '[' || *next.text == '(')
    self->are_plain = !is_python;
  else if (*next.text != '.')
    {
      /* Only Python binds several names with one "=", unless they are in brackets. */
      if (!is_python && (*previous->text != ',' || next.kind == MM_TOKEN_ASSIGN))
        forget_targets (self);
      if (self->targets->len < MAX_NAMES)
        g_array_append_val (self->targets, *name);

      self->in_annotation =
          mm_token_is (&next, ":") && !mm_token_is (name, "else try finally except default") &&
          (mm_token_ends_statement (previous) || mm_token_is (previous, "const let var readonly"));
    }
}

static void
read_punctuation (Search *self, const MmToken *previous, MmToken *token)
{
  gboolean is_python = token->syntax == MM_SYNTAX_PYTHON;

  if (token->kind == MM_TOKEN_OPEN)
    {
      self->depth++;
      if (self->argument_depth == 0 && mm_token_ends_value (previous))
        self->argument_depth = self->depth;

      /* A row of a table binds nothing, and may be long. */
      if (*token->text == '[' && self->depth > 1 && !mm_token_ends_value (previous) &&
          token->end[strcspn (token->end, "[](){}\"'`#/%=\n")] == ']')
        token->end += strcspn (token->end, "]");
    }
  else if (token->kind == MM_TOKEN_CLOSE && self->depth > 0)
    {
      if (self->argument_depth == self->depth--)
        self->argument_depth = 0;
    }
  else if (is_python && self->depth > 0)
    self->are_plain &= *token->text == ',';
  else if (token->kind == MM_TOKEN_ASSIGN)
    bind_targets (self, token);
  else if (mm_token_ends_statement (token) || (*token->text == ':' && !self->in_annotation))
    forget_targets (self);
  else if (!self->in_annotation && !mm_token_is (token, ", ."))
    self->are_plain = FALSE;
}

static void
find_bindings (MmConstants *self)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (MmToken));
  Search search = { self, targets, .are_plain = TRUE };
  MmToken previous = { MM_TOKEN_NEWLINE, self->first.syntax, self->first.text, self->first.text };

  self->bindings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  for (MmToken token = self->first; token.kind != MM_TOKEN_END; mm_token_next (&token))
    {
      if (token.kind == MM_TOKEN_NAME)
        read_name (&search, &previous, &token);
      else
        read_punctuation (&search, &previous, &token);
      previous = token;
    }
}

void
mm_constants_clear (MmConstants *self)
{
  g_clear_pointer (&self->bindings, g_hash_table_unref);
}

const char *
mm_constants_resolve (MmConstants *self, MmToken *token)
{
  const Binding *binding;

  if (token->kind != MM_TOKEN_NAME || mm_token_is_literal (token))
    return NULL;
  if (self->bindings == NULL)
    find_bindings (self);

  binding = mm_token_look_up (token, self->bindings);
  if (binding == NULL)
    return self->has_too_many ? token->text : NULL;
  if (binding->variable_at == NULL)
    *token = binding->value;

  return binding->variable_at;
}

gboolean
mm_token_is_literal (const MmToken *token)
{
  return token->kind == MM_TOKEN_NUMBER || token->kind == MM_TOKEN_STRING ||
         (token->end - token->text >= 4 && mm_token_is (token, "True False true false None null"));
}
