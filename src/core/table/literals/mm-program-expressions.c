/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads expressions, to learn what each shares with the tables and whether it writes to one. */

#include <string.h>

#include "mm-program-parser.h"

#define MAX_LAMBDA_TOKENS 6

#define KEYWORDS                                                                                   \
  "if else or and not in is lambda return yield assert del delete const let var as new"

/* The methods that change their object. */
#define STORING_METHODS                                                                            \
  "append extend insert push unshift push_back emplace_back add Add setdefault"
#define MUTATING_METHODS                                                                            \
  STORING_METHODS                                                                                   \
  " pop remove clear reverse sort fill resize put itemset partition shift splice "                  \
  "copyWithin set erase assign swap pop_back addAll AddRange Insert Remove RemoveAt Clear Reverse " \
  "Sort SetValue __setitem__ __delitem__ __iadd__ __imul__"

/* The functions that change their first argument. */
#define MUTATING_FUNCTIONS                                                                         \
  "shuffle fill_diagonal put putmask place copyto setitem delitem iadd heappush heappop heapify "  \
  "insort memset memcpy strcpy fill swap reverse sort rotate Reverse Sort Fill Clear"

/* The functions and attributes whose result shares rows or cells with what they are given. */
#define SHALLOW_COPIES                                                                             \
  "list tuple copy slice concat clone reversed sorted enumerate zip iter filter"
#define VIEWS "T flat view reshape ravel transpose asarray flip flipud fliplr rot90 values items"
#define ITEM_GETTERS "next max min choice get at"

/* The functions that return a table with the cells that they are given. */
#define ARRAY_FUNCTIONS "array asarray matrix mat tensor int8 uint8 int32"
#define EQUAL_COPIES                                                                               \
  ARRAY_FUNCTIONS                                                                                  \
  " list tuple copy deepcopy dedent cleandoc freeze dict logical char double " MM_LIST_FUNCTIONS

/* The functions, besides NumPy's, that are known to return another table. */
#define TRANSFORMING_FUNCTIONS                                                                         \
  "extend reversed sorted zip map filter transpose flip flipud fliplr rot90 repmat kron padarray pad " \
  "circshift reshape permutedims reverse not vcat hcat vertcat horzcat"

/* What may follow a table without changing its cells. */
static const char *const neutral_suffixes[] = {
  ". strip ( )",
  ". lstrip ( )",
  ". rstrip ( )",
  ". trim ( )",
  ". splitlines ( )",
  ". split ( )",
  ". strip ( '\\n' )",
  ". split ( '\\n' )",
  ". tolist ( )",
  ". copy ( )",
  ". astype ( int )",
  ". map ( $ => $ . split ( '' ) )",
  ". map ( $ => [ ... $ ] )",
};

/* The beginnings of the comprehensions that copy a table row by row. */
static const char *const copying_comprehensions[] = {
  "[ list ( $ ) for $ in",
  "[ $ [ : ] for $ in",
  "[ $ for $ in",
  "[ [ $ for $ in $ ] for $ in",
  "[ [ int ( $ ) for $ in $ ] for $ in",
  "[ list ( map ( int , $ ) ) for $ in",
};

static gboolean
match_any (MmToken *token, const char *const *patterns, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (mm_token_match (token, patterns[i]))
      return TRUE;

  return FALSE;
}

static MmValue
merge (MmParser *self, MmValue a, MmValue b)
{
  return mm_names_merge (self->program.names, a, b);
}

/* Returns an array that shares the cells of @value, perhaps in another order. */
static MmValue
get_view (MmValue value)
{
  return (MmValue){ value.alias, value.levels, value.copied, value.block, .is_array = TRUE };
}

/* A table that is written as a part of a larger computation is not the program's table. */
static void
refuse_literal (MmValue value, const char *place)
{
  if (value.is_literal)
    mm_alias_mark_changed (value.alias, place, TRUE);
}

