/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-worksheet.h"

static MmWorksheet
choose (int count, int side)
{
  MmWorksheet worksheet = { .recipe = { .width = side, .height = side, .seed = 1 },
                            .count = count,
                            .per_page = 1 };

  g_assert_true (mm_worksheet_choose_mazes (&worksheet, NULL, NULL));
  return worksheet;
}

/* Adds the maze of @stream to the set @mazes, and returns whether it is new. */
static gboolean
add_maze (GHashTable *mazes, MmMazeRecipe recipe, guint64 stream)
{
  g_autoptr (MmMazeGrid) grid = NULL;

  recipe.stream = stream;
  grid = mm_maze_generate (&recipe, NULL, NULL);
  return g_hash_table_add (mazes, g_base64_encode (grid->blocks, mm_maze_grid_get_size (grid)));
}

static void
test_only_repeats_are_replaced (void)
{
  MmWorksheet worksheet = choose (24, 3);
  g_autoptr (GHashTable) plain = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) chosen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < 24; i++)
    {
      g_assert_true (add_maze (chosen, worksheet.recipe, worksheet.streams[i]));
      g_assert_cmpint (worksheet.streams[i] == i, ==, add_maze (plain, worksheet.recipe, i));
    }

  g_assert_cmpuint (g_hash_table_size (plain), <, 24);
  g_assert_null (mm_worksheet_describe_repeats (&worksheet));
}

static void
test_too_few_mazes_are_reported (void)
{
  MmWorksheet worksheet = choose (8, 2);
  g_autofree char *text = mm_worksheet_describe_repeats (&worksheet);

  /* Four rooms in a ring become a maze by losing one of their four doors. */
  g_assert_cmpstr (text, ==,
                   "Only 4 different mazes of this size were found, so some are repeated.");
}

static void
test_small_maze_fills_the_width (void)
{
  MmWorksheet worksheet = choose (1, 3);
  cairo_rectangle_t sheet = mm_paper_get_sheet (MM_PAPER_A4);
  cairo_surface_t *middle = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) sheet.width, 1);
  cairo_t *cr = cairo_create (middle);
  const guint8 *ink = cairo_image_surface_get_data (middle);
  int n_inked = 0;

  cairo_translate (cr, 0, -sheet.height / 2);
  mm_worksheet_draw_page (&worksheet, 0, cr, sheet);
  cairo_surface_flush (middle);

  /* The maze's floor is opaque too. */
  for (int x = 0; x < (int) sheet.width; x++)
    n_inked += ink[x] != 0;
  g_assert_cmpfloat (n_inked, >, sheet.width * 2 / 3);

  cairo_destroy (cr);
  cairo_surface_destroy (middle);
}

static void
test_large_mazes_make_a_small_file (void)
{
  MmWorksheet worksheet = choose (4, MM_WORKSHEET_MAX_ROOMS);
  g_autoptr (GBytes) pdf = mm_worksheet_write_pdf (&worksheet, MM_PAPER_A4, NULL, NULL);

  g_assert_cmpuint (g_bytes_get_size (pdf), <, 150000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/only-repeats-are-replaced", test_only_repeats_are_replaced);
  g_test_add_func ("/worksheet/too-few-mazes-are-reported", test_too_few_mazes_are_reported);
  g_test_add_func ("/worksheet/small-maze-fills-the-width", test_small_maze_fills_the_width);
  g_test_add_func ("/worksheet/large-mazes-make-a-small-file", test_large_mazes_make_a_small_file);
  return g_test_run ();
}
