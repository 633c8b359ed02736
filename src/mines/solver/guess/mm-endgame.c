/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A state of the game is the set of layouts that are still possible, and its value is how many of
 * them the best play wins. Revealing a cell drops the layouts that have a mine there and splits the
 * others by the number shown. A safe cell that splits the set is always taken, and a cell that can
 * show only one number never is. Guesses are tried safest first, and one is given up as soon as it
 * cannot beat the best so far. Values and bounds are cached by a hash of the set.
 *
 * A layout is a row of bytes, with a column for each cell, coded so that eight are examined at
 * once: the top bit is a mine, and each number sets two of the low five bits, so that a cell can
 * show different numbers exactly when the OR of its bytes sets more than two. */

#include "mm-endgame.h"

#include "mm-random.h"

#define MINE_CODE 0x80
#define N_NUMBERS 9
#define LOW_BITS G_GUINT64_CONSTANT (0x0101010101010101)
#define TOP_BITS (LOW_BITS << 7)

static const guint8 number_codes[N_NUMBERS] = { 3, 5, 6, 9, 10, 12, 17, 18, 20 };

/* The inverse; a mine comes after the numbers. */
static const guint8 code_numbers[MINE_CODE + 1] = {
  [5] = 1,  [6] = 2,  [9] = 3,
  [10] = 4, [12] = 5, [17] = 6,
  [18] = 7, [20] = 8, [MINE_CODE] = N_NUMBERS,
};

typedef struct
{
  int first; /* in the stack of layout numbers */
  int size;
  guint64 hash;
} Set;

typedef struct
{
  guint64 hash;
  int most; /* no play wins more */
  gboolean exact;
} CacheEntry;

typedef struct
{
  int column;
  int survivors;
} Guess;

struct _MmEndgame
{
  MmEndgameLimits limits;
  int n_columns;
  int n_words;
  int cells[MM_LAYOUT_LIST_MAX_CELLS];

  MM_VECTOR (guint64) rows;
  MM_VECTOR (guint64) keys; /* by layout; a set's hash is their sum */
  MM_VECTOR (int) stack;
  MM_VECTOR (CacheEntry) cache; /* a power of two of them; a newer one replaces an older */
};

static int solve_set (MmEndgame *self, const Set *set, int to_beat);

static CacheEntry *
get_cache_entry (const MmEndgame *self, const Set *set)
{
  return &self->cache.data[set->hash & (self->cache.len - 1)];
}

/* Returns the OR of @word over the layouts from @start up to @end, of which there are at most 255,
 * and adds each of its cells' mines to @mines. */
static guint64
examine_word (const MmEndgame *self, const int *start, const int *end, int word, int mines[8])
{
  const guint64 *first_row = &self->rows.data[word];
  gsize stride = self->n_words;
  guint64 codes = 0;
  guint64 sums = 0;
  guint8 bytes[8];

  for (const int *layout = start; layout < end; layout++)
    {
      guint64 columns = first_row[*layout * stride];

      codes |= columns;
      sums += columns >> 7 & LOW_BITS;
    }

  memcpy (bytes, &sums, sizeof bytes);
  for (int i = 0; i < 8; i++)
    mines[i] += bytes[i];

  return GUINT64_FROM_LE (codes);
}

/* Takes the OR of a word's @codes, and returns the top bit of each byte whose cell can show
 * different numbers. Setting the top bits keeps a subtraction from borrowing between bytes. */
static guint64
find_informative (guint64 codes)
{
  guint64 bits = codes & ~TOP_BITS;

  for (int i = 0; i < 2; i++)
    bits &= (bits | TOP_BITS) - LOW_BITS;

  return (bits + ~TOP_BITS) & TOP_BITS;
}

