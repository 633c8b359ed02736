/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Some shapes come up once in thousands of games, so a drill is built round its shape instead. The
 * shape is put on a board with random mines. The cells on its open side are opened, and play goes
 * on by single numbers as far as it can.
 *
 * The result usually has flaws, such as a neighbouring number that gives the shape's cells away. A
 * local search then draws a cell near a flaw again, and keeps the change unless it makes things
 * worse. If flaws are left after a fixed number of steps, it starts over. Another pair of numbers
 * that proves something is a minor flaw if the shape is no harder than a pair, and each new start
 * tolerates more of those. */

#include "mm-drill-private.h"

#include <string.h>

#include "mm-deducer.h"
#include "mm-hint-finder.h"
#include "mm-prover.h"

#define N_CELLS (MM_DRILL_SIDE * MM_DRILL_SIDE)
#define N_PLACES ((MM_DRILL_SIDE + 4) * (MM_DRILL_SIDE + 4)) /* of the deduction grid */
#define MAX_STEPS 500
#define MAX_FLAWS 32 /* that are remembered */
#define MINOR_FLAW 1
#define MAJOR_FLAW 8

/* The chances of a mine, in percent. An area that a game has opened holds fewer than the rest. */
#define OPEN_SIDE_DENSITY 10
#define COVERED_SIDE_DENSITY 19
#define REDRAWN_DENSITY 25

typedef enum
{
  OFF_BOARD,
  COVERED,
  MINE,
  OPEN, /* from the start; a covered cell may still be opened by play */
} Content;

/* The part that the search changes, and takes back. */
typedef struct
{
  guint8 contents[N_PLACES];
  int flaws[MAX_FLAWS]; /* the places of numbers */
  int n_flaws;
  int cost;
} Draft;

typedef struct
{
  MmRandom *random;
  MmDeductionGrid *grid;
  int places[N_CELLS];      /* of the board's cells */
  gboolean needs_safe_cell; /* beyond the shape, which has none */
  gboolean reduced;         /* whether a known mine should touch a number of the shape */

  MmShapeMatch match;
  int numbers[MM_SHAPE_MAX_NUMBERS]; /* their places */
  char symbols[N_PLACES];
  guint8 beside_number[N_PLACES];
  guint8 on_open_side[N_PLACES];

  Draft draft;
} Planter;

static gboolean
roll (Planter *self, guint percent)
{
  return mm_random_below (self->random, 100) < percent;
}

/* Counts the mines among the neighbours of @place that are in @mask. */
static int
count_mines (const Planter *self, int place, guint mask)
{
  int count = 0;

  while (mask != 0)
    count +=
        self->draft.contents[mm_deduction_grid_take_neighbor (self->grid, place, &mask)] == MINE;

  return count;
}

/* Gives the squared distance from each cell to the nearest one that is in @is_source. */
static void
measure_distances (const guint8 is_source[N_CELLS], int distances[N_CELLS])
{
  for (int index = 0; index < N_CELLS; index++)
    distances[index] = 2 * N_CELLS;

  for (int source = 0; source < N_CELLS; source++)
    for (int y = 0; y < MM_DRILL_SIDE && is_source[source]; y++)
      for (int x = 0; x < MM_DRILL_SIDE; x++)
        {
          MmCell step = { x - source % MM_DRILL_SIDE, y - source / MM_DRILL_SIDE };
          int *distance = &distances[y * MM_DRILL_SIDE + x];

          *distance = MIN (*distance, step.x * step.x + step.y * step.y);
        }
}

/* A cell is on the open side if the nearest cell round the shape's numbers is an open one. Away
 * from the shape, the open side is favoured. Returns how many cells it has. */
static int
divide_sides (Planter *self)
{
  guint8 is_covered[N_CELLS];
  guint8 is_open[N_CELLS];
  int to_covered[N_CELLS];
  int to_open[N_CELLS];
  int count = 0;

  for (int i = 0; i < N_CELLS; i++)
    {
      is_covered[i] = mm_shape_symbol_is_covered (self->symbols[self->places[i]]);
      is_open[i] = self->beside_number[self->places[i]] && !is_covered[i];
    }

  measure_distances (is_covered, to_covered);
  measure_distances (is_open, to_open);
  for (int i = 0; i < N_CELLS; i++)
    {
      self->on_open_side[self->places[i]] =
          to_open[i] < to_covered[i] || (to_covered[i] >= 4 && 2 * to_open[i] <= 3 * to_covered[i]);
      count += self->on_open_side[self->places[i]];
    }

  return count;
}

