/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-hint-finder.h"
#include "mm-hint-places.h"
#include "mm-shape-finder.h"
#include "mm-test-logic.h"

/* Returns a position that is just @shape. Its dots are known mines, which reduce its numbers. Below
 * a row of known mines come @n_spare_rows of covered cells. */
static MmPosition *
create_position (const MmShape *shape, int n_spare_rows)
{
  MmPosition *position = mm_position_new (shape->width, shape->height + 1 + n_spare_rows, 0);

  memset (position->cells, MM_POSITION_MINE, (gsize) shape->width * (shape->height + 1));
  for (MmCell cell = { 0, 0 }; cell.y < shape->height; cell.y++)
    for (cell.x = 0; cell.x < shape->width; cell.x++)
      if (mm_shape_get_symbol (shape, cell) != '.')
        position->cells[cell.y * shape->width + cell.x] = MM_POSITION_COVERED;

  for (int i = 0; i < shape->n_numbers; i++)
    {
      int index = shape->numbers[i].cell.y * shape->width + shape->numbers[i].cell.x;
      int neighbors[8];

      position->cells[index] = shape->numbers[i].needed;
      for (int n = mm_position_get_neighbors (position, index, neighbors); n-- > 0;)
        position->cells[index] += position->cells[neighbors[n]] == MM_POSITION_MINE;
    }

  return position;
}

static guint64
find_symbol (const MmShape *shape, char symbol)
{
  guint64 cells = 0;

  for (int index = 0; index < shape->width * shape->height; index++)
    if (mm_shape_get_symbol (shape, (MmCell){ index % shape->width, index / shape->width }) ==
        symbol)
      cells |= MM_TEST_CELL (index);

  return cells;
}

/* Every arrangement of mines is listed: those that fit agree on the `s` and `*` cells, and on no
 * `?`. */
static void
test_shape_holds (gconstpointer data)
{
  for (int orientation = 0; orientation < MM_SHAPE_N_ORIENTATIONS; orientation++)
    {
      const MmShape *shape = mm_shape_get (GPOINTER_TO_INT (data), orientation);
      g_autoptr (MmPosition) position = create_position (shape, 0);
      MmTestCertain certain = mm_test_find_certain (position, MM_TEST_ALL_CELLS, FALSE);

      g_assert_cmphex (certain.safe, ==, find_symbol (shape, 's'));
      g_assert_cmphex (certain.mines, ==, find_symbol (shape, '*'));
    }
}

static void
test_shape_is_found (gconstpointer data)
{
  MmPattern pattern = GPOINTER_TO_INT (data);

  for (int orientation = 0; orientation < MM_SHAPE_N_ORIENTATIONS; orientation++)
    {
      const MmShape *shape = mm_shape_get (pattern, orientation);
      g_autoptr (MmPosition) position = create_position (shape, 3);
      g_autoptr (MmHint) hint = NULL;
      gboolean has_safe_cell = find_symbol (shape, 's') != 0;

      for (int index = 0; index < mm_position_get_size (position); index++)
        position->mine_count += position->cells[index] == MM_POSITION_MINE;
      position->mine_count += __builtin_popcountll (find_symbol (shape, '*')) + 4;

      hint = mm_hint_find_simplest (position, NULL, NULL);
      g_assert_cmpstr (mm_pattern_get_key (hint->pattern), ==, mm_pattern_get_key (pattern));
      g_assert_cmpint (hint->kind, ==, has_safe_cell ? MM_HINT_SAFE : MM_HINT_MINE);
      g_assert_cmpint (mm_shape_get_symbol (shape, hint->cell), ==, has_safe_cell ? 's' : '*');
      g_assert_cmpuint (hint->numbers->len, ==, shape->n_numbers);
      g_assert_true (hint->reduced);
    }
}

static void
test_orientations_differ (void)
{
  for (int a = 0; a < MM_SHAPE_N_ORIENTATIONS; a++)
    for (int b = 0; b < a; b++)
      g_assert_cmpint (memcmp (mm_shape_get (MM_PATTERN_T_SHAPE, a)->symbols,
                               mm_shape_get (MM_PATTERN_T_SHAPE, b)->symbols,
                               sizeof ((MmShape){ 0 }).symbols),
                       !=, 0);
}

static MmHint *
find_in_sketch (const char *rows, int mines)
{
  g_autoptr (MmPosition) position = mm_test_sketch_position (rows, mines);
  g_autofree guint8 *flags = mm_test_sketch_flags (rows);

  return mm_hint_find (position, flags, (MmCell){ 0, 0 }, NULL, NULL);
}

static void
test_larger_shape_names_the_deduction (void)
{
  g_autoptr (MmHint) whole = find_in_sketch ("#####/11211", 2);

  g_assert_cmpint (whole->pattern, ==, MM_PATTERN_1_2_1);
  g_assert_false (whole->reduced);
}

static void
test_hint_names_its_cells (void)
{
  g_autoptr (MmHint) hint = find_in_sketch ("####/111#", 2);
  g_autoptr (MmHint) clue = mm_hint_new_clue (hint);
  g_autofree char *answer = mm_hint_describe_answer (hint);

  g_assert_cmpint (hint->pattern, ==, MM_PATTERN_1_1);
  g_assert_cmpstr (answer, ==, "Column 3, row 1 is safe");
  g_assert_cmpstr (clue->text, ==, "Outlined: 1 at column 1, row 2; 1 at column 2, row 2.");
  g_assert_cmpstr (hint->places, ==, "Shared: column 1, row 1; column 2, row 1.");
  g_assert_cmpuint (clue->numbers->len, ==, 2);
  g_assert_cmpuint (clue->shared->len, ==, 0);
  g_assert_false (mm_cell_equal (clue->cell, hint->cell));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    if (mm_pattern_get_rows (pattern) != NULL)
      {
        const char *key = mm_pattern_get_key (pattern);
        g_autofree char *holds = g_strconcat ("/patterns/holds/", key, NULL);
        g_autofree char *found = g_strconcat ("/patterns/is-found-when-reduced/", key, NULL);

        g_test_add_data_func (holds, GINT_TO_POINTER (pattern), test_shape_holds);
        g_test_add_data_func (found, GINT_TO_POINTER (pattern), test_shape_is_found);
      }
  g_test_add_func ("/patterns/orientations-differ", test_orientations_differ);
  g_test_add_func ("/patterns/larger-shape-names-the-deduction",
                   test_larger_shape_names_the_deduction);
  g_test_add_func ("/patterns/hint-names-its-cells", test_hint_names_its_cells);
  return g_test_run ();
}
