/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mm-board-painter.h"
#include "mm-board-picture.h"
#include "mm-random.h"
#include "mm-symbols.h"
#include "mm-test-contrast.h"

#define SIDE 12
#define OPAQUE 0xff000000
#define N_STYLES (4 * MM_N_THEMES)

static MmBoardStyle
nth_style (int index)
{
  return mm_board_style_get (mm_board_themes[index / MM_N_THEMES], index % MM_N_THEMES, NULL);
}

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  const guint8 *row =
      cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image);

  return ((const guint32 *) row)[x];
}

static cairo_surface_t *
paint_in (MmBoardStyle style,
          double size,
          const MmSpriteBlock *block,
          const MmCellFrame *frames,
          cairo_rectangle_int_t pixels)
{
  g_autoptr (MmBoardPainter) painter = mm_board_painter_new (&style);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);

  mm_board_painter_paint (painter, size, block, frames, image, &pixels);

  return image;
}

static cairo_surface_t *
paint (double size, const MmSpriteBlock *block, cairo_rectangle_int_t pixels)
{
  return paint_in (nth_style (0), size, block, NULL, pixels);
}

static cairo_surface_t *
paint_cell (MmBoardStyle style, guint8 sprite, const MmCellFrame *frame, int size)
{
  return paint_in (style, size, &(MmSpriteBlock){ { 0, 0, 1, 1 }, &sprite, 1, 1 }, frame,
                   (cairo_rectangle_int_t){ 0, 0, size, size });
}

static int
count_pixels (cairo_surface_t *image, MmColor color)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      count += get_pixel (image, x, y) == (OPAQUE | color);

  return count;
}

static void
test_symbols_have_contrast (void)
{
  for (int i = 0; i < N_STYLES; i++)
    {
      MmBoardStyle style = nth_style (i);
      const MmBoardPalette *palette = style.palette;
      gboolean sea = style.theme->has_coastline;

      for (int number = 0; number < 8; number++)
        g_assert_cmpfloat (mm_test_contrast (palette->numbers[number], palette->open), >=,
                           sea ? 5.45 : 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->mine, palette->open), >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->ink, sea ? palette->tile : palette->covered),
                         >=, 4.5);
      g_assert_cmpfloat (mm_test_contrast (palette->proof, palette->open), >=, 3);
    }

  for (int percent = 1; percent < 100; percent++)
    g_assert_cmpfloat (mm_test_contrast (0xffffff, mm_symbol_get_risk_color (percent)), >=, 5.7);
  g_assert_cmpfloat (mm_test_contrast (MM_STAR_COLOR, MM_STAR_TILE_COLOR), >=, 3);
}

static void
test_sea_stands_out_from_sand_mines_and_seams (void)
{
  const int size = 30;
  guint8 sprites[SIDE * SIDE];

  memset (sprites, MM_SPRITE_COVERED, sizeof sprites);
  for (MmTheme variant = MM_THEME_LIGHT; variant <= MM_THEME_DARK; variant++)
    {
      MmBoardStyle style = mm_board_style_get (&mm_lagoon_theme, variant, NULL);
      cairo_surface_t *image =
          paint_in (style, size, &(MmSpriteBlock){ { 0, 0, SIDE, SIDE }, sprites, SIDE, SIDE },
                    NULL, (cairo_rectangle_int_t){ 0, 0, SIDE * size, SIDE * size });

      for (int step = 0; step <= 10; step++)
        g_assert_cmpfloat (
            mm_test_contrast (mm_board_style_get_water (&style, step / 10.0), style.palette->open),
            >=, 3);
      g_assert_cmpfloat (mm_test_contrast (style.palette->flag, style.palette->tile), >=, 3);

      for (int y = size / 2; y < SIDE * size; y += size)
        for (int x = 0; x < SIDE * size; x += size)
          {
            MmColor face = get_pixel (image, x + size / 2, y) & 0xffffff;

            g_assert_cmpfloat (mm_test_contrast (face, style.palette->mine), >=, 3);
            g_assert_cmpfloat (mm_test_contrast (face, get_pixel (image, x, y) & 0xffffff), >=,
                               1.35);
          }
      cairo_surface_destroy (image);
    }
}

