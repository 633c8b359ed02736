/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A game frozen for resuming, in two immutable parts that any thread may read. */
typedef struct
{
  /* What is large and seldom changes; may be NULL. It is written to disk again only when its
   * content changes, and hashed again only when it is another GBytes, so keep it between saves. */
  GBytes *layout;

  /* Everything else, of type a{sv}. The file sees to the byte order of its numbers, but not
   * of numbers packed into byte arrays. */
  GVariant *progress;
} MmSave;

/* Takes a reference to @layout, and to @progress, which may be floating. */
MmSave *mm_save_new (GBytes *layout, GVariant *progress);
void mm_save_free (MmSave *self);

/* Tells whether @a and @b would be stored as the same bytes. */
gboolean mm_save_equal (const MmSave *a, const MmSave *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSave, mm_save_free)

G_END_DECLS
