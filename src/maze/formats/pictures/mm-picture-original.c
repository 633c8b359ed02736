/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads an exported picture that may have been edited. Its lattice is known, so it needs no outer
 * wall and may have ends that are larger than its blocks. */

#include "mm-picture-original.h"

#include <math.h>

#include "mm-picture-blocks.h"
#include "mm-picture-marks.h"

/* Returns the pixels within @radius of the middle of @cell. */
static MmPixelBox
get_square (const MmPictureOriginal *self, const MmInk *ink, MmMazeCell cell, double radius)
{
  MmPixelBox box;

  for (MmAxis axis = MM_AXIS_X; axis <= MM_AXIS_Y; axis++)
    {
      const MmLatticeAxis *blocks = &self->lattice.axes[axis];
      int index = axis == MM_AXIS_X ? cell.column : cell.row;
      double middle =
          (mm_lattice_get_edge (blocks, index) + mm_lattice_get_edge (blocks, index + 1)) / 2;

      box.start[axis] = MAX ((int) floor (middle - radius), 0);
      box.end[axis] = MIN ((int) ceil (middle + radius), ink->size[axis]);
    }

  return box;
}

static gboolean
has_level (const MmInk *ink, MmPixelBox box, int level)
{
  for (int y = box.start[MM_AXIS_Y]; y < box.end[MM_AXIS_Y]; y++)
    for (int x = box.start[MM_AXIS_X]; x < box.end[MM_AXIS_X]; x++)
      if (mm_ink_get (ink, MM_AXIS_X, x, y) == level)
        return TRUE;

  return FALSE;
}

/* Tells whether each end of one kind is still drawn. Where ends crowd, one symbol stands for all
 * that are near it, and an exit may cover the start. */
static gboolean
ends_are_drawn (const MmPictureOriginal *self, const MmInk *ink, MmBlock end)
{
  gboolean crowded = self->symbol_size > self->lattice.axes[MM_AXIS_X].odd;
  MmMazeCell cell;

  for (gboolean more = mm_maze_grid_find (self->grid, end, &cell); more;
       more = mm_maze_grid_find_next (self->grid, end, &cell))
    {
      MmPixelBox box = get_square (self, ink, cell, self->symbol_size * (crowded ? 1 : 0.4));

      if (!has_level (ink, box, MM_INK_MARK (end == MM_BLOCK_START ? MM_HUE_BLUE : MM_HUE_GREEN)))
        return FALSE;
    }

  return TRUE;
}

/* Paints over the ends of one kind as if the solution, which is red, ran there. */
static void
hide_ends (const MmPictureOriginal *self, MmInk *ink, MmBlock end)
{
  gboolean crowded = self->symbol_size > self->lattice.axes[MM_AXIS_X].odd;
  MmMazeCell cell;

  for (gboolean more = mm_maze_grid_find (self->grid, end, &cell); more;
       more = mm_maze_grid_find_next (self->grid, end, &cell))
    {
      MmPixelBox box = get_square (self, ink, cell, self->symbol_size / 2 + 1);

      for (int y = box.start[MM_AXIS_Y]; y < box.end[MM_AXIS_Y]; y++)
        for (int x = box.start[MM_AXIS_X]; x < box.end[MM_AXIS_X]; x++)
          {
            gint8 *level = ink->levels + (gsize) y * (gsize) ink->size[MM_AXIS_X] + x;

            if (crowded || *level < MM_INK_FULL)
              *level = MM_INK_MARK (MM_HUE_RED);
          }
    }
}

/* Tells whether the red @mark was painted on a room, rather than being part of the solution or an
 * end that was hidden. Where values are shown, they cut the solution into bits between rooms. */
static gboolean
is_red_dot (const MmPictureOriginal *self, const MmInk *ink, const MmMark *mark)
{
  const MmLatticeAxis *axes = self->lattice.axes;
  double room = axes[MM_AXIS_X].odd;
  MmMazeCell cell = { mm_lattice_find_block (&axes[MM_AXIS_Y], mark->centre[MM_AXIS_Y]),
                      mm_lattice_find_block (&axes[MM_AXIS_X], mark->centre[MM_AXIS_X]) };

  if (room < self->symbol_size || mm_maze_grid_get (self->grid, cell) >= MM_BLOCK_START ||
      MAX (mm_pixel_box_get_length (&mark->box, MM_AXIS_X),
           mm_pixel_box_get_length (&mark->box, MM_AXIS_Y)) > 1.25 * room ||
      (mm_lattice_has_thin_walls (&self->lattice) && cell.row % 2 + cell.column % 2 < 2))
    return FALSE;

  return has_level (ink, get_square (self, ink, cell, room / 8), MM_INK_MARK (MM_HUE_RED));
}

static gboolean
has_new_marks (const MmPictureOriginal *self, const MmInk *ink)
{
  g_autoptr (GArray) marks = mm_marks_find (ink);
  double room = self->lattice.axes[MM_AXIS_X].odd;

  for (guint i = 0; i < marks->len; i++)
    {
      const MmMark *mark = &g_array_index (marks, MmMark, i);

      /* The edges of letters may have specks of colour. */
      if (mark->n_pixels * 40.0 >= room * room &&
          (mark->hue != MM_HUE_RED || is_red_dot (self, ink, mark)))
        return TRUE;
    }

  return FALSE;
}

MmMazeGrid *
mm_picture_original_reread (const MmPictureOriginal *self, MmInk *ink)
{
  MmBlockReport report;
  MmMazeGrid *grid;

  if (!ends_are_drawn (self, ink, MM_BLOCK_START) || !ends_are_drawn (self, ink, MM_BLOCK_EXIT))
    return NULL;

  hide_ends (self, ink, MM_BLOCK_START);
  hide_ends (self, ink, MM_BLOCK_EXIT);
  if (has_new_marks (self, ink))
    return NULL;

  grid = mm_blocks_read (ink, &self->lattice, self->grid, &report);
  for (gsize i = 0; grid != NULL && i < mm_maze_grid_get_size (grid); i++)
    if (self->grid->blocks[i] >= MM_BLOCK_START)
      grid->blocks[i] = self->grid->blocks[i];

  return grid;
}
