/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Layouts are counted by dynamic programming. After each group of cells, all that matters to the
 * rest is what the partly counted constraints still need. Partial layouts that agree on that merge
 * into one state, which holds their counts by number of mines. The states and the moves between
 * them form a layered graph. A forward pass counts the ways into each state and a backward pass the
 * ways on from it; their product across a move counts the layouts that use that move. The cost is
 * linear in the component's length and range of mines, and exponential only in its width. */

#include "mm-component-counter.h"

/* The work between two checks for cancellation. */
#define CHECK_INTERVAL 50000

typedef struct
{
  MmNeeds needs;
  int fewest;
  int most;
  int counts; /* where the count for @fewest mines is */
  guint pass; /* the last backward pass that reached it */
} State;

typedef struct
{
  int from;
  int to;
  int mines;
} Move;

typedef struct
{
  int first_move;
  int first_cell;
  int size;
} Layer;

struct _MmComponentCounter
{
  MM_VECTOR (Layer) layers;
  MM_VECTOR (State) states;
  MM_VECTOR (Move) moves;
  MM_VECTOR (MmCount) counts;
  MM_VECTOR (int) cells;

  MM_VECTOR (int) table;      /* the states of the layer being built, hashed; 0 is vacant */
  MM_VECTOR (MmCount) onward; /* the backward pass's counterpart of the counts */
  guint pass;
};