/* Lists the cells that are worth revealing, and returns how many there are. */
static int
list_guesses (MmEndgame *self, const Set *set, Guess *guesses)
{
  const int *layouts = &self->stack.data[set->first];
  int count = 0;

  self->limits.budget -= set->size + self->n_columns;

  for (int word = 0; word < self->n_words; word++)
    {
      int mines[8] = { 0 };
      guint64 codes = 0;
      guint64 informative;

      for (int i = 0; i < set->size; i += G_MAXUINT8)
        codes |= examine_word (self, layouts + i, layouts + MIN (i + G_MAXUINT8, set->size), word,
                               mines);

      informative = find_informative (codes);
      if ((informative & ~codes) != 0)
        {
          guesses[0] = (Guess){ 8 * word + __builtin_ctzll (informative & ~codes) / 8, set->size };
          return 1;
        }

      for (; informative != 0; informative &= informative - 1)
        {
          int i = __builtin_ctzll (informative) / 8;

          guesses[count++] = (Guess){ 8 * word + i, set->size - mines[i] };
        }
    }

  return count;
}

/* Returns the first of the safest @guesses, and marks it as taken. */
static Guess
take_safest (Guess *guesses, int n_guesses)
{
  Guess safest = guesses[0];
  int place = 0;

  for (int i = 1; i < n_guesses; i++)
    {
      place = guesses[i].survivors > safest.survivors ? i : place;
      safest.survivors = MAX (safest.survivors, guesses[i].survivors);
    }

  safest.column = guesses[place].column;
  guesses[place].survivors = 0;

  return safest;
}

/* Splits @set by what the cell of @column shows, onto the stack. Returns the number of parts. Each
 * number is given room for the whole set, so that one pass is enough. */
static int
split (MmEndgame *self, const Set *set, int column, Set *parts)
{
  const guint8 *first_row = (const guint8 *) self->rows.data + column;
  const guint64 *keys = self->keys.data;
  gsize stride = self->n_words * sizeof (guint64);
  gsize size = set->size;
  int *room = mm_vector_grow (&self->stack, (N_NUMBERS + 1) * set->size);
  const int *layouts = &self->stack.data[set->first];
  int *ends[N_NUMBERS + 1];
  guint64 hashes[N_NUMBERS + 1] = { 0 };
  int n_parts = 0;

  self->limits.budget -= set->size;
  for (int number = 0; number <= N_NUMBERS; number++)
    ends[number] = room + number * size;

  for (gsize i = 0; i < size; i++)
    {
      int layout = layouts[i];
      int number = code_numbers[first_row[layout * stride]];

      *ends[number]++ = layout;
      hashes[number] += keys[layout];
    }

  for (int number = 0; number < N_NUMBERS; number++, room += size)
    {
      parts[n_parts] =
          (Set){ (int) (room - self->stack.data), (int) (ends[number] - room), hashes[number] };
      n_parts += ends[number] > room;
    }

  return n_parts;
}

/* Returns the wins after revealing @cell if they are more than @to_beat, and otherwise a bound on
 * them that is not. */
static int
try_column (MmEndgame *self, const Set *set, int column, int to_beat)
{
  int height = self->stack.len;
  Set parts[N_NUMBERS];
  int bounds[N_NUMBERS] = { 0 };
  int n_parts = split (self, set, column, parts);
  int most = 0;

  for (int i = 0; i < n_parts; i++)
    {
      const CacheEntry *entry = get_cache_entry (self, &parts[i]);

      bounds[i] = parts[i].size > 1 && entry->hash == parts[i].hash ? entry->most : parts[i].size;
      most += bounds[i];
    }

  for (int i = n_parts - 1; i >= 0 && most > to_beat; i--)
    {
      int others = most - bounds[i];

      most = others + solve_set (self, &parts[i], to_beat - others);
    }

  self->stack.len = height;

  return most;
}

/* As try_column(), for the best of the @breadth safest cells, which is stored in @best_column. If
 * no cell can tell the layouts apart, nothing is stored and one layout counts as won. */
