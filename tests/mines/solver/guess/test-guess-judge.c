/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-autoplay.h"
#include "mm-game.h"
#include "mm-guess-judge.h"
#include "mm-test-mines.h"
#include "mm-test-odds.h"

/* Opening the start leaves a fifty-fifty in the last column, and nothing else. */
#define FIFTY_FIFTY "o..*/...."

/* Opening the start proves (0, 2) and (1, 2) to hold one mine, and so (2, 2) to be safe. */
#define SAFE_CELL_LEFT "o..../...../*..*./..*.."

static MmLayout *
unpack (const MmPosition *position, guint32 bits)
{
  guint8 mines[32];

  for (int i = 0; i < 32; i++)
    mines[i] = bits >> i & 1;

  return mm_layout_new (position->width, position->height, mines, MM_NO_CELL);
}

/* Returns the layouts among @fitting that have a mine in @cells, or those that have none. */
static GArray *
filter_layouts (const GArray *fitting, guint32 cells, gboolean mined)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < fitting->len; i++)
    if (((g_array_index (fitting, guint32, i) & cells) != 0) == mined)
      g_array_append_val (kept, g_array_index (fitting, guint32, i));

  return kept;
}

static gboolean
has_safe_cell (const MmPosition *position, const GArray *fitting)
{
  guint32 mined = 0;

  for (guint i = 0; i < fitting->len; i++)
    mined |= g_array_index (fitting, guint32, i);
  for (int i = 0; i < mm_position_get_size (position); i++)
    if (!mm_position_is_open (position, i) && (mined >> i & 1) == 0)
      return TRUE;

  return FALSE;
}

/* This is the table of the manual. @can_change tells whether some layout has the opposite result.
 */
static MmGuessOutcome
expect (MmGuessRule rule, gboolean forced, gboolean hits, gboolean can_change)
{
  if (!hits && !can_change)
    return MM_GUESS_UNCHANGED;
  if (forced && hits && can_change)
    return MM_GUESS_FORGIVEN;
  if (rule == MM_GUESSES_COACHED && (hits || !forced))
    return MM_GUESS_REFUSED;

  return rule == MM_GUESSES_STRICT && !forced && !hits ? MM_GUESS_PUNISHED : MM_GUESS_UNCHANGED;
}

/* Judges a move on one or two random cells many times, and returns its outcome. */
static MmGuessOutcome
check_random_move (MmPosition *position, const GArray *fitting, MmGuessRule rule, MmRandom *random)
{
  guint32 bits = g_array_index (fitting, guint32, mm_random_below (random, fitting->len));
  g_autoptr (MmLayout) layout = unpack (position, bits);
  g_autoptr (GArray) drawn = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) opposite = NULL;
  MmGuess guess = { .rule = rule, .position = position };
  int n_cells = 1 + (int) mm_random_below (random, 2);
  MmGuessOutcome expected;
  guint32 cells = 0;

  while (guess.n_cells < n_cells)
    {
      int cell = (int) mm_random_below (random, mm_position_get_size (position));

      if (mm_position_is_open (position, cell) || cells >> cell & 1)
        continue;
      cells |= 1U << cell;
      guess.cells[guess.n_cells++] = (MmCell){ cell % position->width, cell / position->width };
    }

  opposite = filter_layouts (fitting, cells, (bits & cells) == 0);
  expected =
      expect (rule, !has_safe_cell (position, fitting), (bits & cells) != 0, opposite->len > 0);

  do
    {
      guint32 after;

      guess.layout = mm_layout_ref (layout);
      mm_random_init (&guess.random, mm_random_next (random), 0);
      g_assert_true (mm_guess_judge (&guess, NULL, NULL));
      g_assert_cmpint (guess.outcome, ==, expected);
      after = mm_test_odds_pack (guess.layout);
      mm_layout_unref (guess.layout);

      if (expected != MM_GUESS_FORGIVEN && expected != MM_GUESS_PUNISHED)
        {
          g_assert_cmphex (after, ==, bits);
          return expected;
        }
      g_array_append_val (drawn, after);
    }
  while (drawn->len < 30 * opposite->len);

  mm_test_odds_assert_uniform (drawn, opposite);
  return expected;
}

