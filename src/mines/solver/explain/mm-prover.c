/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A proof is a set of constraints that cannot all be satisfied if the cell has the opposite value
 * (an unsatisfiable core). Constraints are activated, nearest first, until they conflict, and the
 * set is then reduced until none can be removed.
 *
 * That set need not be the smallest. To find the smallest, take any satisfiable set and add as many
 * constraints as will fit. Those left over are a "correction set", and every proof contains one of
 * them. Correction sets are small, so few sets intersect them all, and each of those that is no
 * proof gives a new one. This search covers the 64 nearest numbers, within a work budget. */

#include "mm-prover.h"

#include "mm-layout-search.h"

#define MAX_NEARBY 512
#define MAX_EXACT 64 /* the bits of a Set */
#define EXACT_WORK 200000

/* A proof by the mine count is minimised only if it has at most this many numbers. */
#define MAX_COUNTED 128

typedef guint64 Set; /* of indices into the nearby numbers */

struct _MmProver
{
  MmDeductionGrid *grid;
  MmLayoutSearch *search;
  GArray *nearby;      /* places of numbers, nearest first */
  GArray *corrections; /* of Set */
  guint64 max_work;
};

static GArray *
new_places (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

static int
place_at (const GArray *places, guint index)
{
  return g_array_index (places, int, index);
}

static void
deactivate (MmProver *self, const GArray *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    mm_deduction_grid_set_active (self->grid, place_at (numbers, i), FALSE);
}

/* Activates the first @count of @numbers up to one that conflicts. Returns its index, or @count. */
static guint
activate (MmProver *self, const GArray *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    if (mm_layout_search_activate (self->search, place_at (numbers, i)) ==
        MM_LAYOUT_SEARCH_CONFLICT)
      return i;

  return count;
}

static void
add_numbers_round (MmProver *self, int place)
{
  for (int direction = 0; direction < 8; direction++)
    {
      int number = place + self->grid->offsets[direction];
      MmDeductionCell *entry = &self->grid->cells[number];

      if (entry->state == MM_DEDUCTION_OPEN && !entry->marked)
        {
          entry->marked = TRUE;
          g_array_append_val (self->nearby, number);
        }
    }
}

static void
list_nearby (MmProver *self, int place)
{
  MmDeductionGrid *grid = self->grid;

  g_array_set_size (self->nearby, 0);
  add_numbers_round (self, place);
  for (guint i = 0; i < self->nearby->len && self->nearby->len < MAX_NEARBY; i++)
    {
      int number = place_at (self->nearby, i);

      for (guint cells = grid->cells[number].unknown; cells != 0;)
        add_numbers_round (self, mm_deduction_grid_take_neighbor (grid, number, &cells));
    }

  for (guint i = 0; i < self->nearby->len; i++)
    grid->cells[place_at (self->nearby, i)].marked = FALSE;
}

/* Returns a proof with no number to spare, or NULL. The number at which a conflict shows is
 * needed; it is kept, and the search goes on among those before it. */
static GArray *
find_minimal_proof (MmProver *self)
{
  g_autoptr (GArray) proof = new_places ();
  guint n_left = self->nearby->len;

  for (;;)
    {
      gboolean proved = activate (self, proof, proof->len) < proof->len;
      guint culprit = proved ? 0 : activate (self, self->nearby, n_left);

      deactivate (self, proof, proof->len);
      deactivate (self, self->nearby, MIN (culprit + 1, n_left));
      if (proved)
        return g_steal_pointer (&proof);
      if (culprit == n_left)
        return NULL;

      g_array_append_val (proof, g_array_index (self->nearby, int, culprit));
      n_left = culprit;
    }
}

/* Returns the members of @set that would not fit. */
static Set
activate_set (MmProver *self, Set set)
{
  Set refused = 0;

  for (guint i = 0; i < MIN (self->nearby->len, MAX_EXACT); i++)
    if ((set >> i & 1) && mm_layout_search_activate (self->search, place_at (self->nearby, i)) ==
                              MM_LAYOUT_SEARCH_CONFLICT)
      refused |= (Set) 1 << i;

  return refused;
}

/* Gives a correction set that is disjoint from @chosen. Returns FALSE if @chosen is a proof. */
static gboolean
find_correction_set (MmProver *self, Set chosen, Set *correction)
{
  gboolean fits;

  for (guint i = 0; i < self->corrections->len; i++)
    {
      *correction = g_array_index (self->corrections, Set, i);
      if ((*correction & chosen) == 0)
        return TRUE;
    }

  fits = activate_set (self, chosen) == 0;
  if (fits)
    {
      *correction = activate_set (self, ~chosen);
      g_array_append_val (self->corrections, *correction);
    }

  deactivate (self, self->nearby, MIN (self->nearby->len, MAX_EXACT));
  return fits;
}

/* Returns a proof of at most @size numbers, or 0. */
static Set
find_proof_of_size (MmProver *self, guint size)
{
  struct
  {
    Set chosen;
    Set choices; /* for the next number, less those tried */
    Set banned;  /* the proofs with any of these have been ruled out */
  } levels[MAX_EXACT + 1] = { { 0 } };
  int depth = 0;

  find_correction_set (self, 0, &levels[0].choices);
  while (depth >= 0 && self->grid->work++ < self->max_work)
    {
      Set choice = levels[depth].choices & -levels[depth].choices;
      Set chosen = levels[depth].chosen | choice;
      Set correction;

      if (choice == 0)
        {
          depth--;
          continue;
        }

      levels[depth].choices ^= choice;
      levels[depth].banned |= choice;
      if (!find_correction_set (self, chosen, &correction))
        return chosen;
      if ((guint) depth + 1 == size)
        continue;

      depth++;
      levels[depth].chosen = chosen;
      levels[depth].banned = levels[depth - 1].banned;
      levels[depth].choices = correction & ~levels[depth].banned;
    }

  return 0;
}

/* Replaces @proof with the smallest, if there is a smaller one. */
static void
shrink (MmProver *self, GArray *proof)
{
  Set smaller = 0;

  g_array_set_size (self->corrections, 0);
  self->max_work = self->grid->work + EXACT_WORK;
  for (guint size = 1; smaller == 0 && size < MIN (proof->len, MAX_EXACT); size++)
    smaller = find_proof_of_size (self, size);

  if (smaller != 0)
    g_array_set_size (proof, 0);
  for (guint i = 0; i < MAX_EXACT; i++)
    if (smaller >> i & 1)
      g_array_append_val (proof, g_array_index (self->nearby, int, i));
}

/* Lists in @cells the unknown cells that touch one of @numbers that is active. */
static void
list_frontier (MmDeductionGrid *grid, const GArray *numbers, GArray *cells)
{
  g_array_set_size (cells, 0);
  for (guint i = 0; i < numbers->len; i++)
    for (guint mask = grid->cells[place_at (numbers, i)].unknown; mask != 0;)
      {
        int place = mm_deduction_grid_take_neighbor (grid, place_at (numbers, i), &mask);

        if (grid->cells[place].numbers != 0 && !grid->cells[place].marked)
          {
            grid->cells[place].marked = TRUE;
            g_array_append_val (cells, place);
          }
      }

  for (guint i = 0; i < cells->len; i++)
    grid->cells[place_at (cells, i)].marked = FALSE;
}

/* Tells whether @numbers and the mine count are proved not to fit together. */
static gboolean
conflicts_with_count (MmProver *self, const GArray *numbers)
{
  MmDeductionGrid *grid = self->grid;
  g_autoptr (GArray) cells = new_places ();
  gboolean conflicts = activate (self, numbers, numbers->len) < numbers->len;

  if (!conflicts)
    {
      int n_inner;

      list_frontier (grid, numbers, cells);
      n_inner = grid->n_unknown - (int) cells->len;
      conflicts = mm_layout_search_count (self->search, (const int *) cells->data, (int) cells->len,
                                          grid->mines_left - n_inner,
                                          grid->mines_left) == MM_LAYOUT_SEARCH_CONFLICT;
    }

  deactivate (self, numbers, numbers->len);
  return conflicts;
}

static void
minimize_with_count (MmProver *self, GArray *proof)
{
  for (guint i = proof->len; i-- > 0;)
    {
      int number = place_at (proof, i);

      g_array_remove_index (proof, i);
      if (!conflicts_with_count (self, proof))
        g_array_insert_val (proof, i, number);
    }
}

MmProver *
mm_prover_new (MmDeductionGrid *grid)
{
  MmProver *self = g_new0 (MmProver, 1);

  self->grid = grid;
  self->search = mm_layout_search_new (grid);
  self->nearby = new_places ();
  self->corrections = g_array_new (FALSE, FALSE, sizeof (Set));
  for (int place = 0; place < grid->n_places; place++)
    grid->cells[place].numbers = 0;

  return self;
}

void
mm_prover_free (MmProver *self)
{
  g_array_unref (self->corrections);
  g_array_unref (self->nearby);
  mm_layout_search_free (self->search);
  g_free (self);
}

GArray *
mm_prover_prove (MmProver *self, int place, gboolean mine)
{
  GArray *proof;

  mm_deduction_grid_decide (self->grid, place, !mine);
  list_nearby (self, place);
  proof = find_minimal_proof (self);
  if (proof != NULL)
    shrink (self, proof);
  mm_deduction_grid_forget (self->grid, place);

  return proof;
}

GArray *
mm_prover_prove_by_count (MmProver *self, int place, gboolean mine)
{
  MmDeductionGrid *grid = self->grid;
  GArray *proof = new_places ();

  if (!mine && grid->mines_left == 0)
    return proof;

  for (int number = 0; number < grid->n_places; number++)
    if (mm_deduction_cell_is_constraint (&grid->cells[number]))
      g_array_append_val (proof, number);

  mm_deduction_grid_decide (grid, place, !mine);
  if (proof->len <= MAX_COUNTED)
    minimize_with_count (self, proof);
  mm_deduction_grid_forget (grid, place);

  return proof;
}
