/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-deduction-grid.h"

/* Finds a smallest set of numbers that proves a cell to be safe, or to be a mine. */
typedef struct _MmProver MmProver;

/* @grid must outlive the prover. The prover changes it, so a deducer cannot use it afterwards. */
MmProver *mm_prover_new (MmDeductionGrid *grid);
void mm_prover_free (MmProver *self);

/* Returns a new array of the places of the fewest numbers that prove the unknown cell at @place to
 * be a mine, or to be safe. Returns NULL if the numbers round it do not prove that. */
GArray *mm_prover_prove (MmProver *self, int place, gboolean mine);

/* As mm_prover_prove(), with the help of the mine count. The cell must be certain. The array may
 * be empty; within the work budget, none of its numbers can be left out. */
GArray *mm_prover_prove_by_count (MmProver *self, int place, gboolean mine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmProver, mm_prover_free)
