/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the statements that may change a table. No value is ever computed: it is enough to know
 * which names may share cells with a table, and which operations write to what they are given. */

#include "mm-table-uses.h"

#include <string.h>

#define MAX_STEPS 16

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
  "list tuple copy slice concat clone reversed sorted enumerate zip iter filter dict"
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
  ". strip ( \"\\n\" )",
  ". split ( '\\n' )",
  ". split ( \"\\n\" )",
  ". tolist ( )",
  ". copy ( )",
  ". astype ( int )",
  ". map ( $ => $ . split ( '' ) )",
  ". map ( $ => $ . split ( \"\" ) )",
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

gboolean
mm_token_match_copying_comprehension (MmToken *token)
{
  return match_any (token, copying_comprehensions, G_N_ELEMENTS (copying_comprehensions));
}

void
mm_table_uses_mark_changed (MmProgramParser *parser, MmVariable *variable, const char *place)
{
  guint block = mm_program_parser_get_block (parser)->number;

  mm_variable_mark_changed (
      variable, place,
      !parser->statement.is_conditional &&
          (block == 0 || (block == variable->block && parser->token.syntax != MM_SYNTAX_PYTHON)));
}

static void
mark_tables (MmProgramParser *parser, guint first, const char *place, gboolean is_computed)
{
  for (guint i = first; i < parser->tables->len; i++)
    {
      MmSymbolGrid *grid = parser->tables->pdata[i];
      const char **change = is_computed ? &grid->computed_change : &grid->skipped_change;

      if (*change == NULL)
        *change = place;
    }
}

static gboolean
is_numpy_call (const MmBracket *call)
{
  return mm_token_is (&call->path_start, "np numpy");
}

static MmReach
get_reach_of_copy (MmReach reach)
{
  return reach & ~MM_REACH_ITSELF;
}

/* Moves from the opening bracket of an index to the closing one, and follows it in @reference. */
static void
follow_index (MmReference *reference, MmToken *token, gboolean is_call)
{
  gboolean is_array = reference->variable != NULL && reference->variable->is_array;
  gboolean is_slice = FALSE;

  for (int depth = 1; depth > 0 && depth <= MM_PROGRAM_MAX_DEPTH;)
    {
      mm_token_next (token);
      if (token->kind == MM_TOKEN_END ||
          (token->kind == MM_TOKEN_NEWLINE && token->syntax == MM_SYNTAX_MATLAB))
        return;

      depth += (token->kind == MM_TOKEN_OPEN) - (token->kind == MM_TOKEN_CLOSE);
      is_slice |= depth == 1 && *token->text == ':';
      if (is_call || !(depth == 0 || (depth == 1 && *token->text == ',')))
        continue;

      if (!is_slice)
        reference->reach = mm_reach_of_item (reference->reach);
      else if (!is_array)
        reference->reach = get_reach_of_copy (reference->reach);
      is_slice = FALSE;
    }
}

static void
follow_attribute (MmProgramParser *parser, MmReference *reference, const MmToken *name)
{
  MmReach reach = reference->reach;
  MmToken next = mm_token_peek (*name);

  if ((reach & MM_REACH_ITSELF) != 0 && mm_token_is (name, MUTATING_METHODS))
    mm_table_uses_mark_changed (parser, reference->variable, reference->name.text);

  /* The parameter of a JavaScript callback stands for each item. */
  if (reach != 0 && mm_token_is (name, "forEach map") &&
      (mm_token_match (&next, "( function ( $") || mm_token_match (&next, "( ( $") ||
       mm_token_match (&next, "( $")))
    {
      MmVariable *item = mm_variables_add (&parser->variables);

      item->block = G_MAXUINT;
      mm_variable_add_source (item, reference->variable, mm_reach_of_item (reach));
      mm_variables_bind (&parser->variables, &next, item, TRUE);
    }

  if (reach == 0 || mm_token_is (name, VIEWS))
    return;
  if (mm_token_is (name, SHALLOW_COPIES))
    reference->reach = reference->variable->is_array ? 0 : get_reach_of_copy (reach);
  else if (mm_token_is (name, ITEM_GETTERS " pop") ||
           ((reach & MM_REACH_ITSELF) == 0 && *next.text != '('))
    reference->reach = mm_reach_of_item (reach);
  else
    reference->reach = 0;
}

