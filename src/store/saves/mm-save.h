/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A saved game of either kind, in two immutable parts that any thread may read. */
typedef struct
{
  /* The mines or the grid, which are large and seldom change; or NULL. It is written again only
   * when its content changes, and hashed again only when it is another GBytes, so reuse it. */
  GBytes *layout;

  /* Everything else, of type a{sv}. Its numbers are converted to little-endian when it is stored,
   * except for those that are packed into byte arrays. */
  GVariant *progress;
} MmSave;

/* Takes a reference to @layout, and to @progress, which may be floating. */
MmSave *mm_save_new (GBytes *layout, GVariant *progress);
void mm_save_free (MmSave *self);

/* Tells whether @a and @b would be stored as the same bytes. */
gboolean mm_save_equal (const MmSave *a, const MmSave *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSave, mm_save_free)
