/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds where the maze may be. The picture is cut along its blank rows, each part along its blank
 * columns, and so on, which is the X-Y cut of page layout analysis. The scan of a line stops at its
 * first ink, so a picture without margins costs little more than its perimeter. */

#include "mm-picture-regions.h"

#include <stdlib.h>

#define MAX_CUTS 6
#define MAX_REGIONS 24
#define MIN_SIDE 3

/* In these functions, line @at is the row or column of @box that crosses @axis at that pixel. */
static gboolean
is_blank (const MmInk *ink, const MmPixelBox *box, MmAxis axis, int at)
{
  for (int i = box->start[!axis]; i < box->end[!axis]; i++)
    if (mm_ink_is_set (ink, axis, at, i))
      return FALSE;

  return TRUE;
}

/* Returns the part of line @at that is covered by runs of at least @min_run pixels of ink. */
static double
get_cover (const MmInk *ink, const MmPixelBox *box, MmAxis axis, int at, int min_run)
{
  int covered = 0;
  int run = 0;

  for (int i = box->start[!axis]; i <= box->end[!axis]; i++)
    if (i < box->end[!axis] && mm_ink_is_set (ink, axis, at, i))
      {
        run++;
      }
    else
      {
        covered += run >= min_run ? run : 0;
        run = 0;
      }

  return (double) covered / MAX (mm_pixel_box_get_length (box, !axis), 1);
}

static void
crop (const MmInk *ink, MmPixelBox *box, MmAxis axis)
{
  while (box->start[axis] < box->end[axis] && is_blank (ink, box, axis, box->start[axis]))
    box->start[axis]++;
  while (box->start[axis] < box->end[axis] && is_blank (ink, box, axis, box->end[axis] - 1))
    box->end[axis]--;
}

static void
add_region (GArray *regions, MmRegion region)
{
  if (mm_pixel_box_get_length (&region.box, MM_AXIS_X) >= MIN_SIDE &&
      mm_pixel_box_get_length (&region.box, MM_AXIS_Y) >= MIN_SIDE)
    g_array_append_val (regions, region);
}

static void
cut (const MmInk *ink, MmPixelBox box, MmAxis axis, int depth, GArray *regions, guint *n_parts)
{
  MmPixelBox previous = { 0 };

  for (int at = box.start[axis]; at < box.end[axis]; at++)
    {
      MmPixelBox part = box;

      part.start[axis] = at;
      while (at < box.end[axis] && !is_blank (ink, &box, axis, at))
        at++;
      part.end[axis] = at;
      if (mm_pixel_box_get_length (&part, axis) == 0)
        continue;

      crop (ink, &part, !axis);
      if (depth == MAX_CUTS ||
          (depth > 0 && mm_pixel_box_get_area (&part) == mm_pixel_box_get_area (&box)))
        {
          add_region (regions, (MmRegion){ .box = part });
          ++*n_parts;
        }
      else
        {
          cut (ink, part, !axis, depth + 1, regions, n_parts);
        }

      /* A straight way from the entrance to the exit cuts a maze in two. */
      if (mm_pixel_box_get_area (&previous) > 0 &&
          abs (previous.start[!axis] - part.start[!axis]) <= 1 &&
          abs (previous.end[!axis] - part.end[!axis]) <= 1)
        {
          previous.end[axis] = part.end[axis];
          add_region (regions, (MmRegion){ .box = previous, .joined = TRUE });
        }
      previous = part;
    }
}

static int
compare_regions (gconstpointer a, gconstpointer b)
{
  gint64 first = mm_pixel_box_get_area (&((const MmRegion *) a)->box);
  gint64 second = mm_pixel_box_get_area (&((const MmRegion *) b)->box);

  return (first < second) - (first > second);
}

GArray *
mm_regions_find (const MmInk *ink, MmPixelBox within, guint *n_parts)
{
  GArray *regions = g_array_new (FALSE, FALSE, sizeof (MmRegion));
  gint64 largest = 0;
  guint kept = 0;

  *n_parts = 0;
  cut (ink, within, MM_AXIS_Y, 0, regions, n_parts);
  g_array_sort (regions, compare_regions);

  /* When the largest part cannot be read, a letter of its caption must not be read in its place. */
  for (; kept < MIN (regions->len, MAX_REGIONS); kept++)
    {
      const MmRegion *region = &g_array_index (regions, MmRegion, kept);

      if (mm_pixel_box_get_area (&region->box) * 5 < largest)
        break;
      if (!region->joined)
        largest = MAX (largest, mm_pixel_box_get_area (&region->box));
    }

  return g_array_set_size (regions, kept);
}

static gboolean
is_long_line (const MmInk *ink, const MmPixelBox *box, MmAxis axis, int at)
{
  return get_cover (ink, box, axis, at, mm_pixel_box_get_length (box, !axis) / 8) >= 0.4;
}

gboolean
mm_region_trim (const MmInk *ink, MmPixelBox *box)
{
  /* Each axis is trimmed twice, since a wide caption makes the lines below it seem short. */
  for (int pass = 0; pass < 4; pass++)
    {
      MmAxis axis = pass % 2;
      MmPixelBox trimmed = *box;

      while (trimmed.start[axis] < trimmed.end[axis] &&
             !is_long_line (ink, box, axis, trimmed.start[axis]))
        trimmed.start[axis]++;
      while (trimmed.start[axis] < trimmed.end[axis] &&
             !is_long_line (ink, box, axis, trimmed.end[axis] - 1))
        trimmed.end[axis]--;

      if (mm_pixel_box_get_length (&trimmed, axis) >= MIN_SIDE)
        *box = trimmed;
      else if (pass > 0)
        return FALSE;
    }

  return TRUE;
}

gboolean
mm_region_enter_frame (const MmInk *ink, MmPixelBox *box)
{
  MmPixelBox inside = *box;

  for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
    {
      while (inside.start[axis] < inside.end[axis] &&
             get_cover (ink, box, axis, inside.start[axis], 1) >= 0.75)
        inside.start[axis]++;
      while (inside.start[axis] < inside.end[axis] &&
             get_cover (ink, box, axis, inside.end[axis] - 1, 1) >= 0.75)
        inside.end[axis]--;
      if (mm_pixel_box_get_length (&inside, axis) < MIN_SIDE + 2)
        return FALSE;
    }

  /* A blurred frame has a ragged edge, which is one more line. */
  *box = inside;
  for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
    {
      box->start[axis] += !is_blank (ink, &inside, axis, inside.start[axis]);
      box->end[axis] -= !is_blank (ink, &inside, axis, inside.end[axis] - 1);
    }

  return TRUE;
}
