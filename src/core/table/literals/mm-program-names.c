/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is known of a program's names. The aliases form a graph whose edges lead to the tables. A
 * change is passed along the edges and stops at an alias that already has one, so all of a
 * program's changes together take linear time. */

#include "mm-program-names.h"

static void
alias_free (gpointer alias)
{
  g_slist_free (((MmAlias *) alias)->sources);
  g_free (alias);
}

void
mm_names_init (MmNames *self, MmNames *first_pass)
{
  *self = (MmNames){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                     g_ptr_array_new_with_free_func (alias_free), first_pass };
}

void
mm_names_clear (MmNames *self)
{
  g_clear_pointer (&self->by_text, g_hash_table_unref);
  g_clear_pointer (&self->aliases, g_ptr_array_unref);
}

MmName *
mm_names_get (MmNames *self, const MmToken *token)
{
  MmName *name = mm_token_look_up (token, self->by_text);
  gsize length = MIN ((gsize) (token->end - token->text), MM_PROGRAM_MAX_NAME_LENGTH);

  if (name == NULL)
    {
      name = g_new0 (MmName, 1);
      g_hash_table_insert (self->by_text, g_strndup (token->text, length), name);
    }

  return name;
}

void
mm_names_count_binding (MmNames *self, const MmToken *token, const MmToken *value)
{
  MmName *name = mm_names_get (self, token);

  self->needs_second_pass |= name->is_used_as_constant || self->missed_constant;
  if (value != NULL && name->constant.text == NULL)
    name->constant = *value;
  else if (name->variable_at == NULL)
    name->variable_at = token->text;
}

const char *
mm_names_resolve (MmNames *self, MmToken *token)
{
  MmName *name;

  if (token->kind != MM_TOKEN_NAME || mm_token_is_literal (token))
    return NULL;

  name = mm_token_look_up (token, (self->first_pass != NULL ? self->first_pass : self)->by_text);
  self->missed_constant |= name == NULL;
  if (name == NULL)
    return NULL;

  name->is_used_as_constant = TRUE;
  if (name->variable_at == NULL && name->constant.text != NULL)
    *token = name->constant;
  return name->variable_at;
}

MmAlias *
mm_names_ensure_alias (MmNames *self, MmAlias **alias)
{
  if (*alias == NULL)
    {
      *alias = g_new0 (MmAlias, 1);
      g_ptr_array_add (self->aliases, *alias);
    }

  return *alias;
}

MmValue
mm_names_merge (MmNames *self, MmValue a, MmValue b)
{
  MmValue both = { a.alias == b.alias ? a.alias : NULL,
                   MAX (a.levels, b.levels),
                   MIN (a.copied, b.copied),
                   MAX (a.block, b.block),
                   a.is_array || b.is_array,
                   a.is_literal || b.is_literal };

  if (a.alias == NULL || b.alias == NULL)
    return a.alias != NULL || (b.alias == NULL && a.table != NULL) ? a : b;

  if (both.alias == NULL)
    {
      mm_alias_add_source (mm_names_ensure_alias (self, &both.alias), a.alias);
      mm_alias_add_source (both.alias, b.alias);
    }

  return both;
}

void
mm_alias_add_source (MmAlias *self, MmAlias *source)
{
  if (source == NULL || (self->sources != NULL && self->sources->data == source))
    return;

  self->sources = g_slist_prepend (self->sources, source);
  for (int at_top_level = FALSE; at_top_level <= TRUE; at_top_level++)
    if (self->changes[at_top_level] != NULL)
      mm_alias_mark_changed (source, self->changes[at_top_level], at_top_level);
}

void
mm_alias_mark_changed (MmAlias *self, const char *place, gboolean at_top_level)
{
  for (GSList *pending = g_slist_prepend (NULL, self); pending != NULL;)
    {
      MmAlias *alias = pending->data;

      pending = g_slist_delete_link (pending, pending);
      if (alias == NULL || alias->changes[at_top_level] != NULL)
        continue;

      alias->changes[at_top_level] = place;
      if (alias->grid != NULL)
        *(at_top_level ? &alias->grid->computed_change : &alias->grid->skipped_change) = place;
      pending = g_slist_concat (g_slist_copy (alias->sources), pending);
    }
}

static MmValue
derive (MmValue from, int levels, int copied)
{
  if (from.alias == NULL || copied >= levels)
    return (MmValue){ 0 };

  return (MmValue){ from.alias, levels, copied, from.block, from.is_array, from.is_literal };
}

MmValue
mm_value_get_item (MmValue list)
{
  return derive (list, list.levels - 1, MAX (list.copied - 1, 0));
}

MmValue
mm_value_get_copy (MmValue list)
{
  return derive (list, list.levels, MAX (list.copied, 1));
}

MmValue
mm_value_get_list (MmValue item)
{
  return derive (item, item.levels + 1, item.copied + 1);
}
