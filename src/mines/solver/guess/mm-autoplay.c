/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The referee between a layout and the advisor, which sees only the position. The order in which
 * safe cells are revealed changes nothing, so the referee spares the advisor the moves that follow
 * from one number, and takes every safe cell that an answer holds. */

#include "mm-autoplay.h"

#include <math.h>

#include "mm-layout-generator.h"
#include "mm-parallel.h"
#include "mm-vector.h"

/* How far from the corner a first click that is promised an opening does best. */
#define OPENING_INSET 3

typedef struct
{
  const MmLayout *layout;
  MmPosition *position;
  int n_to_reveal;
  guint8 *n_covered; /* by cell, round it */
  guint8 *n_marked;
  MM_VECTOR (int) ripe; /* numbers that settle their covered neighbours */
} Game;

typedef struct
{
  MmLayoutGeneratorRequest request;
  guint64 seed;
  MmAdvisor **advisors; /* by worker */
  int wins;
} Series;

static void
check_ripeness (Game *game, int cell)
{
  int need = game->position->cells[cell] - game->n_marked[cell];

  if (mm_position_is_open (game->position, cell) && game->n_covered[cell] > 0 &&
      (need == 0 || need == game->n_covered[cell]))
    *mm_vector_grow (&game->ripe, 1) = cell;
}

/* Marks the covered @cell as a mine, or reveals it. */
static void
play_cell (Game *game, int cell, gboolean mark)
{
  int neighbors[8];
  int n_neighbors = mm_position_get_neighbors (game->position, cell, neighbors);

  game->position->cells[cell] = mark ? MM_POSITION_MINE : game->layout->cells[cell];
  game->n_to_reveal -= !mark;
  check_ripeness (game, cell);

  for (int i = 0; i < n_neighbors; i++)
    {
      game->n_covered[neighbors[i]]--;
      game->n_marked[neighbors[i]] += mark;
      check_ripeness (game, neighbors[i]);
    }
}

static void
play_ripe_numbers (Game *game)
{
  while (game->ripe.len > 0)
    {
      int cell = game->ripe.data[--game->ripe.len];
      gboolean mark = game->position->cells[cell] > game->n_marked[cell];
      int neighbors[8];
      int n_neighbors;

      if (game->n_covered[cell] == 0)
        continue;

      n_neighbors = mm_position_get_neighbors (game->position, cell, neighbors);
      for (int i = 0; i < n_neighbors; i++)
        if (game->position->cells[neighbors[i]] == MM_POSITION_COVERED)
          play_cell (game, neighbors[i], mark);
    }
}

/* Reveals @cell and all that follows from single numbers. Returns FALSE if it holds a mine. */
static gboolean
reveal (Game *game, int cell)
{
  if (game->layout->cells[cell] == MM_LAYOUT_MINE)
    return FALSE;

  if (game->position->cells[cell] == MM_POSITION_COVERED)
    play_cell (game, cell, FALSE);
  play_ripe_numbers (game);

  return TRUE;
}

static gboolean
play_turn (Game *game, MmAdvisor *advisor)
{
  const MmOdds *odds = mm_advisor_get_odds (advisor);
  MmAdvice advice;

  if (!mm_advisor_choose (advisor, game->position, &advice, NULL, NULL))
    g_return_val_if_reached (FALSE);

  for (int cell = 0; cell < mm_position_get_size (game->position); cell++)
    if (game->position->cells[cell] == MM_POSITION_COVERED)
      {
        double risk = mm_odds_get (odds, cell);

        if (risk == 1)
          play_cell (game, cell, TRUE);
        else if (risk == 0 && !reveal (game, cell))
          return FALSE;
      }

  return reveal (game, advice.cell);
}

gboolean
mm_autoplay_game (MmAdvisor *advisor,
                  const MmLayout *layout,
                  MmAutoplayWatcher watcher,
                  gpointer data)
{
  MmBoardSize size = layout->size;
  int n_cells = size.width * size.height;
  g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);
  g_autofree guint8 *n_covered = g_malloc (n_cells);
  g_autofree guint8 *n_marked = g_malloc0 (n_cells);
  Game game = { layout, position, n_cells - size.mines, n_covered, n_marked };
  int neighbors[8];
  gboolean alive;

  g_return_val_if_fail (mm_layout_has_start (layout), FALSE);

  for (int cell = 0; cell < n_cells; cell++)
    n_covered[cell] = mm_position_get_neighbors (position, cell, neighbors);

  alive = reveal (&game, layout->start.y * size.width + layout->start.x);
  while (alive && game.n_to_reveal > 0)
    {
      if (watcher != NULL)
        watcher (position, data);
      alive = play_turn (&game, advisor);
    }

  g_free (game.ripe.data);

  return alive;
}

MmCell
mm_autoplay_get_start (MmBoardSize size, MmRule rule)
{
  MmCell start = { MIN (OPENING_INSET, (size.width - 1) / 3),
                   MIN (OPENING_INSET, (size.height - 1) / 3) };

  /* A corner is the likeliest to open by luck, and needs the least room for a promised opening. */
  if (rule == MM_RULE_SAFE || size.width * size.height - size.mines < 9)
    return (MmCell){ 0, 0 };

  return start;
}

static gboolean
play_one_of_series (guint index, guint worker, gpointer data, GError **error)
{
  Series *series = data;
  g_autoptr (MmLayout) layout = NULL;
  MmRandom random;

  mm_random_init (&random, series->seed, index);
  layout = mm_layout_generate (&series->request, &random, NULL, error);
  if (layout == NULL)
    return FALSE;

  if (series->advisors[worker] == NULL)
    series->advisors[worker] = mm_advisor_new ();
  if (mm_autoplay_game (series->advisors[worker], layout, NULL, NULL))
    g_atomic_int_inc (&series->wins);

  return TRUE;
}

gboolean
mm_autoplay_run (MmBoardSize size,
                 MmRule rule,
                 guint64 seed,
                 guint n_games,
                 guint jobs,
                 guint *wins,
                 MmProgress *progress,
                 GError **error)
{
  g_autofree MmAdvisor **advisors = g_new0 (MmAdvisor *, jobs);
  Series series = { { size, rule, MM_GRADE_NONE, mm_autoplay_get_start (size, rule) },
                    seed,
                    advisors };
  gboolean done = mm_parallel_for (n_games, jobs, play_one_of_series, &series, progress, error);

  for (guint i = 0; i < jobs; i++)
    g_clear_pointer (&advisors[i], mm_advisor_free);
  *wins = series.wins;

  return done;
}

double
mm_autoplay_get_margin (guint wins, guint n_games)
{
  double rate = (double) wins / n_games;
  double k = 1.96 * 1.96 / n_games;
  double centre = (rate + k / 2) / (1 + k);
  double half_width = sqrt (k * rate * (1 - rate) + k * k / 4) / (1 + k);

  return 100 * (fabs (centre - rate) + half_width);
}
