/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A candidate cell's score is the sum, over the numbers that it can show, of the number's chance
 * times the score of the resulting position. When the best few score nearly alike, they are scored
 * again one move deeper: wherever a number leaves few safe cells or none, the best next move is
 * found in the same way, with less effort at each depth. Scores at different depths can be compared
 * because each estimates the chance of a win. */

#include "mm-look-ahead.h"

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
  { 4, 1 },
};

/* Cells with fewer unknown neighbours are likelier to settle them, and are tried sooner. */
#define NEIGHBOR_PENALTY 0.012

#define DISCOUNT_WEIGHT 0.8

/* The weight of the deeper score, and the factors that bring it to the scale of MmPositionScore, by
 * the number of safe cells. */
#define DEPTH_WEIGHT 0.8
static const double depth_scales[] = { 1.025, 1.03, 1 };

/* Scores this close are a tie, whatever the rounding. */
#define TIE (1 + 1e-9)

typedef struct
{
  int cell;
  double bonus; /* a factor for the cell's fifty-fifty discount */
  double score;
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

/* Tells whether neither @cell nor any of its neighbours touches a constraint. Such cells differ
 * only in how many neighbours they have. */
static gboolean
is_remote (const MmCountingGrid *grid, int cell)
{
  if (grid->cells[cell].constraints != 0)
    return FALSE;

  MM_COUNTING_GRID_FOREACH (neighbor, grid, cell, grid->cells[cell].unknown)
    if (grid->cells[neighbor].constraints != 0)
      return FALSE;

  return TRUE;
}

/* Fills @list with the best cells by risk and number of neighbours. @discounts may be NULL. */
static void
choose_candidates (const MmOdds *odds, const double *discounts, Shortlist *list)
{
  const MmCountingGrid *grid = mm_odds_get_grid (odds);
  guint remote_kinds = 0;

  for (int cell = 0; cell < grid->n_cells; cell++)
    {
      double discount = discounts != NULL ? DISCOUNT_WEIGHT * discounts[cell] : 0;
      int n_neighbors;
      double safety;
      double score;

      if (grid->cells[cell].kind != MM_COUNTING_UNKNOWN || grid->cells[cell].unknown == 0)
        continue;

      n_neighbors = mm_mask_sizes[grid->cells[cell].unknown];
      safety = 1 - mm_odds_get_risk (odds, cell);
      score = (safety + discount) * (1 - NEIGHBOR_PENALTY * n_neighbors);
      if (safety == 0 || (list->len == list->limit && score <= list->items[list->len - 1].score))
        continue;

      if (discount == 0 && is_remote (grid, cell))
        {
          if (remote_kinds >> n_neighbors & 1)
            continue;
          remote_kinds |= 1U << n_neighbors;
        }

      shortlist_offer (list, (Candidate){ cell, 1 + discount / safety, score });
    }
}

/* Returns the value of the current @outcome at @stage, by the best move that follows it. */
static double
evaluate_deeply (MmLookAhead *self, const Stage *stage, const MmOutcome *outcome)
{
  MmPositionScore score = mm_position_score_evaluate (mm_odds_get_grid (stage->odds), outcome);
  Stage next = { stage->depth + 1, self->odds[stage->depth], self->what_ifs[stage->depth] };
  Candidate best;

  if (score.n_safe >= (int) G_N_ELEMENTS (depth_scales) ||
      outcome->chance < efforts[stage->depth].least_chance ||
      !mm_what_if_follow (stage->what_if, next.what_if, self->odds[stage->depth]))
    return score.value;

  best = find_best (self, &next, NULL);
  if (best.cell == 0)
    return score.value;

  return (1 - DEPTH_WEIGHT) * score.value + DEPTH_WEIGHT * depth_scales[score.n_safe] * best.score;
}

/* Scores @candidate, and offers it to @list unless it can show only one number or the budget is
 * spent. */
static void
score_candidate (MmLookAhead *self,
                 const Stage *stage,
                 Candidate candidate,
                 gboolean deeply,
                 Shortlist *list)
{
  const MmOutcome *outcome;
  int n_outcomes = 0;
  double sum = 0;

  if (!mm_what_if_open (stage->what_if, candidate.cell))
    return;

  for (; (outcome = mm_what_if_next (stage->what_if)) != NULL; n_outcomes++)
    sum += outcome->chance *
           (deeply ? evaluate_deeply (self, stage, outcome)
                   : mm_position_score_evaluate (mm_odds_get_grid (stage->odds), outcome).value);
  mm_what_if_close (stage->what_if);

  candidate.score = candidate.bonus * sum;
  if (n_outcomes > 1)
    shortlist_offer (list, candidate);
}

static void
find_finalists (MmLookAhead *self,
                const Stage *stage,
                const double *discounts,
                Shortlist *finalists)
{
  const Effort *effort = &efforts[stage->depth];
  Shortlist candidates = { effort->breadth };

  choose_candidates (stage->odds, discounts, &candidates);

  for (int i = 0; i < candidates.len; i++)
    {
      Candidate candidate = candidates.items[i];
      double ceiling = candidate.bonus * (1 - mm_odds_get_risk (stage->odds, candidate.cell));

      if (finalists->len == 0 || ceiling > finalists->items[0].score)
        score_candidate (self, stage, candidate, FALSE, finalists);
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
    score_candidate (self, stage, finalists.items[i], TRUE, &winner);

  return winner.len > 0 ? winner.items[0] : finalists.items[0];
}

MmLookAhead *
mm_look_ahead_new (void)
{
  MmLookAhead *self = g_new (MmLookAhead, 1);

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
