/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A candidate cell's score is the sum, over the numbers that it can show, of the number's chance
 * times the score of the resulting position. When the best few score nearly alike, they are scored
 * again one move deeper: wherever a number leaves few safe cells or none, the best next move is
 * found in the same way, with less effort at each depth. Scores at different depths can be compared
 * because each estimates the chance of a win.
 *
 * The scoring of a candidate stops as soon as it would be left out even if all its remaining
 * numbers turned out as well as they can, which at first is a value of 1. That saves work without
 * changing the choice. */

#include "mm-look-ahead.h"

#include "mm-vector.h"

#define MOST_BREADTH 24
#define DEPTH 3

/* The limits of the search at one depth. */
typedef struct
{
  int breadth;         /* how many cells are opened */
  int n_finalists;     /* how many of them are scored again, a move deeper, */
  double close_call;   /* if they come within this share of the best */
  double least_chance; /* a less likely number is not followed */
} Effort;

static const Effort efforts[DEPTH] = {
  { MOST_BREADTH, 8, 0.95, 0.02 },
  { 8, 1, 1, 0.1 },
  { 4, 1, 1 },
};

/* Cells with fewer unknown neighbours are likelier to settle them, and are tried sooner. */
#define NEIGHBOR_PENALTY 0.012

#define DISCOUNT_WEIGHT 0.8

/* The weight of the deeper score, and the factors that bring it to the scale of MmPositionScore, by
 * the number of safe cells. */
#define DEPTH_WEIGHT 0.8
static const double depth_scales[] = { 1.025, 1.03, 1 };

/* The most that a position can be worth when it is scored a move deeper. */
#define HIGHEST_VALUE (1 - DEPTH_WEIGHT + DEPTH_WEIGHT * MAX (depth_scales[0], depth_scales[1]))

/* Scores this close are a tie, whatever the rounding. */
#define TIE (1 + 1e-9)

typedef struct
{
  int cell;
  int n_to_revisit; /* its outcomes up to the last one that a deeper score follows */
  double bonus;     /* a factor for the cell's fifty-fifty discount */
  double score;
  double headroom; /* the most that scoring a move deeper can add */
} Candidate;

/* The best candidates so far, in order of score. */
typedef struct
{
  int limit;
  int len;
  Candidate items[MOST_BREADTH];
} Shortlist;

struct _MmLookAhead
{
  /* The positions after each move of the sequence that is being searched. */
  MmOdds *odds[DEPTH - 1];
  MmWhatIf *what_ifs[DEPTH - 1];

  MM_VECTOR (guint8) remote; /* by cell; see find_remote_cells() */
};

/* One position of that sequence. */
typedef struct
{
  int depth;
  const MmOdds *odds;
  MmWhatIf *what_if;
} Stage;

static Candidate find_best (MmLookAhead *self, const Stage *stage, const double *discounts);

static void
shortlist_offer (Shortlist *list, Candidate candidate)
{
  int place = list->len;

  list->len = MIN (list->len + 1, list->limit);
  for (; place > 0 && candidate.score > list->items[place - 1].score * TIE; place--)
    if (place < list->limit)
      list->items[place] = list->items[place - 1];

  if (place < list->limit)
    list->items[place] = candidate;
}

/* Returns for each cell whether it is remote: it has no discount, and neither it nor any of its
 * neighbours is on the frontier. Such cells differ only in how many neighbours they have. */
static const guint8 *
find_remote_cells (MmLookAhead *self, const MmOdds *odds, const double *discounts)
{
  const MmCountingGrid *grid = mm_odds_get_grid (odds);
  guint8 *remote = memset (mm_vector_reset (&self->remote, grid->n_cells), TRUE, grid->n_cells);
  int stride = grid->stride;

  for (int i = 0; i < mm_odds_get_n_components (odds); i++)
    {
      MmComponent component = mm_odds_get_component (odds, i);

      for (int j = 0; j < component.n_cells; j++)
        for (int y = -1; y <= 1; y++)
          memset (&remote[component.cells[j] + y * stride - 1], FALSE, 3);
    }

  for (int cell = 0; discounts != NULL && cell < grid->n_cells; cell++)
    remote[cell] &= discounts[cell] == 0;

  return remote;
}

