/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-deduction-grid.h"

G_BEGIN_DECLS

/* Searches for arrangements of mines that fit the heeded numbers, as small changes to the facts'
 * "example". MM_PROBE_CONFLICT is a proof whatever the example is; MM_PROBE_FITS holds as long as
 * the example itself fits those numbers. */
typedef struct _MmProbe MmProbe;

typedef enum
{
  MM_PROBE_FITS,
  MM_PROBE_CONFLICT,  /* there is no such arrangement */
  MM_PROBE_UNDECIDED, /* the search ran out of steps */
} MmProbeResult;

/* @facts must outlive the probe. */
MmProbe *mm_probe_new (MmFacts *facts);
void mm_probe_free (MmProbe *self);

/* Looks for an arrangement that differs from the example at the unknown cell @place. */
MmProbeResult mm_probe_flip (MmProbe *self, int place);

/* Starts to heed @number, and changes the example to fit it. With any other result than
 * MM_PROBE_FITS, nothing has changed. */
MmProbeResult mm_probe_admit (MmProbe *self, int number);

/* Looks for an arrangement with @min to @max mines among the @n_places unknown cells at @places,
 * which must be all those that touch a heeded number. */
MmProbeResult mm_probe_count (MmProbe *self, const int *places, int n_places, int min, int max);

/* Returns the places at which the arrangement last found differs from the example. They are valid
 * until the next search. */
const MmPlaceStack *mm_probe_get_changes (const MmProbe *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmProbe, mm_probe_free)

G_END_DECLS
