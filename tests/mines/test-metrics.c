/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-mines.h"

/* The definitions, followed to the letter on a real board with no care for speed. */

#define MAX_SIDE 10
#define MAX_CELLS (MAX_SIDE * MAX_SIDE)

typedef struct
{
  const MmLayout *layout;
  int n_cells;
  gboolean isolated[MAX_CELLS];
  int region[MAX_CELLS]; /* the first cell of a zero's opening, or of an isolated cell's island */
} Plain;

static MmCell
cell_of (const Plain *self, int index)
{
  return (MmCell){ index % self->layout->size.width, index / self->layout->size.width };
}

static gboolean
touches (const Plain *self, int a, int b)
{
  return ABS (cell_of (self, a).x - cell_of (self, b).x) <= 1 &&
         ABS (cell_of (self, a).y - cell_of (self, b).y) <= 1;
}

static gboolean
is_zero (const Plain *self, int index)
{
  return self->layout->cells[index] == 0;
}

static Plain
analyze (const MmLayout *layout)
{
  Plain self = { layout, layout->size.width * layout->size.height };
  gboolean changed = TRUE;

  for (int i = 0; i < self.n_cells; i++)
    {
      self.region[i] = i;
      self.isolated[i] = layout->cells[i] != MM_LAYOUT_MINE;
      for (int j = 0; j < self.n_cells; j++)
        self.isolated[i] &= !(is_zero (&self, j) && touches (&self, i, j));
    }

  while (changed)
    {
      changed = FALSE;
      for (int i = 0; i < self.n_cells; i++)
        for (int j = 0; j < self.n_cells; j++)
          if (self.region[j] < self.region[i] && touches (&self, i, j) &&
              ((is_zero (&self, i) && is_zero (&self, j)) ||
               (self.isolated[i] && self.isolated[j])))
            {
              self.region[i] = self.region[j];
              changed = TRUE;
            }
    }

  return self;
}

static int
count_solved (const Plain *self, MmBoard *board)
{
  const guint8 *tiles = mm_board_get_tiles (board);
  int solved = 0;

  for (int i = 0; i < self->n_cells; i++)
    {
      gboolean whole = is_zero (self, i) && self->region[i] == i;

      for (int zero = 0; zero < self->n_cells && whole; zero++)
        for (int j = 0; j < self->n_cells && self->region[zero] == i; j++)
          whole &= !touches (self, zero, j) || mm_tile_is_number (tiles[j]);

      solved += whole || (self->isolated[i] && mm_tile_is_number (tiles[i]));
    }

  return solved;
}

static int
compute_premium (const Plain *self, const guint8 *tiles, int index)
{
  gboolean counted[MAX_CELLS] = { FALSE };
  int premium = tiles[index] == MM_TILE_COVERED ? -2 : -1;

  for (int i = 0; i < self->n_cells; i++)
    if (tiles[i] == MM_TILE_COVERED && touches (self, i, index))
      {
        premium += self->isolated[i] - (self->layout->cells[i] == MM_LAYOUT_MINE);
        premium += is_zero (self, i) && !counted[self->region[i]];
        counted[self->region[i]] |= is_zero (self, i);
      }

  return premium;
}

/* Makes the next greedy move, and returns how many clicks it took. */
static int
play_greedily (const Plain *self, MmBoard *board)
{
  const guint8 *tiles = mm_board_get_tiles (board);
  int best = -1, best_premium = -1, first = 0, clicks = 1;

  for (int i = 0; i < self->n_cells; i++)
    if (self->layout->cells[i] != MM_LAYOUT_MINE && compute_premium (self, tiles, i) > best_premium)
      {
        best = i;
        best_premium = compute_premium (self, tiles, i);
      }

  if (best < 0)
    {
      while (tiles[first] != MM_TILE_COVERED || !(self->isolated[first] || is_zero (self, first)))
        first++;
      return mm_board_reveal (board, cell_of (self, first));
    }

  clicks += mm_board_reveal (board, cell_of (self, best));
  for (int i = 0; i < self->n_cells; i++)
    if (self->layout->cells[i] == MM_LAYOUT_MINE && tiles[i] == MM_TILE_COVERED &&
        touches (self, i, best))
      clicks += mm_test_cycle_mark (board, cell_of (self, i), FALSE);
  g_assert_true (mm_test_chord (board, cell_of (self, best)));
  return clicks;
}

static void
test_layouts_match_the_plain_definitions (void)
{
  MmRandom random;

  mm_random_init (&random, 6, 0);
  for (int round = 0; round < 300; round++)
    {
      g_autoptr (MmLayout) layout = mm_test_random_layout (&random, MAX_SIDE);
      g_autoptr (MmBoard) board = mm_board_new_for_layout (layout);
      MmLayoutMetrics metrics = mm_metrics_measure (layout);
      Plain plain = analyze (layout);
      int openings = 0, islands = 0, zini = 0;

      for (int i = 0; i < plain.n_cells; i++)
        {
          openings += is_zero (&plain, i) && plain.region[i] == i;
          islands += plain.isolated[i] && plain.region[i] == i;
        }
      while (!mm_board_is_finished (board))
        zini += play_greedily (&plain, board);

      g_assert_cmpint (metrics.openings, ==, openings);
      g_assert_cmpint (metrics.islands, ==, islands);
      g_assert_cmpint (metrics.bbbv, ==, count_solved (&plain, board));
      g_assert_cmpint (mm_metrics_zini (layout), ==, zini);
    }
}

static void
test_solved_3bv_matches_the_plain_definition (void)
{
  MmRandom random;

  mm_random_init (&random, 7, 0);
  for (int round = 0; round < 300; round++)
    {
      g_autoptr (MmLayout) layout = mm_test_random_layout (&random, MAX_SIDE);
      g_autoptr (MmGame) game = mm_test_use_time (mm_game_new_for_layout (layout));
      Plain plain = analyze (layout);

      mm_test_play_randomly (game, &random, 40);
      g_assert_cmpint (mm_metrics_score (mm_game_get_record (game), NULL).solved_bbbv, ==,
                       count_solved (&plain, mm_game_get_board (game)));
    }
}

static void
test_a_chord_saves_clicks (void)
{
  g_autoptr (MmGame) game = mm_test_game (".../.*./...");
  MmScore score;

  g_assert_cmpint (mm_metrics_zini (mm_game_get_record (game)->layout), ==, 5);

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 1, 0 });
  mm_game_play (game, MM_MOVE_CHORD, (MmCell){ 1, 0 });
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 1, 1 });
  mm_test_pass_time (2000);
  mm_game_play (game, MM_MOVE_CHORD, (MmCell){ 1, 0 });

  score = mm_metrics_score (mm_game_get_record (game), mm_game_get_board (game));
  g_assert_true (score.left == 1 && score.right == 1 && score.chord == 2);
  g_assert_true (score.bbbv == 8 && score.solved_bbbv == 5);
  g_assert_cmpfloat (mm_score_get_speed (&score), ==, 2.5);
  g_assert_cmpfloat (mm_score_get_efficiency (&score), ==, 1.25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/metrics/layouts-match-the-plain-definitions",
                   test_layouts_match_the_plain_definitions);
  g_test_add_func ("/metrics/solved-3bv-matches-the-plain-definition",
                   test_solved_3bv_matches_the_plain_definition);
  g_test_add_func ("/metrics/a-chord-saves-clicks", test_a_chord_saves_clicks);

  return g_test_run ();
}