/* Follows the indexes, attributes and calls after a name, and returns the token after them. */
static MmToken
follow_steps (MmProgramParser *parser, MmReference *reference)
{
  MmToken token = mm_token_peek (reference->name);
  gboolean is_matrix = token.syntax == MM_SYNTAX_MATLAB && reference->variable != NULL &&
                       reference->variable->grid != NULL;

  for (; reference->steps < MAX_STEPS; reference->steps++, mm_token_next (&token))
    {
      gboolean is_call = *token.text == '(' && !is_matrix;

      if (*token.text != '[' && *token.text != '(' && !mm_token_match (&token, ". $"))
        break;

      reference->owner = is_call && token.syntax == MM_SYNTAX_MATLAB ? 0 : reference->reach;
      if (token.kind == MM_TOKEN_OPEN)
        follow_index (reference, &token, is_call);
      else
        follow_attribute (parser, reference, &token);
    }

  return token;
}

/* Returns the reach of a call's result, given that of an argument. */
static MmReach
get_reach_of_result (const MmBracket *call, const MmReference *argument, MmReach reach)
{
  MmToken first_argument = call->opening;

  if (argument->is_literal && mm_token_is (&call->callee, EQUAL_COPIES) &&
      !mm_token_is (&call->callee, "dict " MM_LIST_FUNCTIONS))
    return reach;
  if (mm_token_is (&call->callee, VIEWS))
    return reach;
  if (argument->is_literal || g_ascii_isupper (*call->callee.text) ||
      mm_token_is (&call->callee, "dict"))
    return mm_reach_of_list (reach);
  if (mm_token_is (&call->callee, STORING_METHODS))
    return mm_reach_of_list (reach) | get_reach_of_copy (reach);
  if (mm_token_is (&call->callee, "map"))
    {
      mm_token_next (&first_argument);
      return mm_token_is (&first_argument, "list tuple copy deepcopy len sum")
                 ? 0
                 : get_reach_of_copy (reach);
    }
  if (mm_token_is (&call->callee, ITEM_GETTERS))
    return mm_reach_of_item (reach);

  return mm_token_is (&call->callee, SHALLOW_COPIES) && !is_numpy_call (call)
             ? get_reach_of_copy (reach)
             : 0;
}

/* Adds @reference to the statement's values, with the reach that the brackets around it leave. */
static void
add_value (MmProgramParser *parser, MmReference reference, const MmToken *before)
{
  gboolean may_be_target =
      !parser->statement.assigns || mm_program_parser_get_bracket (parser) == NULL;

  if (mm_token_is (before, "* ..."))
    reference.reach |= mm_reach_of_item (reference.reach);

  for (int i = parser->depth - 1; i >= 0 && parser->brackets[i].kind != MM_BRACKET_BLOCK; i--)
    {
      const MmBracket *bracket = &parser->brackets[i];
      MmToken opening = bracket->opening;

      if (bracket->kind == MM_BRACKET_CALL && mm_token_is (&bracket->callee, "for foreach"))
        continue;

      may_be_target &= bracket->kind == MM_BRACKET_LIST;
      if (bracket->kind == MM_BRACKET_INDEX)
        reference.reach = 0;
      else if (bracket->kind == MM_BRACKET_CALL)
        reference.reach = get_reach_of_result (bracket, &reference, reference.reach);
      else if (!bracket->is_comprehension)
        reference.reach = mm_reach_of_list (reference.reach) |
                          (*opening.text == '(' && bracket->commas == 0 ? reference.reach : 0);
      else if (!reference.is_literal)
        {
          mm_token_next_inside (&opening);
          reference.reach =
              mm_token_match (&opening, "$ for") ? get_reach_of_copy (reference.reach) : 0;
        }
    }

  if (may_be_target || reference.reach != 0)
    g_array_append_val (parser->values, reference);
}

/* Follows a table that is given to a function. */
static void
read_argument (MmProgramParser *parser, const MmBracket *call, const MmReference *reference)
{
  const MmVariable *function = mm_token_look_up (&call->callee, parser->variables.by_name);
  gboolean is_mutating =
      mm_token_is (&call->callee, MUTATING_FUNCTIONS) || *call->callee.end == '!' ||
      (mm_token_is (&call->callee, MUTATING_METHODS) && mm_token_is (&call->path_start, "list"));

  if (function != NULL && function->parameters != NULL)
    {
      /* The position of an argument that is given by keyword is not known. */
      for (guint i = 0; i < function->parameters->len && reference->reach != 0; i++)
        if (i == call->commas || parser->previous.kind == MM_TOKEN_ASSIGN)
          mm_variable_add_source (function->parameters->pdata[i], reference->variable, 0);
    }
  else if (call->commas == 0 && is_mutating &&
           ((reference->reach | reference->owner) & MM_REACH_ITSELF) != 0)
    mm_table_uses_mark_changed (parser, reference->variable, reference->name.text);
}

