/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-odds.h"

#include <math.h>

#include "mm-position-format.h"
#include "mm-test.h"

MmPosition *
mm_test_odds_parse (const char *text)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (text);
  g_autoptr (GError) error = NULL;
  MmPosition *position = mm_position_read (bytes, &error);

  g_assert_no_error (error);

  return position;
}

MmPosition *
mm_test_odds_scatter (MmBoardSize size, guint percent, MmRandom *random)
{
  g_autoptr (MmLayout) layout = mm_layout_new_random (size, MM_RULE_SAFE, (MmCell){ 0, 0 }, random);
  MmPosition *position = mm_position_new (size.width, size.height, size.mines);

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (layout->cells[cell] != MM_LAYOUT_MINE && mm_random_below (random, 100) < percent)
      position->cells[cell] = layout->cells[cell];

  return position;
}

int
mm_test_odds_show (const MmPosition *position, guint32 layout, int cell)
{
  int neighbors[8];
  int number = 0;

  if (layout >> cell & 1)
    return MM_LAYOUT_MINE;

  for (int i = mm_position_get_neighbors (position, cell, neighbors) - 1; i >= 0; i--)
    number += (int) (layout >> neighbors[i] & 1);

  return number;
}

static gboolean
fits (const MmPosition *position, guint32 layout)
{
  if (__builtin_popcount (layout) != position->mine_count)
    return FALSE;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (mm_position_is_open (position, cell) &&
        mm_test_odds_show (position, layout, cell) != position->cells[cell])
      return FALSE;

  return TRUE;
}

GArray *
mm_test_odds_list_layouts (const MmPosition *position)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 covered = 0;
  guint32 marked = 0;
  guint32 subset = 0;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    {
      covered |= (guint32) (position->cells[cell] == MM_POSITION_COVERED) << cell;
      marked |= (guint32) (position->cells[cell] == MM_POSITION_MINE) << cell;
    }

  do
    {
      guint32 layout = subset | marked;

      if (fits (position, layout))
        g_array_append_val (layouts, layout);
      subset = (subset - covered) & covered;
    }
  while (subset != 0);

  return layouts;
}

guint32
mm_test_odds_pack (const MmLayout *layout)
{
  guint32 bits = 0;

  for (int i = 0; i < layout->size.width * layout->size.height; i++)
    bits |= (guint32) (layout->cells[i] == MM_LAYOUT_MINE) << i;

  return bits;
}

/* Pearson's statistic has a mean of its degrees of freedom, and a variance of twice as much. */
void
mm_test_odds_assert_uniform (const GArray *drawn, const GArray *fitting)
{
  double expected = (double) drawn->len / fitting->len;
  double freedom = fitting->len - 1;
  double chi_square = 0;
  guint n_fitting = 0;

  for (guint i = 0; i < fitting->len; i++)
    {
      int count = 0;

      for (guint j = 0; j < drawn->len; j++)
        count += g_array_index (drawn, guint32, j) == g_array_index (fitting, guint32, i);

      g_assert_cmpint (count, >, 0);
      chi_square += (count - expected) * (count - expected) / expected;
      n_fitting += count;
    }

  g_assert_cmpuint (n_fitting, ==, drawn->len);
  g_assert_cmpfloat (chi_square, <, freedom + 4 * sqrt (2 * freedom) + 10);
}
