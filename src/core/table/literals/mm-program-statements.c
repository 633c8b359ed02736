/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads blocks and statements, and binds names. Where a binding may not be run, the name stands for
 * both its old and its new value. */

#include "mm-program-parser.h"

static const char *const block_words[] = {
  [MM_SYNTAX_PYTHON] = "if elif else for while try except finally with def class match case",
  [MM_SYNTAX_C] = "if else for foreach while do switch case default function",
  [MM_SYNTAX_MATLAB] = "if for parfor while switch try function",
};

static gboolean
is_local (MmParser *self, const MmOperand *operand, const MmName *name)
{
  return !operand->is_attribute && self->context.scope != 0 && name->scope == self->context.scope;
}

MmValue
mm_parser_look_up (MmParser *self, const MmOperand *operand)
{
  MmName *name = mm_names_get (self->program.names, &operand->name);
  MmValue value = name->global;

  if (is_local (self, operand, name))
    return name->local;
  if (self->context.scope == 0 && !operand->is_attribute &&
      (self->token.syntax != MM_SYNTAX_C || self->context.block == 0 || value.alias != NULL))
    return value;

  /* A function may run after any binding of the name, even one that is written below it. */
  mm_alias_add_source (mm_names_ensure_alias (self->program.names, &name->ever), value.alias);
  value.levels = value.alias != NULL ? value.levels : 2;
  value.alias = name->ever;
  return value;
}

static void
set_value (MmParser *self, const MmOperand *operand, MmValue value, gboolean keeps_old)
{
  MmName *name = mm_names_get (self->program.names, &operand->name);
  MmValue *slot = is_local (self, operand, name) ? &name->local : &name->global;
  MmAlias *table = value.table == NULL && keeps_old ? slot->table : value.table;

  if (slot == &name->global && (value.levels >= 2 || operand->is_attribute))
    mm_alias_add_source (mm_names_ensure_alias (self->program.names, &name->ever), value.alias);

  *slot = keeps_old ? mm_names_merge (self->program.names, *slot, value) : value;
  slot->table = table;
  slot->is_literal = FALSE;
  self->bindings += value.alias != NULL;
}

void
mm_parser_store (MmParser *self, const MmOperand *operand, MmValue value)
{
  for (int i = 0; i < operand->indexes; i++)
    value = mm_value_get_list (value);

  value.table = NULL;
  if (operand->name.kind == MM_TOKEN_NAME && value.alias != NULL)
    set_value (self, operand, value, TRUE);
}

void
mm_parser_write (MmParser *self, MmValue value, const char *place)
{
  guint block = self->context.block;

  /* Outside Python, the block in which a table is written, such as main(), is its top level. */
  if (value.copied == 0)
    mm_alias_mark_changed (value.alias, place,
                           block == 0 ||
                               (block == value.block && self->token.syntax != MM_SYNTAX_PYTHON));
}

static void
bind (MmParser *self, const MmOperand *target, MmValue value)
{
  const MmContext *context = &self->context;
  MmName *name = mm_names_get (self->program.names, &target->name);
  gboolean is_certain = context->block == 0 || context->block == name->block;
  gboolean is_new = target->is_declared || target->is_attribute != name->is_attribute ||
                    (context->class != NULL && context->scope == 0);
  MmValue *old;

  if (context->scope != 0 && context->scope != name->scope &&
      context->scope != name->global_scope && !target->is_attribute &&
      (target->is_declared || target->name.syntax == MM_SYNTAX_PYTHON))
    {
      name->scope = context->scope;
      name->local = (MmValue){ 0 };
    }
  old = is_local (self, target, name) ? &name->local : &name->global;

  /* "maze = numpy.array(maze)" changes no cell, and a second literal is a table of its own. */
  if (old->table != NULL && old->table == value.table)
    {
      old->is_array |= value.is_array && !is_new;
      return;
    }
  if (old->table != NULL && !is_new && !(is_certain && value.is_literal && value.table != NULL))
    mm_parser_write (self, (MmValue){ old->table, .block = old->block }, target->name.text);

  if (!value.is_literal && value.table != NULL && value.table->grid->name != NULL)
    value.table = NULL;
  if (value.table != NULL)
    name->is_attribute = target->is_attribute;
  if (self->statement.is_loop)
    is_certain = self->statement.depth == 0;

  set_value (self, target, value, !is_certain || (target->is_attribute && value.table == NULL));
  if (is_certain || old->alias == value.alias)
    name->block = context->block;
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
      if (i + 1 < count ? *token.text != ',' : in_brackets && token.kind != MM_TOKEN_CLOSE)
        return FALSE;
      if (i + 1 < count || in_brackets)
        mm_token_next (&token);
    }

  if (token.syntax == MM_SYNTAX_C && mm_token_peek_inside (token).kind == MM_TOKEN_OTHER &&
      token.kind == MM_TOKEN_NEWLINE)
    mm_token_next_inside (&token);

  return mm_token_ends_statement (&token) ||
         (token.syntax != MM_SYNTAX_PYTHON && mm_token_is (&token, ", } as"));
}