static void
test_agrees_with_enumeration (void)
{
  int seen[MM_GUESS_UNDECIDED + 1] = { 0 };
  MmRandom random;

  mm_random_init (&random, 3, 0);
  for (int i = 0; i < 700; i++)
    {
      g_autoptr (MmPosition) position =
          mm_test_odds_scatter ((MmBoardSize){ 5, 3, 4 }, 30, &random);
      g_autoptr (GArray) fitting = mm_test_odds_list_layouts (position);

      if (fitting->len <= 80)
        seen[check_random_move (position, fitting, MM_GUESSES_FORGIVEN + i % 3, &random)]++;
    }

  for (int outcome = MM_GUESS_UNCHANGED; outcome <= MM_GUESS_REFUSED; outcome++)
    g_assert_cmpint (seen[outcome], >, 10);
}

/* Numbers on every other cell of every other row make one component that is too wide to count. */
static void
test_past_the_budget_nearby_mines_move (void)
{
  MmBoardSize size = { 81, 81, 1900 };
  g_autoptr (MmGuess) guess = g_new0 (MmGuess, 1);
  g_autoptr (MmOdds) odds = mm_odds_new ();
  g_autoptr (MmLayout) before = NULL;
  MmCell cell = { 40, 40 };

  mm_random_init (&guess->random, 4, 0);
  before = mm_layout_new_random (size, MM_RULE_OPENING, (MmCell){ 1, 1 }, &guess->random);
  guess->position = mm_position_new (size.width, size.height, size.mines);
  for (int y = 1; y < size.height; y += 2)
    for (int x = 1; x < size.width; x += 2)
      if (!mm_layout_has_mine (before, (MmCell){ x, y }))
        guess->position->cells[y * size.width + x] = mm_layout_get (before, (MmCell){ x, y });

  g_assert_true (mm_odds_compute (odds, guess->position, NULL, NULL));
  g_assert_false (mm_odds_is_exact (odds));
  while (mm_layout_has_mine (before, cell) || mm_odds_get (odds, cell.y * size.width + cell.x) == 0)
    cell.x++;

  guess->rule = MM_GUESSES_STRICT;
  guess->layout = mm_layout_ref (before);
  guess->cells[guess->n_cells++] = cell;
  g_assert_true (mm_guess_judge (guess, NULL, NULL));
  g_assert_cmpint (guess->outcome, ==, MM_GUESS_PUNISHED);
  g_assert_true (mm_layout_has_mine (guess->layout, cell));
  g_assert_true (mm_board_size_equal (guess->layout->size, size));
  for (int i = 0; i < size.width * size.height; i++)
    if (mm_position_is_open (guess->position, i))
      g_assert_cmpint (guess->layout->cells[i], ==, guess->position->cells[i]);
}

static void
test_solver_wins_every_game (void)
{
  MmBoardSize sizes[] = { { 30, 16, 99 }, { 8, 8, 30 }, { 3, 3, 7 } };

  for (MmGuessRule rule = MM_GUESSES_FORGIVEN; rule <= MM_GUESSES_STRICT; rule++)
    for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
      {
        guint wins;

        g_assert_true (mm_autoplay_run (sizes[i], MM_RULE_SAFE, rule, 5, 12, 2, &wins, NULL, NULL));
        g_assert_cmpuint (wins, ==, 12);
      }
}

/* Returns a game under @rule whose start has been opened. */
static MmGame *
begin (const char *rows, MmRule rule)
{
  g_autoptr (MmLayout) layout = mm_test_layout (rows);
  g_autoptr (MmRecord) record = mm_record_new (layout);
  MmGame *game = mm_test_use_time (
      mm_game_new_from_state (&(MmGameState){ .setup = { layout->size, rule }, .record = record }));

  g_assert_true (mm_game_play (game, MM_MOVE_REVEAL, layout->start));
  return game;
}

static MmGuessOutcome
answer (MmGame *game)
{
  g_autoptr (MmGuess) guess = mm_game_copy_guess (game);

  g_assert_true (mm_guess_judge (guess, NULL, NULL));
  mm_game_provide_judgement (game, guess);
  return guess->outcome;
}

static void
assert_replays_exactly (MmGame *game)
{
  const MmRecord *record = mm_game_get_record (game);
  g_autoptr (MmBoard) replayed = mm_record_create_board (record, record->moves->len);
  g_autofree char *live = mm_test_draw_board (mm_game_get_board (game));

  mm_assert_board (replayed, live);
}