static void
test_coastline_has_corners_a_lip_and_shallows (void)
{
  /* An L of water, with cells of 100 pixels. */
  static const guint8 sprites[] = { 0, 0, 0, 0, 0, 9, 0, 0, 0, 9, 9, 0, 0, 0, 0, 0 };
  const MmBoardPalette *palette = nth_style (0).palette;
  const struct
  {
    int x;
    int y;
    MmColor color;
  } points[] = {
    { 86, 150, palette->open },     { 87, 150, palette->pressed }, { 99, 150, palette->pressed },
    { 107, 107, palette->pressed }, /* outside an outer corner */
    { 207, 192, palette->pressed }, /* outside an inner corner */
    { 150, 290, palette->shadow },  { 150, 299, palette->shadow }, { 150, 300, palette->pressed },
    { 150, 313, palette->open },    { 300, 100, palette->dots },   { 0, 100, palette->open },
  };
  cairo_surface_t *image = paint (100, &(MmSpriteBlock){ { 0, 0, 4, 4 }, sprites, 4, 4 },
                                  (cairo_rectangle_int_t){ 0, 0, 400, 400 });

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    g_assert_cmphex (get_pixel (image, points[i].x, points[i].y), ==, OPAQUE | points[i].color);

  /* The water fills the inner corner, and reaches the lip. */
  g_assert_cmpfloat (mm_test_contrast (get_pixel (image, 203, 196) & 0xffffff, palette->open), >,
                     3);
  g_assert_cmphex (get_pixel (image, 150, 289), !=, OPAQUE | palette->shadow);
  cairo_surface_destroy (image);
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
test_sprites_all_differ (void)
{
  const int size = 16;

  for (int i = 0; i < N_STYLES; i++)
    {
      g_autoptr (GHashTable) seen =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

      /* A classic tile that is held down looks open, so the empty cell is left out. */
      for (int sprite = MM_SPRITE_OPEN + 1; sprite <= MM_SPRITE_ODDS; sprite++)
        {
          cairo_surface_t *image = paint_cell (nth_style (i), sprite, NULL, size);

          g_assert_true (g_hash_table_add (seen, g_bytes_new (cairo_image_surface_get_data (image),
                                                              sizeof (guint32) * size * size)));
          cairo_surface_destroy (image);
        }
    }
}

/* Stacked layers are rounded differently from vectors that are drawn one over another. */
static void
assert_close (guint32 pixel, guint32 expected)
{
  g_assert_cmphex (pixel >> 24, ==, 0xff);
  for (int shift = 0; shift < 24; shift += 8)
    g_assert_cmpint (ABS ((int) (pixel >> shift & 0xff) - (int) (expected >> shift & 0xff)), <=, 4);
}

static void
test_chunks_match_the_whole_board_as_vectors (void)
{
  static const int sizes[] = { 7, 23, 60, 129 };
  guint8 sprites[SIDE * SIDE];
  MmSpriteBlock board = { { 0, 0, SIDE, SIDE }, sprites, SIDE, SIDE };
  MmSpriteBlock rows = { { 0, 2, SIDE, 7 }, sprites + (gsize) 2 * SIDE, SIDE, SIDE };
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (gsize i = 0; i < sizeof sprites; i++)
    sprites[i] = mm_random_below (&random, 2) ? MM_SPRITE_COVERED
                                              : mm_random_below (&random, MM_SPRITE_ODDS + 1);

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (sizes); i++)
    {
      MmBoardStyle style = nth_style ((int) i % 3 * MM_N_THEMES);
      int size = sizes[i / 3];
      cairo_rectangle_int_t pixels = { 2 * size + 3, 3 * size + 5, 8 * size, 4 * size };
      cairo_surface_t *chunk = paint_in (style, size, &rows, NULL, pixels);
      cairo_surface_t *whole =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE * size, SIDE * size);
      cairo_t *cr = cairo_create (whole);

      mm_sprite_block_draw (&board, &style, cr, size);
      cairo_surface_flush (whole);
      for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
          assert_close (get_pixel (chunk, x, y), get_pixel (whole, pixels.x + x, pixels.y + y));

      cairo_destroy (cr);
      cairo_surface_destroy (whole);
      cairo_surface_destroy (chunk);
    }
}

static void
test_number_is_readable_on_the_first_frame (void)
{
  for (int i = 0; i < N_STYLES; i++)
    {
      MmBoardStyle style = nth_style (i);
      cairo_surface_t *first = paint_cell (style, 3, &(MmCellFrame){ MM_EFFECT_APPEAR, 0 }, 30);
      cairo_surface_t *last = paint_cell (style, 3, NULL, 30);
      int ink = count_pixels (last, style.palette->numbers[2]);

      g_assert_cmpint (ink, >, 30);
      g_assert_cmpint (count_pixels (first, style.palette->numbers[2]), >=, ink);
      g_assert_cmpint (count_pixels (first, style.palette->open), >, ink);
      g_assert_cmphex (get_pixel (first, 4, 15), !=, get_pixel (last, 4, 15));
      cairo_surface_destroy (first);
      cairo_surface_destroy (last);
    }
}

static void
test_missing_pictures_fall_back_to_lagoon (void)
{
  cairo_surface_t *pictures[MM_N_PICTURES] = { NULL };
  cairo_surface_t *black = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 3, 3);
  MmBoardStyle style = mm_board_style_get (&mm_pictures_theme, MM_THEME_LIGHT, pictures);
  cairo_surface_t *images[4];

  pictures[MM_PICTURE_OPEN] = pictures[MM_PICTURE_HIT] = black;
  images[0] = paint_cell (style, MM_SPRITE_COVERED, NULL, 30);
  images[1] = paint_cell (nth_style (0), MM_SPRITE_COVERED, NULL, 30);
  images[2] = paint_cell (style, MM_SPRITE_HIT, NULL, 30);
  images[3] = paint_cell (style, 1, NULL, 30);

  g_assert_cmpmem (cairo_image_surface_get_data (images[0]), 3600,
                   cairo_image_surface_get_data (images[1]), 3600);
  g_assert_cmpint (count_pixels (images[2], 0x000000), ==, 900);
  g_assert_cmphex (get_pixel (images[3], 0, 0), ==, OPAQUE);
  g_assert_cmphex (get_pixel (images[3], 7, 15), ==, OPAQUE | style.palette->open);

  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    cairo_surface_destroy (images[i]);
  cairo_surface_destroy (black);
}