/* Reads the loops from @loop on, and then the item before them, which uses their variables. */
static MmValue
read_comprehension (MmParser *self, MmToken opening, MmToken loop)
{
  MmStatement outer = self->statement;
  MmToken item = self->token;
  MmValue source = { 0 };
  MmValue value;
  MmToken end;
  int loops = 0;

  for (self->token = loop; mm_parser_accept (self, "for"); loops++)
    source = merge (self, source, mm_parser_read_assignment (self, TRUE));

  end = self->token;
  self->statement = outer;
  self->statement.collects = FALSE;
  self->token = item;
  value = mm_parser_read_expression (self);
  if (mm_parser_accept (self, ":"))
    value = mm_parser_read_expression (self);
  if (self->error == NULL && end.text > self->token.text)
    self->token = end;

  if (!match_any (&opening, copying_comprehensions, G_N_ELEMENTS (copying_comprehensions)) ||
      source.table == NULL || loops > 1)
    {
      refuse_literal (source, item.text);
      return mm_value_get_list (value);
    }

  if (source.is_literal)
    return source;

  value = mm_value_get_list (value);
  value.table = source.table;
  return value;
}

/* Reads a bracket and returns the list of its items. If they are the arguments of @function, they
 * are passed to its parameters. If @list is given, they are indexes and are applied to it. */
static MmValue
read_items (MmParser *self, MmName *function, MmValue *list, MmValue *first)
{
  MmStatement *statement = &self->statement;
  MmToken opening = self->token;
  gboolean collects = statement->collects;
  gboolean is_slice = FALSE;
  gboolean is_comprehension = FALSE;
  MmValue all = { 0 };
  int commas = 0;

  self->depth++;
  statement->depth++;
  statement->collects &= function == NULL && list == NULL && !statement->assigns;
  mm_parser_advance (self);

  if (opening.text >= self->no_loop_until && opening.syntax == MM_SYNTAX_PYTHON)
    {
      MmToken loop = mm_token_find_closing (opening, "for");

      if (loop.kind == MM_TOKEN_NAME)
        all = read_comprehension (self, opening, loop);
      else if (g_strstr_len (opening.text, loop.text - opening.text, "for") == NULL)
        self->no_loop_until = loop.text;
      is_comprehension = loop.kind == MM_TOKEN_NAME;
    }

  while (self->token.kind != MM_TOKEN_END)
    {
      MmToken before = self->previous;
      MmToken start = self->token;
      gboolean is_output = function != NULL && mm_parser_accept (self, "out =");
      MmValue item = mm_parser_read_expression (self);
      gboolean is_keyword = is_output || before.kind == MM_TOKEN_ASSIGN || *start.text == '*';

      if (is_output)
        mm_parser_write (self, item, start.text);

      /* An array of truth values turns every number but 0 into 1. */
      for (int digit = '2';
           digit <= '9' && all.table != NULL && mm_token_is (&self->previous, "bool bool_");
           digit++)
        if (all.table->grid->symbols[digit].count > 0)
          refuse_literal (all, start.text);

      /* The name of a keyword argument or of a key is not a value. */
      if (self->token.kind == MM_TOKEN_ASSIGN || (*self->token.text == ':' && *opening.text == '{'))
        item = (MmValue){ 0 };
      if (*self->token.text == ':' && *opening.text == '{' && self->previous.text == start.text &&
          (start.kind == MM_TOKEN_NAME || start.kind == MM_TOKEN_STRING))
        statement->name = start;
      if (first != NULL && commas == 0)
        *first = item;

      for (int i = 0; i < MM_MAX_PARAMETERS && function != NULL && item.alias != NULL; i++)
        if (is_keyword || i == MIN (commas, MM_MAX_PARAMETERS - 1))
          mm_alias_add_source (
              mm_names_ensure_alias (self->program.names, &function->parameters[i]), item.alias);
      if (function == NULL || !all.is_literal || item.is_literal)
        all = merge (self, all, item);

      is_slice |= *self->token.text == ':';
      if (list != NULL && (*self->token.text == ',' || self->token.kind == MM_TOKEN_CLOSE))
        {
          *list = !is_slice        ? mm_value_get_item (*list)
                  : list->is_array ? *list
                                   : mm_value_get_copy (*list);
          list->table = NULL;
          is_slice = FALSE;
        }

      /* Julia's "%" operator is taken for a comment, which may hide a closing bracket. */
      if (self->token.kind == MM_TOKEN_CLOSE ||
          (self->token.kind == MM_TOKEN_NEWLINE && !mm_token_is (&self->previous, "( [ { ,")))
        break;
      commas += *self->token.text == ',';
      mm_parser_advance (self);
    }

  self->depth--;
  statement->depth--;
  statement->collects = collects;
  statement->commas = commas;
  if (self->token.kind == MM_TOKEN_CLOSE)
    mm_parser_advance (self);

  /* Round brackets without a comma only group. */
  return function != NULL || is_comprehension || (*opening.text == '(' && commas == 0)
             ? all
             : mm_value_get_list (all);
}

