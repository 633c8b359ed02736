/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* An exclusive lock between the instances of the program. The system releases it when the process
 * ends, so a crash never leaves one behind. */
typedef struct _MmFileLock MmFileLock;

typedef enum
{
  MM_FILE_LOCK_WAIT,
  MM_FILE_LOCK_TRY, /* fails with G_IO_ERROR_WOULD_BLOCK if the lock is taken */
} MmFileLockMode;

/* Locks the empty file @path, which is created with its folder if need be and is never deleted.
 * On a file system without locks it succeeds, and excludes nobody. */
MmFileLock *mm_file_lock_acquire (const char *path, MmFileLockMode mode, GError **error);

/* Releases and frees @self. */
void mm_file_lock_release (MmFileLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmFileLock, mm_file_lock_release)
