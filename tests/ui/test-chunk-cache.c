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
  return g_test_run ();
}