/* Returns the result of giving the literal table @value to the function @callee. */
static MmValue
call_with_literal (MmParser *self, const MmToken *callee, gboolean is_numpy, MmValue value)
{
  const MmStatement *statement = &self->statement;

  if (mm_token_is (callee, EQUAL_COPIES))
    return mm_token_is (callee, "dict " MM_LIST_FUNCTIONS) ? mm_value_get_list (value) : value;

  if (is_numpy || mm_token_is (callee, TRANSFORMING_FUNCTIONS))
    refuse_literal (value, callee->text);
  else if (statement->assigns && g_ascii_islower (*callee->text) && !mm_token_is (callee, "join"))
    mm_alias_mark_changed (value.alias, callee->text, FALSE);

  value = mm_value_get_list (value);
  value.is_literal = FALSE;
  return value;
}

/* Reads the arguments of @operand, whose first token is @start, and returns the result. */
static MmValue
read_call (MmParser *self, const MmOperand *operand, const MmToken *start)
{
  const MmToken *callee = &operand->name;
  MmName *function = mm_names_get (self->program.names, callee);
  gboolean is_numpy = mm_token_is (start, "np numpy");
  gboolean is_array = mm_token_is (callee, ARRAY_FUNCTIONS);
  gboolean is_method = operand->is_attribute;
  MmToken parameter = self->token;
  MmToken argument = mm_token_peek (self->token);
  gboolean copies_rows = is_method || mm_token_is (&argument, "list tuple copy deepcopy len sum");
  guint tables = self->tables->len;
  MmValue first = { 0 };
  MmValue value;

  /* The parameter of a JavaScript callback stands for each item. */
  if (is_method && mm_token_is (callee, "forEach map") &&
      (mm_token_match (&parameter, "( function ( $") || mm_token_match (&parameter, "( ( $") ||
       mm_token_match (&parameter, "( $")))
    mm_parser_store (self, &(MmOperand){ parameter }, mm_value_get_item (operand->owner));

  /* Python's map() passes its lists to the function that it is given. */
  if (!is_method && mm_token_is (callee, "map"))
    function = mm_names_get (self->program.names, &argument);

  value = read_items (self, function, NULL, &first);
  if (!is_method && mm_token_is (callee, "map") && value.alias != NULL)
    mm_alias_add_source (mm_names_ensure_alias (self->program.names, &function->parameters[0]),
                         value.alias);
  if (*callee->end == '!' || mm_token_is (callee, MUTATING_FUNCTIONS) ||
      (mm_token_is (callee, MUTATING_METHODS) && mm_token_is (start, "list")))
    mm_parser_write (self, first, start->text);

  if (!is_method && mm_token_is (callee, "exec globals locals vars") &&
      start->syntax == MM_SYNTAX_PYTHON)
    mm_parser_write (self, self->all_tables, start->text);

  for (guint i = tables; i < self->tables->len && !self->statement.assigns; i++)
    ((MmSymbolGrid *) self->tables->pdata[i])->is_argument |=
        !mm_token_is (&self->statement.first, "return") &&
        !mm_token_is (callee, EQUAL_COPIES " " STORING_METHODS);

  value.is_array |= is_array;
  if (value.is_literal)
    return call_with_literal (self, callee, is_numpy, value);
  if (mm_token_is (callee, VIEWS))
    return get_view (merge (self, operand->owner, value));
  if (is_array || mm_token_is (callee, "deepcopy"))
    return (MmValue){ .is_array = is_array,
                      .table = self->statement.commas == 0 ? value.table : NULL };
  if (mm_token_is (callee, ITEM_GETTERS " pop"))
    return mm_value_get_item (is_method ? merge (self, operand->owner, value) : value);
  if (mm_token_is (callee, "extend"))
    return mm_value_get_copy (value);
  if (mm_token_is (callee, SHALLOW_COPIES) || (mm_token_is (callee, "map") && !copies_rows))
    return is_numpy || operand->owner.is_array
               ? (MmValue){ 0 }
               : mm_value_get_copy (merge (self, operand->owner, value));
  if (g_ascii_isupper (*callee->text) || mm_token_is (callee, "dict " STORING_METHODS))
    return mm_value_get_list (value);
  if (callee->kind != MM_TOKEN_NAME)
    return value;

  /* A function may call one that is defined below it. */
  if (function->result.alias == NULL && self->context.scope != 0)
    return (MmValue){ mm_names_ensure_alias (self->program.names, &function->returned), 2 };

  return function->result;
}

