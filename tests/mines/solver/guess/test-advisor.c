/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-autoplay.h"
#include "mm-test-odds.h"

#define EXPERT ((MmBoardSize){ 30, 16, 99 })

static MmAdvice
choose (const MmPosition *position)
{
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();
  g_autoptr (GError) error = NULL;
  MmAdvice advice;

  g_assert_true (mm_advisor_choose (advisor, position, &advice, NULL, &error));
  g_assert_no_error (error);
  g_assert_cmpint (position->cells[advice.cell], ==, MM_POSITION_COVERED);
  g_assert_cmpfloat (advice.risk, ==, mm_odds_get (mm_advisor_get_odds (advisor), advice.cell));
  g_assert_cmpfloat (advice.risk, <, 1);

  return advice;
}

static MmAdvice
choose_in (const char *text)
{
  g_autoptr (MmPosition) position = mm_test_odds_parse (text);

  return choose (position);
}

static void
test_starts_in_a_corner (void)
{
  MmAdvice advice = choose_in ("4x3x2\nHHHH\nHHHH\nHHHH\n");

  g_assert_cmpint (advice.reason, ==, MM_ADVICE_FIRST_MOVE);
  g_assert_cmpint (advice.cell, ==, 0);
}

static void
test_takes_a_safe_cell (void)
{
  MmAdvice advice = choose_in ("3x2x2\n121\nHHH\n");

  g_assert_cmpint (advice.reason, ==, MM_ADVICE_SAFE);
  g_assert_cmpint (advice.cell, ==, 4);
}

static void
test_takes_a_fifty_fifty_before_safer_guesses (void)
{
  MmAdvice advice = choose_in ("9x4x9\nHHFHHHHHH\n36FHHHHHH\nFFFHHHHHH\nHHHHHHHHH\n");

  g_assert_cmpint (advice.reason, ==, MM_ADVICE_UNAVOIDABLE);
  g_assert_cmpint (advice.cell, <, 2);
  g_assert_cmpfloat_with_epsilon (advice.risk, 0.5, 1e-12);
}

static void
test_reports_a_finished_position (void)
{
  g_autoptr (MmPosition) position = mm_test_odds_parse ("2x2x1\n11\n1H\n");
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();
  g_autoptr (GError) error = NULL;
  MmAdvice advice;

  g_assert_false (mm_advisor_choose (advisor, position, &advice, NULL, &error));
  g_assert_error (error, MM_ODDS_ERROR, MM_ODDS_ERROR_FINISHED);
  g_assert_cmpfloat (mm_odds_get (mm_advisor_get_odds (advisor), 3), ==, 1);
}

static guint count_best_wins (const MmPosition *position, const GArray *layouts, guint32 tried);

/* The reference for the endgame search: it tries every move in every order. */
static guint
count_wins_after (const MmPosition *position, const GArray *layouts, guint32 tried, int cell)
{
  guint wins = 0;

  for (int number = 0; number <= 8; number++)
    {
      g_autoptr (GArray) part = g_array_new (FALSE, FALSE, sizeof (guint32));

      for (guint i = 0; i < layouts->len; i++)
        if (mm_test_odds_show (position, g_array_index (layouts, guint32, i), cell) == number)
          g_array_append_val (part, g_array_index (layouts, guint32, i));
      wins += count_best_wins (position, part, tried | 1U << cell);
    }

  return wins;
}

static guint
count_best_wins (const MmPosition *position, const GArray *layouts, guint32 tried)
{
  guint best = MIN (layouts->len, 1);

  for (int cell = 0; cell < mm_position_get_size (position) && best < layouts->len; cell++)
    if (position->cells[cell] == MM_POSITION_COVERED && (tried >> cell & 1) == 0)
      {
        guint wins = count_wins_after (position, layouts, tried, cell);

        best = MAX (best, wins);
      }

  return best;
}

static int
count_covered (const MmPosition *position)
{
  int count = 0;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    count += position->cells[cell] == MM_POSITION_COVERED;

  return count;
}

