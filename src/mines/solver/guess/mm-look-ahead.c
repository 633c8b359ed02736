/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each promising cell is opened in thought, and scores the outlook after each number that it can
 * show, times the chance of that number. When the best few score nearly alike, they are scored
 * again a move deeper: wherever a number leaves few safe cells or none, the best next move is
 * found in the same way, with less effort at each depth. Scores at different depths can be compared
 * because each estimates the same thing, the chance of a win. */

#include "mm-look-ahead.h"

#include "mm-position-score.h"

#define MOST_BREADTH 24
#define DEPTH 3

/* How hard each move of a line is looked at. */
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
#define CROWDING 0.012

#define STAKE_WEIGHT 0.8

/* The weight of the deeper score, and by the number of safe cells, the factor that brings it to the
 * outlook's scale. */
#define DEPTH_WEIGHT 0.8
static const double depth_scales[] = { 1.025, 1.03, 1 };

/* Scores this close are a tie, whatever the rounding. */
#define TIE (1 + 1e-9)

typedef struct
{
  int site;
  double bonus; /* a factor, for the coin tosses that it forestalls */
  double score;
} Candidate;

/* The best few, best first. */
typedef struct
{
  int limit;
  int len;
  Candidate items[MOST_BREADTH];
} Shortlist;

struct _MmLookAhead
{
  /* The positions after each move of the line that is being followed. */
  MmOdds *odds[DEPTH - 1];
  MmWhatIf *what_ifs[DEPTH - 1];
};

/* A position of that line. */
typedef struct
{
  int depth;
  const MmOdds *odds;
  MmWhatIf *what_if;
} Stage;

static Candidate find_best (MmLookAhead *self, const Stage *stage, const double *stakes);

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

/* Tells whether neither @site nor any of its neighbours touches a clue. Such sites differ only in
 * how many neighbours they have. */
static gboolean
is_remote (const MmCountingGrid *terrain, int site)
{
  if (terrain->sites[site].clues != 0)
    return FALSE;

  MM_COUNTING_GRID_FOREACH (neighbor, terrain, site, terrain->sites[site].unknown)
    if (terrain->sites[neighbor].clues != 0)
      return FALSE;

  return TRUE;
}

/* Fills @list with the sites that look best at a glance. @stakes may be NULL. */
static void
nominate (const MmOdds *odds, const double *stakes, Shortlist *list)
{
  const MmCountingGrid *terrain = &odds->terrain;
  guint remote_kinds = 0;

  for (int site = 0; site < terrain->n_sites; site++)
    {
      double stake = stakes != NULL ? STAKE_WEIGHT * stakes[site] : 0;
      int n_neighbors;
      double safety;
      double score;

      if (terrain->sites[site].kind != MM_SITE_UNKNOWN || terrain->sites[site].unknown == 0)
        continue;

      n_neighbors = mm_counting_grid_count (terrain->sites[site].unknown);
      safety = 1 - mm_odds_get_risk (odds, site);
      score = (safety + stake) * (1 - CROWDING * n_neighbors);
      if (safety == 0 || (list->len == list->limit && score <= list->items[list->len - 1].score))
        continue;

      if (stake == 0 && is_remote (terrain, site))
        {
          if (remote_kinds >> n_neighbors & 1)
            continue;
          remote_kinds |= 1U << n_neighbors;
        }

      shortlist_offer (list, (Candidate){ site, 1 + stake / safety, score });
    }
}

/* Returns the value of the current @outcome at @stage, by the best move that follows it. */
static double
judge_deeply (MmLookAhead *self, const Stage *stage, const MmOutcome *outcome)
{
  MmPositionScore outlook = mm_position_score_judge (&stage->odds->terrain, outcome);
  Stage next = { stage->depth + 1, self->odds[stage->depth], self->what_ifs[stage->depth] };
  Candidate best;

  if (outlook.n_safe >= (int) G_N_ELEMENTS (depth_scales) ||
      outcome->chance < efforts[stage->depth].least_chance ||
      !mm_what_if_follow (stage->what_if, next.what_if, self->odds[stage->depth]))
    return outlook.value;

  best = find_best (self, &next, NULL);
  if (best.site == 0)
    return outlook.value;

  return (1 - DEPTH_WEIGHT) * outlook.value +
         DEPTH_WEIGHT * depth_scales[outlook.n_safe] * best.score;
}

/* Scores @candidate, and offers it to @list unless it can show only one number or the budget is
 * spent. */
static void
weigh (MmLookAhead *self, const Stage *stage, Candidate candidate, gboolean deeply, Shortlist *list)
{
  const MmOutcome *outcome;
  int n_outcomes = 0;
  double sum = 0;

  if (!mm_what_if_open (stage->what_if, candidate.site))
    return;

  for (; (outcome = mm_what_if_next (stage->what_if)) != NULL; n_outcomes++)
    sum +=
        outcome->chance * (deeply ? judge_deeply (self, stage, outcome)
                                  : mm_position_score_judge (&stage->odds->terrain, outcome).value);
  mm_what_if_close (stage->what_if);

  candidate.score = candidate.bonus * sum;
  if (n_outcomes > 1)
    shortlist_offer (list, candidate);
}

static void
find_finalists (MmLookAhead *self, const Stage *stage, const double *stakes, Shortlist *finalists)
{
  const Effort *effort = &efforts[stage->depth];
  Shortlist nominees = { effort->breadth };

  nominate (stage->odds, stakes, &nominees);

  for (int i = 0; i < nominees.len; i++)
    {
      Candidate candidate = nominees.items[i];
      double ceiling = candidate.bonus * (1 - mm_odds_get_risk (stage->odds, candidate.site));

      if (finalists->len == 0 || ceiling > finalists->items[0].score)
        weigh (self, stage, candidate, FALSE, finalists);
    }

  while (finalists->len > 1 && finalists->items[finalists->len - 1].score <
                                   effort->close_call * finalists->items[0].score)
    finalists->len--;
}

/* Returns the best move at @stage; its site is 0 if there is none. */
static Candidate
find_best (MmLookAhead *self, const Stage *stage, const double *stakes)
{
  Shortlist finalists = { efforts[stage->depth].n_finalists };
  Shortlist winner = { 1 };

  find_finalists (self, stage, stakes, &finalists);

  /* A move with no rival needs no score, but the moves that lead to it do. */
  if (stage->depth == DEPTH - 1 || (stage->depth == 0 && finalists.len == 1))
    return finalists.items[0];

  for (int i = 0; i < finalists.len; i++)
    weigh (self, stage, finalists.items[i], TRUE, &winner);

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
                      const double *stakes)
{
  Stage stage = { 0, odds, what_if };

  return find_best (self, &stage, stakes).site;
}