/* Tells whether the name at the current token follows a type, as in "int maze[3][3]". */
static gboolean
is_declared (MmProgramParser *parser)
{
  const MmToken *before = &parser->previous;

  return before->syntax == MM_SYNTAX_C && parser->token.text != parser->statement.first.text &&
         !parser->statement.assigns && mm_program_parser_get_bracket (parser) == NULL &&
         (mm_token_is (before, "] > >> &") ||
          (*before->text == '*' && *parser->statement.first.text != '*') ||
          (before->kind == MM_TOKEN_NAME && !mm_token_is (before, "return delete")));
}

void
mm_table_uses_read_name (MmProgramParser *parser)
{
  MmStatement *statement = &parser->statement;
  const MmBracket *bracket = mm_program_parser_get_bracket (parser);
  MmVariable *variable = mm_token_look_up (&parser->token, parser->variables.by_name);
  MmReference reference = { parser->token, variable, 0, variable != NULL ? variable->reach : 0 };
  MmToken next = parser->token;
  gboolean is_written;

  if (*parser->previous.text == '.' && statement->mutating_call == NULL &&
      mm_token_is (&next, MUTATING_METHODS))
    statement->mutating_call = next.text;
  if (next.syntax == MM_SYNTAX_PYTHON && *parser->previous.text != '.' && *next.end == '(' &&
      mm_token_is (&next, "exec globals locals vars"))
    mark_tables (parser, 0, next.text, mm_program_parser_get_block (parser)->number == 0);

  if (is_declared (parser) || mm_token_is (&statement->first, "global nonlocal"))
    {
      if (variable != NULL && next.syntax == MM_SYNTAX_PYTHON)
        variable->is_global = TRUE;
      g_array_set_size (parser->values, 0);
      reference.reach = 0;
      g_array_append_val (parser->values, reference);
      return;
    }

  /* The name "self.maze" counts as "maze", and an attribute of any other object likewise. */
  if (variable == NULL &&
      ((bracket != NULL && statement->assigns) || mm_token_is (&next, "self this for")))
    return;

  next = follow_steps (parser, &reference);
  if (variable == NULL)
    {
      add_value (parser, reference, &parser->previous);
      return;
    }

  statement->reads_target |= parser->targets->len > 0 &&
                             g_array_index (parser->targets, MmReference, 0).variable == variable;
  is_written = next.kind == MM_TOKEN_UPDATE || mm_token_is (&parser->previous, "++ -- >>") ||
               (next.kind == MM_TOKEN_ASSIGN && bracket != NULL) ||
               (mm_token_is (&statement->first, "del delete") &&
                (bracket == NULL || bracket->kind == MM_BRACKET_LIST));
  if ((is_written && (reference.owner & MM_REACH_ITSELF) != 0) ||
      ((reference.reach & MM_REACH_ITSELF) != 0 &&
       (next.kind == MM_TOKEN_UPDATE ||
        (parser->previous.kind == MM_TOKEN_ASSIGN && mm_token_is (&parser->path_start, "out")))) ||
      (reference.reach != 0 && mm_token_is (&parser->previous, ":=")) ||
      (bracket != NULL && (bracket->is_comprehension || mm_token_is (&bracket->callee, "map")) &&
       statement->mutating_call != NULL && statement->mutating_call > bracket->opening.text))
    mm_table_uses_mark_changed (parser, variable, reference.name.text);

  if (bracket != NULL && bracket->kind == MM_BRACKET_CALL)
    read_argument (parser, bracket, &reference);
  add_value (parser, reference, &parser->previous);
}

/* Marks the tables from @first on unless they, which follow @before and end at the current token,
 * are a whole expression. */
