/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint.h"
#include "mm-position.h"
#include "mm-progress.h"

/* Knows every certain cell of a position, and explains the one that is simplest to see. */
typedef struct _MmExplainer MmExplainer;

/* Which cells are worth explaining. The last three look back at a move, and count the mines that
 * single numbers prove as found, since a player need not flag them. */
typedef enum
{
  MM_EXPLAIN_WRONG_FLAGS,
  MM_EXPLAIN_NEXT_STEPS, /* safe cells, and unflagged mines beside a number with work left */
  MM_EXPLAIN_ANY_CELL,   /* safe cells before mines, among proofs of one grade */
  MM_EXPLAIN_SAFE_CELLS,
  MM_EXPLAIN_MINE_AT_CURSOR,
  MM_EXPLAIN_CELL_AT_CURSOR,
} MmExplainWhat;

/* @position and @flags are as for mm_hint_find(), and must outlive the explainer. Fails as
 * mm_odds_compute() does. @progress may be NULL. */
MmExplainer *mm_explainer_new (const MmPosition *position,
                               const guint8 *flags,
                               MmProgress *progress,
                               GError **error);
void mm_explainer_free (MmExplainer *self);

/* Returns FALSE if the position was past the work budget, and certain cells may be missing. */
gboolean mm_explainer_is_complete (const MmExplainer *self);

/* Returns a new MM_HINT_SAFE or MM_HINT_MINE hint for the cell of that kind with the simplest
 * proof, the closest to @cursor among equals. A pattern with a shape comes before other proofs of
 * its grade. Returns NULL if there is no such cell. */
MmHint *mm_explainer_explain (MmExplainer *self, MmExplainWhat what, MmCell cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmExplainer, mm_explainer_free)