static void
test_forced_chord_is_forgiven (void)
{
  g_autoptr (MmGame) game = begin (FIFTY_FIFTY, MM_RULE_FORGIVEN);

  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 3, 1 });
  g_assert_false (mm_game_play (game, MM_MOVE_CHORD, (MmCell){ 2, 0 }));
  g_assert_cmpint (answer (game), ==, MM_GUESS_FORGIVEN);
  mm_assert_board (mm_game_get_board (game), "0011/001F");
  g_assert_false (mm_game_get_assisted (game));
  assert_replays_exactly (game);
}

static void
test_undo_keeps_the_moved_mines (void)
{
  g_autoptr (MmGame) game = begin (SAFE_CELL_LEFT, MM_RULE_STRICT);
  MmCell needless = { 4, 3 };

  mm_game_play (game, MM_MOVE_REVEAL, needless);
  g_assert_cmpint (answer (game), ==, MM_GUESS_PUNISHED);
  g_assert_cmpint (mm_game_get_state (game).result, ==, MM_RESULT_LOST);
  assert_replays_exactly (game);

  mm_game_undo (game);
  g_assert_true (mm_layout_has_mine (mm_game_get_record (game)->layout, needless));
  assert_replays_exactly (game);
}

static void
test_later_moves_wait_with_their_times (void)
{
  g_autoptr (MmGame) game = begin (SAFE_CELL_LEFT, MM_RULE_STRICT);
  const MmRecord *record = mm_game_get_record (game);
  int n_requests = 0;

  mm_test_count_signal (game, "judgement-requested", &n_requests);
  mm_test_pass_time (100);
  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 2, 2 });
  mm_test_pass_time (20);
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 0, 2 });
  mm_test_pass_time (500);
  g_assert_cmpint (n_requests, ==, 1);
  g_assert_false (mm_game_can_undo (game));

  /* A pause must not be a way to take a click back. */
  mm_game_set_paused (game, TRUE);
  g_assert_cmpint (answer (game), ==, MM_GUESS_UNCHANGED);
  g_assert_false (mm_game_is_waiting (game));
  g_assert_false (mm_game_get_running (game));
  g_assert_cmpuint (record->moves->len, ==, 3);
  g_assert_cmpuint (mm_record_get_move (record, 1)->time_ms, ==, 100);
  g_assert_cmpuint (mm_record_get_move (record, 2)->time_ms, ==, 120);
}

static void
test_coach_takes_a_needless_guess_back (void)
{
  g_autoptr (MmGame) game = begin (SAFE_CELL_LEFT, MM_RULE_COACH);

  g_assert_true (mm_game_get_assisted (game));
  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 4, 3 });
  g_assert_cmpint (answer (game), ==, MM_GUESS_REFUSED);
  g_assert_cmpuint (mm_game_get_record (game)->moves->len, ==, 1);
  g_assert_false (mm_game_is_waiting (game));
}

static void
test_same_board_again_begins_safely (void)
{
  g_autoptr (MmGame) first = begin (SAFE_CELL_LEFT, MM_RULE_FORGIVEN);
  g_autoptr (MmGame) again = mm_game_new_again (first);

  g_assert_true (mm_game_play (again, MM_MOVE_REVEAL, (MmCell){ 0, 2 }));
  g_assert_cmpint (mm_board_get_tile (mm_game_get_board (again), (MmCell){ 0, 2 }), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/guess-judge/enumeration", test_agrees_with_enumeration);
  g_test_add_func ("/guess-judge/past-the-budget", test_past_the_budget_nearby_mines_move);
  g_test_add_func ("/guess-judge/solver-wins", test_solver_wins_every_game);
  g_test_add_func ("/guess-judge/game/chord", test_forced_chord_is_forgiven);
  g_test_add_func ("/guess-judge/game/undo", test_undo_keeps_the_moved_mines);
  g_test_add_func ("/guess-judge/game/waiting", test_later_moves_wait_with_their_times);
  g_test_add_func ("/guess-judge/game/coach", test_coach_takes_a_needless_guess_back);
  g_test_add_func ("/guess-judge/game/again", test_same_board_again_begins_safely);

  return g_test_run ();
}
