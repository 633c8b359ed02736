/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Regions are labelled in two passes over the rows. The first gives each cell the label of a
 * neighbour already passed, and joins labels that meet in a union-find forest; the second numbers
 * the trees. Both are linear, and read memory in order. */

#include "mm-regions.h"

static void
find_roles (MmRegions *self, const MmLayout *layout)
{
  int width = layout->size.width;
  int height = layout->size.height;

  for (int y = 0; y < height; y++)
    {
      guint8 zero_in_column[MM_BOARD_MAX_SIDE + 2];
      guint8 *roles = self->roles + mm_regions_get_index (self, 0, y);

      memset (zero_in_column, 0, (gsize) width + 2);
      for (int row = MAX (y - 1, 0); row <= MIN (y + 1, height - 1); row++)
        for (int x = 0; x < width; x++)
          zero_in_column[x + 1] |= layout->cells[row * width + x] == 0;

      for (int x = 0; x < width; x++)
        {
          int number = layout->cells[y * width + x];
          gboolean touches_zero = zero_in_column[x] | zero_in_column[x + 1] | zero_in_column[x + 2];
          MmRole role = touches_zero ? MM_ROLE_OPENING_EDGE : MM_ROLE_ISOLATED;

          role = number == 0 ? MM_ROLE_ZERO : role;
          roles[x] = number == MM_LAYOUT_MINE ? MM_ROLE_MINE : role;
        }
    }
}

static int
find_root (GArray *forest, int label)
{
  int *parents = &g_array_index (forest, int, 0);

  while (parents[label] != label)
    {
      parents[label] = parents[parents[label]];
      label = parents[label];
    }

  return label;
}

/* Labels the cell at @index from the four neighbours before it. The one above touches the other
 * three, and the two on the left touch each other, so at most two trees can meet. */
static int
label_cell (const MmRegions *self, GArray *forest, int index)
{
  const int *above = self->labels + index - self->stride;
  int left = self->labels[index - 1] != 0 ? self->labels[index - 1] : above[-1];
  int right = above[1];
  int fresh = (int) forest->len;

  if (above[0] != 0)
    return above[0];

  if (left != 0 && right != 0)
    {
      left = find_root (forest, left);
      right = find_root (forest, right);
      g_array_index (forest, int, MAX (left, right)) = MIN (left, right);
    }
  if (left != 0 || right != 0)
    return MAX (left, right);

  g_array_append_val (forest, fresh);
  return fresh;
}

void
mm_regions_init (MmRegions *self, const MmLayout *layout)
{
  int stride = layout->size.width + 2;

  *self = (MmRegions){ .stride = stride, .length = stride * (layout->size.height + 2) };
  mm_neighbors_get_offsets (stride, self->offsets);
  self->roles = g_new0 (guint8, self->length);
  self->labels = g_new (int, self->length);
  find_roles (self, layout);
}

void
mm_regions_clear (MmRegions *self)
{
  g_clear_pointer (&self->roles, g_free);
  g_clear_pointer (&self->labels, g_free);
}

void
mm_regions_label (MmRegions *self, MmRole role)
{
  g_autoptr (GArray) forest = g_array_new (FALSE, TRUE, sizeof (int));
  int *numbers;

  g_return_if_fail (role != MM_ROLE_MINE);

  g_array_set_size (forest, 1);
  for (int i = 0; i < self->length; i++)
    self->labels[i] = self->roles[i] == role ? label_cell (self, forest, i) : 0;

  /* A parent is always the lower label, so it has its final number by the time it is needed. */
  numbers = &g_array_index (forest, int, 0);
  self->n_regions = 0;
  for (int label = 1; label < (int) forest->len; label++)
    numbers[label] = numbers[label] == label ? ++self->n_regions : numbers[numbers[label]];

  for (int i = 0; i < self->length; i++)
    self->labels[i] = numbers[self->labels[i]];
}