static void
test_plays_endgames_perfectly (void)
{
  int n_searched = 0;

  for (int seed = 0; n_searched < 60; seed++)
    {
      g_autoptr (MmPosition) position = NULL;
      g_autoptr (GArray) layouts = NULL;
      MmRandom random;
      MmAdvice advice;

      mm_random_init (&random, seed, 0);
      position = mm_test_odds_scatter ((MmBoardSize){ 4, 3, 3 + seed % 2 }, 40, &random);
      if (count_covered (position) > 9 || count_covered (position) == position->mine_count)
        continue;

      advice = choose (position);
      if (advice.risk == 0)
        continue;

      layouts = mm_test_odds_list_layouts (position);
      g_assert_cmpuint (count_wins_after (position, layouts, 0, advice.cell), ==,
                        count_best_wins (position, layouts, 0));
      n_searched += advice.reason == MM_ADVICE_ENDGAME;
    }
}

/* Plays as another program would through the command line: a cell at a time, with no flags. */
static gboolean
play_slowly (MmAdvisor *advisor, const MmLayout *layout)
{
  MmBoardSize size = layout->size;
  g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);
  MmAdvice advice;

  while (mm_advisor_choose (advisor, position, &advice, NULL, NULL))
    {
      if (layout->cells[advice.cell] == MM_LAYOUT_MINE)
        return FALSE;
      position->cells[advice.cell] = layout->cells[advice.cell];
    }

  g_assert_cmpint (count_covered (position), ==, size.mines);

  return TRUE;
}

static void
test_autoplay_follows_the_advice (void)
{
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();

  for (int seed = 0; seed < 60; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      layout = mm_layout_new_random ((MmBoardSize){ 12, 10, 25 }, MM_RULE_SAFE, (MmCell){ 0, 0 },
                                     &random);
      g_assert_cmpint (mm_autoplay_game (advisor, layout, NULL, NULL), ==,
                       play_slowly (advisor, layout));
    }
}

static guint
run (MmBoardSize size, MmRule rule, guint n_games, guint jobs)
{
  g_autoptr (GError) error = NULL;
  guint wins;

  g_assert_true (
      mm_autoplay_run (size, rule, MM_GUESSES_NORMAL, 7, n_games, jobs, &wins, NULL, &error));
  g_assert_no_error (error);

  return wins;
}

static void
test_seed_plays_alike_for_any_jobs (void)
{
  g_assert_cmpuint (run (EXPERT, MM_RULE_SAFE, 60, 1), ==, 27);
  g_assert_cmpuint (run (EXPERT, MM_RULE_SAFE, 60, 4), ==, 27);
}

static void
test_wins_every_no_guess_board (void)
{
  g_assert_cmpuint (run (EXPERT, MM_RULE_NO_GUESS, 20, 2), ==, 20);
}

static void
test_plays_extreme_boards (void)
{
  g_assert_cmpuint (run ((MmBoardSize){ 2, 2, 0 }, MM_RULE_SAFE, 3, 1), ==, 3);
  g_assert_cmpuint (run ((MmBoardSize){ 9, 9, 80 }, MM_RULE_OPENING, 3, 1), ==, 3);
  g_assert_cmpuint (run ((MmBoardSize){ 20, 20, 300 }, MM_RULE_SAFE, 3, 1), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/advisor/starts-in-a-corner", test_starts_in_a_corner);
  g_test_add_func ("/advisor/takes-a-safe-cell", test_takes_a_safe_cell);
  g_test_add_func ("/advisor/takes-a-fifty-fifty-before-safer-guesses",
                   test_takes_a_fifty_fifty_before_safer_guesses);
  g_test_add_func ("/advisor/reports-a-finished-position", test_reports_a_finished_position);
  g_test_add_func ("/advisor/plays-endgames-perfectly", test_plays_endgames_perfectly);
  g_test_add_func ("/autoplay/follows-the-advice", test_autoplay_follows_the_advice);
  g_test_add_func ("/autoplay/wins-every-no-guess-board", test_wins_every_no_guess_board);
  g_test_add_func ("/autoplay/plays-extreme-boards", test_plays_extreme_boards);
  g_test_add_func ("/autoplay/seed-plays-alike-for-any-jobs", test_seed_plays_alike_for_any_jobs);

  return g_test_run ();
}
