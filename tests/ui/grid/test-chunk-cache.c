/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-chunk-cache.h"

typedef struct
{
  MmChunkCache *cache;
  guint painted;
  gboolean complete;
} Fixture;

static void
count_chunk (cairo_t *cr, const GdkRectangle *pixels, gpointer data)
{
  ((Fixture *) data)->painted++;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->cache = mm_chunk_cache_new (count_chunk, fixture);
  mm_chunk_cache_reset (fixture->cache, &(GdkRectangle){ 0, 0, 1000000, 1000000 });
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  mm_chunk_cache_free (fixture->cache);
}

/* Shows 4 × 2 chunks from @column on, and returns how many were painted. */
static guint
draw (Fixture *fixture, int column, guint budget)
{
  GdkRectangle visible = { column * MM_CHUNK_SIZE, 0, 4 * MM_CHUNK_SIZE, 2 * MM_CHUNK_SIZE };
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  fixture->painted = 0;
  fixture->complete = mm_chunk_cache_snapshot (fixture->cache, snapshot, &visible,
                                               GRAPHENE_POINT_INIT (0, 0), 1, budget);
  g_object_unref (snapshot);

  return fixture->painted;
}

static void
test_paints_only_what_changed (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpuint (draw (fixture, 0, G_MAXUINT), ==, 8);
  g_assert_cmpuint (draw (fixture, 0, G_MAXUINT), ==, 0);

  mm_chunk_cache_invalidate (fixture->cache, &(GdkRectangle){ 10, 10, 30, 30 });
  g_assert_cmpuint (draw (fixture, 0, G_MAXUINT), ==, 1);
  mm_chunk_cache_invalidate (fixture->cache, &(GdkRectangle){ MM_CHUNK_SIZE - 1, 10, 2, 2 });
  g_assert_cmpuint (draw (fixture, 0, G_MAXUINT), ==, 2);
  g_assert_cmpuint (draw (fixture, 1, G_MAXUINT), ==, 2);
}

static void
test_is_bounded (Fixture *fixture, gconstpointer data)
{
  const int last = MM_CHUNK_CACHE_LIMIT / 2;

  for (int column = 0; column <= last; column++)
    draw (fixture, column, G_MAXUINT);
  g_assert_cmpuint (draw (fixture, 0, G_MAXUINT), ==, 0);

  for (int column = 0; column <= last + 1; column++)
    draw (fixture, column, G_MAXUINT);
  g_assert_cmpuint (draw (fixture, 0, G_MAXUINT), ==, 2);
}

static void
test_budget_starves_no_chunk (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpuint (draw (fixture, 0, 4), ==, 4);
  g_assert_false (fixture->complete);

  mm_chunk_cache_invalidate (fixture->cache, &(GdkRectangle){ 0, 0, 4 * MM_CHUNK_SIZE, 1 });
  g_assert_cmpuint (draw (fixture, 0, 4), ==, 4);

  /* The second row had its turn, so the first is still to do, however often it is invalidated. */
  mm_chunk_cache_invalidate (fixture->cache, &(GdkRectangle){ 0, 0, 4 * MM_CHUNK_SIZE, 1 });
  g_assert_cmpuint (draw (fixture, 0, 4), ==, 4);
  g_assert_true (fixture->complete);
}

static void
paint_wall (cairo_t *cr, const GdkRectangle *pixels, gpointer data)
{
  cairo_paint (cr);
}

/* Draws a solid picture for a scale of 2, as a compositor's @surface_scale would have it drawn. */
static void
assert_no_seam (GskRenderer *renderer, double surface_scale, double offset)
{
  const GdkRectangle picture = { 0, 0, 3 * MM_CHUNK_SIZE, 3 * MM_CHUNK_SIZE };
  const int border = 4;
  const int side = (int) (picture.width * surface_scale / 2);
  MmChunkCache *cache = mm_chunk_cache_new (paint_wall, NULL);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GskRenderNode) node = NULL;

  mm_chunk_cache_set_renderer (cache, renderer);
  mm_chunk_cache_reset (cache, &picture);
  mm_chunk_cache_snapshot (cache, snapshot, &picture, GRAPHENE_POINT_INIT (0, 0), 2, G_MAXUINT);
  node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, offset, offset);
  cairo_scale (cr, surface_scale, surface_scale);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  for (int y = border; y < side - border; y++)
    {
      const guint32 *row = (gconstpointer) (cairo_image_surface_get_data (surface) +
                                            (gsize) y * cairo_image_surface_get_stride (surface));

      for (int x = border; x < side - border; x++)
        g_assert_cmphex (row[x], ==, 0xff000000);
    }

  cairo_surface_destroy (surface);
  mm_chunk_cache_free (cache);
}

static void
test_fractional_scale_shows_no_seam (void)
{
  g_autoptr (GskRenderer) cairo_renderer = gsk_cairo_renderer_new ();

  for (int eighths = 9; eighths <= 16; eighths++)
    for (int quarters = 0; quarters < 4; quarters++)
      {
        assert_no_seam (cairo_renderer, eighths / 8.0, quarters / 4.0);
        assert_no_seam (NULL, eighths / 8.0, quarters / 4.0);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* Without gtk_init(), which needs a display, nothing else registers the nodes. */
  g_type_ensure (GSK_TYPE_TEXTURE_NODE);

  g_test_add ("/chunk-cache/paints-only-what-changed", Fixture, NULL, set_up,
              test_paints_only_what_changed, tear_down);
  g_test_add ("/chunk-cache/is-bounded", Fixture, NULL, set_up, test_is_bounded, tear_down);
  g_test_add ("/chunk-cache/budget-starves-no-chunk", Fixture, NULL, set_up,
              test_budget_starves_no_chunk, tear_down);
  g_test_add_func ("/chunk-cache/fractional-scale-shows-no-seam",
                   test_fractional_scale_shows_no_seam);
  return g_test_run ();
}