static void
place_shape (Planter *self)
{
  const MmShape *shape = self->match.shape;

  self->match.origin.x = (int) mm_random_below (self->random, MM_DRILL_SIDE - shape->width + 1);
  self->match.origin.y = (int) mm_random_below (self->random, MM_DRILL_SIDE - shape->height + 1);
  for (int i = 0; i < N_CELLS; i++)
    self->symbols[self->places[i]] =
        mm_shape_match_get_symbol (&self->match, (MmCell){ i % MM_DRILL_SIDE, i / MM_DRILL_SIDE });

  memset (self->beside_number, FALSE, N_PLACES);
  for (int i = 0; i < shape->n_numbers; i++)
    {
      self->numbers[i] = mm_deduction_grid_get_place (
          self->grid, mm_shape_match_locate (&self->match, shape->numbers[i].cell));
      self->beside_number[self->numbers[i]] = TRUE;
      for (int direction = 0; direction < 8; direction++)
        self->beside_number[self->numbers[i] + self->grid->offsets[direction]] = TRUE;
    }
}

/* Draws the cells marked `?` until the shape's numbers are right. */
static void
draw_undecided_cells (Planter *self)
{
  const MmShape *shape = self->match.shape;
  int undecided[N_CELLS];
  int count = 0;

  for (int i = 0; i < N_CELLS; i++)
    if (self->symbols[self->places[i]] == '?')
      undecided[count++] = self->places[i];

  for (gboolean fits = FALSE; !fits;)
    {
      for (int i = 0; i < count; i++)
        self->draft.contents[undecided[i]] = roll (self, 50) ? MINE : COVERED;

      fits = TRUE;
      for (int i = 0; fits && i < shape->n_numbers; i++)
        fits = count_mines (self, self->numbers[i], shape->numbers[i].covered) ==
               shape->numbers[i].needed;
    }
}

/* Returns a new content for the cell at @place, which is not one of the shape's own. */
static Content
draw_content (Planter *self, int place, guint density)
{
  if (roll (self, density) && (self->reduced || !self->beside_number[place]))
    return MINE;

  return self->on_open_side[place] ? OPEN : COVERED;
}

static void
start_over (Planter *self)
{
  do
    place_shape (self);
  while (divide_sides (self) < MM_DRILL_MIN_OPEN * 3 / 2);

  for (int i = 0; i < N_CELLS; i++)
    {
      int place = self->places[i];
      gboolean open = self->on_open_side[place];

      if (self->symbols[place] == '.')
        self->draft.contents[place] =
            draw_content (self, place, open ? OPEN_SIDE_DENSITY : COVERED_SIDE_DENSITY);
      else
        self->draft.contents[place] = self->symbols[place] == '*' ? MINE : open ? OPEN : COVERED;
    }

  draw_undecided_cells (self);
}

static void
open_place (Planter *self, int place)
{
  mm_deduction_grid_open (self->grid, place, count_mines (self, place, 0xff));
}

/* Opens the open side, and plays all that single numbers prove outside the shape. */
static void
play_single_numbers (Planter *self)
{
  MmDeductionGrid *grid = self->grid;

  mm_deduction_grid_reset (grid);
  for (int i = 0; i < N_CELLS; i++)
    if (self->draft.contents[self->places[i]] == OPEN)
      open_place (self, self->places[i]);

  for (int number; (number = mm_deduction_grid_dequeue (grid, MM_GRADE_EASY)) != 0;)
    {
      MmFinding finding = mm_deduction_cell_deduce (&grid->cells[number]);

      for (guint mask = finding.safe | finding.mines; mask != 0;)
        {
          int place = mm_deduction_grid_take_neighbor (grid, number, &mask);

          if (self->symbols[place] == '.' && finding.mines != 0)
            mm_deduction_grid_decide (grid, place, TRUE);
          else if (self->symbols[place] == '.')
            open_place (self, place);
        }
    }
}