static const double ways[9][9] = {
  { 1 },
  { 1, 1 },
  { 1, 2, 1 },
  { 1, 3, 3, 1 },
  { 1, 4, 6, 4, 1 },
  { 1, 5, 10, 10, 5, 1 },
  { 1, 6, 15, 20, 15, 6, 1 },
  { 1, 7, 21, 35, 35, 21, 7, 1 },
  { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
};

static MmComponentCounterMark
get_mark (const MmComponentCounter *self)
{
  return (MmComponentCounterMark){ self->layers.len, self->states.len, self->moves.len,
                                   self->counts.len, self->cells.len };
}

/* Returns the state of the new layer that has @needs, adding it if there is none. */
static int
find_state (MmComponentCounter *self, MmNeeds needs)
{
  guint64 hash = (needs.words[0] + needs.words[1] * 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15;
  int place = (int) (((hash >> 32) * self->table.len) >> 32);

  while (self->table.data[place] != 0)
    {
      if (memcmp (&self->states.data[self->table.data[place]].needs, &needs, sizeof needs) == 0)
        return self->table.data[place];
      if (++place == self->table.len)
        place = 0;
    }

  *mm_vector_grow (&self->states, 1) = (State){ needs, G_MAXINT, 0, 0 };

  return self->table.data[place] = self->states.len - 1;
}

/* Adds a move from @from for each number of mines in @group that its constraints allow. */
static void
add_moves (MmComponentCounter *self, int from, const MmGroup *group)
{
  State source = self->states.data[from];
  int fewest = 0;
  int most = group->size;

  for (gsize w = 0; w < G_N_ELEMENTS (source.needs.words); w++)
    source.needs.words[w] += group->begun.words[w];

  for (int i = 0; i < group->n_constraints; i++)
    {
      int need = mm_needs_get (&source.needs, group->slots[i]);

      fewest = MAX (fewest, need - group->room[i]);
      most = MIN (most, need);
    }

  for (int mines = fewest; mines <= most; mines++)
    {
      MmNeeds needs = source.needs;
      State *target;
      int to;

      for (gsize w = 0; w < G_N_ELEMENTS (needs.words); w++)
        needs.words[w] -= mines * group->unit.words[w];

      to = find_state (self, needs);
      target = &self->states.data[to];
      target->fewest = MIN (target->fewest, source.fewest + mines);
      target->most = MAX (target->most, source.most + mines);
      *mm_vector_grow (&self->moves, 1) = (Move){ from, to, mines };
    }
}

/* Returns where the counts of @move's source land among those of its target. */
static int
get_landing (const MmComponentCounter *self, const Move *move)
{
  const State *to = &self->states.data[move->to];

  return to->counts + self->states.data[move->from].fewest + move->mines - to->fewest;
}

static void
count_forward (MmComponentCounter *self, const Layer *layer)
{
  for (int m = layer->first_move; m < self->moves.len; m++)
    {
      const Move *move = &self->moves.data[m];
      const State *from = &self->states.data[move->from];
      const MmCount *source = &self->counts.data[from->counts];
      MmCount *target = &self->counts.data[get_landing (self, move)];
      double factor = ways[layer->size][move->mines];

      for (int i = from->most - from->fewest; i >= 0; i--)
        mm_count_add (&target[i], mm_count_times (source[i], factor));
    }
}

/* Extends the states from @first_state on by @group, unless the work would pass @limit. */
static gboolean
add_layer (MmComponentCounter *self, int first_state, const MmGroup *group, int limit)
{
  Layer layer = { self->moves.len, self->cells.len, group->size };
  int end_state = self->states.len;
  int table_size = 2 * (end_state - first_state) * (group->size + 1);
  int n_counts = 0;

  *mm_vector_grow (&self->layers, 1) = layer;
  for (int i = 0; i < group->size; i++)
    *mm_vector_grow (&self->cells, 1) = group->cells[i];

  memset (mm_vector_reset (&self->table, table_size), 0, table_size * sizeof (int));
  for (int from = first_state; from < end_state; from++)
    {
      add_moves (self, from, group);
      if (mm_component_counter_get_work (self) > limit)
        return FALSE;
    }

  for (int to = end_state; to < self->states.len; to++)
    {
      State *state = &self->states.data[to];

      state->counts = self->counts.len + n_counts;
      n_counts += state->most - state->fewest + 1;
    }

  if (mm_component_counter_get_work (self) + n_counts > limit)
    return FALSE;

  memset (mm_vector_grow (&self->counts, n_counts), 0, n_counts * sizeof (MmCount));
  count_forward (self, &layer);

  return TRUE;
}

/* Carries the onward counts back across @move, and returns the layouts that make it. The onward
 * counts start at the component's first, @base. */
static MmCount
follow_back (MmComponentCounter *self, const Move *move, double factor, int base)
{
  State *from = &self->states.data[move->from];
  const MmCount *inward = &self->counts.data[from->counts];
  const MmCount *after = &self->onward.data[get_landing (self, move) - base];
  MmCount *before = &self->onward.data[from->counts - base];
  gboolean is_first = from->pass != self->pass;
  MmCount layouts = { 0 };

  from->pass = self->pass;

  for (int i = from->most - from->fewest; i >= 0; i--)
    {
      MmCount onward = mm_count_times (after[i], factor);

      mm_count_add (&layouts, mm_count_multiply (inward[i], onward));
      if (!is_first)
        mm_count_add (&onward, before[i]);
      before[i] = onward;
    }

  return layouts;
}

/* Follows back the moves of @layer that lead to the ending, and returns the risk of its cells. */
static double
count_backward (MmComponentCounter *self, const Layer *layer, int end_move, int base)
{
  MmCount mined = { 0 };
  MmCount clear = { 0 };

  for (int m = layer->first_move; m < end_move; m++)
    {
      const Move *move = &self->moves.data[m];
      MmCount layouts;

      if (self->states.data[move->to].pass != self->pass)
        continue;

      layouts = follow_back (self, move, ways[layer->size][move->mines], base);
      mm_count_add (&mined, mm_count_times (layouts, move->mines));
      mm_count_add (&clear, mm_count_times (layouts, layer->size - move->mines));
    }

  return mm_count_get_risk (mined, clear);
}

/* Draws one of the moves of @layer into the state @to, in proportion to the partial layouts that
 * arrive by it with @n_mines. */
static Move
draw_move (const MmComponentCounter *self,
           const Layer *layer,
           int end_move,
           int to,
           int n_mines,
           MmRandom *random)
{
  MmCount total = { 0 };
  Move drawn = { 0 };

  for (int m = layer->first_move; m < end_move; m++)
    {
      const Move *move = &self->moves.data[m];
      const State *from = &self->states.data[move->from];
      int earlier = n_mines - move->mines;
      MmCount layouts;

      if (move->to != to || earlier < from->fewest || earlier > from->most)
        continue;

      layouts = self->counts.data[from->counts + earlier - from->fewest];
      if (mm_count_draw (&total, mm_count_times (layouts, ways[layer->size][move->mines]), random))
        drawn = *move;
    }

  return drawn;
}

MmComponentCounter *
mm_component_counter_new (void)
{
  return g_new0 (MmComponentCounter, 1);
}

void
mm_component_counter_free (MmComponentCounter *self)
{
  g_free (self->layers.data);
  g_free (self->states.data);
  g_free (self->moves.data);
  g_free (self->counts.data);
  g_free (self->cells.data);
  g_free (self->table.data);
  g_free (self->onward.data);
  g_free (self);
}

void
mm_component_counter_rewind (MmComponentCounter *self, const MmComponentCounterMark *mark)
{
  MmComponentCounterMark place = mark != NULL ? *mark : (MmComponentCounterMark){ 0 };

  self->layers.len = place.layer;
  self->states.len = place.state;
  self->moves.len = place.move;
  self->counts.len = place.count;
  self->cells.len = place.cell;
}

int
mm_component_counter_get_work (const MmComponentCounter *self)
{
  return self->moves.len + self->counts.len;
}

gboolean
mm_component_counter_count (MmComponentCounter *self,
                            MmCellOrder *order,
                            int budget,
                            MmProgress *progress,
                            MmCountedComponent *component)
{
  int limit = mm_component_counter_get_work (self) + budget;
  int next_check = mm_component_counter_get_work (self) + CHECK_INTERVAL;
  gboolean going = TRUE;
  const MmGroup *group;

  component->start = get_mark (self);
  component->first_ending = self->states.len;
  *mm_vector_grow (&self->states, 1) = (State){ .counts = self->counts.len };
  *mm_vector_grow (&self->counts, 1) = MM_COUNT_ONE;

  while (going && component->first_ending < self->states.len &&
         (group = mm_cell_order_next (order)) != NULL)
    {
      int first_state = component->first_ending;

      component->first_ending = self->states.len;
      going = add_layer (self, first_state, group, limit);

      if (going && mm_component_counter_get_work (self) > next_check)
        {
          next_check = mm_component_counter_get_work (self) + CHECK_INTERVAL;
          going = mm_progress_check (progress, NULL);
        }
    }

  component->end = get_mark (self);
  if (going && !order->overflowed)
    return TRUE;

  mm_component_counter_rewind (self, &component->start);

  return FALSE;
}

MmCountsByMines
mm_component_counter_get_layouts (const MmComponentCounter *self,
                                  const MmCountedComponent *component,
                                  int ending)
{
  const State *state = &self->states.data[component->first_ending + ending];

  return (MmCountsByMines){ state->fewest, state->most - state->fewest + 1,
                            &self->counts.data[state->counts] };
}

void
mm_component_counter_find_risks (MmComponentCounter *self,
                                 const MmCountedComponent *component,
                                 int ending,
                                 const MmCount *outside,
                                 double *risks)
{
  State *last = &self->states.data[component->first_ending + ending];
  int base = component->start.count;
  int n_counts = component->end.count - base;
  int end_move = component->end.move;

  last->pass = ++self->pass;
  (void) mm_vector_reset (&self->onward, n_counts);
  memcpy (&self->onward.data[last->counts - base], outside,
          (last->most - last->fewest + 1) * sizeof (MmCount));

  for (int l = component->end.layer - 1; l >= component->start.layer; l--)
    {
      const Layer *layer = &self->layers.data[l];
      double risk = count_backward (self, layer, end_move, base);

      for (int i = 0; i < layer->size; i++)
        risks[self->cells.data[layer->first_cell + i]] = risk;
      end_move = layer->first_move;
    }
}

void
mm_component_counter_draw (const MmComponentCounter *self,
                           const MmCountedComponent *component,
                           int n_mines,
                           MmRandom *random,
                           guint8 *mines)
{
  int state = component->first_ending;
  int end_move = component->end.move;

  for (int l = component->end.layer - 1; l >= component->start.layer; l--)
    {
      const Layer *layer = &self->layers.data[l];
      Move move = draw_move (self, layer, end_move, state, n_mines, random);
      int to_lay = move.mines;

      for (int i = 0; i < layer->size; i++)
        {
          gboolean is_mine = (int) mm_random_below (random, layer->size - i) < to_lay;

          mines[self->cells.data[layer->first_cell + i]] = is_mine;
          to_lay -= is_mine;
        }

      state = move.from;
      n_mines -= move.mines;
      end_move = layer->first_move;
    }
}
