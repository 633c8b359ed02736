/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* These functions read whole files up to a size limit, and replace files atomically. */

#define MM_MEBIBYTE ((gsize) 1024 * 1024)

/* Reads all of @file. Past @limit bytes (whole mebibytes) it fails with MM_READ_ERROR_TOO_LARGE,
 * at once where the size is known beforehand. Returns a new reference, or NULL. */
GBytes *mm_file_read (GFile *file, gsize limit, GCancellable *cancellable, GError **error);

/* As mm_file_read(), for the rest of @stream. */
GBytes *
mm_file_read_stream (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error);

/* Fails with MM_READ_ERROR_TOO_LARGE, naming the limit, if @size is over @limit. */
gboolean mm_file_check_size (guint64 size, gsize limit, GError **error);

/* Replaces @file's content atomically and durably: after a failure or a crash, it holds either
 * all of the old content or all of the new. A pipe or a device is written to, and a read-only
 * file is refused. Symbolic links and the mode are kept; hard links and the owner are not. */
gboolean mm_file_write (GFile *file, GBytes *bytes, GError **error);

/* Tells whether @error, from mm_file_read(), means that there is no such file. Asking beforehand
 * would not do: g_file_query_exists() also denies a file that it merely fails to reach. */
gboolean mm_file_is_missing (const GError *error);

/* Sets @error to the G_IO_ERROR that errno stands for, and returns FALSE. */
gboolean mm_file_fail_with_errno (GError **error);
