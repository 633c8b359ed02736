/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Follows which names stand for a table, for its rows or for something that holds them. */

#include "mm-assignments.h"

#include "mm-table-uses.h"

#define MAX_PARAMETERS 16

void
mm_assignments_take_targets (MmProgramParser *parser)
{
  MmToken value = mm_token_peek (parser->token);

  g_array_append_vals (parser->targets, parser->values->data, parser->values->len);
  parser->statement.unpacks |= parser->statement.has_comma;
  parser->statement.has_comma = FALSE;
  g_array_set_size (parser->values, 0);

  /* "maze = numpy.array(maze)" and "maze = [list(row) for row in maze]" change no cell. */
  if (mm_token_match_copying_comprehension (&value))
    mm_token_next (&value);
  else
    {
      mm_token_skip_qualifiers (&value);
      if (!mm_token_is (&value, "array deepcopy") || !mm_token_match (&value, "$ ( $"))
        return;
    }

  if (parser->targets->len == 1 && value.kind == MM_TOKEN_NAME)
    {
      const MmReference *target = &g_array_index (parser->targets, MmReference, 0);
      MmToken closing = mm_token_peek (value);
      MmToken end = mm_token_peek (closing);

      parser->statement.keeps_table =
          target->steps == 0 && target->variable != NULL &&
          target->variable == mm_token_look_up (&value, parser->variables.by_name) &&
          closing.kind == MM_TOKEN_CLOSE && mm_token_ends_statement (&end);
      if (parser->statement.keeps_table && *closing.text == ')')
        target->variable->is_array |=
            g_strstr_len (parser->token.end, value.text - parser->token.end, "array") != NULL;
    }
}

/* Returns the variable for the statement's value, or NULL if that shares nothing with a table. */
static MmVariable *
merge_values (MmProgramParser *parser)
{
  const MmStatement *statement = &parser->statement;
  MmVariable *merged = NULL;
  guint count = 0;

  for (guint i = 0; i < parser->values->len; i++)
    count += g_array_index (parser->values, MmReference, i).reach != 0;

  for (guint i = 0; i < parser->values->len; i++)
    {
      const MmReference *value = &g_array_index (parser->values, MmReference, i);
      MmReach reach = statement->is_loop ? mm_reach_of_item (value->reach) : value->reach;

      if (statement->unpacks != statement->has_comma)
        reach = statement->unpacks ? reach | mm_reach_of_item (reach) : mm_reach_of_list (reach);
      if (reach == 0)
        continue;
      if (value->is_literal && statement->unpacks && !statement->has_comma)
        mm_variable_mark_changed (value->variable, statement->first.text, TRUE);
      if (value->is_literal && count == 1 && !statement->unpacks &&
          (reach & MM_REACH_TABLE) == MM_REACH_TABLE)
        return value->variable;

      if (merged == NULL)
        merged = mm_variables_add (&parser->variables);
      merged->block = value->variable->block;
      mm_variable_add_source (merged, value->variable, reach);
    }

  return merged;
}

/* Records that @value was put somewhere inside @container. */
static void
store (MmProgramParser *parser, const MmReference *container, MmVariable *value, int steps)
{
  MmVariable *variable = container->variable;
  MmReach reach = value->reach;

  if (variable == NULL)
    {
      variable = mm_variables_add (&parser->variables);
      variable->block = value->block;
      mm_variables_bind (&parser->variables, &container->name, variable, FALSE);
    }

  for (int i = 0; i < steps; i++)
    reach = mm_reach_of_list (reach);
  mm_variable_add_source (variable, value, reach);
}

