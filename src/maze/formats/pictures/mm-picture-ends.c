/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the marks of a picture into the start and exits of its maze. A small mark stands for the
 * block under it, or for the gap that it points at from outside. A long mark is a solution. */

#include "mm-picture-ends.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "mm-read-error.h"
#include "mm-text.h"

#define MAX_ENDS 6 /* of one hue; more marks than this are a dotted solution or decoration */

/* What the marks of one hue stand for. */
typedef struct
{
  MmMazeCell cells[MAX_ENDS];
  guint n_cells;
  gboolean is_inside; /* the cells come from marks in the maze, and not beside it */
  gboolean is_line;
  gboolean is_ring;
} Targets;

typedef struct
{
  MmMazeGrid *grid;
  const MmInk *ink;
  const MmLattice *lattice;
  GArray *gaps;
  Targets targets[MM_N_HUES];
} Placer;

/* Returns the width of a room and a wall, which is the unit of distance in this file. */
static double
get_period (const Placer *self, MmAxis axis)
{
  return self->lattice->axes[axis].even + self->lattice->axes[axis].odd;
}

static double
get_middle (const Placer *self, MmAxis axis, MmMazeCell cell)
{
  const MmLatticeAxis *blocks = &self->lattice->axes[axis];
  int index = axis == MM_AXIS_X ? cell.column : cell.row;

  return (mm_lattice_get_edge (blocks, index) + mm_lattice_get_edge (blocks, index + 1)) / 2;
}

/* Returns how far @mark extends within the maze along @axis. It is negative for a mark outside. */
static double
get_length_inside (const Placer *self, const MmMark *mark, MmAxis axis)
{
  const MmLatticeAxis *blocks = &self->lattice->axes[axis];

  return (MIN (mark->box.end[axis], mm_lattice_get_edge (blocks, blocks->count)) -
          MAX (mark->box.start[axis], blocks->origin)) /
         get_period (self, axis);
}

/* Finds the nearest gap that @mark stands in, or in front of by at most @reach. */
static gboolean
find_gap (const Placer *self, const MmMark *mark, double reach, MmMazeCell *cell)
{
  double nearest = G_MAXDOUBLE;

  for (guint i = 0; i < self->gaps->len; i++)
    {
      MmMazeCell gap = g_array_index (self->gaps, MmMazeCell, i);
      MmAxis through = gap.row == 0 || gap.row == self->grid->rows - 1 ? MM_AXIS_Y : MM_AXIS_X;
      double away[2];

      for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
        {
          double middle = get_middle (self, axis, gap);

          away[axis] = MAX (MAX (mark->box.start[axis] - middle, middle - mark->box.end[axis]), 0) /
                       get_period (self, axis);
        }

      if (away[through] <= reach && away[!through] <= reach / 4 && away[0] + away[1] < nearest)
        {
          nearest = away[0] + away[1];
          *cell = gap;
        }
    }

  return nearest < G_MAXDOUBLE;
}

/* Finds the free block under the centre of @mark, preferring a room to the line beside it. */
static gboolean
find_block (const Placer *self, const MmMark *mark, MmMazeCell *cell)
{
  int index[2];

  for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
    {
      const MmLatticeAxis *blocks = &self->lattice->axes[axis];

      index[axis] = mm_lattice_find_block (blocks, mark->centre[axis]);
      if (mm_lattice_has_thin_walls (self->lattice))
        index[axis] = MIN (index[axis] | 1, blocks->count - 2);
    }

  *cell = (MmMazeCell){ index[MM_AXIS_Y], index[MM_AXIS_X] };
  return mm_maze_grid_is_open (self->grid, *cell);
}

static void
add_target (Targets *targets, MmMazeCell cell, gboolean is_inside)
{
  /* A mark in the maze counts for more than a coloured word beside it. */
  if (is_inside && !targets->is_inside)
    targets->n_cells = 0;
  else if (!is_inside && targets->is_inside)
    return;

  targets->is_inside = is_inside;
  for (guint i = 0; i < targets->n_cells; i++)
    if (mm_maze_cell_equal (targets->cells[i], cell))
      return;

  if (targets->n_cells < MAX_ENDS)
    targets->cells[targets->n_cells++] = cell;
  else
    targets->is_line = TRUE;
}

