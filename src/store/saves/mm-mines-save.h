/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"
#include "mm-save.h"

/* Encodes @game for saving. The layout is packed once, and shared by all the saves of that game. */
MmSave *mm_mines_save_encode (MmGame *game);

/* Decodes and validates a saved game, ignoring unknown keys. Fails with MM_READ_ERROR_INVALID. */
MmGame *mm_mines_save_decode (const MmSave *save, GError **error);

/* A game and whatever is open with it. Every pointer but the first may be NULL. */
typedef struct
{
  MmGame *game;
  MmGame *previous; /* the game that it replaced, which Undo can bring back */
  MmRecord *replay; /* a replay or a position may show over the game, but never both */
  gint64 replay_ms; /* the moment of the replay that shows */
  MmPosition *position;
} MmMinesSaveContents;

/* Frees the contents that mm_mines_save_decode_all() filled in. */
void mm_mines_save_contents_clear (MmMinesSaveContents *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmMinesSaveContents, mm_mines_save_contents_clear)

/* As the two functions above, for all of @contents. Encoding only borrows its pointers, and
 * decoding needs it zeroed. A replay or a position that cannot be read is left out, because it is a
 * copy of something that exists elsewhere and is no reason to give up the game. */
MmSave *mm_mines_save_encode_all (const MmMinesSaveContents *contents);
gboolean
mm_mines_save_decode_all (const MmSave *save, MmMinesSaveContents *contents, GError **error);
