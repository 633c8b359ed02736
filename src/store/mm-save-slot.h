/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-save.h"

G_BEGIN_DECLS

/* The folder in which one saved game lives. Whenever the process is killed, it holds either the
 * previous save or the new one, whole. One thread at a time may use a slot. */
typedef struct _MmSaveSlot MmSaveSlot;

/* Touches nothing on disk; @folder is created by the first write. */
MmSaveSlot *mm_save_slot_new (const char *folder);
void mm_save_slot_free (MmSaveSlot *self);

/* Returns the save; or NULL, with @error unless there simply is none. After an error, set the slot
 * aside before writing to it. */
MmSave *mm_save_slot_read (MmSaveSlot *self, GError **error);

/* Replaces the save, atomically and durably. An unchanged layout is not written again. */
gboolean mm_save_slot_write (MmSaveSlot *self, const MmSave *save, GError **error);

/* Moves the folder to a name that is free, leaving the slot empty. Returns that name for display,
 * to free with g_free(); or NULL with @error. */
char *mm_save_slot_set_aside (MmSaveSlot *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSaveSlot, mm_save_slot_free)

G_END_DECLS
