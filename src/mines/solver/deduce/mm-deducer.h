/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-deduction-grid.h"
#include "mm-progress.h"

/* Finds the cells of a deduction grid that are certainly safe or certainly mines. More cells may be
 * opened at any time: only the numbers that have changed are examined again. */
typedef struct _MmDeducer MmDeducer;

/* @grid must outlive the deducer. */
MmDeducer *mm_deducer_new (MmDeductionGrid *grid);
void mm_deducer_free (MmDeducer *self);

/* Decides one or more cells by the easiest grade that can, up to @limit, and returns that grade or
 * MM_GRADE_NONE. Easy and medium steps miss nothing. A hard step looks only round the numbers that
 * have changed, and does not use the mine count. */
MmGrade mm_deducer_step (MmDeducer *self, MmGrade limit);

/* Decides every cell that is certainly safe or certainly a mine. Fails as mm_odds_compute() does.
 * @progress may be NULL. */
gboolean mm_deducer_find_all (MmDeducer *self, MmProgress *progress, GError **error);

/* Returns FALSE if mm_deducer_find_all() ran out of budget, and may have missed cells. */
gboolean mm_deducer_is_complete (const MmDeducer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmDeducer, mm_deducer_free)
