/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gathers coloured pixels into marks with a flood fill. Time is linear in the pixels. */

#include "mm-picture-marks.h"

#include <stdlib.h>

/* @seen has a bit for each pixel. Returns FALSE if that of pixel @index was already set. */
static gboolean
visit (guint8 *seen, guint index)
{
  gboolean is_new = !(seen[index / 8] & 1 << index % 8);

  seen[index / 8] |= (guint8) (1 << index % 8);
  return is_new;
}

static MmMark
fill (const MmInk *ink, MmHue hue, guint first, guint8 *seen, GArray *stack)
{
  MmMark mark = { .hue = hue, .box = { { G_MAXINT, G_MAXINT }, { 0, 0 } } };
  int width = ink->size[MM_AXIS_X];

  g_array_append_val (stack, first);
  while (stack->len > 0)
    {
      int index = (int) g_array_index (stack, guint, stack->len - 1);
      int at[2] = { index % width, index / width };

      g_array_set_size (stack, stack->len - 1);
      mark.n_pixels++;
      for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
        {
          mark.box.start[axis] = MIN (mark.box.start[axis], at[axis]);
          mark.box.end[axis] = MAX (mark.box.end[axis], at[axis] + 1);
          mark.centre[axis] += at[axis] + 0.5;
        }

      for (int y = MAX (at[1] - 1, 0); y <= MIN (at[1] + 1, ink->size[MM_AXIS_Y] - 1); y++)
        for (int x = MAX (at[0] - 1, 0); x <= MIN (at[0] + 1, width - 1); x++)
          {
            guint next = (guint) (y * width + x);

            if (ink->levels[next] == MM_INK_MARK (hue) && visit (seen, next))
              g_array_append_val (stack, next);
          }
    }

  mark.centre[MM_AXIS_X] /= mark.n_pixels;
  mark.centre[MM_AXIS_Y] /= mark.n_pixels;
  return mark;
}

static void
add_marks (GArray *marks, const MmInk *ink, MmHue hue)
{
  gsize size = (gsize) ink->size[MM_AXIS_X] * (gsize) ink->size[MM_AXIS_Y];
  g_autofree guint8 *seen = g_malloc0 (size / 8 + 1);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (MmMark));
  guint largest = 0;
  gsize total = 0;

  for (gssize at = mm_ink_find_hue (ink, hue, 0); at >= 0;
       at = mm_ink_find_hue (ink, hue, (gsize) at + 1))
    if (visit (seen, (guint) at))
      {
        MmMark mark = fill (ink, hue, (guint) at, seen, stack);

        g_array_append_val (found, mark);
        largest = MAX (largest, mark.n_pixels);
        total += mark.n_pixels;
      }

  for (guint i = 0; i < found->len && total * 2 < size; i++)
    if (g_array_index (found, MmMark, i).n_pixels >= MIN (largest / 4, 24))
      g_array_append_val (marks, g_array_index (found, MmMark, i));
}

GArray *
mm_marks_find (const MmInk *ink)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (MmMark));

  for (MmHue hue = 0; hue < MM_N_HUES; hue++)
    add_marks (marks, ink, hue);

  return marks;
}

gboolean
mm_mark_is_ring (const MmMark *self)
{
  int width = mm_pixel_box_get_length (&self->box, MM_AXIS_X);
  int height = mm_pixel_box_get_length (&self->box, MM_AXIS_Y);

  return width >= 8 && abs (width - height) * 5 <= width && self->n_pixels < 0.62 * width * height;
}
