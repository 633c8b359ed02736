/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The components are the leaves of a binary tree, stored as a heap. Going up, a node counts the
 * ways to lay each number of mines inside it; going down, the ways to lay the rest outside it.
 * Nothing is divided out, so a count that should be zero is. */

#include "mm-component-combiner.h"

#include "mm-vector.h"

typedef struct
{
  int fewest;
  int length;
  int offset; /* into both the inside and the outside counts */
} Node;

struct _MmComponentCombiner
{
  MM_VECTOR (Node) nodes; /* the root is 1, and the children of i are 2i and 2i + 1 */
  MM_VECTOR (MmCount) inside;
  MM_VECTOR (MmCount) outside;
  MM_VECTOR (MmCount) factorials;
  int n_leaves;
  int n_interior;
  int mines;
};

static MmCount
choose (MmComponentCombiner *self, int n, int k)
{
  const MmCount *factorials;

  if (k < 0 || k > n)
    return (MmCount){ 0 };

  for (int i = self->factorials.len; i <= n; i++)
    {
      MmCount next = i == 0 ? MM_COUNT_ONE : mm_count_times (self->factorials.data[i - 1], i);

      *mm_vector_grow (&self->factorials, 1) = next;
    }

  factorials = self->factorials.data;

  return mm_count_divide (factorials[n], mm_count_multiply (factorials[k], factorials[n - k]));
}

static MmCount *
place_node (MmComponentCombiner *self, int index, int fewest, int length)
{
  self->nodes.data[index] = (Node){ fewest, length, self->inside.len };

  return mm_vector_grow (&self->inside, length);
}

static void
join_children (MmComponentCombiner *self, int index)
{
  int child = 2 * index;
  Node left = self->nodes.data[child];
  Node right = self->nodes.data[child + 1];
  int length = left.length + right.length - 1;
  MmCount *product = place_node (self, index, left.fewest + right.fewest, length);
  const MmCount *inside = self->inside.data;

  memset (product, 0, length * sizeof (MmCount));
  for (int i = 0; i < left.length; i++)
    for (int j = 0; j < right.length; j++)
      mm_count_add (&product[i + j],
                    mm_count_multiply (inside[left.offset + i], inside[right.offset + j]));
}

static void
find_outside (MmComponentCombiner *self, int index)
{
  const Node *node = &self->nodes.data[index];
  const Node *sibling = &self->nodes.data[index ^ 1];
  const MmCount *beside = &self->inside.data[sibling->offset];
  const MmCount *beyond = &self->outside.data[self->nodes.data[index / 2].offset];

  for (int i = 0; i < node->length; i++)
    {
      MmCount sum = { 0 };

      for (int j = 0; j < sibling->length; j++)
        mm_count_add (&sum, mm_count_multiply (beside[j], beyond[i + j]));
      self->outside.data[node->offset + i] = sum;
    }
}

/* Divides the mines of node @index between its children. @items holds each node's number of mines,
 * less its fewest. */
static void
draw_children (const MmComponentCombiner *self, int index, MmRandom *random, int *items)
{
  int child = 2 * index;
  Node left = self->nodes.data[child];
  Node right = self->nodes.data[child + 1];
  const MmCount *inside = self->inside.data;
  MmCount total = { 0 };

  for (int i = 0; i < left.length; i++)
    {
      int j = items[index] - i;

      if (j >= 0 && j < right.length &&
          mm_count_draw (&total,
                         mm_count_multiply (inside[left.offset + i], inside[right.offset + j]),
                         random))
        {
          items[child] = i;
          items[child + 1] = j;
        }
    }
}

MmComponentCombiner *
mm_component_combiner_new (void)
{
  return g_new0 (MmComponentCombiner, 1);
}

void
mm_component_combiner_free (MmComponentCombiner *self)
{
  g_free (self->nodes.data);
  g_free (self->inside.data);
  g_free (self->outside.data);
  g_free (self->factorials.data);
  g_free (self);
}

MmCount
mm_component_combiner_count (MmComponentCombiner *self,
                             const MmCountsByMines *components,
                             int n_components,
                             int n_interior,
                             int mines)
{
  MmCount total = { 0 };
  const Node *root;

  self->n_leaves = MAX (n_components, 1);
  self->n_interior = n_interior;
  self->mines = mines;
  self->inside.len = 0;
  root = mm_vector_reset (&self->nodes, 2 * self->n_leaves) + 1;

  if (n_components == 0)
    *place_node (self, 1, 0, 1) = MM_COUNT_ONE;
  for (int i = 0; i < n_components; i++)
    memcpy (place_node (self, n_components + i, components[i].fewest, components[i].length),
            components[i].items, components[i].length * sizeof (MmCount));
  for (int index = n_components - 1; index >= 1; index--)
    join_children (self, index);

  (void) mm_vector_reset (&self->outside, self->inside.len);
  for (int i = 0; i < root->length; i++)
    {
      MmCount interior = choose (self, n_interior, mines - root->fewest - i);

      self->outside.data[root->offset + i] = interior;
      mm_count_add (&total, mm_count_multiply (self->inside.data[root->offset + i], interior));
    }

  return total;
}

double
mm_component_combiner_propagate (MmComponentCombiner *self)
{
  const Node *root = &self->nodes.data[1];
  MmCount mined = { 0 };
  MmCount clear = { 0 };

  for (int index = 2; index < self->nodes.len; index++)
    find_outside (self, index);

  for (int i = 0; i < root->length; i++)
    {
      int mines = self->mines - root->fewest - i;
      MmCount layouts = mm_count_multiply (self->inside.data[root->offset + i],
                                           self->outside.data[root->offset + i]);

      mm_count_add (&mined, mm_count_times (layouts, mines));
      mm_count_add (&clear, mm_count_times (layouts, self->n_interior - mines));
    }

  return mm_count_get_risk (mined, clear);
}

const MmCount *
mm_component_combiner_get_outside (const MmComponentCombiner *self, int index)
{
  return &self->outside.data[self->nodes.data[self->n_leaves + index].offset];
}

int
mm_component_combiner_draw (const MmComponentCombiner *self, MmRandom *random, int *mines)
{
  const Node *root = &self->nodes.data[1];
  g_autofree int *items = g_new0 (int, self->nodes.len);
  MmCount total = { 0 };

  for (int i = 0; i < root->length; i++)
    if (mm_count_draw (&total,
                       mm_count_multiply (self->inside.data[root->offset + i],
                                          self->outside.data[root->offset + i]),
                       random))
      items[1] = i;

  for (int index = 1; index < self->n_leaves; index++)
    draw_children (self, index, random, items);
  for (int i = 0; i < self->n_leaves; i++)
    mines[i] = self->nodes.data[self->n_leaves + i].fewest + items[self->n_leaves + i];

  return self->mines - root->fewest - items[1];
}