/* Follows the attribute whose name is the previous token. */
static void
follow_attribute (MmParser *self, MmOperand *operand)
{
  MmValue owner = operand->value;

  *operand = (MmOperand){ self->previous, .is_attribute = TRUE, .owner = owner };
  if (mm_token_is (&operand->name, MUTATING_METHODS))
    mm_parser_write (self, owner, operand->name.text);

  /* The name "self.maze" counts as "maze", and an attribute of any other object likewise. */
  if (*self->token.text == '(')
    return;
  if (mm_token_is (&operand->name, VIEWS))
    operand->value = get_view (owner);
  else
    operand->value = merge (self, mm_parser_look_up (self, operand),
                            owner.copied > 0 ? mm_value_get_item (owner) : (MmValue){ 0 });
}

/* Reads the indexes, attributes and calls after an operand that began at @start. */
static void
read_steps (MmParser *self, MmOperand *operand, const MmToken *start)
{
  MmOperand object = *operand;

  while (self->token.kind != MM_TOKEN_END)
    {
      MmToken step = self->token;
      MmToken next = step.kind == MM_TOKEN_NEWLINE ? mm_token_peek (step) : step;
      MmValue before = operand->value;

      /* JavaScript may go on with a method on the next line. */
      if (step.kind == MM_TOKEN_NEWLINE && step.syntax == MM_SYNTAX_C &&
          mm_token_is (&next, ". + ?"))
        mm_token_next (&self->token);
      else if (before.is_literal &&
               match_any (&self->token, neutral_suffixes, G_N_ELEMENTS (neutral_suffixes)))
        mm_parser_advance (self);
      else if (mm_parser_accept (self, ". $") || mm_parser_accept (self, ":: $"))
        {
          refuse_literal (before, step.text);
          object = *operand;
          follow_attribute (self, operand);
        }
      else if (step.kind != MM_TOKEN_OPEN && !(*step.text == '!' && step.text[1] == '('))
        return;
      else if (*step.text == '!')
        mm_parser_advance (self);
      else if (*step.text == '{' || (step.syntax == MM_SYNTAX_MATLAB &&
                                     step.text != self->previous.end && self->statement.depth > 0))
        return;
      else if (mm_token_is (&self->previous, MM_LIST_FUNCTIONS " Int Int8 Int64 UInt8 Bool Char") &&
               mm_parser_read_table (self, &operand->value))
        operand->name.kind = MM_TOKEN_END;
      else if (*step.text == '[' || (step.syntax == MM_SYNTAX_MATLAB && before.alias != NULL))
        {
          refuse_literal (before, step.text);
          operand->owner = before;
          operand->indexes++;
          read_items (self, NULL, &operand->value, NULL);
        }
      else
        {
          MmValue result = read_call (self, operand, start);

          if (operand->is_attribute && mm_token_is (&operand->name, STORING_METHODS))
            mm_parser_store (self, &object, result);
          *operand =
              (MmOperand){ { MM_TOKEN_END, step.syntax, step.text, step.text }, .value = result };
        }
    }
}