static void
bind_name (MmProgramParser *parser, const MmReference *target, MmVariable *value)
{
  const MmBlock *block = mm_program_parser_get_block (parser);
  MmVariable *old = target->variable;
  gboolean is_local = block->is_scope && !(old != NULL && old->is_global);
  gboolean is_attribute =
      target->name.text > parser->statement.first.text && target->name.text[-1] == '.';
  gboolean is_certain = block->number == 0 && !parser->statement.is_conditional;

  /* An attribute does not replace the variable whose name it shares. */
  if (old != NULL && is_attribute && (value == NULL || value->grid == NULL) &&
      old->block != block->number && block->number != 0)
    {
      if (value != NULL)
        mm_variable_add_source (old, value, 0);
      return;
    }

  if (old != NULL && old->grid != NULL)
    {
      /* A second literal under the same name is a table of its own. */
      gboolean is_own_block = (old->block == block->number && !parser->statement.is_conditional) ||
                              (is_certain && !old->is_local);
      gboolean is_assigned = target->name.text == parser->statement.first.text;

      if (is_own_block
              ? value == NULL || value->grid == NULL || value->reach != MM_REACH_TABLE
              : !is_certain && (!is_local || (is_assigned && target->name.syntax == MM_SYNTAX_C)))
        mm_table_uses_mark_changed (parser, old, target->name.text);
    }

  if (old != NULL && !is_local && parser->statement.reads_target &&
      (old->reach & MM_REACH_TABLE) == MM_REACH_TABLE)
    mm_table_uses_mark_changed (parser, old, target->name.text);

  /* After a condition or a loop, the name may still stand for what it did before. */
  if (old != NULL && !is_local && !is_certain && old->block != block->number &&
      !parser->statement.is_loop)
    {
      if (value == NULL)
        return;
      mm_variable_add_source (value, old, old->reach);
    }

  mm_variables_bind (&parser->variables, &target->name, value, is_local);
}

void
mm_assignments_end_statement (MmProgramParser *parser)
{
  MmVariable *function = mm_program_parser_get_block (parser)->function;
  MmVariable *value = parser->statement.keeps_table ? NULL : merge_values (parser);

  for (guint i = 0; i < parser->targets->len && !parser->statement.keeps_table; i++)
    {
      const MmReference *target = &g_array_index (parser->targets, MmReference, i);

      if ((target->owner & MM_REACH_ITSELF) != 0)
        mm_table_uses_mark_changed (parser, target->variable, target->name.text);
      else if (target->steps == 0)
        bind_name (parser, target, value);
      else if (value != NULL)
        store (parser, target, value, target->steps);
    }

  if (value != NULL && function != NULL && mm_token_is (&parser->statement.first, "return"))
    mm_variable_add_source (function, value, value->reach);
  else if (value != NULL && !parser->statement.assigns && parser->statement.mutating_call != NULL &&
           !g_array_index (parser->values, MmReference, 0).is_literal)
    store (parser, &g_array_index (parser->values, MmReference, 0), value, 0);

  g_array_set_size (parser->targets, 0);
  g_array_set_size (parser->values, 0);
}

MmVariable *
mm_assignments_define_function (MmProgramParser *parser)
{
  MmVariable *function = mm_variables_add (&parser->variables);
  MmToken name = mm_token_peek (parser->statement.first);
  MmToken previous = mm_token_peek (name);

  if (mm_token_is (&name, "__init__") &&
      mm_program_parser_get_block (parser)->class_name.kind == MM_TOKEN_NAME)
    name = mm_program_parser_get_block (parser)->class_name;

  function->parameters = g_ptr_array_new ();
  mm_variables_bind (&parser->variables, &name, function, FALSE);

  for (MmToken token = previous;
       token.text < parser->token.text && function->parameters->len < MAX_PARAMETERS;
       mm_token_next_inside (&token))
    {
      if (token.kind == MM_TOKEN_NAME && mm_token_is (&previous, "( ,") &&
          !mm_token_is (&token, "self"))
        {
          MmVariable *parameter = mm_variables_add (&parser->variables);
          MmVariable *namesake = mm_token_look_up (&token, parser->variables.by_name);

          /* A parameter that is named after a table is taken to stand for it. */
          *parameter = (MmVariable){ MM_REACH_TABLE | MM_REACH_ROW, .block = G_MAXUINT };
          if (namesake != NULL && namesake->grid != NULL)
            mm_variable_add_source (parameter, namesake, 0);
          g_ptr_array_add (function->parameters, parameter);
          mm_variables_bind (&parser->variables, &token, parameter, TRUE);
        }
      previous = token;
    }

  return function;
}
