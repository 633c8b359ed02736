/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-painter.h"
#include "mm-random.h"
#include "mm-test-contrast.h"

#define SIDE 12

static const MmBoardPalette *
nth_palette (int index)
{
  return mm_board_palette_get (index / MM_N_TILE_STYLES, index % MM_N_TILE_STYLES);
}

#define N_PALETTES (MM_N_THEMES * MM_N_TILE_STYLES)

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  const guint8 *row =
      cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image);

  return ((const guint32 *) row)[x];
}

static cairo_surface_t *
draw_tile (const MmBoardPalette *palette, MmSprite tile, int size)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (image);

  mm_sprite_draw (cr, palette, tile, size);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  return image;
}

static cairo_surface_t *
paint (double size, const MmSpriteBlock *block, cairo_rectangle_int_t pixels)
{
  g_autoptr (MmBoardPainter) painter = mm_board_painter_new ();
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);

  mm_board_painter_paint (painter, nth_palette (0), size, block, image, &pixels);

  return image;
}

static void
test_signs_have_contrast (void)
{
  for (int i = 0; i < N_PALETTES; i++)
    {
      const MmBoardPalette *palette = nth_palette (i);

      for (int number = 0; number < 8; number++)
        g_assert_cmpfloat (mm_test_contrast (palette->numbers[number], palette->open), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->ink, palette->open), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->ink, palette->covered), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->proof, palette->open), >=, 3);
      for (int percent = 1; percent < 100; percent++)
        g_assert_cmpfloat (
            mm_test_contrast (palette->ink, mm_board_palette_risk (palette, percent / 100.0)), >=,
            4.5);
    }
}

static void
test_only_certainties_look_certain (void)
{
  g_assert_cmpint (mm_sprite_for_probability (0, TRUE), ==, MM_SPRITE_ODDS);
  g_assert_cmpint (mm_sprite_for_probability (1, TRUE), ==, MM_SPRITE_ODDS + 100);
  g_assert_cmpint (mm_sprite_for_probability (1e-9, TRUE), ==, MM_SPRITE_ODDS + 1);
  g_assert_cmpint (mm_sprite_for_probability (0.9999, TRUE), ==, MM_SPRITE_ODDS + 99);
  g_assert_cmpint (mm_sprite_for_probability (0.336, TRUE), ==, MM_SPRITE_ODDS + 34);
  g_assert_cmpint (mm_sprite_for_probability (0, FALSE), ==, MM_SPRITE_ESTIMATE + 1);
}

static void
test_tiles_all_differ (void)
{
  const int size = 16;

  for (int i = 0; i < N_PALETTES; i++)
    {
      g_autoptr (GHashTable) seen =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

      /* A classic tile that is held down looks open, so the empty cell is left out. */
      for (int tile = MM_SPRITE_OPEN + 1; tile <= MM_SPRITE_ODDS; tile++)
        {
          cairo_surface_t *image = draw_tile (nth_palette (i), tile, size);
          GBytes *bytes =
              g_bytes_new (cairo_image_surface_get_data (image), sizeof (guint32) * size * size);

          g_assert_true (g_hash_table_add (seen, bytes));
          cairo_surface_destroy (image);
        }
    }
}

static void
test_chunks_match_single_tiles (void)
{
  static const int sizes[] = { 7, 23, 40, 129 };
  guint8 tiles[SIDE * SIDE];
  MmSpriteBlock block = { { 2, 1, SIDE, SIDE }, tiles };
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (gsize i = 0; i < sizeof tiles; i++)
    tiles[i] = mm_random_below (&random, MM_SPRITE_ODDS + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      int size = sizes[i];
      cairo_rectangle_int_t pixels = { 2 * size + 3, size + 5, 4 * size, 3 * size };
      cairo_surface_t *chunk = paint (size, &block, pixels);
      cairo_surface_t *single = draw_tile (nth_palette (0), tiles[SIDE + 2], size);

      for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
          g_assert_cmphex (get_pixel (chunk, 2 * size - 3 + x, size - 5 + y), ==,
                           get_pixel (single, x, y));
      for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
          g_assert_cmphex (get_pixel (chunk, x, y) >> 24, ==, 0xff);

      cairo_surface_destroy (single);
      cairo_surface_destroy (chunk);
    }
}