/* Gives @value, which is written from @token on, to the statement's targets. */
static void
assign (MmParser *self, MmValue value, MmToken token, gboolean unpacks)
{
  guint count = unpacks ? self->targets->len - self->statement.targets : 1;
  gboolean in_brackets = unpacks && token.kind == MM_TOKEN_OPEN;
  gboolean is_constant;

  if (in_brackets)
    mm_token_next (&token);
  is_constant = !self->statement.is_loop && are_literals (token, count, in_brackets);

  for (guint i = self->statement.targets; i < self->targets->len; i++)
    {
      const MmOperand *target = &g_array_index (self->targets, MmOperand, i);

      if (!target->is_declared)
        mm_parser_write (self, target->owner, target->name.text);

      if (target->name.kind == MM_TOKEN_NAME && (target->indexes == 0 || target->is_declared))
        {
          mm_names_count_binding (self->program.names, &target->name, is_constant ? &token : NULL);
          bind (self, target, value);
        }
      else
        mm_parser_store (self, target, value);

      if (is_constant && unpacks)
        token = mm_token_peek (mm_token_peek (token));
    }
}

/* Reads expressions with commas between them, and tells whether there was a comma. */
static gboolean
read_tuple (MmParser *self, MmValue *value)
{
  gboolean has_comma = FALSE;

  *value = mm_parser_read_expression (self);
  for (; self->token.syntax == MM_SYNTAX_PYTHON && mm_parser_accept (self, ","); has_comma = TRUE)
    *value = mm_names_merge (self->program.names, *value, mm_parser_read_expression (self));

  return has_comma;
}

MmValue
mm_parser_read_assignment (MmParser *self, gboolean is_loop)
{
  MmStatement *statement = &self->statement;
  guint targets_end = self->targets->len;
  gboolean unpacks = FALSE;
  gboolean is_tuple;
  MmToken start;
  MmValue value;

  statement->targets = targets_end;
  statement->is_loop = is_loop;
  statement->assigns = FALSE;
  while (TRUE)
    {
      start = self->token;
      statement->collects = TRUE;
      is_tuple = read_tuple (self, &value);
      statement->collects = FALSE;

      if (!is_loop && !statement->assigns && start.text == statement->first.text &&
          mm_parser_accept (self, ":"))
        mm_parser_read_expression (self); /* This is the type of a variable. */
      if (self->token.kind != MM_TOKEN_ASSIGN &&
          !(is_loop && !statement->assigns && mm_token_is (&self->token, "in of :")))
        break;

      unpacks |= is_tuple || self->targets->len > targets_end + 1;
      targets_end = self->targets->len;
      if (unpacks)
        statement->name.kind = MM_TOKEN_END;
      statement->assigns = TRUE;
      mm_parser_advance (self);
    }

  /* In C++, "vector<vector<int>> maze{…}" binds the name without an "=". */
  if (statement->assigns || !value.is_literal || start.syntax != MM_SYNTAX_C ||
      *self->previous.text != '}')
    g_array_set_size (self->targets, targets_end);

  if (value.is_literal && unpacks && !is_tuple && !is_loop)
    mm_alias_mark_changed (value.alias, start.text, TRUE);
  if (is_tuple)
    value = mm_value_get_list (value);

  if (is_loop || unpacks)
    {
      MmValue item = mm_value_get_item (value);

      /* The pairs that enumerate() and zip() make are not counted as a level. */
      assign (self, is_loop || is_tuple ? item : mm_names_merge (self->program.names, value, item),
              start, unpacks);
    }
  else
    assign (self, value, start, FALSE);

  g_array_set_size (self->targets, statement->targets);
  return value;
}

/* Reads the name and the parameters of a function. */
static void
read_function_head (MmParser *self)
{
  MmContext *context = &self->context;
  MmNames *names = self->program.names;
  MmToken closing = mm_token_find_closing (mm_token_peek (self->token), "");
  int position = 0;

  context->function = mm_token_is (&self->token, "__init__") && context->class != NULL
                          ? context->class
                          : mm_names_get (names, &self->token);
  if (context->scope == 0)
    context->scope = context->block;

  self->statement.depth++;
  while (self->token.text < closing.text)
    if (self->token.kind == MM_TOKEN_NAME && mm_token_is (&self->previous, "( , *") &&
        !mm_token_is (&self->token, "self cls"))
      {
        MmName *name = mm_names_get (names, &self->token);
        MmAlias *alias = mm_names_ensure_alias (
            names, &context->function->parameters[MIN (position, MM_MAX_PARAMETERS - 1)]);

        /* A parameter that is named after a table is taken to stand for it. */
        mm_alias_add_source (alias, name->global.table);
        name->scope = context->scope;
        name->local = (MmValue){ alias, *self->previous.text == '*' ? 3 : 2 };
        name->block = context->block;
        position++;
        mm_parser_advance (self);
      }
    else if (mm_parser_accept (self, "="))
      mm_alias_add_source (
          mm_names_ensure_alias (
              names,
              &context->function->parameters[CLAMP (position - 1, 0, MM_MAX_PARAMETERS - 1)]),
          mm_parser_read_expression (self).alias);
    else if (mm_parser_accept (self, ":"))
      mm_parser_read_expression (self);
    else
      mm_parser_advance (self);

  self->statement.depth--;
  mm_parser_advance (self);
}