static void
test_paper_is_black_on_white (void)
{
  guint8 sprites[MM_SPRITE_ODDS];
  cairo_surface_t *page = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 540, 30);
  cairo_t *cr = cairo_create (page);

  for (gsize i = 0; i < sizeof sprites; i++)
    sprites[i] = i;
  mm_sprite_block_print (&(MmSpriteBlock){ { 0, 0, sizeof sprites, 1 }, sprites }, cr, 540, 30);
  cairo_surface_flush (page);

  for (int y = 0; y < 30; y++)
    for (int x = 0; x < 540; x++)
      g_assert_cmphex (get_pixel (page, x, y) & 0xffffff, ==,
                       (get_pixel (page, x, y) & 0xff) * 0x010101);
  g_assert_cmphex (get_pixel (page, 15, 15), ==, 0xffffffff);
  g_assert_cmpint (count_pixels (page, 0x000000), >, 100);
  cairo_destroy (cr);
  cairo_surface_destroy (page);
}

static void
test_tiny_cells_are_plain_colours (void)
{
  static const guint8 tiles[] = { MM_SPRITE_OPEN, MM_SPRITE_FLAG };
  MmSpriteBlock block = { { 0, 0, 2, 1 }, tiles, 2, 1 };
  cairo_surface_t *image = paint (3, &block, (cairo_rectangle_int_t){ 0, 0, 8, 4 });

  g_assert_cmphex (get_pixel (image, 2, 2), ==, 0xff000000 | nth_style (0).palette->open);
  g_assert_cmphex (get_pixel (image, 3, 0), ==, 0xff000000 | nth_style (0).palette->flag);
  g_assert_cmphex (get_pixel (image, 6, 0), ==, 0);
  g_assert_cmphex (get_pixel (image, 0, 3), ==, 0);
  cairo_surface_destroy (image);
}

static void
test_cells_that_share_a_pixel_are_averaged (void)
{
  static const guint8 tiles[] = { MM_SPRITE_OPEN, MM_SPRITE_MINE, MM_SPRITE_MINE, MM_SPRITE_OPEN };
  MmSpriteBlock block = { { 0, 0, 2, 2 }, tiles, 2, 2 };
  cairo_surface_t *image = paint (0.5, &block, (cairo_rectangle_int_t){ 0, 0, 1, 1 });

  g_assert_cmpuint (get_pixel (image, 0, 0) & 0xff, ==,
                    ((nth_style (0).palette->open & 0xff) + (nth_style (0).palette->mine & 0xff)) /
                        2);
  cairo_surface_destroy (image);
}

static void
test_failed_surface_is_left_alone (void)
{
  const guint8 sprite = MM_SPRITE_FLAG;

  for (int size = 2; size <= 200; size *= 10)
    {
      cairo_surface_t *image = paint (size, &(MmSpriteBlock){ { 0, 0, 1, 1 }, &sprite, 1, 1 },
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

  g_test_add_func ("/board-painter/symbols-have-contrast", test_symbols_have_contrast);
  g_test_add_func ("/board-painter/sea-stands-out-from-sand-mines-and-seams",
                   test_sea_stands_out_from_sand_mines_and_seams);
  g_test_add_func ("/board-painter/coastline-has-corners-a-lip-and-shallows",
                   test_coastline_has_corners_a_lip_and_shallows);
  g_test_add_func ("/board-painter/only-certainties-look-certain",
                   test_only_certainties_look_certain);
  g_test_add_func ("/board-painter/sprites-all-differ", test_sprites_all_differ);
  g_test_add_func ("/board-painter/chunks-match-the-whole-board-as-vectors",
                   test_chunks_match_the_whole_board_as_vectors);
  g_test_add_func ("/board-painter/number-is-readable-on-the-first-frame",
                   test_number_is_readable_on_the_first_frame);
  g_test_add_func ("/board-painter/missing-pictures-fall-back-to-lagoon",
                   test_missing_pictures_fall_back_to_lagoon);
  g_test_add_func ("/board-painter/paper-is-black-on-white", test_paper_is_black_on_white);
  g_test_add_func ("/board-painter/tiny-cells-are-plain-colours",
                   test_tiny_cells_are_plain_colours);
  g_test_add_func ("/board-painter/cells-that-share-a-pixel-are-averaged",
                   test_cells_that_share_a_pixel_are_averaged);
  g_test_add_func ("/board-painter/failed-surface-is-left-alone",
                   test_failed_surface_is_left_alone);
  g_test_add_func ("/board-painter/print-fits-the-page", test_print_fits_the_page);

  return g_test_run ();
}