/* Fills @list with the best cells by risk and number of neighbours. Of the remote cells, only the
 * first with each number of neighbours is offered. @discounts may be NULL. */
static void
choose_candidates (MmLookAhead *self, const MmOdds *odds, const double *discounts, Shortlist *list)
{
  const MmCountingCell *cells = mm_odds_get_grid (odds)->cells;
  int n_cells = mm_odds_get_grid (odds)->n_cells;
  const guint8 *remote = find_remote_cells (self, odds, discounts);
  guint8 offered[9] = { 0 };

  for (int cell = 0; cell < n_cells; cell++)
    {
      int n_neighbors = mm_mask_sizes[cells[cell].unknown];
      double discount;
      double safety;
      double score;

      if ((remote[cell] & offered[n_neighbors]) || cells[cell].kind != MM_COUNTING_UNKNOWN ||
          n_neighbors == 0)
        continue;

      offered[n_neighbors] |= remote[cell];
      discount = discounts != NULL ? DISCOUNT_WEIGHT * discounts[cell] : 0;
      safety = 1 - mm_odds_get_risk (odds, cell);
      score = (safety + discount) * (1 - NEIGHBOR_PENALTY * n_neighbors);
      if (safety > 0 && (list->len < list->limit || score > list->items[list->len - 1].score))
        shortlist_offer (list, (Candidate){ cell, .bonus = 1 + discount / safety, .score = score });
    }
}

/* Tells whether a deeper score follows @outcome, which has this @score, to the next move. */
static gboolean
is_followed (const Stage *stage, const MmOutcome *outcome, MmPositionScore score)
{
  return score.n_safe < (int) G_N_ELEMENTS (depth_scales) &&
         outcome->chance >= efforts[stage->depth].least_chance;
}

/* Returns what is added to the value of a position with this @score if its best move scores
 * @best. */
static double
get_deeper_gain (MmPositionScore score, double best)
{
  return DEPTH_WEIGHT * (depth_scales[score.n_safe] * best - score.value);
}

/* Returns the most that following @outcome can add to the score of its cell, before the bonus. */
static double
get_headroom (const MmOutcome *outcome, MmPositionScore score)
{
  return outcome->chance * get_deeper_gain (score, HIGHEST_VALUE * score.safety);
}

/* Scores @candidate, and offers it to @list unless it can show only one number, the budget is spent
 * or it cannot reach @least_score. */
static void
score_candidate (const Stage *stage, Candidate candidate, double least_score, Shortlist *list)
{
  const MmCountingGrid *grid = mm_odds_get_grid (stage->odds);
  double chance_left = 1 - mm_odds_get_risk (stage->odds, candidate.cell);
  gboolean is_hopeless = FALSE;
  const MmOutcome *outcome;
  int n_outcomes = 0;
  double sum = 0;

  if (!mm_what_if_open (stage->what_if, candidate.cell))
    return;

  while (!is_hopeless && (outcome = mm_what_if_next (stage->what_if)) != NULL)
    {
      MmPositionScore score = mm_position_score_evaluate (grid, outcome);

      n_outcomes++;
      sum += outcome->chance * score.value;
      chance_left -= outcome->chance;
      is_hopeless = candidate.bonus * (sum + chance_left) * TIE < least_score;

      if (is_followed (stage, outcome, score))
        {
          candidate.headroom += get_headroom (outcome, score);
          candidate.n_to_revisit = n_outcomes;
        }
    }
  mm_what_if_close (stage->what_if);

  candidate.score = candidate.bonus * sum;
  if (n_outcomes > 1 && !is_hopeless)
    shortlist_offer (list, candidate);
}

