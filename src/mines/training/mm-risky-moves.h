/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"
#include "mm-record.h"

/* The hunt for an opening lasts this long at most, and only while less than this share of the safe
 * cells is open. */
#define MM_HUNT_MS 3000
#define MM_HUNT_SHARE 0.2

typedef enum
{
  MM_RISK_NEEDLESS, /* another cell was certainly safe */
  MM_RISK_FORCED,   /* none was, or the position was too tangled to tell */
  MM_RISK_HUNT,     /* the first click, or one of those after it that look for an opening */
} MmRiskKind;

/* A move that opened a cell not known to be safe. */
typedef struct
{
  MmRiskKind kind;
  guint move; /* its index in the record */
  guint32 time_ms;
  MmCell cell; /* the cell that was risked */
} MmRiskyMove;

/* Returns a new array of the MmRiskyMove in @record, which has a layout, in order of time. Fails
 * only when cancelled. @progress may be NULL. */
GArray *mm_risky_moves_find (const MmRecord *record, MmProgress *progress, GError **error);
