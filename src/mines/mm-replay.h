/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"

/* Shows any moment of a record on a board of its own, which signals as in live play. */
typedef struct _MmReplay MmReplay;

/* Creates a player, before the first move, for a copy of @record, which has a layout. */
MmReplay *mm_replay_new (const MmRecord *record);
void mm_replay_free (MmReplay *self);

/* These belong to @self. */
MmBoard *mm_replay_get_board (MmReplay *self);
const MmRecord *mm_replay_get_record (MmReplay *self);

/* Goes to @time_ms, with every move up to and including that time made. The first reveal is at 0,
 * so a negative time shows the covered board. */
void mm_replay_seek (MmReplay *self, gint64 time_ms);

/* Returns the distinct times at which the board changes, as a new array of ascending gint64. */
GArray *mm_replay_list_stops (MmReplay *self);

/* Gives the pointer's place in cells; for a move made without the mouse, the middle of its cell.
 * Returns FALSE if there is no pointer yet. */
gboolean mm_replay_get_pointer (MmReplay *self, double *x, double *y);

/* Returns the cells under the held buttons. */
MmCellRect mm_replay_get_pressed (MmReplay *self);

/* Creates an assisted game that goes on from this moment; from a loss, just before its last
 * move. */
MmGame *mm_replay_take_over (MmReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmReplay, mm_replay_free)
