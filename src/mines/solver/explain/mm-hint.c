/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-hint.h"

gboolean
mm_hint_shows_mine (const MmHint *self, MmCell cell)
{
  for (guint i = 0; i < self->mines->len; i++)
    if (mm_cell_equal (g_array_index (self->mines, MmCell, i), cell))
      return TRUE;

  return self->kind == MM_HINT_MINE && mm_cell_equal (self->cell, cell);
}

MmHint *
mm_hint_new (MmHintKind kind, MmCell cell)
{
  MmHint *self = g_new0 (MmHint, 1);

  self->kind = kind;
  self->cell = cell;
  self->numbers = g_array_new (FALSE, FALSE, sizeof (MmCell));
  self->shared = g_array_new (FALSE, FALSE, sizeof (MmCell));
  self->mines = g_array_new (FALSE, FALSE, sizeof (MmCell));
  self->exact = TRUE;
  return self;
}

MmHint *
mm_hint_copy (const MmHint *self)
{
  MmHint *copy = g_memdup2 (self, sizeof *self);

  copy->numbers = g_array_copy (self->numbers);
  copy->shared = g_array_copy (self->shared);
  copy->mines = g_array_copy (self->mines);
  copy->text = g_strdup (self->text);
  copy->where = g_strdup (self->where);
  copy->places = g_strdup (self->places);
  return copy;
}

MmHint *
mm_hint_new_clue (const MmHint *answer)
{
  MmHint *self;

  if ((answer->kind != MM_HINT_SAFE && answer->kind != MM_HINT_MINE) || answer->numbers->len == 0)
    return NULL;

  self = mm_hint_new (MM_HINT_CLUE, g_array_index (answer->numbers, MmCell, 0));
  self->grade = answer->grade;
  self->pattern = answer->pattern;
  self->reduced = answer->reduced;
  self->text = g_strdup (answer->where);
  g_array_append_vals (self->numbers, answer->numbers->data, answer->numbers->len);
  return self;
}

void
mm_hint_free (MmHint *self)
{
  g_array_unref (self->numbers);
  g_array_unref (self->mines);
  g_array_unref (self->shared);
  g_free (self->text);
  g_free (self->where);
  g_free (self->places);
  g_free (self);
}