static void
add_flaw (Planter *self, int number, int cost)
{
  if (self->draft.n_flaws < MAX_FLAWS)
    self->draft.flaws[self->draft.n_flaws++] = number;
  self->draft.cost += cost;
}

/* Adds a flaw if @number proves anything, alone or with another, that is not the shape's doing. */
static void
check_number (Planter *self, int number)
{
  gboolean is_hard = mm_pattern_get_grade (self->match.shape->pattern) == MM_GRADE_HARD;
  MmFinding own = mm_deduction_cell_deduce (&self->grid->cells[number]);
  MmFinding other;

  if (own.safe != 0 || own.mines != 0)
    {
      add_flaw (self, number, MAJOR_FLAW);
      return;
    }

  /* The partners are in reading order, so the second half meets each pair once. */
  for (int i = MM_DEDUCTION_GRID_N_PARTNERS / 2; i < MM_DEDUCTION_GRID_N_PARTNERS; i++)
    {
      int partner = mm_deduction_grid_get_partner (self->grid, number, i);

      if (mm_deduction_cell_is_constraint (&self->grid->cells[partner]) &&
          (self->symbols[number] == '.' || self->symbols[partner] == '.') &&
          mm_deduction_grid_compare (self->grid, number, i, &own, &other))
        add_flaw (self, roll (self, 50) ? number : partner, is_hard ? MAJOR_FLAW : MINOR_FLAW);
    }
}

/* Tells whether the shape's mines leave @number with safe cells. */
static gboolean
is_finished_by_shape (const Planter *self, int number)
{
  const MmDeductionCell *entry = &self->grid->cells[number];
  int n_mines = 0;

  for (guint mask = entry->unknown; mask != 0;)
    n_mines += self->symbols[mm_deduction_grid_take_neighbor (self->grid, number, &mask)] == '*';

  return n_mines == entry->needed && n_mines < mm_mask_sizes[entry->unknown];
}

static void
find_flaws (Planter *self)
{
  const MmDeductionCell *cells = self->grid->cells;
  const MmShape *shape = self->match.shape;
  gboolean lacks_safe_cell = self->needs_safe_cell;
  gboolean reduced = FALSE;

  play_single_numbers (self);
  self->draft.n_flaws = 0;
  self->draft.cost = 0;
  for (int i = 0; i < shape->n_numbers; i++)
    {
      reduced |= count_mines (self, self->numbers[i], 0xff) > shape->numbers[i].needed;
      if (cells[self->numbers[i]].unknown != shape->numbers[i].covered)
        add_flaw (self, self->numbers[i], MAJOR_FLAW);
    }

  for (int i = 0; i < N_CELLS; i++)
    if (mm_deduction_cell_is_constraint (&cells[self->places[i]]))
      {
        check_number (self, self->places[i]);
        lacks_safe_cell = lacks_safe_cell && !is_finished_by_shape (self, self->places[i]);
      }

  if (reduced != self->reduced)
    add_flaw (self, self->numbers[0], MINOR_FLAW);
  if (lacks_safe_cell)
    add_flaw (self, self->numbers[1], MAJOR_FLAW);
}

/* Draws a cell near a flaw again. Returns FALSE if that changed nothing. */
static gboolean
change_cell (Planter *self)
{
  int place = self->draft.flaws[mm_random_below (self->random, self->draft.n_flaws)];
  Content before;

  for (int n_steps = roll (self, 50) ? 1 : 2; n_steps > 0; n_steps--)
    place += self->grid->offsets[mm_random_below (self->random, 8)];

  before = self->draft.contents[place];
  if (self->symbols[place] == '?')
    draw_undecided_cells (self);
  else if (self->symbols[place] == '.' && !self->beside_number[place] && roll (self, 20))
    self->draft.contents[place] = COVERED;
  else if (self->symbols[place] == '.')
    self->draft.contents[place] = draw_content (self, place, REDRAWN_DENSITY);

  return self->draft.contents[place] != before;
}

