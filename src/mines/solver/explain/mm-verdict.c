/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-verdict.h"

#include <glib/gi18n.h>

#include "mm-explainer.h"
#include "mm-hint-places.h"
#include "mm-hint-text.h"
#include "mm-odds.h"
#include "mm-text.h"

static gboolean
weigh_guess (MmVerdict *self,
             const MmPosition *position,
             MmCell hit,
             MmProgress *progress,
             GError **error)
{
  g_autoptr (MmOdds) odds = mm_odds_new ();

  if (!mm_odds_compute (odds, position, progress, error))
    return FALSE;

  self->risk = mm_odds_get (odds, hit.y * position->width + hit.x);
  self->best_risk = self->risk;
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (!mm_position_is_open (position, cell))
      self->best_risk = MIN (self->best_risk, mm_odds_get (odds, cell));

  self->exact = self->exact && mm_odds_is_exact (odds);
  return TRUE;
}

static char *
describe_safe_cell (const MmHint *hint)
{
  g_autofree char *place = g_strdup_printf (_("A safe cell was available at column %d, row %d."),
                                            hint->cell.x + 1, hint->cell.y + 1);
  g_autofree char *reason = mm_hint_describe_reason (hint);

  return g_strjoin (" ", place, reason, NULL);
}

/* The board marks one hint only, so a safe cell is named by its place. */
static char *
describe_certain_mine (const MmVerdict *self)
{
  g_autofree char *reason = mm_hint_describe_reason (self->mine);
  g_autofree char *alternative = NULL;

  if (self->safe != NULL)
    alternative = g_strdup_printf (_("Column %d, row %d was safe."), self->safe->cell.x + 1,
                                   self->safe->cell.y + 1);
  else
    alternative = mm_hint_text_safest_guess (self->best_risk, self->exact);

  return g_strjoin (" ", _("That was a certain mine."), reason, alternative, NULL);
}

static char *
describe (const MmVerdict *self)
{
  if (self->mine != NULL)
    return describe_certain_mine (self);
  if (self->safe != NULL)
    return describe_safe_cell (self->safe);

  return mm_hint_text_forced_guess (self->risk, self->best_risk, self->exact);
}

MmVerdict *
mm_verdict_new (const MmPosition *position,
                const guint8 *flags,
                MmCell hit,
                gboolean by_chord,
                MmProgress *progress,
                GError **error)
{
  g_autoptr (MmVerdict) self = g_new0 (MmVerdict, 1);
  g_autoptr (MmExplainer) explainer = NULL;

  g_return_val_if_fail (mm_cell_is_within (hit, position->width, position->height), NULL);

  explainer = mm_explainer_new (position, flags, progress, error);
  if (explainer == NULL)
    return NULL;

  /* After a chord, the cell to learn from is the one under the wrong flag. */
  if (by_chord)
    self->safe = mm_explainer_explain (explainer, MM_EXPLAIN_WRONG_FLAGS, hit);
  else
    self->mine = mm_explainer_explain (explainer, MM_EXPLAIN_MINE_AT_CURSOR, hit);
  if (self->safe == NULL)
    self->safe = mm_explainer_explain (explainer, MM_EXPLAIN_SAFE_CELLS, hit);

  self->exact = self->safe != NULL || mm_explainer_is_complete (explainer);
  if (self->safe == NULL && !weigh_guess (self, position, hit, progress, error))
    return NULL;

  self->text = describe (self);
  if (by_chord)
    mm_text_prepend (&self->text, _("A wrong flag set off the mine."));

  return g_steal_pointer (&self);
}

MmHint *
mm_verdict_steal_hint (MmVerdict *self)
{
  return self->mine != NULL ? g_steal_pointer (&self->mine) : g_steal_pointer (&self->safe);
}

void
mm_verdict_free (MmVerdict *self)
{
  g_clear_pointer (&self->mine, mm_hint_free);
  g_clear_pointer (&self->safe, mm_hint_free);
  g_free (self->text);
  g_free (self);
}
