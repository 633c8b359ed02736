/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-format-private.h"

/* Turns another program's mouse events into a record, through the game's own mouse and rules.
 * It must be zero-initialised. */
typedef struct
{
  MmRecord *record;
  MmBoard *board;
  MmMouse mouse;
  int cell_size; /* in pixels */

  gint64 time_ms;   /* of the latest event, on the file's scale */
  gint64 origin_ms; /* of the first reveal */
  gboolean shifted; /* the left button went down with Shift */
} MmReplayImport;

/* Starts on @layout. Fails if @cell_size makes no sense. */
gboolean mm_replay_import_begin (MmReplayImport *self,
                                 MmLayout *layout,
                                 int cell_size,
                                 gboolean question_marks,
                                 GError **error);

/* Takes an event at a pixel. Whatever follows the end of the game is ignored. */
void mm_replay_import_feed (MmReplayImport *self, gint64 time_ms, MmMouseEvent event, int x, int y);

/* Takes a left press with Shift held, which chords like the middle button. */
void mm_replay_import_shift_press (MmReplayImport *self, gint64 time_ms, int x, int y);

/* Places a flag that stood before the first click. */
void mm_replay_import_preflag (MmReplayImport *self, MmCell cell);

/* Moves the replay into @document. Fails if the file @claims_win but its clicks do not win. */
gboolean mm_replay_import_finish (MmReplayImport *self,
                                  gboolean claims_win,
                                  MmMinesDocument *document,
                                  GError **error);

void mm_replay_import_clear (MmReplayImport *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmReplayImport, mm_replay_import_clear)
