/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-editor.h"
#include "mm-maze-walk.h"
#include "mm-save.h"

/* Converts between a maze game and an MmSave. It caches the last layout, so that saving after a
 * move does not pack the grid again; keep one for the whole session. */
typedef struct _MmMazeSaver MmMazeSaver;

MmMazeSaver *mm_maze_saver_new (void);
void mm_maze_saver_free (MmMazeSaver *self);

/* Encodes @walk, @editor (which may be NULL) and @extra. That is an a{sv} of any other state to
 * restore, which may be floating or NULL. */
MmSave *mm_maze_saver_encode (MmMazeSaver *self,
                              MmMazeWalk *walk,
                              MmMazeEditor *editor,
                              GVariant *extra,
                              gint64 now);

/* Decodes @save into new references; *@editor may be NULL, and *@extra is an a{sv} whose content is
 * the caller's to validate. Fails with MM_READ_ERROR, setting none of them. */
gboolean mm_maze_saver_decode (MmMazeSaver *self,
                               const MmSave *save,
                               MmMazeWalk **walk,
                               MmMazeEditor **editor,
                               GVariant **extra,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeSaver, mm_maze_saver_free)
