/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-save.h"

/* The folder in which one saved game lives. Whenever the process is killed, it holds either the
 * previous save or the new one, whole. One thread at a time may use a slot.
 *
 * Instances of the program that run side by side use the slots FOLDER, FOLDER-2, FOLDER-3 and so
 * on. A slot is locked for as long as it is open, so that no two of them share one. */
typedef struct _MmSaveSlot MmSaveSlot;

/* Opens, among the slots of @folder that are not in use, the one with the newest save; or an empty
 * one if none has a save. */
MmSaveSlot *mm_save_slot_open (const char *folder);

/* Opens the next slot after @self, going round, that has a save and is not in use. Returns NULL if
 * there is none. */
MmSaveSlot *mm_save_slot_open_other (MmSaveSlot *self);

void mm_save_slot_free (MmSaveSlot *self);

/* Tells, without reading it, whether there is a save. */
gboolean mm_save_slot_has_save (MmSaveSlot *self);

/* Returns the save; or NULL, with @error unless there simply is none. After an error, set the slot
 * aside before writing to it. */
MmSave *mm_save_slot_read (MmSaveSlot *self, GError **error);

/* Stores @save atomically and durably. An unchanged layout is not written again. It replaces only
 * the save that @self last read or wrote: if it finds another, @self moves to an empty slot. */
gboolean mm_save_slot_write (MmSaveSlot *self, const MmSave *save, GError **error);

/* As mm_save_slot_write(), when there will be no later chance. If the disk is full, it uses the
 * space that earlier writes have reserved. */
gboolean mm_save_slot_write_final (MmSaveSlot *self, const MmSave *save, GError **error);

/* Deletes the save. */
gboolean mm_save_slot_delete (MmSaveSlot *self, GError **error);

/* Moves the folder to a name that is free, leaving the slot empty. Returns that name for display,
 * to free with g_free(); or NULL with @error. */
char *mm_save_slot_set_aside (MmSaveSlot *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSaveSlot, mm_save_slot_free)
