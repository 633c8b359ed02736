/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-chunk-cache.h"

/* GTK reports a fractional scale as the next whole number. A chunk's edge then falls inside a
 * screen pixel, and the background would show through the join. Above a scale of 1, each chunk
 * therefore extends this many pixels under its right and lower neighbours. */
#define OVERLAP 4

typedef struct
{
  gint64 key;
  GdkRectangle pixels;
  GskRenderNode *node;
  guint64 stale_since; /* a frame number; 0 when up to date */
  GList link;          /* in the cache's queue */
} Chunk;

struct _MmChunkCache
{
  MmChunkPainter painter;
  gpointer data;
  GdkRectangle picture;
  GHashTable *chunks;
  GQueue by_use; /* most recently shown first */
  guint64 frame;
  gboolean for_cairo;
};

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  g_free (chunk);
}

static Chunk *
use_chunk (MmChunkCache *self, int column, int row, int overlap)
{
  gint64 key = (gint64) row * G_MAXINT + column;
  Chunk *chunk = g_hash_table_lookup (self->chunks, &key);

  if (chunk == NULL)
    {
      GdkRectangle square = { self->picture.x + column * MM_CHUNK_SIZE,
                              self->picture.y + row * MM_CHUNK_SIZE, MM_CHUNK_SIZE + overlap,
                              MM_CHUNK_SIZE + overlap };

      chunk = g_new0 (Chunk, 1);
      chunk->key = key;
      chunk->stale_since = self->frame;
      chunk->link.data = chunk;
      gdk_rectangle_intersect (&square, &self->picture, &chunk->pixels);
      g_hash_table_insert (self->chunks, &chunk->key, chunk);
    }
  else
    g_queue_unlink (&self->by_use, &chunk->link);

  g_queue_push_head_link (&self->by_use, &chunk->link);
  return chunk;
}

static GskRenderNode *
texture_node_new (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, bytes, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
cairo_node_new (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);

  return node;
}

static void
paint_chunk (MmChunkCache *self, Chunk *chunk)
{
  const GdkRectangle *pixels = &chunk->pixels;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) pixels->width, (float) pixels->height);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels->width, pixels->height);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -pixels->x, -pixels->y);
  self->painter (cr, pixels, self->data);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  chunk->node =
      self->for_cairo ? cairo_node_new (surface, &bounds) : texture_node_new (surface, &bounds);
  chunk->stale_since = 0;
  cairo_surface_destroy (surface);
}

static void
append_chunk (GtkSnapshot *snapshot, const Chunk *chunk, graphene_point_t origin, float unit)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (origin.x + (float) chunk->pixels.x * unit,
                                                origin.y + (float) chunk->pixels.y * unit));
  gtk_snapshot_scale (snapshot, unit, unit);
  gtk_snapshot_append_node (snapshot, chunk->node);
  gtk_snapshot_restore (snapshot);
}

static int
compare_staleness (gconstpointer first, gconstpointer second)
{
  guint64 a = (*(Chunk *const *) first)->stale_since;
  guint64 b = (*(Chunk *const *) second)->stale_since;

  return (a > b) - (a < b);
}

static gboolean
paint_stale_chunks (MmChunkCache *self, GPtrArray *shown, guint budget)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_copy (shown, NULL, NULL);

  g_ptr_array_sort (queue, compare_staleness);
  for (guint i = 0; i < queue->len; i++)
    {
      Chunk *chunk = queue->pdata[i];

      if (chunk->stale_since == 0)
        continue;
      if (budget-- == 0)
        return FALSE;

      paint_chunk (self, chunk);
    }

  return TRUE;
}

MmChunkCache *
mm_chunk_cache_new (MmChunkPainter painter, gpointer data)
{
  MmChunkCache *self = g_new0 (MmChunkCache, 1);

  self->painter = painter;
  self->data = data;
  self->chunks = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, chunk_free);
  self->frame = 1;

  return self;
}

void
mm_chunk_cache_free (MmChunkCache *self)
{
  g_hash_table_unref (self->chunks);
  g_free (self);
}

/* A GPU renderer keeps a texture between frames. GTK 4.8's Cairo renderer converts it again for
 * every frame, so that renderer is given Cairo nodes instead. */
void
mm_chunk_cache_set_renderer (MmChunkCache *self, GskRenderer *renderer)
{
  self->for_cairo = GSK_IS_CAIRO_RENDERER (renderer);
}

void
mm_chunk_cache_reset (MmChunkCache *self, const GdkRectangle *picture)
{
  g_hash_table_remove_all (self->chunks);
  g_queue_init (&self->by_use);
  self->picture = *picture;
}

void
mm_chunk_cache_invalidate (MmChunkCache *self, const GdkRectangle *pixels)
{
  for (GList *link = self->by_use.head; link != NULL; link = link->next)
    {
      Chunk *chunk = link->data;

      if (chunk->stale_since == 0 && gdk_rectangle_intersect (&chunk->pixels, pixels, NULL))
        chunk->stale_since = self->frame;
    }
}

gboolean
mm_chunk_cache_snapshot (MmChunkCache *self,
                         GtkSnapshot *snapshot,
                         const GdkRectangle *visible,
                         graphene_point_t origin,
                         int scale,
                         guint budget)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  GdkRectangle area;
  gboolean complete;

  if (!gdk_rectangle_intersect (visible, &self->picture, &area))
    return TRUE;

  area.x -= self->picture.x;
  area.y -= self->picture.y;
  for (int row = area.y / MM_CHUNK_SIZE; row * MM_CHUNK_SIZE < area.y + area.height; row++)
    for (int column = area.x / MM_CHUNK_SIZE; column * MM_CHUNK_SIZE < area.x + area.width;
         column++)
      g_ptr_array_add (shown, use_chunk (self, column, row, scale > 1 ? OVERLAP : 0));

  while (self->by_use.length > shown->len + MM_CHUNK_CACHE_LIMIT)
    {
      Chunk *oldest = g_queue_pop_tail_link (&self->by_use)->data;

      g_hash_table_remove (self->chunks, &oldest->key);
    }

  complete = paint_stale_chunks (self, shown, budget);
  self->frame++;

  for (guint i = 0; i < shown->len; i++)
    if (((Chunk *) shown->pdata[i])->node != NULL)
      append_chunk (snapshot, shown->pdata[i], origin, 1.0F / (float) scale);

  return complete;
}
