/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A proof supposes the opposite of what is to be proved, and is a set of numbers that cannot then
 * all be met. Numbers are admitted, nearest first, until they conflict, and the set is pared until
 * none can be spared.
 *
 * That set need not be the smallest. To find the smallest, take any set that does not conflict and
 * admit as many more numbers as will fit: every proof contains one of those left over. Such
 * "obstacles" are mostly one to three numbers, so few sets touch them all, and each of those that
 * fails gives a new obstacle. This search covers the 64 nearest numbers, within a work budget. */

#include "mm-prover.h"

#include "mm-layout-search.h"

#define MAX_NEARBY 512
#define MAX_EXACT 64 /* the bits of a Set */
#define EXACT_WORK 200000

/* With the mine count, no more numbers than this are pared. */
#define MAX_COUNTED 128

typedef guint64 Set; /* of indices into the nearby numbers */

struct _MmProver
{
  MmDeductionGrid *facts;
  MmLayoutSearch *probe;
  GArray *nearby;    /* places of numbers, nearest first */
  GArray *obstacles; /* of Set */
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
dismiss (MmProver *self, const GArray *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    mm_deduction_grid_set_heeded (self->facts, place_at (numbers, i), FALSE);
}

/* Admits the first @count of @numbers up to one that conflicts. Returns its index, or @count. */
static guint
admit (MmProver *self, const GArray *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    if (mm_layout_search_admit (self->probe, place_at (numbers, i)) == MM_LAYOUT_SEARCH_CONFLICT)
      return i;

  return count;
}

static void
add_numbers_round (MmProver *self, int place)
{
  for (int direction = 0; direction < 8; direction++)
    {
      int number = place + self->facts->offsets[direction];
      MmFact *fact = &self->facts->at[number];

      if (fact->state == MM_FACT_OPEN && !fact->marked)
        {
          fact->marked = TRUE;
          g_array_append_val (self->nearby, number);
        }
    }
}

static void
list_nearby (MmProver *self, int place)
{
  MmDeductionGrid *facts = self->facts;

  g_array_set_size (self->nearby, 0);
  add_numbers_round (self, place);
  for (guint i = 0; i < self->nearby->len && self->nearby->len < MAX_NEARBY; i++)
    {
      int number = place_at (self->nearby, i);

      for (guint cells = facts->at[number].unknown; cells != 0;)
        add_numbers_round (self, mm_deduction_grid_take_neighbor (facts, number, &cells));
    }

  for (guint i = 0; i < self->nearby->len; i++)
    facts->at[place_at (self->nearby, i)].marked = FALSE;
}

/* Returns a proof with no number to spare, or NULL. The number at which a conflict shows is
 * needed; it is kept, and the search goes on among those before it. */
static GArray *
find_pared_proof (MmProver *self)
{
  g_autoptr (GArray) proof = new_places ();
  guint n_left = self->nearby->len;

  for (;;)
    {
      gboolean proved = admit (self, proof, proof->len) < proof->len;
      guint culprit = proved ? 0 : admit (self, self->nearby, n_left);

      dismiss (self, proof, proof->len);
      dismiss (self, self->nearby, MIN (culprit + 1, n_left));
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
admit_set (MmProver *self, Set set)
{
  Set refused = 0;

  for (guint i = 0; i < MIN (self->nearby->len, MAX_EXACT); i++)
    if ((set >> i & 1) && mm_layout_search_admit (self->probe, place_at (self->nearby, i)) ==
                              MM_LAYOUT_SEARCH_CONFLICT)
      refused |= (Set) 1 << i;

  return refused;
}

/* Gives an obstacle that @chosen does not touch. Returns FALSE if @chosen is a proof. */
static gboolean
find_obstacle (MmProver *self, Set chosen, Set *obstacle)
{
  gboolean fits;

  for (guint i = 0; i < self->obstacles->len; i++)
    {
      *obstacle = g_array_index (self->obstacles, Set, i);
      if ((*obstacle & chosen) == 0)
        return TRUE;
    }

  fits = admit_set (self, chosen) == 0;
  if (fits)
    {
      *obstacle = admit_set (self, ~chosen);
      g_array_append_val (self->obstacles, *obstacle);
    }

  dismiss (self, self->nearby, MIN (self->nearby->len, MAX_EXACT));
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

  find_obstacle (self, 0, &levels[0].choices);
  while (depth >= 0 && self->facts->work++ < self->max_work)
    {
      Set choice = levels[depth].choices & -levels[depth].choices;
      Set chosen = levels[depth].chosen | choice;
      Set obstacle;

      if (choice == 0)
        {
          depth--;
          continue;
        }

      levels[depth].choices ^= choice;
      levels[depth].banned |= choice;
      if (!find_obstacle (self, chosen, &obstacle))
        return chosen;
      if ((guint) depth + 1 == size)
        continue;

      depth++;
      levels[depth].chosen = chosen;
      levels[depth].banned = levels[depth - 1].banned;
      levels[depth].choices = obstacle & ~levels[depth].banned;
    }

  return 0;
}

/* Replaces @proof with the smallest, if there is a smaller one. */
static void
shrink (MmProver *self, GArray *proof)
{
  Set smaller = 0;

  g_array_set_size (self->obstacles, 0);
  self->max_work = self->facts->work + EXACT_WORK;
  for (guint size = 1; smaller == 0 && size < MIN (proof->len, MAX_EXACT); size++)
    smaller = find_proof_of_size (self, size);

  if (smaller != 0)
    g_array_set_size (proof, 0);
  for (guint i = 0; i < MAX_EXACT; i++)
    if (smaller >> i & 1)
      g_array_append_val (proof, g_array_index (self->nearby, int, i));
}

/* Lists in @cells the unknown cells that touch one of @numbers that is heeded. */
static void
list_frontier (MmDeductionGrid *facts, const GArray *numbers, GArray *cells)
{
  g_array_set_size (cells, 0);
  for (guint i = 0; i < numbers->len; i++)
    for (guint mask = facts->at[place_at (numbers, i)].unknown; mask != 0;)
      {
        int place = mm_deduction_grid_take_neighbor (facts, place_at (numbers, i), &mask);

        if (facts->at[place].numbers != 0 && !facts->at[place].marked)
          {
            facts->at[place].marked = TRUE;
            g_array_append_val (cells, place);
          }
      }

  for (guint i = 0; i < cells->len; i++)
    facts->at[place_at (cells, i)].marked = FALSE;
}

/* Tells whether @numbers and the mine count are proved not to fit together. */
static gboolean
conflicts_with_count (MmProver *self, const GArray *numbers)
{
  MmDeductionGrid *facts = self->facts;
  g_autoptr (GArray) cells = new_places ();
  gboolean conflicts = admit (self, numbers, numbers->len) < numbers->len;

  if (!conflicts)
    {
      int n_inner;

      list_frontier (facts, numbers, cells);
      n_inner = facts->n_unknown - (int) cells->len;
      conflicts = mm_layout_search_count (self->probe, (const int *) cells->data, (int) cells->len,
                                          facts->mines_left - n_inner,
                                          facts->mines_left) == MM_LAYOUT_SEARCH_CONFLICT;
    }

  dismiss (self, numbers, numbers->len);
  return conflicts;
}

static void
pare_with_count (MmProver *self, GArray *proof)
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
mm_prover_new (MmDeductionGrid *facts)
{
  MmProver *self = g_new0 (MmProver, 1);

  self->facts = facts;
  self->probe = mm_layout_search_new (facts);
  self->nearby = new_places ();
  self->obstacles = g_array_new (FALSE, FALSE, sizeof (Set));
  for (int place = 0; place < facts->n_places; place++)
    facts->at[place].numbers = 0;

  return self;
}

void
mm_prover_free (MmProver *self)
{
  g_array_unref (self->obstacles);
  g_array_unref (self->nearby);
  mm_layout_search_free (self->probe);
  g_free (self);
}

GArray *
mm_prover_prove (MmProver *self, int place, gboolean mine)
{
  GArray *proof;

  mm_deduction_grid_decide (self->facts, place, !mine);
  list_nearby (self, place);
  proof = find_pared_proof (self);
  if (proof != NULL)
    shrink (self, proof);
  mm_deduction_grid_forget (self->facts, place);

  return proof;
}

GArray *
mm_prover_prove_by_count (MmProver *self, int place, gboolean mine)
{
  MmDeductionGrid *facts = self->facts;
  GArray *proof = new_places ();

  if (!mine && facts->mines_left == 0)
    return proof;

  for (int number = 0; number < facts->n_places; number++)
    if (mm_fact_is_live (&facts->at[number]))
      g_array_append_val (proof, number);

  mm_deduction_grid_decide (facts, place, !mine);
  if (proof->len <= MAX_COUNTED)
    pare_with_count (self, proof);
  mm_deduction_grid_forget (facts, place);

  return proof;
}