static void
remove_flaws (Planter *self)
{
  find_flaws (self);
  for (int step = 0; step < MAX_STEPS && self->draft.cost > 0; step++)
    {
      Draft before = self->draft;

      if (change_cell (self))
        find_flaws (self);
      else
        self->draft = before;
      if (self->draft.cost > before.cost)
        self->draft = before;
    }
}

/* Tells whether a chain of fewer than @n_numbers numbers decides a cell. */
static gboolean
has_shorter_chain (const MmPosition *position, int n_numbers)
{
  g_autoptr (MmDeductionGrid) certain = mm_deduction_grid_new_for_position (position);
  g_autoptr (MmDeductionGrid) shown = mm_deduction_grid_new_for_position (position);
  g_autoptr (MmDeducer) deducer = mm_deducer_new (certain);
  g_autoptr (MmProver) prover = mm_prover_new (shown);

  mm_deducer_find_all (deducer, NULL, NULL);
  for (int place = 0; place < shown->n_places; place++)
    if (shown->cells[place].state != certain->cells[place].state)
      {
        g_autoptr (GArray) proof =
            mm_prover_prove (prover, place, certain->cells[place].state == MM_DEDUCTION_MINE);

        if (proof != NULL && (int) proof->len < n_numbers)
          return TRUE;
      }

  return FALSE;
}

/* Makes the draft the drill, unless it is too bare or a hint would name another pattern. The search
 * has ruled out proofs by one number, and by two for a hard shape. */
static gboolean
finish (Planter *self, MmDrill *drill)
{
  int n_numbers = self->match.shape->n_numbers;
  g_autoptr (MmLayout) layout = NULL;
  g_autoptr (MmPosition) position = NULL;
  g_autoptr (MmHint) hint = NULL;
  guint8 mines[N_CELLS];
  int n_open = 0;

  play_single_numbers (self);
  for (int i = 0; i < N_CELLS; i++)
    {
      mines[i] = self->draft.contents[self->places[i]] == MINE;
      n_open += self->grid->cells[self->places[i]].state == MM_DEDUCTION_OPEN;
    }
  if (n_open < MM_DRILL_MIN_OPEN)
    return FALSE;

  layout = mm_layout_new (MM_DRILL_SIDE, MM_DRILL_SIDE, mines, MM_NO_CELL);
  position = mm_drill_read_position (self->grid, layout);
  hint = mm_hint_find_simplest (position, NULL, NULL);
  if (hint->pattern != drill->pattern ||
      !mm_shape_symbol_is_decided (mm_shape_match_get_symbol (&self->match, hint->cell)) ||
      (hint->grade == MM_GRADE_HARD && n_numbers > 3 && has_shorter_chain (position, n_numbers)))
    return FALSE;

  drill->layout = g_steal_pointer (&layout);
  drill->position = g_steal_pointer (&position);
  drill->match = self->match;
  return TRUE;
}

void
mm_drill_plant (MmDrill *drill, gboolean needs_safe_cell, MmRandom *random)
{
  g_autoptr (MmDeductionGrid) grid =
      mm_deduction_grid_new ((MmBoardSize){ MM_DRILL_SIDE, MM_DRILL_SIDE, 0 });
  Planter self = { .random = random, .grid = grid };

  g_assert (grid->n_places <= N_PLACES);
  for (int i = 0; i < N_CELLS; i++)
    self.places[i] =
        mm_deduction_grid_get_place (grid, (MmCell){ i % MM_DRILL_SIDE, i / MM_DRILL_SIDE });

  self.match.shape =
      mm_shape_get (drill->pattern, (int) mm_random_below (random, MM_SHAPE_N_ORIENTATIONS));
  self.needs_safe_cell =
      needs_safe_cell && strchr (mm_pattern_get_rows (drill->pattern), 's') == NULL;
  self.reduced = self.needs_safe_cell || roll (&self, 50);
  for (int attempt = 0;; attempt++)
    {
      start_over (&self);
      remove_flaws (&self);
      if (self.draft.cost <= MIN (attempt, MAJOR_FLAW - 1) && finish (&self, drill))
        return;
    }
}
