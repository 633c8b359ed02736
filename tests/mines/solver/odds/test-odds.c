/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-odds.h"
#include "mm-test-odds.h"
#include "mm-test.h"
#include "mm-what-if.h"

static MmOdds *
compute (const MmPosition *position)
{
  g_autoptr (GError) error = NULL;
  MmOdds *odds = mm_odds_new ();

  g_assert_true (mm_odds_compute (odds, position, NULL, &error));
  g_assert_no_error (error);

  return odds;
}

static void
assert_risk (double actual, double expected, double tolerance)
{
  g_assert_cmpfloat_with_epsilon (actual, expected, tolerance);
  g_assert_cmpint (actual == 0, ==, expected == 0);
  g_assert_cmpint (actual == 1, ==, expected == 1);
}

static double
get_share (const GArray *layouts, guint32 mined, guint32 clear)
{
  double count = 0;

  for (guint i = 0; i < layouts->len; i++)
    count += (g_array_index (layouts, guint32, i) & (mined | clear)) == mined;

  return count / layouts->len;
}

static void
assert_adds_up (const MmOdds *odds, const MmPosition *position)
{
  double total = 0;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    {
      int neighbors[8];
      double around = 0;

      total += mm_odds_get (odds, cell);
      if (!mm_position_is_open (position, cell))
        continue;

      for (int i = mm_position_get_neighbors (position, cell, neighbors) - 1; i >= 0; i--)
        around += mm_odds_get (odds, neighbors[i]);
      g_assert_cmpfloat_with_epsilon (around, position->cells[cell], 1e-9);
    }

  g_assert_cmpfloat_with_epsilon (total, position->mine_count, 1e-4);
}

static void
test_matches_brute_force (void)
{
  g_autoptr (MmOdds) odds = mm_odds_new ();
  int n_impossible = 0;

  for (int seed = 0; seed < 1500; seed++)
    {
      MmBoardSize size = { 1 + seed % 6, seed % 6 < 2 ? 9 : 20 / (1 + seed % 6), 1 + seed % 7 };
      g_autoptr (MmPosition) position = NULL;
      g_autoptr (GArray) layouts = NULL;
      g_autoptr (GError) error = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      position = mm_test_odds_scatter (size, 35, &random);
      if (seed % 5 < 2)
        position->cells[mm_random_below (&random, 9)] = mm_random_below (&random, 11);
      layouts = mm_test_odds_list_layouts (position);

      g_assert_cmpint (mm_odds_compute (odds, position, NULL, &error), ==, layouts->len > 0);
      if (layouts->len == 0)
        {
          g_assert_error (error, MM_ODDS_ERROR, MM_ODDS_ERROR_IMPOSSIBLE);
          n_impossible++;
          continue;
        }

      g_assert_true (mm_odds_is_exact (odds));
      for (int cell = 0; cell < mm_position_get_size (position); cell++)
        assert_risk (mm_odds_get (odds, cell), get_share (layouts, 1U << cell, 0), 1e-12);
    }

  g_assert_cmpint (n_impossible, >, 100);
}

static void
check_corpus_position (const char *mine_path)
{
  g_autofree char *stem = g_strndup (mine_path, strlen (mine_path) - strlen ("mine"));
  g_autofree char *answer_path = g_strconcat (stem, "prob", NULL);
  g_autofree char *text = NULL;
  g_autofree char *answer = NULL;
  g_autoptr (MmPosition) position = NULL;
  g_autoptr (MmOdds) odds = NULL;
  char *word;

  g_assert_true (g_file_get_contents (mine_path, &text, NULL, NULL));
  g_assert_true (g_file_get_contents (answer_path, &answer, NULL, NULL));
  position = mm_test_odds_parse (text);
  odds = compute (position);
  g_assert_true (mm_odds_is_exact (odds));

  word = answer;
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    {
      word += strspn (word, " \t\r\n");
      if (position->cells[cell] == MM_POSITION_COVERED)
        g_assert_cmpfloat_with_epsilon (mm_odds_get (odds, cell), g_ascii_strtod (word, &word),
                                        1e-9);
      else
        g_assert_cmpint (*word++, ==, '-');
    }
}

static void
test_matches_corpus (void)
{
  g_autofree char *folder = mm_test_corpus_path ("mines/positions");
  g_autoptr (GDir) entries = NULL;
  const char *name;
  int count = 0;

  if (folder == NULL)
    return;

  entries = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (entries)) != NULL)
    if (g_str_has_suffix (name, ".mine"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        check_corpus_position (path);
        count++;
      }

  g_assert_cmpint (count, >=, 126);
}