/* Returns FALSE if @mark covers so many blocks that the walls under it are unknown. */
static gboolean
add_mark (Placer *self, const MmMark *mark)
{
  Targets *targets = &self->targets[mark->hue];
  double width = get_length_inside (self, mark, MM_AXIS_X);
  double height = get_length_inside (self, mark, MM_AXIS_Y);
  double period = get_period (self, MM_AXIS_X);
  MmMazeCell cell = { 0, 0 };

  if (mark->n_pixels * 150.0 < period * period)
    return TRUE;

  if (MIN (width, height) <= 0)
    {
      if (find_gap (self, mark, 2.5, &cell))
        add_target (targets, cell, FALSE);
    }
  else if (MAX (width, height) > 1.6)
    {
      targets->is_line = TRUE;
      return MIN (width, height) <= 1.6 || MAX (width, height) > 8 ||
             mark->n_pixels < 0.72 * (double) mm_pixel_box_get_area (&mark->box);
    }
  else if (find_gap (self, mark, 0, &cell) || find_block (self, mark, &cell) ||
           find_gap (self, mark, 1, &cell))
    {
      add_target (targets, cell, TRUE);
      targets->is_ring |= mm_mark_is_ring (mark);
    }

  return TRUE;
}

static gboolean
is_on_line (const Placer *self, MmHue hue, MmMazeCell cell)
{
  int x = (int) get_middle (self, MM_AXIS_X, cell);
  int y = (int) get_middle (self, MM_AXIS_Y, cell);

  return mm_maze_grid_is_open (self->grid, cell) &&
         mm_ink_get (self->ink, MM_AXIS_X, CLAMP (x, 0, self->ink->size[MM_AXIS_X] - 1),
                     CLAMP (y, 0, self->ink->size[MM_AXIS_Y] - 1)) == MM_INK_MARK (hue);
}

/* Follows a solution of @hue that begins within two blocks of *@cell, to its other end. */
static gboolean
follow_line (const Placer *self, MmHue hue, MmMazeCell *cell)
{
  g_autofree guint8 *seen = g_malloc0 (mm_maze_grid_get_size (self->grid));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  MmMazeCell from = *cell;

  g_array_append_val (queue, from);
  seen[mm_maze_grid_index (self->grid, from)] = TRUE;
  for (guint i = 0; i < queue->len; i++)
    for (MmDirection direction = 0; direction < MM_N_DIRECTIONS; direction++)
      {
        MmMazeCell next = mm_maze_cell_step (g_array_index (queue, MmMazeCell, i), direction);

        if (!mm_maze_grid_is_open (self->grid, next) || seen[mm_maze_grid_index (self->grid, next)])
          continue;

        seen[mm_maze_grid_index (self->grid, next)] = TRUE;
        if (is_on_line (self, hue, next))
          *cell = next;
        else if (i > 0)
          continue;
        g_array_append_val (queue, next);
      }

  return !mm_maze_cell_equal (*cell, from);
}

/* Finds the end that goes with the only marked one, @marked: the one gap that is not next to it, or
 * else the far end of a solution. */
static gboolean
find_other_end (const Placer *self, MmMazeCell marked, MmMazeCell *other)
{
  guint n_gaps = 0;

  for (MmHue hue = 0; hue < MM_N_HUES; hue++)
    {
      *other = marked;
      if (self->targets[hue].is_line && follow_line (self, hue, other))
        return TRUE;
    }

  for (guint i = 0; i < self->gaps->len; i++)
    {
      MmMazeCell gap = g_array_index (self->gaps, MmMazeCell, i);

      if (abs (gap.row - marked.row) + abs (gap.column - marked.column) > 1)
        {
          *other = gap;
          n_gaps++;
        }
    }

  return n_gaps == 1;
}

static const Targets *
get_ends (const Placer *self, MmHue hue)
{
  return self->targets[hue].n_cells > 0 && !self->targets[hue].is_line ? &self->targets[hue] : NULL;
}

/* Green is the start and red an exit, and blue stands in for whichever is missing. In this
 * program's own pictures, the start is a blue ring and the exits are green. */
static void
choose_roles (const Placer *self, const Targets **start, const Targets **exits)
{
  const Targets *blue = get_ends (self, MM_HUE_BLUE);

  *start = get_ends (self, MM_HUE_GREEN);
  *exits = get_ends (self, MM_HUE_RED);
  if (blue == NULL || (*start != NULL && *exits != NULL && (*exits)->is_inside))
    return;

  if (blue->is_ring && *start != NULL)
    *exits = g_steal_pointer (start);
  if (*start == NULL)
    *start = blue;
  else if (*exits == NULL)
    *exits = blue;
}