static int
try_columns (MmEndgame *self, const Set *set, int to_beat, int breadth, int *best_column)
{
  Guess guesses[MM_LAYOUT_LIST_MAX_CELLS];
  int n_guesses = list_guesses (self, set, guesses);
  int most = 1;

  for (int i = 0; i < MIN (n_guesses, breadth) && self->limits.budget >= 0; i++)
    {
      Guess guess = take_safest (guesses, n_guesses);
      int bar = MAX (to_beat, most);
      int wins;

      if (guess.survivors <= bar)
        return MAX (most, guess.survivors);

      wins = try_column (self, set, guess.column, bar);
      if (wins > most)
        {
          most = wins;
          *best_column = guess.column;
        }
    }

  return most;
}

static int
solve_set (MmEndgame *self, const Set *set, int to_beat)
{
  CacheEntry *entry = get_cache_entry (self, set);
  int column;
  int most;

  if (set->size == 1)
    return 1;
  if (entry->hash == set->hash && (entry->exact || entry->most <= to_beat))
    return entry->most;

  most = try_columns (self, set, to_beat, self->limits.breadth, &column);
  *entry = (CacheEntry){ set->hash, most, most > to_beat };

  return most;
}

/* Gives the cells with the fewest unknown neighbours the lowest numbers, and so the first turn
 * among equally safe ones. */
static void
load_rows (MmEndgame *self, const MmCountingGrid *grid, const MmLayoutList *list)
{
  int n_layouts = list->layouts.len;
  gsize stride;
  guint8 *rows;

  self->n_words = (list->n_cells + 7) / 8;
  stride = self->n_words * sizeof (guint64);
  rows = (guint8 *) mm_vector_reset (&self->rows, n_layouts * self->n_words);
  memset (rows, 0, n_layouts * stride);
  self->n_columns = 0;

  for (int n_neighbors = 0; n_neighbors <= 8; n_neighbors++)
    for (int i = 0; i < list->n_cells; i++)
      {
        int cell = list->cells[i];
        guint64 neighbors;

        if (mm_mask_sizes[grid->cells[cell].unknown] != n_neighbors)
          continue;

        neighbors = mm_layout_list_get_neighbors (list, grid, cell);
        for (int l = 0; l < n_layouts; l++)
          {
            guint64 layout = list->layouts.data[l];

            rows[l * stride + self->n_columns] =
                layout >> i & 1 ? MINE_CODE
                                : number_codes[__builtin_popcountll (layout & neighbors)];
          }
        self->cells[self->n_columns++] = cell;
      }
}

static Set
start_search (MmEndgame *self, int n_layouts)
{
  int cache_size = 1 << MIN (g_bit_storage (n_layouts) + 4, 16);
  MmRandom random;

  mm_random_init (&random, 0, 0);
  (void) mm_vector_reset (&self->keys, n_layouts);
  (void) mm_vector_reset (&self->stack, n_layouts);
  for (int i = 0; i < n_layouts; i++)
    {
      self->keys.data[i] = mm_random_next (&random);
      self->stack.data[i] = i;
    }

  memset (mm_vector_reset (&self->cache, cache_size), 0, cache_size * sizeof (CacheEntry));

  return (Set){ 0, n_layouts };
}

/* Returns a cell that is safe in the first layout: as good as any when only luck can win. */
static int
find_any_safe_cell (const MmLayoutList *list)
{
  return list->cells[__builtin_ctzll (~list->layouts.data[0])];
}

MmEndgame *
mm_endgame_new (void)
{
  return g_new0 (MmEndgame, 1);
}

void
mm_endgame_free (MmEndgame *self)
{
  g_free (self->rows.data);
  g_free (self->keys.data);
  g_free (self->stack.data);
  g_free (self->cache.data);
  g_free (self);
}

int
mm_endgame_solve (MmEndgame *self,
                  const MmCountingGrid *grid,
                  const MmLayoutList *list,
                  MmEndgameLimits limits)
{
  Set everything = start_search (self, list->layouts.len);
  int column = -1;

  self->limits = limits;
  load_rows (self, grid, list);
  try_columns (self, &everything, 0, limits.first_breadth, &column);

  if (self->limits.budget < 0)
    return 0;

  return column >= 0 ? self->cells[column] : find_any_safe_cell (list);
}
