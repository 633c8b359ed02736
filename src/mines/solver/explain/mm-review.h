/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"
#include "mm-record.h"

/* A move that opened a cell not known to be safe, while another one was. */
typedef struct
{
  guint move; /* its index in the record */
  guint32 time_ms;
  MmCell cell; /* the cell that was risked */
} MmNeedlessGuess;

/* Returns a new array of the MmNeedlessGuess in @record, which has a layout, in order of time. A
 * move made in a position too tangled to analyse fully is never listed. Fails only when cancelled.
 * @progress may be NULL. */
GArray *mm_review_record (const MmRecord *record, MmProgress *progress, GError **error);