/* Each pair of ones shares a mine, or has one each. */
static MmPosition *
make_islands (int side, int n_islands, int mines)
{
  MmPosition *position = mm_position_new (side, side, mines);
  int across = side / 5;

  for (int i = 0; i < n_islands; i++)
    {
      int cell = (i / across * 3 + 1) * side + i % across * 5 + 1;

      position->cells[cell] = position->cells[cell + 1] = 1;
    }

  return position;
}

static void
test_counts_thousands_of_components (void)
{
  g_autoptr (MmPosition) position = make_islands (1000, 3000, 200000);
  g_autoptr (MmOdds) odds = compute (position);

  g_assert_true (mm_odds_is_exact (odds));
  assert_adds_up (odds, position);
}

static void
test_mine_count_settles_far_tail (void)
{
  g_autoptr (MmPosition) position = make_islands (200, 2000, 2000);
  g_autoptr (MmOdds) tight = compute (position);
  g_autoptr (MmOdds) loose = NULL;

  g_assert_cmpfloat (mm_odds_get (tight, 0), ==, 0);
  g_assert_cmpfloat (mm_odds_get (tight, 200 * 200 - 1), ==, 0);
  g_assert_cmpfloat_with_epsilon (mm_odds_get (tight, 1), 0.25, 1e-12);

  position->mine_count++;
  loose = compute (position);
  g_assert_cmpfloat (mm_odds_get (loose, 0), >, 0);
  assert_adds_up (loose, position);
}

/* The middle row of three shows a 3 in every second cell, which makes one long component. */
static void
test_counts_a_component_too_large_for_a_double (void)
{
  g_autoptr (MmPosition) position = mm_position_new (999, 3, 940);
  g_autoptr (MmOdds) odds = NULL;
  MmCountsByMines layouts;

  for (int x = 1; x < 999; x += 2)
    position->cells[999 + x] = 3;
  odds = compute (position);
  g_assert_true (mm_odds_is_exact (odds));
  g_assert_cmpint (mm_odds_get_n_components (odds), ==, 1);

  layouts = mm_odds_get_component (odds, 0).layouts;
  g_assert_cmpint (layouts.items[940 - layouts.fewest].scale, >, 2);
  assert_adds_up (odds, position);
  for (int x = 0; x < 999; x++)
    assert_risk (mm_odds_get (odds, x), mm_odds_get (odds, 998 - x), 1e-12);

  /* The layouts with the most mines are a vanishing share of all, and must still be counted. */
  position->mine_count = layouts.fewest + layouts.length - 1;
  g_assert_true (mm_odds_compute (odds, position, NULL, NULL));
  assert_adds_up (odds, position);
}

static void
test_counts_never_round_to_certainty (void)
{
  MmCount huge = MM_COUNT_ONE;

  for (int i = 0; i < 2000; i++)
    huge = mm_count_times (huge, 10);

  g_assert_cmpfloat (mm_count_get_risk (MM_COUNT_ONE, huge), >, 0);
  g_assert_cmpfloat (mm_count_get_risk (huge, MM_COUNT_ONE), <, 1);
  g_assert_cmpfloat_with_epsilon (mm_count_get_risk (huge, mm_count_times (huge, 3)), 0.25, 1e-15);
}

/* The layout has a mine wherever both coordinates are multiples of 4. */
static MmPosition *
make_tangle (void)
{
  MmPosition *position = mm_position_new (120, 120, 30 * 30);

  for (int y = 1; y < 118; y += 2)
    for (int x = 1; x < 118; x += 2)
      position->cells[y * 120 + x] = 1;

  return position;
}

static void
test_tangle_is_partial (void)
{
  g_autoptr (MmPosition) position = make_tangle ();
  g_autoptr (MmOdds) odds = compute (position);

  g_assert_false (mm_odds_is_exact (odds));
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (!mm_position_is_open (position, cell))
      {
        g_assert_cmpfloat (mm_odds_get (odds, cell), >, 0);
        g_assert_cmpfloat (mm_odds_get (odds, cell), <, 1);
      }
}

