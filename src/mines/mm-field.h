/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-move.h"

/* What a cell shows. The values 0 to 8 are the numbers of open cells. */
typedef enum
{
  MM_TILE_ZERO = 0,
  MM_TILE_COVERED = 9,
  MM_TILE_QUESTION,
  MM_TILE_FLAG,
  MM_TILE_EXPLODED,
} MmTile;

static inline gboolean
mm_tile_is_number (MmTile tile)
{
  return tile < MM_TILE_COVERED;
}

/* A question mark protects nothing. */
static inline gboolean
mm_tile_can_be_revealed (MmTile tile)
{
  return tile == MM_TILE_COVERED || tile == MM_TILE_QUESTION;
}

typedef enum
{
  MM_BOARD_READY, /* nothing is open yet */
  MM_BOARD_PLAYING,
  MM_BOARD_WON, /* every safe cell is open; the mines have been flagged */
  MM_BOARD_LOST,
} MmBoardState;

/* The state of a board and the rules that change it. MmBoard adds the properties and signals. */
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

/* As mm_board_list_targets(). */
int mm_field_list_targets (const MmField *self, const MmMove *move, MmCell targets[8]);

/* Makes @move, and returns whether it changed anything. */
gboolean mm_field_play (MmField *self, const MmMove *move);

/* Makes @self show what @other, of the same size, shows. */
void mm_field_assign (MmField *self, const MmField *other);

/* Returns a rectangle that holds every cell changed since the last call. */
MmCellRect mm_field_take_changes (MmField *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmField, mm_field_clear)
