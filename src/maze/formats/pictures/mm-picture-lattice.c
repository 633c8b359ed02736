/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits a regular lattice to the walls, one axis at a time. A sample of lines across the maze gives
 * the usual thickness of a wall, the usual width of a corridor, and the places where corridors
 * begin and end. The inner faces of the two outer walls anchor the lattice, since outer walls are
 * often thicker or thinner than the rest. Each number of periods between them that agrees with the
 * usual widths is then scored by the share of all the faces that it explains. */

#include "mm-picture-lattice.h"

#include <math.h>

#define SAMPLE_LINES 192
#define MIN_SCORE 0.8
#define MAX_PIXEL_RUN 1.6 /* the usual run, in a picture that has a pixel for each block */

/* What the sampled lines show. Each array has an entry for every position, or every length. */
typedef struct
{
  int length;
  guint *way_starts;
  guint *way_ends;
  guint *wall_runs;
  guint *way_runs;
  guint64 n_pixels;
  guint64 n_faces;
  guint64 n_greys; /* pixels that are neither clearly ink nor clearly paper */
  double wall;     /* the usual thickness, or 0 */
  double way;      /* the usual width, or 0 */
} Profile;

static void
profile_clear (Profile *self)
{
  g_free (self->way_starts);
  g_free (self->way_ends);
  g_free (self->wall_runs);
  g_free (self->way_runs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Profile, profile_clear)

/* Counts the runs that are from @shortest to a little longer, and gives their mean length. */
static guint
count_runs (const guint *runs, int limit, int shortest, double *mean)
{
  guint count = 0;
  double sum = 0;

  for (int length = shortest; length <= MIN (shortest + 1 + shortest / 5, limit); length++)
    {
      count += runs[length];
      sum += (double) length * runs[length];
    }

  *mean = count > 0 ? sum / count : 0;
  return count;
}

/* Returns the shortest length that is common among @runs, or 0 if there are none. */
static double
find_usual_run (const guint *runs, int limit)
{
  guint most = 0;
  double mean;

  for (int length = 1; length <= limit; length++)
    if (runs[length] > 0)
      most = MAX (most, count_runs (runs, limit, length, &mean));

  for (int length = 1; length <= limit; length++)
    if (runs[length] > 0 && count_runs (runs, limit, length, &mean) * 4 >= most)
      {
        /* The first common length may be only the foot of the peak. */
        while (length < limit &&
               count_runs (runs, limit, length + 1, &mean) >
                   count_runs (runs, limit, length, &mean) &&
               runs[length + 1] >= runs[length])
          length++;
        count_runs (runs, limit, length, &mean);
        return mean;
      }

  return 0;
}

static void
scan_line (Profile *self, const MmInk *ink, MmAxis axis, int start, int across)
{
  gboolean in_wall = mm_ink_is_set (ink, axis, start, across);
  int run_start = 0;

  for (int i = 1; i < self->length; i++)
    {
      int level = mm_ink_get (ink, axis, start + i, across);

      self->n_greys += level > MM_INK_FULL / 3 && level < MM_INK_FULL * 2 / 3;
      if ((level >= ink->threshold) == in_wall)
        continue;

      (in_wall ? self->way_starts : self->way_ends)[i]++;
      if (run_start > 0)
        (in_wall ? self->wall_runs : self->way_runs)[i - run_start]++;
      self->n_faces++;
      run_start = i;
      in_wall = !in_wall;
    }

  self->n_pixels += (guint) self->length;
}

static void
measure (Profile *self, const MmInk *ink, const MmPixelBox *box, MmAxis axis)
{
  int length = mm_pixel_box_get_length (box, axis);
  int lines = mm_pixel_box_get_length (box, !axis);

  *self = (Profile){ .length = length,
                     .way_starts = g_new0 (guint, length + 1),
                     .way_ends = g_new0 (guint, length + 1),
                     .wall_runs = g_new0 (guint, length + 1),
                     .way_runs = g_new0 (guint, length + 1) };

  /* Multiples of the golden ratio are evenly spread, and fall in step with no lattice. */
  for (int i = 0; i < (lines <= 2 * SAMPLE_LINES ? lines : SAMPLE_LINES); i++)
    scan_line (self, ink, axis, box->start[axis],
               box->start[!axis] +
                   (lines <= 2 * SAMPLE_LINES ? i : (int) (fmod (i * 0.6180339887, 1) * lines)));

  self->wall = find_usual_run (self->wall_runs, length);
  self->way = find_usual_run (self->way_runs, length);
}

/* Returns the position of the first strong peak of @faces, going by @step; or -1. */
static double
find_outer_face (const guint *faces, int length, int step)
{
  guint most = 0;
  int at = step > 0 ? 1 : length - 1;

  for (int i = 1; i < length; i++)
    most = MAX (most, faces[i]);
  if (most == 0)
    return -1;

  while (faces[at] * 5 < most)
    at += step;

  return at;
}

/* Moves @face to the middle of its peak, which noise may have spread over two pixels. */
static double
centre_face (const guint *faces, double face)
{
  const guint *at = faces + (int) face;

  return face + ((double) at[1] - at[-1]) / (at[-1] + at[0] + at[1]);
}

/* Returns the share of the faces that lie a whole number of periods from @first or from @last. */
static double
score (const Profile *self, double first, double last, double period)
{
  double tolerance = MIN (period * 0.24, MAX (1.25, period * 0.12));
  double explained = 0;
  double total = 0;

  for (int i = 1; i < self->length; i++)
    for (int side = 0; side < 2; side++)
      {
        guint count = (side == 0 ? self->way_starts : self->way_ends)[i];
        double miss;

        if (count == 0)
          continue;

        miss = fabs (remainder (i - (side == 0 ? first : last), period)) / tolerance;
        total += count;

        /* Of two lattices that explain the same faces, the closer one wins. */
        explained += miss <= 1 ? count * (1 - miss / 20) : 0;
      }

  return explained / total;
}

/* Finds the period near @estimate that scores best, if it scores more than *@best. */
static gboolean
search (const Profile *self,
        double first,
        double last,
        double estimate,
        double *best,
        double *period)
{
  double extent = last - first + self->wall;
  double spread = MIN (0.2, 0.04 + 0.4 / estimate);
  int fewest = MAX ((int) floor (extent / (estimate * (1 + spread))), 1);
  int most = (int) ceil (extent / (estimate * (1 - spread)));
  gboolean found = FALSE;

  /* An exact drawing needs no search, which matters when it has thousands of periods. */
  for (int i = fewest - 1; i <= most && *best < 0.999; i++)
    {
      double candidate = extent / (i < fewest ? MAX (round (extent / estimate), 1) : i);
      double result;

      if (candidate < 2 || fabs (candidate - estimate) > 0.3 * estimate)
        continue;

      result = score (self, first, last, candidate);
      if (result > *best)
        {
          *best = result;
          *period = candidate;
          found = TRUE;
        }
    }

  return found;
}

/* Returns how many blocks of width @block make an outer wall of @thickness. */
static int
count_outer_blocks (double thickness, double block, gboolean any_thickness)
{
  double blocks = thickness / block;

  if (any_thickness || (blocks < 2.5 && fabs (blocks - round (blocks)) * block < 0.5))
    return MAX ((int) round (blocks), 1);

  return 1;
}

static gboolean
fit_axis (MmLatticeAxis *self, const Profile *profile, int start)
{
  double first = find_outer_face (profile->way_starts, profile->length, 1);
  double last = find_outer_face (profile->way_ends, profile->length, -1);
  double wall = profile->wall;
  double way = profile->way;
  gboolean alike = fabs (wall - way) <= 0.35 * MAX (wall, way);
  double best = MIN_SCORE;
  double period = 0;
  gboolean alternates;
  double block;
  int inner;
  int before;

  if (first < 0 || last <= first)
    return FALSE;

  if (wall + way >= 5)
    {
      first = centre_face (profile->way_starts, first);
      last = centre_face (profile->way_ends, last);
    }

  /* Either walls and ways alternate, or any block may be a wall. The second lattice is finer and
   * explains at least as much, so it must do clearly better. */
  alternates = search (profile, first, last, wall + way, &best, &period);
  best += alternates ? 0.04 : 0;
  if ((alike || fabs (remainder (MAX (wall, way), MIN (wall, way))) < 0.5) &&
      MAX (wall, way) < 3.5 * MIN (wall, way) && (alike || !alternates) &&
      search (profile, first, last, alike ? (wall + way) / 2 : MIN (wall, way), &best, &period))
    alternates = FALSE;
  if (period <= 0 || (alternates && period - wall < 0.75))
    return FALSE;

  inner = alternates ? 2 * (int) round ((last - first + wall) / period) - 1
                     : (int) round ((last - first) / period);
  if (alternates && fabs (period - 2 * wall) > 0.1 * period)
    {
      *self = (MmLatticeAxis){
        .count = inner + 2, .origin = start + first - wall, .even = wall, .odd = period - wall
      };
      return TRUE;
    }

  block = alternates ? period / 2 : period;
  before = count_outer_blocks (first, block, !alternates);
  *self = (MmLatticeAxis){ .count = before + inner +
                                    count_outer_blocks (profile->length - last, block, !alternates),
                           .origin = start + (first + last - inner * block) / 2 - before * block,
                           .even = block,
                           .odd = block };
  return TRUE;
}

/* A small maze may have no wall, or no narrow way, across one axis. The other axis then tells. */
static void
share_widths (Profile *self, const Profile *other)
{
  gboolean is_small = self->length < 8 * (other->wall + other->way);

  if (self->wall <= 0 || (is_small && other->wall > 0 && self->wall > 2.5 * other->wall))
    self->wall = other->wall;
  if (self->way <= 0 || (is_small && other->way > 0 && self->way > 1.9 * other->way))
    self->way = other->way;
}

/* A maze may be stretched, but blocks that are very oblong come from something else in the box. */
static gboolean
axes_agree (const MmLattice *self)
{
  double x = self->axes[MM_AXIS_X].odd;
  double y = self->axes[MM_AXIS_Y].odd;

  return MAX (x, y) <= 3.2 * MIN (x, y);
}

gboolean
mm_lattice_fit (MmLattice *self, const MmInk *ink, const MmPixelBox *box)
{
  g_auto (Profile) x = { 0 };
  g_auto (Profile) y = { 0 };

  measure (&x, ink, box, MM_AXIS_X);
  measure (&y, ink, box, MM_AXIS_Y);
  share_widths (&x, &y);
  share_widths (&y, &x);
  if (x.wall <= 0 || x.way <= 0)
    return FALSE;

  if (MAX (MAX (x.wall, x.way), MAX (y.wall, y.way)) >= MAX_PIXEL_RUN)
    return fit_axis (&self->axes[MM_AXIS_X], &x, box->start[MM_AXIS_X]) &&
           fit_axis (&self->axes[MM_AXIS_Y], &y, box->start[MM_AXIS_Y]) && axes_agree (self);

  /* Any picture fits a lattice of single pixels, so this one must be sharp and full of detail. */
  for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
    self->axes[axis] = (MmLatticeAxis){
      .count = mm_pixel_box_get_length (box, axis), .origin = box->start[axis], .even = 1, .odd = 1
    };

  return x.n_greys * 30 <= x.n_faces && x.n_faces * 24 >= x.n_pixels;
}

gboolean
mm_lattice_has_thin_walls (const MmLattice *self)
{
  return self->axes[MM_AXIS_X].even * 1.9 <= self->axes[MM_AXIS_X].odd &&
         self->axes[MM_AXIS_Y].even * 1.9 <= self->axes[MM_AXIS_Y].odd;
}

int
mm_lattice_find_block (const MmLatticeAxis *self, double position)
{
  double period = self->even + self->odd;
  double pairs = floor ((position - self->origin) / period);
  int index = 2 * (int) pairs + (position - self->origin - pairs * period >= self->even);

  return CLAMP (index, 0, self->count - 1);
}
