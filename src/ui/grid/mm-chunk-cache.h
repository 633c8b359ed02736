/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keeps square pieces of a large picture as render nodes, so that a frame paints only what changed
 * or scrolled into sight. It holds MM_CHUNK_CACHE_LIMIT chunks (32 MiB) beyond those on screen. */
typedef struct _MmChunkCache MmChunkCache;

#define MM_CHUNK_SIZE 256
#define MM_CHUNK_CACHE_LIMIT 128

/* Paints @pixels of the picture. @cr is in the picture's coordinates. */
typedef void (*MmChunkPainter) (cairo_t *cr, const GdkRectangle *pixels, gpointer data);

MmChunkCache *mm_chunk_cache_new (MmChunkPainter painter, gpointer data);
void mm_chunk_cache_free (MmChunkCache *self);

/* Says which renderer will draw the chunks that are painted from now on. */
void mm_chunk_cache_set_renderer (MmChunkCache *self, GskRenderer *renderer);

/* Forgets every chunk; the picture now covers @picture. */
void mm_chunk_cache_reset (MmChunkCache *self, const GdkRectangle *picture);

/* Marks the chunks that touch @pixels as out of date. */
void mm_chunk_cache_invalidate (MmChunkCache *self, const GdkRectangle *pixels);

/* Appends the chunks that touch @visible. The picture's corner goes at @origin, and @scale of its
 * pixels make one logical pixel. At most @budget stale chunks are painted, oldest first; the others
 * keep their old content. Returns FALSE if stale chunks remain. */
gboolean mm_chunk_cache_snapshot (MmChunkCache *self,
                                  GtkSnapshot *snapshot,
                                  const GdkRectangle *visible,
                                  graphene_point_t origin,
                                  int scale,
                                  guint budget);
