/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-guess.h"

gboolean
mm_guess_hits_mine (const MmGuess *self)
{
  for (int i = 0; i < self->n_cells; i++)
    if (mm_layout_has_mine (self->layout, self->cells[i]))
      return TRUE;

  return FALSE;
}

gboolean
mm_guess_needs_judging (const MmGuess *self)
{
  if (self->rule == MM_GUESSES_FORGIVEN)
    return mm_guess_hits_mine (self);

  return self->rule != MM_GUESSES_NORMAL && self->n_cells > 0;
}

void
mm_guess_free (MmGuess *self)
{
  mm_position_free (self->position);
  mm_layout_unref (self->layout);
  g_free (self);
}
