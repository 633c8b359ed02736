/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-position.h"
#include "mm-progress.h"

G_BEGIN_DECLS

#define MM_ODDS_ERROR (mm_odds_error_quark ())

typedef enum
{
  MM_ODDS_ERROR_IMPOSSIBLE, /* no layout fits the position */
  MM_ODDS_ERROR_FINISHED,   /* no cell is left to reveal */
} MmOddsError;

GQuark mm_odds_error_quark (void);

/* The chance that each cell of a position holds a mine, over all the layouts that fit its numbers
 * and its mine count. It keeps its working memory from one position to the next, so reuse it in a
 * loop. One thread at a time may use it. */
typedef struct _MmOdds MmOdds;

MmOdds *mm_odds_new (void);
void mm_odds_free (MmOdds *self);

/* Works out @position, and keeps no reference to it. Fails with MM_ODDS_ERROR_IMPOSSIBLE or
 * G_IO_ERROR_CANCELLED. @progress may be NULL. */
gboolean
mm_odds_compute (MmOdds *self, const MmPosition *position, MmProgress *progress, GError **error);

/* Returns FALSE if the position was past the work budget. Every 0 and 1 is then still proved, but
 * some may be missing, and the other values are estimates that must not be shown as exact. They
 * still add up to the mine count. */
gboolean mm_odds_is_exact (const MmOdds *self);

/* Returns the chance of a mine in @cell. It is exactly 0 or 1 only when that is certain, never
 * through rounding. An open cell gives 0, and an MM_POSITION_MINE cell 1. */
double mm_odds_get (const MmOdds *self, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmOdds, mm_odds_free)

G_END_DECLS