/* Returns FALSE, and changes nothing, if the marks do not settle both ends. */
static gboolean
use_marks (const Placer *self, const Targets *start, const Targets *exits, char **notes)
{
  const Targets *only = start != NULL ? start : exits;
  MmMazeCell other = { 0, 0 };

  if (start != NULL && exits != NULL)
    {
      if (start->n_cells > 1 ||
          (exits->n_cells == 1 && mm_maze_cell_equal (start->cells[0], exits->cells[0])))
        return FALSE;

      for (guint i = 0; i < exits->n_cells; i++)
        mm_maze_grid_set (self->grid, exits->cells[i], MM_BLOCK_EXIT);
      mm_maze_grid_set (self->grid, start->cells[0], MM_BLOCK_START);
      return TRUE;
    }

  /* A lone red arrow or word beside a maze shows its entrance as often as its exit. */
  if (only == NULL || only->n_cells > 1 || (only == exits && !only->is_inside) ||
      !find_other_end (self, only->cells[0], &other))
    return FALSE;

  mm_maze_grid_set (self->grid, only->cells[0], only == start ? MM_BLOCK_START : MM_BLOCK_EXIT);
  mm_maze_grid_set (self->grid, other, only == start ? MM_BLOCK_EXIT : MM_BLOCK_START);
  mm_text_append (notes, only == start ? _("Only the start is marked, so the exit was guessed.")
                                       : _("Only the exit is marked, so the start was guessed."));
  return TRUE;
}

/* Takes the first and last of @gaps in reading order. The first and last free blocks of the outer
 * wall will not do, since both may lie in one wide gap. */
static void
use_wide_gaps (MmParsedMaze *maze, GArray *gaps)
{
  gsize first = G_MAXSIZE;
  gsize last = 0;

  for (guint i = 0; i < gaps->len; i++)
    {
      gsize index = mm_maze_grid_index (maze->grid, g_array_index (gaps, MmMazeCell, i));

      first = MIN (first, index);
      last = MAX (last, index);
    }

  maze->grid->blocks[first] = MM_BLOCK_START;
  maze->grid->blocks[last] = MM_BLOCK_EXIT;
  maze->ends = MM_MAZE_ENDS_OPENINGS;
}

gboolean
mm_picture_place_ends (MmParsedMaze *maze,
                       const MmInk *ink,
                       const MmLattice *lattice,
                       GArray *marks,
                       const MmOuterWall *outer_wall,
                       GError **error)
{
  Placer self = { .grid = maze->grid, .ink = ink, .lattice = lattice, .gaps = outer_wall->gaps };
  const Targets *start;
  const Targets *exits;
  gboolean has_line = FALSE;
  gboolean has_marks;

  for (guint i = 0; i < marks->len; i++)
    if (!add_mark (&self, &g_array_index (marks, MmMark, i)))
      return mm_read_fail (
          error, MM_READ_ERROR_INVALID,
          _("A coloured mark hides some of the maze’s walls. Make it no larger than a cell."));

  for (MmHue hue = 0; hue < MM_N_HUES; hue++)
    has_line |= self.targets[hue].is_line;
  if (has_line)
    mm_text_append (&maze->left_out, _("A coloured line or area in the maze was read as floor."));

  choose_roles (&self, &start, &exits);
  if (use_marks (&self, start, exits, &maze->left_out))
    return TRUE;

  has_marks = (start != NULL && start->is_inside) || (exits != NULL && exits->is_inside);
  if (self.gaps->len < 2 && (has_marks || has_line || outer_wall->n_open > 1))
    return mm_read_fail (
        error, MM_READ_ERROR_INVALID,
        _("The picture does not show where the maze starts and ends. Put one green dot on the start and a red dot on the exit."));

  if (has_marks)
    mm_text_append (
        &maze->left_out,
        _("The coloured marks were left out, since they are not one green start and a red exit."));

  if (self.gaps->len >= 2 && outer_wall->n_open > self.gaps->len)
    use_wide_gaps (maze, self.gaps);
  else
    mm_parsed_maze_guess_ends (maze);

  return TRUE;
}
