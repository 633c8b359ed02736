/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-count.h"
#include "mm-counting-grid.h"
#include "mm-progress.h"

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

/* What is assumed about a covered cell. */
typedef enum
{
  MM_ASSUME_NOTHING,
  MM_ASSUME_SAFE,
  MM_ASSUME_MINE,
} MmAssumption;

/* As mm_odds_compute(), over only the layouts that agree with @assumptions, which holds an
 * MmAssumption for each cell. */
gboolean mm_odds_compute_assuming (MmOdds *self,
                                   const MmPosition *position,
                                   const guint8 *assumptions,
                                   MmProgress *progress,
                                   GError **error);

/* Returns FALSE if the position was past the work budget. Every 0 and 1 is then still proved, but
 * some may be missing, and the other values are estimates that must not be shown as exact. They
 * still add up to the mine count. */
gboolean mm_odds_is_exact (const MmOdds *self);

/* Returns the chance of a mine in @cell. It is exactly 0 or 1 only when that is certain, never
 * through rounding. An open cell gives 0, and an MM_POSITION_MINE cell 1. */
double mm_odds_get (const MmOdds *self, int cell);

/* A component of the frontier, with its layouts counted by their number of mines. */
typedef struct
{
  const int *cells;
  int n_cells;
  MmCountsByMines layouts;
} MmComponent;

/* The functions below serve the code that chooses a guess, and need exact odds. They address cells
 * as the counting grid does. A caller that changes the grid must undo the change. */
MmCountingGrid *mm_odds_get_grid (const MmOdds *self);
double mm_odds_get_risk (const MmOdds *self, int cell);
MmCount mm_odds_get_n_layouts (const MmOdds *self);
int mm_odds_get_n_components (const MmOdds *self);
MmComponent mm_odds_get_component (const MmOdds *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmOdds, mm_odds_free)
