/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board.h"

G_BEGIN_DECLS

/* The rules on plain arrays. MmBoard wraps one, and adds the properties and the signals. */
typedef struct
{
  MmBoardSize size;
  MmLayout *layout; /* borrowed; NULL while the mines are not laid */
  guint8 *tiles;    /* an MmTile a cell */
  MmBoardState state;
  int n_flags;
  int n_open;

  /* The corners of what has changed since mm_field_take_changes(). */
  MmCell first_changed;
  MmCell last_changed;
} MmField;

/* Sets up a covered field. */
void mm_field_init (MmField *self, MmBoardSize size);
void mm_field_clear (MmField *self);

/* Makes @move, and returns whether it changed anything. */
gboolean mm_field_play (MmField *self, const MmMove *move);

/* Makes @self show what @other, of the same size, shows. */
void mm_field_assign (MmField *self, const MmField *other);

/* Returns a rectangle that holds every cell changed since the last call. */
MmCellRect mm_field_take_changes (MmField *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmField, mm_field_clear)

G_END_DECLS