static gboolean
starts_block (MmParser *self)
{
  const MmStatement *statement = &self->statement;

  if (*self->token.text != '{' || self->token.syntax != MM_SYNTAX_C)
    return FALSE;
  if (self->token.text == statement->first.text)
    return self->context.depth > 0 || self->context.block != 0;

  return mm_token_is (&self->previous, ") =>") ||
         (!statement->assigns && statement->depth == 0 && !mm_token_is (&self->previous, "return"));
}

static void
read_braces (MmParser *self)
{
  MmStatement statement = self->statement;
  MmContext context = self->context;

  self->context.block = ++self->blocks;
  self->context.depth++;
  self->statement.depth = 0;
  mm_parser_advance (self);
  mm_parser_read_block (self, 0);
  self->statement = statement;
  self->context = context;
  if (statement.depth > 0 && self->token.kind == MM_TOKEN_NEWLINE)
    mm_token_next_inside (&self->token);
}

static MmOperand
read_operand (MmParser *self, gboolean is_declared)
{
  MmToken start = self->token;
  MmOperand operand = { start, .is_declared = is_declared };

  if (start.kind == MM_TOKEN_NAME || start.kind == MM_TOKEN_NUMBER)
    {
      mm_parser_advance (self);
      if (start.kind == MM_TOKEN_NAME &&
          (*self->token.text != '(' || start.syntax == MM_SYNTAX_MATLAB))
        operand.value = mm_parser_look_up (self, &operand);
    }
  else if (mm_parser_read_table (self, &operand.value))
    ;
  else if (start.kind == MM_TOKEN_STRING)
    mm_parser_advance (self);
  else if (starts_block (self))
    {
      read_braces (self);
      return (MmOperand){ start };
    }
  else
    operand.value = read_items (self, NULL, NULL, NULL);

  read_steps (self, &operand, &start);
  return operand;
}

static gboolean
ends_expression (MmParser *self, gboolean takes_colon)
{
  const MmStatement *statement = &self->statement;
  const MmToken *token = &self->token;

  if (self->previous.text == self->block_end && statement->depth == 0 &&
      token->text != statement->first.text)
    return TRUE;

  /* JavaScript needs no semicolon after a statement that is complete. */
  while (token->kind == MM_TOKEN_NEWLINE && token->syntax == MM_SYNTAX_C &&
         (*mm_token_peek (*token).text == '{' || (!mm_token_ends_value (&self->previous) &&
                                                  !mm_token_is (&self->previous, "++ -- const"))))
    mm_token_next (&self->token);

  return mm_token_ends_statement (token) || token->kind == MM_TOKEN_CLOSE ||
         token->kind == MM_TOKEN_ASSIGN || *token->text == ',' ||
         (mm_token_is (token, ":") && !takes_colon) ||
         (statement->depth > 0 && mm_token_is (token, "for")) ||
         (statement->is_loop && !statement->assigns && mm_token_is (token, "in of"));
}

