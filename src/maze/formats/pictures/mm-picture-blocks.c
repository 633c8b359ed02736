/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides for each block of a lattice whether it is a wall. A thick block is judged by the ink in
 * its middle. A thin wall is judged by how much of its length is drawn, wherever the line lies
 * within a pixel or two. Anything between wall and floor fails the reading, since one wrong block
 * changes the answer. Time is linear in the pixels. */

#include "mm-picture-blocks.h"

#include <math.h>

#define MIN_WALL_COVER 0.8
#define MAX_FLOOR_COVER 0.45
#define MIN_DETAILED_WIDTH 3.5 /* pixels */

typedef enum
{
  VERDICT_FLOOR,
  VERDICT_WALL,
  VERDICT_DRAWN_ON, /* floor with some ink on it */
  VERDICT_FAINT,    /* a thin line that is too pale to count as ink */
  VERDICT_HIDDEN,   /* by a mark */
  VERDICT_UNCLEAR,
} Verdict;

typedef struct
{
  int start;
  int end;
} Span;

/* The pixels of a block along one axis. */
typedef struct
{
  Span core; /* clear of its neighbours' blur */
  Span whole;
  Span reach; /* where a thin wall may have been drawn */
} Spans;

/* Returns the pixels from @start to @end, less @inset at each side. There is at least one. */
static Span
make_span (double start, double end, double inset, int limit)
{
  Span span = { (int) floor (start + inset + 0.5), (int) floor (end - inset + 0.5) };

  if (span.end <= span.start)
    span.start = (int) floor ((start + end) / 2);
  span.start = CLAMP (span.start, 0, limit - 1);
  span.end = CLAMP (span.end, span.start + 1, limit);
  return span;
}

static Spans *
list_spans (const MmLatticeAxis *axis, int limit)
{
  Spans *spans = g_new0 (Spans, axis->count);

  for (int i = 0; i < axis->count; i++)
    {
      double start = mm_lattice_get_edge (axis, i);
      double end = mm_lattice_get_edge (axis, i + 1);

      spans[i] = (Spans){ .core = make_span (start, end, MAX (1.2, (end - start) * 0.18), limit),
                          .whole = make_span (start, end, 0, limit),
                          .reach = make_span (start, end, -MAX (1, axis->odd * 0.08), limit) };
    }

  return spans;
}

/* Tells whether a straight line of ink, or else of paper, runs through a block along @axis. */
static gboolean
is_crossed (const MmInk *ink, MmAxis axis, Span along, Span across, gboolean by_ink)
{
  for (int line = across.start; line < across.end; line++)
    {
      int at = along.start;

      while (at < along.end && mm_ink_get (ink, axis, at, line) >= 0 &&
             mm_ink_is_set (ink, axis, at, line) == by_ink)
        at++;
      if (at == along.end)
        return TRUE;
    }

  return FALSE;
}

static Verdict
judge_block (const MmInk *ink, const Spans *x, const Spans *y, gboolean is_room)
{
  int area = (x->core.end - x->core.start) * (y->core.end - y->core.start);
  int inked = 0;
  int marked = 0;
  int greys = 0;
  gboolean is_wall;

  for (int row = y->core.start; row < y->core.end; row++)
    for (int column = x->core.start; column < x->core.end; column++)
      {
        int level = mm_ink_get (ink, MM_AXIS_X, column, row);

        inked += level >= ink->threshold;
        marked += level < 0;
        greys += level < ink->threshold && level * 5 >= ink->threshold * 3;
      }

  if (inked == area)
    return VERDICT_WALL;
  if (marked * 2 > area)
    return VERDICT_HIDDEN;
  if (greys * 2 > area && !is_room)
    return VERDICT_UNCLEAR;
  if (inked == 0)
    return VERDICT_FLOOR;

  /* A room between thin walls may hold a large black dot. */
  is_wall = !is_room && inked >= MIN_WALL_COVER * (area - marked);
  if (!is_wall && !is_room && inked > MAX_FLOOR_COVER * area)
    return VERDICT_UNCLEAR;
  if (is_crossed (ink, MM_AXIS_X, x->whole, y->core, !is_wall) ||
      is_crossed (ink, MM_AXIS_Y, y->whole, x->core, !is_wall))
    return VERDICT_UNCLEAR;

  return is_wall                            ? VERDICT_WALL
         : inked * 25 > area && marked == 0 ? VERDICT_DRAWN_ON
                                            : VERDICT_FLOOR;
}

