/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Layouts are counted by dynamic programming. After each group of cells, all that matters to the
 * rest is what the partly counted constraints still need. Partial layouts that agree on that merge
 * into one state, which holds their counts by number of mines. The states and the moves between
 * them form a layered graph. A forward pass counts the ways into each state and a backward pass the
 * ways on from it; their product across a move counts the layouts that use that move. The cost is
 * linear in the component's length and range of mines, and exponential only in its width.
 *
 * The look-ahead makes several backward passes for each count, so they use plain doubles. An onward
 * count is only ever multiplied by the forward count of the same state and number of mines. It is
 * stored already multiplied by that count's scale, and divided by a unit that suits the total,
 * which keeps it in the range of a double. */

#include "mm-component-counter.h"

/* The work between two checks for cancellation. */
#define CHECK_INTERVAL 50000

typedef struct
{
  MmNeeds needs;
  int fewest;
  int most;
  int counts; /* where the count for @fewest mines is */
} State;

/* A move joins two states. While its layer is being built, @from and @to are those states. From
 * then on they are places among the counts: the @length counts at @from are added to those at
 * @to. */
typedef struct
{
  int from;
  int to;
  int length;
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

  MM_VECTOR (int) table;     /* the states of the layer being built, hashed; 0 is vacant */
  MM_VECTOR (double) onward; /* the backward pass's counterpart of the counts */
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

static int
get_work (const MmComponentCounter *self)
{
  return self->moves.len + self->counts.len;
}

static MmCountsByMines
get_layouts (const MmComponentCounter *self, const State *state)
{
  return (MmCountsByMines){ state->fewest, state->most - state->fewest + 1,
                            &self->counts.data[state->counts] };
}

/* Adds @state to the new layer, or merges it with the state that has the same needs. Returns the
 * index of either. */
static inline int
add_state (MmComponentCounter *self, State state)
{
  guint64 hash =
      (state.needs.words[0] + state.needs.words[1] * 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15;
  int *table = self->table.data;
  gsize place = ((hash >> 32) * self->table.len) >> 32;
  int index = self->states.len;

  while (table[place] != 0)
    {
      State *other = &self->states.data[table[place]];

      if (other->needs.words[0] == state.needs.words[0] &&
          other->needs.words[1] == state.needs.words[1])
        {
          other->fewest = MIN (other->fewest, state.fewest);
          other->most = MAX (other->most, state.most);
          return table[place];
        }
      if (++place == (gsize) self->table.len)
        place = 0;
    }

  *mm_vector_grow (&self->states, 1) = state;

  return table[place] = index;
}

/* Adds a move from @from for each number of mines in @group that its constraints allow. */
static void
add_moves (MmComponentCounter *self, int from, const MmGroup *group)
{
  State source = self->states.data[from];
  int length = source.most - source.fewest + 1;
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
      State target = { source.needs, source.fewest + mines, source.most + mines };
      int to;

      for (gsize w = 0; w < G_N_ELEMENTS (target.needs.words); w++)
        target.needs.words[w] -= mines * group->unit.words[w];

      to = add_state (self, target);
      *mm_vector_grow (&self->moves, 1) = (Move){ from, to, length, mines };
    }
}

/* Points the moves of the new @layer at the counts of their states, and adds those counts up. */
static void
count_forward (MmComponentCounter *self, const Layer *layer)
{
  const State *states = self->states.data;
  MmCount *counts = self->counts.data;
  Move *end = self->moves.data + self->moves.len;

  for (Move *move = self->moves.data + layer->first_move; move < end; move++)
    {
      const State *from = &states[move->from];
      const State *to = &states[move->to];
      double factor = ways[layer->size][move->mines];
      const MmCount *source;
      MmCount *target;

      move->from = from->counts;
      move->to = to->counts + from->fewest + move->mines - to->fewest;
      source = &counts[move->from];
      target = &counts[move->to];

      for (const MmCount *stop = source + move->length; source < stop; source++, target++)
        mm_count_add (target, mm_count_times (*source, factor));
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
      if (get_work (self) > limit)
        return FALSE;
    }

  for (int to = end_state; to < self->states.len; to++)
    {
      State *state = &self->states.data[to];

      state->counts = self->counts.len + n_counts;
      n_counts += state->most - state->fewest + 1;
    }

  if (get_work (self) + n_counts > limit)
    return FALSE;

  memset (mm_vector_grow (&self->counts, n_counts), 0, n_counts * sizeof (MmCount));
  count_forward (self, &layer);

  return TRUE;
}

/* Divides @value @times times by MM_COUNT_BASE. The result is 0 only if @value is. */
static double
scale_down (double value, int times)
{
  for (; times > 0 && value > 0; times--)
    value = MAX (value / MM_COUNT_BASE, G_MINDOUBLE);

  return value;
}

/* Sets the @onward counts of an ending with these @layouts. The unit is one scale below the largest
 * product, so a number of layouts stays under the square of MM_COUNT_BASE, and far above 0. */
static void
start_backward (MmCountsByMines layouts, const MmCount *outside, double *onward)
{
  int top = 0;

  for (int i = 0; i < layouts.length; i++)
    {
      MmCount product = mm_count_multiply (layouts.items[i], outside[i]);

      if (!mm_count_is_zero (product))
        top = MAX (top, product.scale);
    }

  for (int i = 0; i < layouts.length; i++)
    if (!mm_count_is_zero (layouts.items[i]))
      onward[i] = scale_down (outside[i].digits * MM_COUNT_BASE,
                              top - layouts.items[i].scale - outside[i].scale);
}

/* Carries the onward counts back across @move, and returns the layouts that make it. */
static inline double
follow_back (const Move *move, double factor, const MmCount *counts, double *onward)
{
  gssize to = move->to + move->length;
  gssize from = move->from + move->length;
  double layouts = 0;

  do
    {
      double ways_on = onward[--to] * factor;
      const MmCount *inward = &counts[--from];

      if (G_UNLIKELY (counts[to].scale != inward->scale))
        ways_on = scale_down (ways_on, counts[to].scale - inward->scale);

      /* Where no layout arrives, the onward count is not needed and could overflow. */
      if (G_LIKELY (inward->digits > 0))
        onward[from] += ways_on;
      layouts += inward->digits * ways_on;
    }
  while (from > move->from);

  return layouts;
}

/* Follows back the moves of @layer, and returns the risk of its cells. That is 0 or 1 only if it is
 * certain. */
static double
count_backward (MmComponentCounter *self, const Layer *layer, int end_move)
{
  const double *factors = ways[layer->size];
  const Move *end = self->moves.data + end_move;
  double mined = 0;
  double clear = 0;

  for (const Move *move = self->moves.data + layer->first_move; move < end; move++)
    {
      double layouts =
          follow_back (move, factors[move->mines], self->counts.data, self->onward.data);

      mined += layouts * move->mines;
      clear += layouts * (layer->size - move->mines);
    }

  if (mined > 0 && clear > 0)
    return CLAMP (mined / (mined + clear), G_MINDOUBLE, 1 - DBL_EPSILON);

  return clear > 0 ? 0 : 1;
}

/* Draws one of the moves of @layer that add to the count at *@place, in proportion to what they
 * add. Sets *@place to the count that the move comes from, and returns its number of mines. */
static int
draw_move (const MmComponentCounter *self,
           const Layer *layer,
           int end_move,
           int *place,
           MmRandom *random)
{
  MmCount total = { 0 };
  int target = *place;
  int mines = 0;

  for (int m = layer->first_move; m < end_move; m++)
    {
      const Move *move = &self->moves.data[m];
      int source = move->from + target - move->to;
      double factor = ways[layer->size][move->mines];

      if (target >= move->to && target < move->to + move->length &&
          mm_count_draw (&total, mm_count_times (self->counts.data[source], factor), random))
        {
          *place = source;
          mines = move->mines;
        }
    }

  return mines;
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
  return get_work (self);
}

gboolean
mm_component_counter_count (MmComponentCounter *self,
                            MmCellOrder *order,
                            int budget,
                            MmProgress *progress,
                            MmCountedComponent *component)
{
  int limit = get_work (self) + budget;
  int next_check = get_work (self) + CHECK_INTERVAL;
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

      if (going && get_work (self) > next_check)
        {
          next_check = get_work (self) + CHECK_INTERVAL;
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
  return get_layouts (self, &self->states.data[component->first_ending + ending]);
}

void
mm_component_counter_find_risks (MmComponentCounter *self,
                                 const MmCountedComponent *component,
                                 int ending,
                                 const MmCount *outside,
                                 double *risks)
{
  const State *last = &self->states.data[component->first_ending + ending];
  double *onward = mm_vector_reset (&self->onward, component->end.count);
  int end_move = component->end.move;

  memset (onward + component->start.count, 0,
          (component->end.count - component->start.count) * sizeof (double));
  start_backward (get_layouts (self, last), outside, onward + last->counts);

  for (int l = component->end.layer - 1; l >= component->start.layer; l--)
    {
      const Layer *layer = &self->layers.data[l];
      double risk = count_backward (self, layer, end_move);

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
  const State *last = &self->states.data[component->first_ending];
  int place = last->counts + n_mines - last->fewest;
  int end_move = component->end.move;

  for (int l = component->end.layer - 1; l >= component->start.layer; l--)
    {
      const Layer *layer = &self->layers.data[l];
      int to_lay = draw_move (self, layer, end_move, &place, random);

      for (int i = 0; i < layer->size; i++)
        {
          gboolean is_mine = (int) mm_random_below (random, layer->size - i) < to_lay;

          mines[self->cells.data[layer->first_cell + i]] = is_mine;
          to_lay -= is_mine;
        }

      end_move = layer->first_move;
    }
}
