/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-read-error.h"
#include "mm-test-mines.h"

static void
test_numbers_count_the_eight_neighbours (void)
{
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (int round = 0; round < 200; round++)
    {
      g_autoptr (MmLayout) layout = mm_test_random_layout (&random, 12);
      int width = layout->size.width;
      int n_cells = width * layout->size.height;

      for (int i = 0; i < n_cells; i++)
        {
          int count = 0;

          for (int j = 0; j < n_cells; j++)
            count += layout->cells[j] == MM_LAYOUT_MINE && ABS (i % width - j % width) <= 1 &&
                     ABS (i / width - j / width) <= 1;
          if (layout->cells[i] != MM_LAYOUT_MINE)
            g_assert_cmpint (layout->cells[i], ==, count);
        }
    }
}

static void
test_the_first_click_opens_where_there_is_room (void)
{
  MmRandom random;

  mm_random_init (&random, 2, 0);
  for (int mines = 0; mines < 25; mines++)
    for (int place = 0; place <= 2; place += 2)
      {
        MmCell start = { place, place };
        g_autoptr (MmLayout) layout =
            mm_layout_new_random ((MmBoardSize){ 5, 5, mines }, MM_RULE_OPENING, start, &random);

        g_assert_cmpint (layout->size.mines, ==, mines);
        g_assert_false (mm_layout_has_mine (layout, start));
        g_assert_cmpint (mm_layout_get (layout, start) == 0, ==, mines <= (place ? 16 : 21));
      }
}

static void
test_every_other_cell_is_as_likely_to_be_mined (void)
{
  MmRandom random;

  mm_random_init (&random, 3, 0);
  for (int mines = 2; mines <= 6; mines += 4)
    {
      int hits[9] = { 0 };

      for (int round = 0; round < 8000; round++)
        {
          g_autoptr (MmLayout) layout = mm_layout_new_random (
              (MmBoardSize){ 3, 3, mines }, MM_RULE_SAFE, (MmCell){ 0, 0 }, &random);

          for (int i = 0; i < 9; i++)
            hits[i] += layout->cells[i] == MM_LAYOUT_MINE;
        }

      g_assert_cmpint (hits[0], ==, 0);
      for (int i = 1; i < 9; i++)
        g_assert_cmpint (ABS (hits[i] - 1000 * mines), <, 160);
    }
}

static void
test_a_seed_always_gives_the_same_mines (void)
{
  g_autoptr (MmLayout) layout = NULL;
  MmRandom random;

  mm_random_init (&random, 2024, 0);
  layout = mm_layout_new_random (mm_levels[2].size, MM_RULE_OPENING, (MmCell){ 3, 3 }, &random);
  g_assert_cmphex (mm_layout_get_fingerprint (layout), ==, 0xf5e05c58338c2e8f);
}

static void
test_unpacking_checks_everything (void)
{
  const guint8 bits[] = { 0x84 };
  g_autoptr (MmLayout) drawn = mm_test_layout ("*../..*");
  g_autoptr (GBytes) packed = mm_layout_pack (drawn);
  g_autoptr (MmLayout) layout = mm_layout_unpack (drawn->size, bits, 1, MM_NO_CELL, NULL);

  g_assert_cmpmem (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed), bits, 1);
  g_assert_cmpmem (layout->cells, 6, drawn->cells, 6);
  g_assert_null (mm_layout_unpack (drawn->size, bits, 0, MM_NO_CELL, NULL));
  g_assert_null (mm_layout_unpack (drawn->size, bits, 1, (MmCell){ 0, 0 }, NULL));
  g_assert_null (mm_layout_unpack (drawn->size, bits, 1, (MmCell){ 3, 0 }, NULL));
  g_assert_null (mm_layout_unpack ((MmBoardSize){ 3, 2, 1 }, bits, 1, MM_NO_CELL, NULL));
}

static void
test_a_size_past_the_limit_names_it (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (mm_board_size_check ((MmBoardSize){ 1000, 1000, 999999 }, NULL));
  g_assert_true (mm_board_size_check ((MmBoardSize){ 1, 1, 0 }, NULL));
  g_assert_false (mm_board_size_check ((MmBoardSize){ 3, 3, 9 }, NULL));
  g_assert_false (mm_board_size_check ((MmBoardSize){ 0, 3, 0 }, NULL));
  g_assert_false (mm_board_size_check ((MmBoardSize){ 1001, 3, 0 }, &error));
  g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, "1000"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layout/numbers-count-the-eight-neighbours",
                   test_numbers_count_the_eight_neighbours);
  g_test_add_func ("/layout/the-first-click-opens-where-there-is-room",
                   test_the_first_click_opens_where_there_is_room);
  g_test_add_func ("/layout/every-other-cell-is-as-likely-to-be-mined",
                   test_every_other_cell_is_as_likely_to_be_mined);
  g_test_add_func ("/layout/a-seed-always-gives-the-same-mines",
                   test_a_seed_always_gives_the_same_mines);
  g_test_add_func ("/layout/unpacking-checks-everything", test_unpacking_checks_everything);
  g_test_add_func ("/layout/a-size-past-the-limit-names-it", test_a_size_past_the_limit_names_it);

  return g_test_run ();
}