static void
test_too_many_components_are_partial (void)
{
  g_autoptr (MmPosition) position = make_islands (500, 13000, 40000);
  g_autoptr (MmOdds) odds = compute (position);

  g_assert_false (mm_odds_is_exact (odds));
  assert_adds_up (odds, position);
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (MmPosition) position = make_tangle ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (MmOdds) odds = mm_odds_new ();
  g_autoptr (GError) error = NULL;
  MmProgress progress = { cancellable };

  g_cancellable_cancel (cancellable);
  g_assert_false (mm_odds_compute (odds, position, &progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
check_outcomes (MmWhatIf *what_if, MmOdds *odds, const GArray *layouts, int cell)
{
  const MmCountingGrid *grid = mm_odds_get_grid (odds);
  guint32 opened = 1U << mm_counting_grid_get_index (grid, cell);
  double mined[32] = { 0 };
  const MmOutcome *outcome;
  double chance = 0;

  g_assert_true (mm_what_if_open (what_if, cell));
  while ((outcome = mm_what_if_next (what_if)) != NULL)
    {
      chance += outcome->chance;
      for (int other = 0; other < grid->n_cells; other++)
        if (grid->cells[other].kind == MM_COUNTING_UNKNOWN)
          mined[mm_counting_grid_get_index (grid, other)] +=
              outcome->chance * mm_outcome_get_risk (outcome, grid, other);
    }

  g_assert_cmpfloat_with_epsilon (chance, get_share (layouts, 0, opened), 1e-12);
  for (int other = 0; other < grid->n_cells; other++)
    if (grid->cells[other].kind == MM_COUNTING_UNKNOWN)
      {
        int index = mm_counting_grid_get_index (grid, other);

        g_assert_cmpfloat_with_epsilon (mined[index], get_share (layouts, 1U << index, opened),
                                        1e-12);
      }
  mm_what_if_close (what_if);
}

static void
check_what_ifs (MmWhatIf *what_if, MmOdds *odds, const GArray *layouts)
{
  const MmCountingGrid *grid = mm_odds_get_grid (odds);
  int pair[2] = { 0, 0 };

  mm_what_if_start (what_if, odds, G_MAXINT / 2);

  for (int cell = 0; cell < grid->n_cells; cell++)
    {
      if (grid->cells[cell].kind != MM_COUNTING_UNKNOWN)
        continue;
      if (mm_odds_get_risk (odds, cell) < 1)
        check_outcomes (what_if, odds, layouts, cell);

      pair[0] = pair[1];
      pair[1] = cell;
      if (pair[0] != 0)
        assert_risk (MIN (mm_what_if_suppose (what_if, pair, 2, 1), 0.9),
                     MIN (get_share (layouts, 1U << mm_counting_grid_get_index (grid, pair[0]),
                                     1U << mm_counting_grid_get_index (grid, pair[1])),
                          0.9),
                     1e-12);
    }
}

static void
test_what_ifs_match_brute_force (void)
{
  MmWhatIf *what_if = mm_what_if_new ();

  for (int seed = 0; seed < 150; seed++)
    {
      g_autoptr (MmPosition) position = NULL;
      g_autoptr (GArray) layouts = NULL;
      g_autoptr (MmOdds) odds = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 1);
      position = mm_test_odds_scatter ((MmBoardSize){ 7, 3, 5 }, 25, &random);
      layouts = mm_test_odds_list_layouts (position);
      odds = compute (position);
      check_what_ifs (what_if, odds, layouts);
    }

  mm_what_if_free (what_if);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/odds/matches-brute-force", test_matches_brute_force);
  g_test_add_func ("/odds/matches-corpus", test_matches_corpus);
  g_test_add_func ("/odds/counts-thousands-of-regions", test_counts_thousands_of_components);
  g_test_add_func ("/odds/mine-count-settles-far-tail", test_mine_count_settles_far_tail);
  g_test_add_func ("/odds/counts-a-component-too-large-for-a-double",
                   test_counts_a_component_too_large_for_a_double);
  g_test_add_func ("/odds/counts-never-round-to-certainty", test_counts_never_round_to_certainty);
  g_test_add_func ("/odds/tangle-is-partial", test_tangle_is_partial);
  g_test_add_func ("/odds/too-many-regions-are-partial", test_too_many_components_are_partial);
  g_test_add_func ("/odds/can-be-cancelled", test_can_be_cancelled);
  g_test_add_func ("/odds/what-ifs-match-brute-force", test_what_ifs_match_brute_force);

  return g_test_run ();
}