static void read_statement (MmParser *self, gsize indent);

/* Reads a loop, a condition, a function or a class. */
static void
read_compound_statement (MmParser *self, gsize indent)
{
  MmContext outer = self->context;
  MmToken word = self->token;
  gboolean is_loop = mm_token_is (&word, "for foreach parfor");

  self->context.depth++;
  mm_parser_advance (self);
  if (!mm_token_is (&word, "with") && !mm_parser_accept (self, "__name__ == '__main__'") &&
      !mm_parser_accept (self, "( __name__ == '__main__' )"))
    self->context.block = ++self->blocks;
  if (mm_token_is (&word, "class"))
    self->context.class = mm_names_get (self->program.names, &self->token);
  if (mm_token_is (&word, "def class"))
    mm_names_count_binding (self->program.names, &self->token, NULL);
  if (mm_token_is (&word, "def function") && word.syntax != MM_SYNTAX_MATLAB)
    read_function_head (self);

  if (word.syntax != MM_SYNTAX_C)
    {
      mm_parser_read_assignment (self, is_loop);
      if (word.syntax == MM_SYNTAX_MATLAB || mm_parser_accept (self, ":"))
        mm_parser_read_block (self, indent + 1);
    }
  else
    {
      if (mm_token_is (&word, "case default") || mm_parser_accept (self, "("))
        do
          mm_parser_read_assignment (self, is_loop);
        while (mm_parser_accept (self, ";") || mm_parser_accept (self, ",") ||
               (self->token.kind == MM_TOKEN_NEWLINE && mm_parser_accept (self, "\n")));

      if (mm_token_is (&self->token, ") :"))
        mm_parser_advance (self);
      while (self->token.kind == MM_TOKEN_NEWLINE)
        mm_parser_advance (self);

      /* Braces count as a level themselves, and a chain of "else if" does not nest. */
      self->context.depth -= *self->token.text == '{';
      if (!mm_token_is (&self->token, "if }"))
        read_statement (self, 0);
    }

  self->context = outer;
}

static void
read_statement (MmParser *self, gsize indent)
{
  MmNames *names = self->program.names;
  MmToken first = self->token;
  MmToken next = mm_token_peek (first);
  guint tables = self->tables->len;

  self->statement = (MmStatement){ first };
  if (mm_token_is (&first, block_words[first.syntax]) && next.kind != MM_TOKEN_ASSIGN)
    read_compound_statement (self, indent);
  else if (mm_parser_accept (self, "#define $"))
    mm_names_count_binding (names, &next,
                            are_literals (self->token, 1, FALSE) ? &self->token : NULL);
  else if (mm_parser_accept (self, "global"))
    for (; !mm_token_ends_statement (&self->token); mm_parser_advance (self))
      mm_names_get (names, &self->token)->global_scope = self->context.scope;
  else if (self->context.function != NULL && mm_token_is (&first, "return yield"))
    {
      MmValue value = mm_parser_read_assignment (self, FALSE);

      if (value.copied == 0)
        mm_alias_add_source (mm_names_ensure_alias (names, &self->context.function->returned),
                             value.alias);
      value.is_literal = FALSE;
      self->context.function->result =
          mm_names_merge (names, self->context.function->result, value);
    }
  else if (!mm_parser_accept (self, "async") && !mm_parser_read_edits (self))
    mm_parser_read_assignment (self, FALSE);

  self->follows_row = *first.text == '[' && next.kind != MM_TOKEN_OPEN &&
                      *self->previous.text == ']' && self->statement.commas >= 2 &&
                      self->tables->len == tables;
  if (self->token.text == first.text)
    mm_parser_advance (self);
}

void
mm_parser_read_block (MmParser *self, gsize indent)
{
  const MmToken *token = &self->token;
  gsize line_indent = indent;

  while (token->kind != MM_TOKEN_END)
    {
      gboolean is_nested = self->context.depth > 0;

      if (mm_token_ends_statement (token) || *token->text == ',')
        {
          mm_parser_advance (self);
          continue;
        }

      if (self->previous.kind == MM_TOKEN_NEWLINE)
        line_indent = (gsize) (token->text - self->previous.end);
      if (token->syntax == MM_SYNTAX_PYTHON ? line_indent < indent
          : token->syntax == MM_SYNTAX_C
              ? is_nested && *token->text == '}'
              : is_nested && mm_token_is (token, "end endif endfor endwhile endswitch endfunction"))
        break;

      if (token->syntax == MM_SYNTAX_MATLAB && is_nested &&
          mm_token_is (token, "else elseif case otherwise catch"))
        self->context.block = ++self->blocks;
      read_statement (self, line_indent);
    }

  if (token->syntax != MM_SYNTAX_PYTHON)
    {
      self->block_end = token->text;
      mm_parser_advance (self);
    }
}