/* Judges the place of a thin wall that would run along @axis. */
static Verdict
judge_line (const MmInk *ink, MmAxis axis, Span along, Span across)
{
  int length = along.end - along.start;
  int beside[2] = { MAX (across.start - 1, 0), MIN (across.end, ink->size[!axis] - 1) };
  int inked = 0;
  int faint = 0;
  int marked = 0;

  for (int at = along.start; at < along.end; at++)
    {
      int ground =
          MIN (mm_ink_get (ink, axis, at, beside[0]), mm_ink_get (ink, axis, at, beside[1]));
      int strongest = 0;

      for (int line = across.start; line < across.end; line++)
        strongest = MAX (strongest, mm_ink_get (ink, axis, at, line));

      if (strongest >= ink->threshold)
        inked++;
      else if (mm_ink_get (ink, axis, at, (across.start + across.end) / 2) < 0)
        marked++;
      else if (strongest - MAX (ground, 0) >= ink->threshold / 3)
        faint++;
    }

  if (inked * 4 >= length && inked >= 0.9 * (length - marked))
    return VERDICT_WALL;
  if (inked > MAX_FLOOR_COVER * length || (inked > 0 && inked + faint >= MIN_WALL_COVER * length))
    return VERDICT_UNCLEAR;
  if (faint >= MIN_WALL_COVER * length)
    return VERDICT_FAINT;

  return marked == length ? VERDICT_HIDDEN : VERDICT_FLOOR;
}

static Verdict
judge_between_thin_walls (const MmInk *ink, MmMazeCell cell, const Spans *x, const Spans *y)
{
  if (cell.row % 2 == 0 && cell.column % 2 == 0)
    return VERDICT_WALL; /* A post stands at every corner, whether or not it is drawn. */
  if (cell.row % 2 == 0)
    return judge_line (ink, MM_AXIS_X, x->core, y->reach);
  if (cell.column % 2 == 0)
    return judge_line (ink, MM_AXIS_Y, y->core, x->reach);

  return judge_block (ink, x, y, TRUE);
}

/* Reads blocks so small that one pixel stands for each. */
static void
read_samples (MmMazeGrid *grid,
              const MmInk *ink,
              const Spans *columns,
              const Spans *rows,
              const MmMazeGrid *original)
{
  g_autofree int *xs = g_new0 (int, grid->columns);
  gsize count = (gsize) grid->columns;
  int threshold = ink->threshold;

  for (gsize i = 0; i < count; i++)
    xs[i] = columns[i].core.start;

  for (gsize row = 0; row < (gsize) grid->rows; row++)
    {
      const gint8 *levels =
          ink->levels + (gsize) rows[row].core.start * (gsize) ink->size[MM_AXIS_X];
      guint8 *out = grid->blocks + row * count;

      for (gsize i = 0; i < count; i++)
        out[i] = levels[xs[i]] >= threshold;
      for (gsize i = 0; original != NULL && i < count; i++)
        if (levels[xs[i]] < 0)
          out[i] = original->blocks[row * count + i] == MM_BLOCK_WALL;
    }
}