/* Notes what the tokens around @operand, which follows @before, do to it. */
static void
use_operand (MmParser *self, const MmOperand *operand, const MmToken *before)
{
  MmStatement *statement = &self->statement;
  gboolean is_name = operand->name.kind == MM_TOKEN_NAME;
  gboolean is_updated = self->token.kind == MM_TOKEN_UPDATE || mm_token_is (before, "++ --");
  gboolean is_deleted = statement->collects && mm_token_is (&statement->first, "del delete");

  if (is_updated || is_deleted ||
      (mm_token_is (before, ">>") && mm_token_is (&statement->first, "cin std")) ||
      (self->token.kind == MM_TOKEN_ASSIGN && statement->depth > 0))
    mm_parser_write (self, operand->owner, operand->name.text);
  if (is_updated)
    mm_parser_write (self, operand->value, operand->name.text);
  if (is_name && operand->indexes == 0 &&
      (is_updated || is_deleted ||
       (before->syntax == MM_SYNTAX_PYTHON && mm_token_is (before, "as"))))
    mm_names_count_binding (self->program.names, &operand->name, NULL);

  if (!statement->collects || (!is_name && operand->indexes == 0))
    return;

  /* The names before a declared one are its type. */
  if (operand->is_declared)
    g_array_set_size (self->targets, statement->targets);
  if (is_name && statement->depth == 0 && !statement->assigns)
    statement->name = operand->name;
  g_array_append_val (self->targets, *operand);
}

/* Tells whether the lambda at @token begins as "lambda row: row.reverse()" does. */
static gboolean
changes_its_parameter (MmToken token)
{
  MmToken parameter = mm_token_peek (token);

  if (!mm_token_match (&token, "lambda $ : $") ||
      strncmp (parameter.text, token.text, (gsize) (parameter.end - parameter.text)) != 0)
    return FALSE;

  for (int i = 0; i < MAX_LAMBDA_TOKENS && !mm_token_is (&token, MUTATING_METHODS); i++)
    mm_token_next (&token);
  return mm_token_is (&token, MUTATING_METHODS);
}

MmValue
mm_parser_read_expression (MmParser *self)
{
  MmStatement *statement = &self->statement;
  MmSyntax syntax = self->token.syntax;
  gboolean takes_colon = syntax != MM_SYNTAX_PYTHON && statement->assigns && statement->depth == 0;
  gboolean makes_list = FALSE;
  guint block = self->context.block;
  const char *operator_at = NULL;
  MmOperand updated = { 0 };
  MmOperand last = { 0 };
  MmValue value = { 0 };

  while (!ends_expression (self, takes_colon))
    {
      MmToken before = self->previous;
      MmToken token = self->token;

      if (token.kind != MM_TOKEN_OTHER && token.kind != MM_TOKEN_UPDATE &&
          !mm_token_is (&token, KEYWORDS))
        {
          last = read_operand (self, syntax == MM_SYNTAX_C && statement->collects &&
                                         !statement->assigns && statement->depth == 0 &&
                                         (mm_token_is (&before, "const let var") ||
                                          (self->targets->len > statement->targets &&
                                           !mm_token_is (&before, "- ?"))));
          use_operand (self, &last, &before);
          if (mm_token_is (&before, "* ..."))
            last.value = merge (self, last.value, mm_value_get_item (last.value));
          value = last.is_declared ? last.value : merge (self, value, last.value);
          continue;
        }

      if (token.kind == MM_TOKEN_UPDATE)
        updated = last;
      if (mm_token_is (&token, "lambda") && changes_its_parameter (token))
        mm_alias_mark_changed (self->all_tables.alias, token.text, FALSE);
      if (mm_token_is (&token, "lambda => ?"))
        self->context.block = ++self->blocks;
      takes_colon = mm_token_is (&token, "lambda ?") ||
                    (takes_colon && (*token.text != ':' || syntax != MM_SYNTAX_PYTHON));
      makes_list |=
          mm_token_is (&token, "+ - * / % == != < > <= >= +=") && mm_token_ends_value (&before);
      if (token.kind == MM_TOKEN_UPDATE ||
          mm_token_is (&token, "+ - * / % @ ~ & | ^ ? ' . if else or and not") ||
          (syntax != MM_SYNTAX_C && statement->assigns &&
           mm_token_is (&token, "== != < > <= >= !")))
        operator_at = token.text;
      mm_parser_advance (self);
    }

  self->context.block = block;
  if (operator_at != NULL)
    {
      refuse_literal (value, operator_at);
      value.table = NULL;
    }
  if (makes_list && operator_at != NULL)
    value = mm_value_get_copy (value);

  mm_parser_store (self, &updated, value);
  return value;
}
