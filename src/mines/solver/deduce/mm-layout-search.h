/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-deduction-grid.h"

/* Searches for layouts that satisfy the active constraints, as small changes to the "example
 * layout" that the grid stores. A conflict is a proof whatever the example is, but
 * MM_LAYOUT_SEARCH_FITS holds only if the example itself satisfies those constraints. */
typedef struct _MmLayoutSearch MmLayoutSearch;

typedef enum
{
  MM_LAYOUT_SEARCH_FITS,
  MM_LAYOUT_SEARCH_CONFLICT,  /* there is no such arrangement */
  MM_LAYOUT_SEARCH_UNDECIDED, /* the search ran out of steps */
} MmLayoutSearchResult;

/* @grid must outlive the search. */
MmLayoutSearch *mm_layout_search_new (MmDeductionGrid *grid);
void mm_layout_search_free (MmLayoutSearch *self);

/* Looks for an arrangement that differs from the example at the unknown cell @place. */
MmLayoutSearchResult mm_layout_search_flip (MmLayoutSearch *self, int place);

/* Activates the constraint @number, and changes the example to satisfy it. With any other result
 * than MM_LAYOUT_SEARCH_FITS, nothing has changed. */
MmLayoutSearchResult mm_layout_search_activate (MmLayoutSearch *self, int number);

/* Looks for an arrangement with @min to @max mines among the @n_places unknown cells at @places,
 * which must be all those that touch an active number. */
MmLayoutSearchResult
mm_layout_search_count (MmLayoutSearch *self, const int *places, int n_places, int min, int max);

/* Returns the places at which the arrangement last found differs from the example. They are valid
 * until the next search. */
const MmPlaceStack *mm_layout_search_get_changes (const MmLayoutSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmLayoutSearch, mm_layout_search_free)
