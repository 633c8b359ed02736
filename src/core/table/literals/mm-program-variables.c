/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The variables form a graph whose edges lead from an alias to what it was made from. A change is
 * passed along the edges, and stops at a variable that already has one, so all of a program's
 * changes together take linear time. */

#include "mm-program-variables.h"

typedef struct
{
  MmToken name;
  MmVariable *variable;
} Hidden;

static void
variable_free (gpointer data)
{
  MmVariable *self = data;

  g_slist_free (self->sources);
  g_clear_pointer (&self->parameters, g_ptr_array_unref);
  g_free (self);
}

void
mm_variables_init (MmVariables *self)
{
  self->all = g_ptr_array_new_with_free_func (variable_free);
  self->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->hidden = g_array_new (FALSE, FALSE, sizeof (Hidden));
}

void
mm_variables_clear (MmVariables *self)
{
  g_ptr_array_unref (self->all);
  g_hash_table_unref (self->by_name);
  g_array_unref (self->hidden);
}

MmVariable *
mm_variables_add (MmVariables *self)
{
  MmVariable *variable = g_new0 (MmVariable, 1);

  g_ptr_array_add (self->all, variable);
  return variable;
}

void
mm_variables_bind (MmVariables *self, const MmToken *name, MmVariable *variable, gboolean is_local)
{
  Hidden old = { *name, mm_token_look_up (name, self->by_name) };
  gsize length = MIN ((gsize) (name->end - name->text), MM_PROGRAM_MAX_NAME_LENGTH);

  if (is_local && old.variable != NULL)
    g_array_append_val (self->hidden, old);
  if (variable != old.variable)
    g_hash_table_replace (self->by_name, g_strndup (name->text, length), variable);
}

void
mm_variables_leave_scope (MmVariables *self, guint start)
{
  while (self->hidden->len > start)
    {
      Hidden old = g_array_index (self->hidden, Hidden, self->hidden->len - 1);

      g_array_set_size (self->hidden, self->hidden->len - 1);
      mm_variables_bind (self, &old.name, old.variable, FALSE);
    }
}

void
mm_variable_add_source (MmVariable *self, MmVariable *source, MmReach reach)
{
  if (self->sources == NULL || self->sources->data != source)
    self->sources = g_slist_prepend (self->sources, source);
  self->reach |= reach;
  self->is_array |= source->is_array;

  /* A function may change its parameter before any call gives it a table. */
  if (self->skipped_change != NULL)
    mm_variable_mark_changed (source, self->skipped_change, FALSE);
  if (self->computed_change != NULL)
    mm_variable_mark_changed (source, self->computed_change, TRUE);
}

void
mm_variable_mark_changed (MmVariable *self, const char *place, gboolean at_top_level)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_ptr_array_add (pending, self);
  while (pending->len > 0)
    {
      MmVariable *variable = g_ptr_array_remove_index (pending, pending->len - 1);
      const char **change = at_top_level ? &variable->computed_change : &variable->skipped_change;

      if (*change != NULL)
        continue;

      *change = place;
      if (variable->grid != NULL)
        {
          change =
              at_top_level ? &variable->grid->computed_change : &variable->grid->skipped_change;
          if (*change == NULL)
            *change = place;
        }

      for (const GSList *link = variable->sources; link != NULL; link = link->next)
        g_ptr_array_add (pending, link->data);
    }
}
