/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-drill.h"
#include "mm-explainer.h"
#include "mm-hint-finder.h"

static MmDrill *
deal (MmPattern pattern, gboolean needs_safe_cell, guint index)
{
  MmRandom random;

  mm_random_init (&random, 1, index);
  return mm_drill_new (pattern, needs_safe_cell, &random);
}

/* Tells whether a number beside @cell touches no more covered cells than it shows. */
static gboolean
is_proved_by_one_number (const MmPosition *position, int cell)
{
  int numbers[8];

  for (int i = mm_position_get_neighbors (position, cell, numbers); i-- > 0;)
    {
      int neighbors[8];
      int n_covered = 0;

      for (int n = mm_position_get_neighbors (position, numbers[i], neighbors); n-- > 0;)
        n_covered += !mm_position_is_open (position, neighbors[n]);
      if (n_covered == position->cells[numbers[i]])
        return TRUE;
    }

  return FALSE;
}

static void
assert_position_is_true (const MmDrill *drill)
{
  const MmPosition *position = drill->position;

  g_assert_cmpint (position->mine_count, ==, drill->layout->size.mines);
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (mm_position_is_open (position, cell))
      g_assert_cmpint (position->cells[cell], ==, drill->layout->cells[cell]);
    else if (position->cells[cell] == MM_POSITION_MINE)
      g_assert_true (is_proved_by_one_number (position, cell));
    else if (drill->pattern != MM_PATTERN_ALL_MINES)
      g_assert_false (is_proved_by_one_number (position, cell));
}

static void
test_pattern_is_the_simplest_way (gconstpointer data)
{
  for (guint i = 0; i < 6; i++)
    {
      g_autoptr (MmDrill) drill = deal (GPOINTER_TO_INT (data), i % 2, i);
      g_autoptr (MmHint) hint = mm_hint_find_simplest (drill->position, NULL, NULL);
      g_autoptr (MmExplainer) explainer = mm_explainer_new (drill->position, NULL, NULL, NULL);
      g_autoptr (MmHint) safe = mm_explainer_explain (explainer, MM_EXPLAIN_SAFE_CELLS, MM_NO_CELL);

      assert_position_is_true (drill);
      g_assert_cmpint (hint->pattern, ==, GPOINTER_TO_INT (data));
      g_assert_cmpint (mm_layout_has_mine (drill->layout, hint->cell), ==,
                       hint->kind == MM_HINT_MINE);
      if (i % 2)
        g_assert_nonnull (safe);
    }
}

static void
test_drills_are_turned_and_reduced (void)
{
  g_autoptr (GHashTable) shapes = g_hash_table_new (NULL, NULL);
  guint n_reduced = 0;

  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (MmDrill) drill = deal (MM_PATTERN_1_2_C, FALSE, i);
      g_autoptr (MmHint) hint = mm_hint_find_simplest (drill->position, NULL, NULL);

      g_hash_table_add (shapes, (gpointer) drill->match.shape);
      n_reduced += hint->reduced;
    }

  g_assert_cmpuint (g_hash_table_size (shapes), ==, MM_SHAPE_N_ORIENTATIONS);
  g_assert_cmpuint (n_reduced, >, 15);
  g_assert_cmpuint (n_reduced, <, 45);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    {
      g_autofree char *path =
          g_strconcat ("/drill/is-the-simplest-way/", mm_pattern_get_key (pattern), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (pattern), test_pattern_is_the_simplest_way);
    }
  g_test_add_func ("/drill/is-turned-and-reduced", test_drills_are_turned_and_reduced);
  return g_test_run ();
}
