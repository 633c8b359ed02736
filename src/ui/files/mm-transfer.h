/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What was pasted or dropped: a file, or else the bytes of a text or of a picture. */
typedef struct
{
  GFile *file;
  GBytes *bytes;
  gboolean is_picture;
} MmTransfer;

void mm_transfer_free (MmTransfer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmTransfer, mm_transfer_free)

/* Tells whether @formats offer a file, a text or a picture. */
gboolean mm_transfer_accepts (GdkContentFormats *formats);

/* Fetches the most useful form of what @source offers. It is a GdkClipboard or a GdkDrop. */
void mm_transfer_read_async (gpointer source,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data);
MmTransfer *mm_transfer_read_finish (GAsyncResult *result, GError **error);