/* Returns what the best next move adds to the @score of the current outcome at @stage. */
static double
follow_outcome (MmLookAhead *self, const Stage *stage, MmPositionScore score)
{
  Stage next = { stage->depth + 1, self->odds[stage->depth], self->what_ifs[stage->depth] };
  Candidate best;

  if (!mm_what_if_follow (stage->what_if, next.what_if, self->odds[stage->depth]))
    return 0;

  best = find_best (self, &next, NULL);

  return best.cell != 0 ? get_deeper_gain (score, best.score) : 0;
}

/* Scores @finalist a move deeper for as long as it can still beat @winner, and offers it there. It
 * does nothing once the budget is spent. */
static void
score_finalist (MmLookAhead *self, const Stage *stage, Candidate finalist, Shortlist *winner)
{
  const MmCountingGrid *grid = mm_odds_get_grid (stage->odds);

  if (!mm_what_if_open (stage->what_if, finalist.cell))
    return;

  for (int i = 0; i < finalist.n_to_revisit; i++)
    {
      const MmOutcome *outcome;
      MmPositionScore score;

      if (finalist.score + finalist.bonus * finalist.headroom < winner->items[0].score)
        break;

      outcome = mm_what_if_next (stage->what_if);
      score = mm_position_score_evaluate (grid, outcome);
      if (is_followed (stage, outcome, score))
        {
          finalist.headroom -= get_headroom (outcome, score);
          finalist.score += finalist.bonus * outcome->chance * follow_outcome (self, stage, score);
        }
    }
  mm_what_if_close (stage->what_if);

  shortlist_offer (winner, finalist);
}

static void
find_finalists (MmLookAhead *self,
                const Stage *stage,
                const double *discounts,
                Shortlist *finalists)
{
  const Effort *effort = &efforts[stage->depth];
  Shortlist candidates = { effort->breadth };

  choose_candidates (self, stage->odds, discounts, &candidates);

  for (int i = 0; i < candidates.len; i++)
    {
      Candidate candidate = candidates.items[i];
      double ceiling = candidate.bonus * (1 - mm_odds_get_risk (stage->odds, candidate.cell));
      double best = finalists->items[0].score;

      if (finalists->len == 0 || ceiling > best)
        score_candidate (stage, candidate, effort->close_call * best, finalists);
    }

  while (finalists->len > 1 && finalists->items[finalists->len - 1].score <
                                   effort->close_call * finalists->items[0].score)
    finalists->len--;
}

/* Returns the best move at @stage; its cell is 0 if there is none. */
static Candidate
find_best (MmLookAhead *self, const Stage *stage, const double *discounts)
{
  Shortlist finalists = { efforts[stage->depth].n_finalists };
  Shortlist winner = { 1 };

  find_finalists (self, stage, discounts, &finalists);

  /* A single finalist at the top needs no deeper score. Lower down, the caller uses the score. */
  if (stage->depth == DEPTH - 1 || (stage->depth == 0 && finalists.len == 1))
    return finalists.items[0];

  for (int i = 0; i < finalists.len; i++)
    score_finalist (self, stage, finalists.items[i], &winner);

  return winner.len > 0 ? winner.items[0] : finalists.items[0];
}

MmLookAhead *
mm_look_ahead_new (void)
{
  MmLookAhead *self = g_new0 (MmLookAhead, 1);

  for (int i = 0; i < DEPTH - 1; i++)
    {
      self->odds[i] = mm_odds_new ();
      self->what_ifs[i] = mm_what_if_new ();
    }

  return self;
}

void
mm_look_ahead_free (MmLookAhead *self)
{
  for (int i = 0; i < DEPTH - 1; i++)
    {
      mm_odds_free (self->odds[i]);
      mm_what_if_free (self->what_ifs[i]);
    }

  g_free (self->remote.data);
  g_free (self);
}

int
mm_look_ahead_choose (MmLookAhead *self,
                      MmWhatIf *what_if,
                      const MmOdds *odds,
                      const double *discounts)
{
  Stage stage = { 0, odds, what_if };

  return find_best (self, &stage, discounts).cell;
}
