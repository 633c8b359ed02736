/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-record.h"

/* How much work a layout is. Every function here takes time in proportion to the cells: about a
 * frame on the largest board, and several for ZiNi. */
typedef struct
{
  int bbbv;     /* 3BV: the fewest left clicks that clear it */
  int openings; /* regions of zeros */
  int islands;  /* groups of numbers that touch no zero */
} MmLayoutMetrics;

MmLayoutMetrics mm_metrics_measure (const MmLayout *layout);

/* Returns the greedy ZiNi: an estimate of the fewest clicks, with flags and chords. */
int mm_metrics_zini (const MmLayout *layout);

/* The numbers are stored in files. */
typedef enum
{
  MM_RESULT_UNFINISHED = 0,
  MM_RESULT_WON = 1,
  MM_RESULT_LOST = 2,
} MmResult;

/* Returns the result of a game whose board is in @state. */
MmResult mm_result_from_state (MmBoardState state);

/* Returns "unfinished", "won" or "lost". */
const char *mm_result_get_name (MmResult result);

/* How a game went. */
typedef struct
{
  MmResult result;
  guint32 time_ms;
  int bbbv;
  int solved_bbbv;
  int left; /* clicks of each kind, wasted ones included */
  int right;
  int chord;

  /* These are 0 for a game that release 1.0 recorded. */
  int effective; /* the clicks that changed the board */
  int marks;     /* those of them that set or removed a mark */
  int travel;    /* of the pointer, in MM_TRACK_UNITS a cell */
} MmScore;

/* Scores @record, which has a layout. @board is where its moves lead; given NULL, they are played
 * to find out. */
MmScore mm_metrics_score (const MmRecord *record, MmBoard *board);

/* Scores the moves of @record up to @time_ms, which lead to @board. */
MmScore mm_metrics_score_until (const MmRecord *record, MmBoard *board, gint64 time_ms);

/* Makes @score that of a later @time_ms, up to which @record has no further move. */
void mm_score_advance (MmScore *self, const MmRecord *record, gint64 time_ms);

/* Tells whether a flag was placed. Where that was not recorded, any right click counts as one. */
static inline gboolean
mm_score_used_flags (const MmScore *self)
{
  return (self->effective > 0 ? self->marks : self->right) > 0;
}

static inline gint64
mm_score_get_clicks (const MmScore *self)
{
  return (gint64) self->left + self->right + self->chord;
}

/* Returns the solved 3BV a second, or 0 if no time has passed. */
double mm_score_get_speed (const MmScore *self);

/* Returns the solved 3BV a click (1 is 100%), or 0 if there was none. */
double mm_score_get_efficiency (const MmScore *self);