static void
test_tiny_cells_are_plain_colours (void)
{
  static const guint8 tiles[] = { MM_SPRITE_OPEN, MM_SPRITE_FLAG };
  MmSpriteBlock block = { { 0, 0, 2, 1 }, tiles };
  cairo_surface_t *image = paint (3, &block, (cairo_rectangle_int_t){ 0, 0, 8, 4 });

  g_assert_cmphex (get_pixel (image, 2, 2), ==, 0xff000000 | nth_palette (0)->open);
  g_assert_cmphex (get_pixel (image, 3, 0), ==, 0xff000000 | nth_palette (0)->flag);
  g_assert_cmphex (get_pixel (image, 6, 0), ==, 0);
  g_assert_cmphex (get_pixel (image, 0, 3), ==, 0);
  cairo_surface_destroy (image);
}

static void
test_cells_that_share_a_pixel_are_averaged (void)
{
  static const guint8 tiles[] = { MM_SPRITE_OPEN, MM_SPRITE_MINE, MM_SPRITE_MINE, MM_SPRITE_OPEN };
  MmSpriteBlock block = { { 0, 0, 2, 2 }, tiles };
  cairo_surface_t *image = paint (0.5, &block, (cairo_rectangle_int_t){ 0, 0, 1, 1 });

  g_assert_cmpuint (get_pixel (image, 0, 0) & 0xff, ==,
                    ((nth_palette (0)->open & 0xff) + (nth_palette (0)->ink & 0xff)) / 2);
  cairo_surface_destroy (image);
}

static void
test_failed_surface_is_left_alone (void)
{
  const guint8 sprite = MM_SPRITE_FLAG;

  for (int size = 2; size <= 200; size *= 10)
    {
      cairo_surface_t *image = paint (size, &(MmSpriteBlock){ { 0, 0, 1, 1 }, &sprite },
                                      (cairo_rectangle_int_t){ 0, 0, G_MAXINT16 + 1, size });

      g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_INVALID_SIZE);
      cairo_surface_destroy (image);
    }
}

static void
test_print_fits_the_page (void)
{
  static const int sides[] = { 9, 200 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree guint8 *tiles = g_malloc0 ((gsize) sides[i] * sides[i]);
      MmSpriteBlock block = { { 0, 0, sides[i], sides[i] }, tiles };
      cairo_surface_t *page = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 120, 100);
      cairo_t *cr = cairo_create (page);

      mm_sprite_block_print (&block, cr, 120, 100);
      cairo_surface_flush (page);
      g_assert_cmphex (get_pixel (page, 8, 50), ==, 0);
      g_assert_cmphex (get_pixel (page, 12, 2), !=, 0);
      g_assert_cmphex (get_pixel (page, 107, 97), !=, 0);
      g_assert_cmphex (get_pixel (page, 111, 50), ==, 0);
      cairo_destroy (cr);
      cairo_surface_destroy (page);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board-painter/signs-have-contrast", test_signs_have_contrast);
  g_test_add_func ("/board-painter/only-certainties-look-certain",
                   test_only_certainties_look_certain);
  g_test_add_func ("/board-painter/all-differ", test_tiles_all_differ);
  g_test_add_func ("/board-painter/chunks-match-single-tiles", test_chunks_match_single_tiles);
  g_test_add_func ("/board-painter/tiny-cells-are-plain-colours",
                   test_tiny_cells_are_plain_colours);
  g_test_add_func ("/board-painter/cells-that-share-a-pixel-are-averaged",
                   test_cells_that_share_a_pixel_are_averaged);
  g_test_add_func ("/board-painter/failed-surface-is-left-alone",
                   test_failed_surface_is_left_alone);
  g_test_add_func ("/board-painter/print-fits-the-page", test_print_fits_the_page);

  return g_test_run ();
}
