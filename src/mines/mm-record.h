/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mouse.h"

/* The pointer's track is kept in this fraction of a cell. */
#define MM_TRACK_UNITS 32

/* A track that reaches this length is thinned to half of it. */
#define MM_TRACK_MAX_SAMPLES 65536

/* Where the pointer was at some moment. */
typedef struct
{
  guint32 time_ms;
  gint16 x; /* from the board's top left corner, in MM_TRACK_UNITS a cell */
  gint16 y;
  guint8 press; /* an MmPress */
} MmTrackSample;

/* A game as it was played. Undo, resuming, replays and statistics all derive from it. */
typedef struct
{
  MmLayout *layout; /* NULL until the mines are laid */
  GArray *moves;    /* of MmMove, in order of time; none follows the end of the game */
  GArray *track;    /* of MmTrackSample, in order of time */
  char *player;     /* the name in an imported replay, as UTF-8 plain text; or NULL */
} MmRecord;

/* Creates a record with no moves. It takes a reference to @layout, which may be NULL. */
MmRecord *mm_record_new (MmLayout *layout);

/* Returns a copy that another thread may keep. */
MmRecord *mm_record_copy (const MmRecord *self);
void mm_record_free (MmRecord *self);

static inline const MmMove *
mm_record_get_move (const MmRecord *self, guint index)
{
  return &g_array_index (self->moves, MmMove, index);
}

/* Notes that the pointer is at (@x, @y), in cells. Samples that come faster than a screen could
 * show them are merged. */
void mm_record_add_sample (MmRecord *self, guint32 time_ms, double x, double y, MmPress press);

/* Return how many moves, or samples, there are up to and including @time_ms. */
guint mm_record_count_moves_until (const MmRecord *self, gint64 time_ms);
guint mm_record_count_samples_until (const MmRecord *self, gint64 time_ms);

/* Automatic flags are marks with the very time of the move that they follow. Returns the index of
 * that move if move @index is such a mark, and otherwise @index. */
guint mm_record_find_cause (const MmRecord *self, guint index);

/* Returns the time of the last move. */
guint32 mm_record_get_duration (const MmRecord *self);

/* Returns a new board on which the first @n_moves moves have been made. It needs a layout. */
MmBoard *mm_record_create_board (const MmRecord *self, guint n_moves);

/* Returns the cell that holds the point (@x, @y), in cells, whether on the board or not. */
MmCell mm_cell_at (double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmRecord, mm_record_free)