static void
check_neighbours (MmProgramParser *parser, guint first, const MmToken *before)
{
  const MmBracket *bracket = mm_program_parser_get_bracket (parser);
  gboolean skips_lines = bracket != NULL && before->syntax != MM_SYNTAX_MATLAB;
  MmToken last = parser->token;
  MmToken next;

  do
    {
      next = mm_token_peek_inside (last);
      if (!skips_lines && (before->syntax != MM_SYNTAX_C || !mm_token_is (&next, ". + ?")))
        next = mm_token_peek (last);
      last = next;
    }
  while (*next.text == '.' && match_any (&last, neutral_suffixes, G_N_ELEMENTS (neutral_suffixes)));

  if (bracket != NULL && bracket->is_comprehension)
    {
      MmToken opening = bracket->opening;

      if (!mm_token_match_copying_comprehension (&opening) || opening.text != before->text)
        mark_tables (parser, first, bracket->opening.text, TRUE);
    }

  if (before->kind == MM_TOKEN_UPDATE ||
      mm_token_is (before, "+ - * / % @ ~ & | ^ ? else or and not") ||
      (mm_token_is (before, "!") && before->syntax == MM_SYNTAX_MATLAB))
    mark_tables (parser, first, before->text, TRUE);
  else if (!mm_token_ends_statement (&next) && next.kind != MM_TOKEN_CLOSE &&
           !mm_token_is (&next, ", : as satisfies") &&
           (parser->statement.assigns || !mm_token_is (&next, "== != //")))
    mark_tables (parser, first, next.text, TRUE);
}

void
mm_table_uses_read_literal (MmProgramParser *parser,
                            const MmLiteral *literal,
                            const MmToken *before)
{
  MmVariable *variable = mm_variables_add (&parser->variables);

  *variable =
      (MmVariable){ MM_REACH_TABLE, literal->grid,
                    .block = mm_program_parser_get_block (parser)->number,
                    .is_local = mm_program_parser_get_block (parser)->is_scope,
                    .has_indexes = literal->has_indexes && !parser->statement.is_conditional };
  literal->grid->is_argument = mm_token_is (before, "==");

  for (int i = parser->depth - 1; i >= 0 && parser->brackets[i].kind != MM_BRACKET_BLOCK; i--)
    if (parser->brackets[i].kind == MM_BRACKET_CALL)
      {
        variable->is_array |= mm_token_is (&parser->brackets[i].callee, ARRAY_FUNCTIONS);
        literal->grid->is_argument |=
            !parser->statement.assigns && !mm_token_is (&parser->statement.first, "return") &&
            !mm_token_is (&parser->brackets[i].callee, EQUAL_COPIES " " STORING_METHODS);
      }

  check_neighbours (parser, parser->tables->len - 1, before);
  add_value (parser,
             (MmReference){ parser->token, variable, .reach = MM_REACH_TABLE, .is_literal = TRUE },
             before);
}

/* Follows the steps after a closing bracket, as in "list(lab)[1][0] = 2". */
static void
follow_result (MmProgramParser *parser, const MmBracket *bracket)
{
  MmReference *value;
  MmReference result;
  MmTokenKind next;

  if (bracket->kind == MM_BRACKET_INDEX || parser->values->len <= bracket->first_value)
    return;

  value = &g_array_index (parser->values, MmReference, parser->values->len - 1);
  if (value->reach == 0 || value->is_literal)
    return;

  result = (MmReference){ parser->token, value->variable, .reach = value->reach };
  next = follow_steps (parser, &result).kind;
  value->reach |= result.reach;
  if ((result.owner & MM_REACH_ITSELF) != 0 && (next == MM_TOKEN_ASSIGN || next == MM_TOKEN_UPDATE))
    mm_table_uses_mark_changed (parser, value->variable, value->name.text);
}

void
mm_table_uses_close_bracket (MmProgramParser *parser, const MmBracket *bracket)
{
  const MmToken *callee = &bracket->callee;

  follow_result (parser, bracket);
  if (bracket->first_table == parser->tables->len)
    return;

  if (bracket->kind == MM_BRACKET_CALL && !mm_token_is (callee, EQUAL_COPIES))
    {
      if (is_numpy_call (bracket) || mm_token_is (callee, TRANSFORMING_FUNCTIONS))
        mark_tables (parser, bracket->first_table, callee->text, TRUE);
      else if (!parser->statement.assigns || !g_ascii_islower (*callee->text))
        return;
      else if (!mm_token_is (callee, "join"))
        mark_tables (parser, bracket->first_table, callee->text, FALSE);
    }

  /* An array of truth values turns every number but 0 into 1. */
  for (guint i = bracket->first_table;
       i < parser->tables->len && mm_token_is (&parser->previous, "bool bool_"); i++)
    {
      MmSymbolGrid *grid = parser->tables->pdata[i];

      for (int digit = '2'; digit <= '9' && grid->computed_change == NULL; digit++)
        if (grid->symbols[digit].count > 0)
          grid->computed_change = parser->previous.text;
    }

  check_neighbours (parser, bracket->first_table, &bracket->before);
}
