/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-random.h"
#include "mm-viewport.h"

static MmViewport
make_viewport (int columns, int rows, int width, int height)
{
  MmViewport viewport = {
    .x = { columns, width }, .y = { rows, height }, .scale = 1, .even_ratio = 1
  };

  mm_viewport_update (&viewport);
  return viewport;
}

static MmViewport
random_viewport (MmRandom *random)
{
  guint32 longest = mm_random_below (random, 2) ? 60 : 10001;
  MmViewport viewport = { 0 };

  viewport.x.cells = 1 + (int) mm_random_below (random, longest);
  viewport.y.cells = 1 + (int) mm_random_below (random, longest);
  viewport.x.length = 300 + (int) mm_random_below (random, 1600);
  viewport.y.length = 120 + (int) mm_random_below (random, 900);
  viewport.scale = 1 + (int) mm_random_below (random, 2);
  viewport.even_ratio = mm_random_below (random, 2) ? 1 : 0.2;
  viewport.bleed = mm_random_below (random, 2) ? 0 : 0.4;
  mm_viewport_update (&viewport);

  return viewport;
}

static gboolean
shows_cell (const MmViewport *viewport, int x, int y)
{
  GdkRectangle pixels = mm_viewport_get_pixels (viewport);
  GdkRectangle cells = mm_viewport_pixels_to_cells (viewport, &pixels);

  return gdk_rectangle_contains_point (&cells, x, y);
}

static void
test_fit_is_largest_and_centred (void)
{
  MmViewport viewport = make_viewport (30, 16, 1000, 700);

  g_assert_cmpfloat (viewport.pitch.odd, ==, 32);
  g_assert_cmpint (viewport.x.origin, ==, 20);
  g_assert_cmpint (viewport.y.origin, ==, 94);
}

static void
test_fit_never_scrolls (void)
{
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (int i = 0; i < 2000; i++)
    {
      MmViewport viewport = random_viewport (&random);

      g_assert_cmpint (viewport.x.content, ==, viewport.x.length);
      g_assert_cmpint (viewport.y.content, ==, viewport.y.length);
      g_assert_true (viewport.pitch.odd < 1 || viewport.pitch.odd == floor (viewport.pitch.odd));
    }
}

static void
test_zoom_keeps_the_point (void)
{
  MmViewport viewport = make_viewport (1000, 1000, 600, 600);
  int before;

  mm_viewport_zoom (&viewport, 20, 300, 300);
  before = mm_pitch_index (viewport.pitch, 125 - viewport.x.origin);
  mm_viewport_zoom (&viewport, 3, 125, 300);
  g_assert_cmpint (mm_pitch_index (viewport.pitch, 125 - viewport.x.origin), ==, before);

  mm_viewport_zoom (&viewport, 0.001, 0, 0);
  g_assert_cmpfloat (viewport.zoom, ==, 0);
}

static void
test_reveal_shows_any_cell (void)
{
  MmRandom random;

  mm_random_init (&random, 2, 0);
  for (int i = 0; i < 2000; i++)
    {
      MmViewport viewport = random_viewport (&random);
      int x = (int) mm_random_below (&random, (guint32) viewport.x.cells);
      int y = (int) mm_random_below (&random, (guint32) viewport.y.cells);

      mm_viewport_zoom (&viewport, 1 + mm_random_below (&random, 500), 0, 0);
      mm_viewport_reveal (&viewport, x, y);
      g_assert_true (shows_cell (&viewport, x, y));
    }
}

static void
test_fit_stays_within_the_cell_range (void)
{
  static const struct
  {
    int columns;
    int min_cell;
    int max_cell;
    int expected;
    gboolean scrolls;
  } cases[] = {
    { 9, 22, 56, 56, FALSE }, { 30, 22, 56, 32, FALSE }, { 100, 22, 56, 22, TRUE },
    { 100, 0, 56, 9, FALSE }, { 9, 40, 40, 40, FALSE },  { 30, 40, 40, 40, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MmViewport viewport = make_viewport (cases[i].columns, 9, 1000, 700);

      viewport.min_cell = cases[i].min_cell;
      viewport.max_cell = cases[i].max_cell;
      mm_viewport_update (&viewport);
      g_assert_cmpfloat (viewport.pitch.odd, ==, cases[i].expected);
      g_assert_cmpint (viewport.x.content > viewport.x.length, ==, cases[i].scrolls);
    }
}

static void
test_shrinking_to_the_content_keeps_the_cells (void)
{
  MmRandom random;

  mm_random_init (&random, 3, 0);
  for (int i = 0; i < 2000; i++)
    {
      MmViewport viewport = random_viewport (&random);
      double width = viewport.pitch.odd;

      viewport.x.length = viewport.x.needed;
      viewport.y.length = viewport.y.needed;
      mm_viewport_update (&viewport);
      g_assert_cmpint (viewport.x.content, ==, viewport.x.length);
      g_assert_cmpint (viewport.y.content, ==, viewport.y.length);
      if (width >= 1)
        g_assert_cmpfloat (viewport.pitch.odd, ==, width);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewport/fit-is-largest-and-centred", test_fit_is_largest_and_centred);
  g_test_add_func ("/viewport/fit-never-scrolls", test_fit_never_scrolls);
  g_test_add_func ("/viewport/zoom-keeps-the-point", test_zoom_keeps_the_point);
  g_test_add_func ("/viewport/reveal-shows-any-cell", test_reveal_shows_any_cell);
  g_test_add_func ("/viewport/fit-stays-within-the-cell-range",
                   test_fit_stays_within_the_cell_range);
  g_test_add_func ("/viewport/shrinking-to-the-content-keeps-the-cells",
                   test_shrinking_to_the_content_keeps_the_cells);
  return g_test_run ();
}
