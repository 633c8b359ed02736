/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-file-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "mm-file.h"

struct _MmFileLock
{
  int fd;
};

MmFileLock *
mm_file_lock_acquire (const char *path, MmFileLockMode mode, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  MmFileLock lock = { .fd = -1 };
  int result;

  /* NFS grants an exclusive lock only on a file that is open for writing. */
  if (g_mkdir_with_parents (folder, 0700) == 0)
    lock.fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock.fd < 0)
    {
      mm_file_fail_with_errno (error);
      return NULL;
    }

  do
    result = flock (lock.fd, mode == MM_FILE_LOCK_TRY ? LOCK_EX | LOCK_NB : LOCK_EX);
  while (result != 0 && errno == EINTR);

  if (result != 0 && errno == EWOULDBLOCK)
    {
      mm_file_fail_with_errno (error);
      close (lock.fd);
      return NULL;
    }

  return g_memdup2 (&lock, sizeof lock);
}

void
mm_file_lock_release (MmFileLock *self)
{
  close (self->fd);
  g_free (self);
}
