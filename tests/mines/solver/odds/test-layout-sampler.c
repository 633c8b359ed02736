/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-layout-sampler.h"
#include "mm-test-odds.h"

#define DRAWS_A_LAYOUT 50
#define MOST_LAYOUTS 150

static void
test_every_layout_is_equally_likely (void)
{
  g_autoptr (MmOdds) odds = mm_odds_new ();
  int n_split = 0;
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (int n_tested = 0; n_tested < 120;)
    {
      MmBoardSize size = n_tested % 2 ? (MmBoardSize){ 9, 2, 5 } : (MmBoardSize){ 5, 4, 4 };
      g_autoptr (MmPosition) position = mm_test_odds_scatter (size, 30, &random);
      g_autoptr (GArray) fitting = mm_test_odds_list_layouts (position);
      g_autoptr (GArray) drawn = g_array_new (FALSE, FALSE, sizeof (guint32));

      if (fitting->len > MOST_LAYOUTS)
        continue;

      g_assert_true (mm_odds_compute (odds, position, NULL, NULL));
      while (drawn->len < DRAWS_A_LAYOUT * fitting->len)
        {
          g_autoptr (MmLayout) layout = mm_layout_sample (odds, MM_NO_CELL, &random);
          guint32 bits = mm_test_odds_pack (layout);

          g_array_append_val (drawn, bits);
        }

      mm_test_odds_assert_uniform (drawn, fitting);
      n_split += mm_odds_get_n_components (odds) > 1;
      n_tested++;
    }

  g_assert_cmpint (n_split, >, 10);
}

/* This board has far more layouts than a double can count. */
static void
test_large_board_keeps_its_numbers (void)
{
  MmBoardSize size = { 120, 120, 2900 };
  g_autoptr (MmOdds) odds = mm_odds_new ();
  g_autoptr (MmPosition) position = NULL;
  g_autoptr (MmLayout) layout = NULL;
  MmRandom random;

  mm_random_init (&random, 2, 0);
  position = mm_test_odds_scatter (size, 5, &random);
  g_assert_true (mm_odds_compute (odds, position, NULL, NULL));
  g_assert_true (mm_odds_is_exact (odds));

  layout = mm_layout_sample (odds, MM_NO_CELL, &random);
  g_assert_true (mm_board_size_equal (layout->size, size));
  for (int i = 0; i < mm_position_get_size (position); i++)
    if (mm_position_is_open (position, i))
      g_assert_cmpint (layout->cells[i], ==, position->cells[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layout-sampler/uniform", test_every_layout_is_equally_likely);
  g_test_add_func ("/layout-sampler/large-board", test_large_board_keeps_its_numbers);

  return g_test_run ();
}