MmMazeGrid *
mm_blocks_read (const MmInk *ink,
                const MmLattice *lattice,
                const MmMazeGrid *original,
                MmBlockReport *report)
{
  const MmLatticeAxis *x = &lattice->axes[MM_AXIS_X];
  const MmLatticeAxis *y = &lattice->axes[MM_AXIS_Y];
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_new (y->count, x->count, MM_BLOCK_FREE);
  g_autofree Spans *columns = list_spans (x, ink->size[MM_AXIS_X]);
  g_autofree Spans *rows = list_spans (y, ink->size[MM_AXIS_Y]);
  gboolean thin = mm_lattice_has_thin_walls (lattice) && MIN (x->odd, y->odd) >= MIN_DETAILED_WIDTH;
  guint n_faint = 0;
  guint n_open = 0;

  *report = (MmBlockReport){ 0 };
  if (MAX (MAX (x->even, x->odd), MAX (y->even, y->odd)) <= 3 &&
      fmod (x->odd, 1) + fmod (y->odd, 1) <= 0)
    {
      read_samples (grid, ink, columns, rows, original);
      return g_steal_pointer (&grid);
    }

  for (MmMazeCell cell = { 0, 0 }; cell.row < grid->rows; cell.row++)
    for (cell.column = 0; cell.column < grid->columns; cell.column++)
      {
        Verdict verdict =
            thin ? judge_between_thin_walls (ink, cell, &columns[cell.column], &rows[cell.row])
                 : judge_block (ink, &columns[cell.column], &rows[cell.row], FALSE);

        if (verdict == VERDICT_UNCLEAR || verdict == VERDICT_FAINT)
          report->unclear = cell;
        if (verdict == VERDICT_UNCLEAR)
          return NULL;

        if (verdict == VERDICT_WALL || (verdict == VERDICT_HIDDEN && original != NULL &&
                                        !mm_maze_grid_is_open (original, cell)))
          mm_maze_grid_set (grid, cell, MM_BLOCK_WALL);
        report->n_drawn_on += verdict == VERDICT_DRAWN_ON;
        n_faint += verdict == VERDICT_FAINT;
        n_open += verdict == VERDICT_FLOOR && (cell.row + cell.column) % 2 == 1;
      }

  /* Pale lines in every opening are graph paper. In only some, they may be walls. */
  return n_faint == 0 || n_faint >= 8 * n_open ? g_steal_pointer (&grid) : NULL;
}

static int
get_middle (const MmInk *ink, const MmLattice *lattice, MmAxis axis, int index)
{
  const MmLatticeAxis *blocks = &lattice->axes[axis];
  double middle =
      (mm_lattice_get_edge (blocks, index) + mm_lattice_get_edge (blocks, index + 1)) / 2;

  return CLAMP ((int) middle, 0, ink->size[axis] - 1);
}

/* Returns how many pixels of floor lie between the middle of the block just inside the outer wall
 * and that wall. The wall crosses @axis and is reached by @step, and @index counts along it. */
static int
measure_floor (const MmInk *ink, const MmLattice *lattice, MmAxis axis, int step, int index)
{
  int from = get_middle (ink, lattice, axis, step < 0 ? 1 : lattice->axes[axis].count - 2);
  int across = get_middle (ink, lattice, !axis, index);
  int at = from;

  while (at >= 0 && at < ink->size[axis] && !mm_ink_is_set (ink, axis, at, across))
    at += step;

  return ABS (at - from);
}

gboolean
mm_blocks_open_notches (MmMazeGrid *grid, const MmInk *ink, const MmLattice *lattice)
{
  MmMazeCell notches[2];
  guint n_notches = 0;

  for (int side = 0; side < 4; side++)
    {
      MmAxis axis = side % 2;
      int step = side < 2 ? -1 : 1;
      int at = step < 0 ? 0 : lattice->axes[axis].count - 1;
      int end = lattice->axes[!axis].count - 1;
      int stride = mm_lattice_has_thin_walls (lattice) ? 2 : 1;
      int least = G_MAXINT;

      for (int i = 1; i < end; i += stride)
        {
          int depth = measure_floor (ink, lattice, axis, step, i);

          least = depth > 0 ? MIN (least, depth) : least;
        }

      for (int i = 1; i < end; i += stride)
        if (measure_floor (ink, lattice, axis, step, i) - least >=
            MAX (0.75 * lattice->axes[axis].even, 1))
          notches[n_notches++ % 2] =
              axis == MM_AXIS_X ? (MmMazeCell){ i, at } : (MmMazeCell){ at, i };
    }

  for (guint i = 0; i < 2 && n_notches == 2; i++)
    mm_maze_grid_set (grid, notches[i], MM_BLOCK_FREE);

  return n_notches == 2;
}
