/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Applying an edit a second time undoes it. A stroke is a list of flips, each a block's index and
 * the bits of its value that changed. Any other edit stores what is needed to restore the other
 * grid, and swaps that for its inverse each time it is applied. A change of size stores only the
 * blocks that were cropped; anything else stores the whole grid, packed. */

#include "mm-maze-edit-history.h"

#include "mm-maze-packing.h"
#include "mm-maze-resize.h"

#define MAX_SIZE ((gsize) 32 << 20)
#define SPARE_SIZE ((gsize) 1 << 20) /* freed beyond the need, so that the next edits fit too */
#define EDIT_OVERHEAD 128            /* about what the allocations of an edit take */
#define BLOCK_VALUES 4

typedef struct
{
  GArray *flips;        /* of guint32: index × BLOCK_VALUES + bits */
  GVariant *other_grid; /* a resize or a packed grid */
} Edit;

static void
edit_free (gpointer data)
{
  Edit *edit = data;

  g_clear_pointer (&edit->flips, g_array_unref);
  g_clear_pointer (&edit->other_grid, g_variant_unref);
  g_free (edit);
}

static gsize
measure (const Edit *edit)
{
  return EDIT_OVERHEAD + (edit->flips != NULL ? edit->flips->len * sizeof (guint32)
                                              : g_variant_get_size (edit->other_grid));
}

static Edit *
get_edit (const MmMazeEditHistory *self, guint index)
{
  return g_ptr_array_index (self->list, index);
}

static guint32
get_flip (const Edit *edit, guint rank, gboolean backward)
{
  return g_array_index (edit->flips, guint32, backward ? edit->flips->len - 1 - rank : rank);
}

static void
append (MmMazeEditHistory *self, GArray *flips, GVariant *other_grid)
{
  Edit edit = { .flips = flips, .other_grid = other_grid };

  self->size += measure (&edit);
  g_ptr_array_add (self->list, g_memdup2 (&edit, sizeof edit));
}

static void
forget (MmMazeEditHistory *self, guint index)
{
  self->size -= measure (get_edit (self, index));
  g_ptr_array_remove_index (self->list, index);
}

/* Adds an edit that is done, in place of those that were undone. */
static void
begin (MmMazeEditHistory *self, GArray *flips, GVariant *other_grid)
{
  while (self->list->len > self->done)
    forget (self, self->list->len - 1);
  if (self->saved > (int) self->done)
    self->saved = -1;

  append (self, flips, other_grid);
  self->done++;
}

/* Returns the size of the edits that are done, which are those that a new edit keeps. */
static gsize
measure_done (const MmMazeEditHistory *self)
{
  gsize size = self->size;

  for (guint i = self->done; i < self->list->len; i++)
    size -= measure (get_edit (self, i));

  return size;
}

/* Tells whether a new edit of @size bytes fits, and notes that size for making room. */
static gboolean
has_room (MmMazeEditHistory *self, gsize size)
{
  self->needed = EDIT_OVERHEAD + size;
  return self->done == 0 || measure_done (self) + self->needed <= MAX_SIZE;
}

/* Adds an edit that @way_back undoes, if it fits. It takes @way_back, which is floating. */
static gboolean
try_begin (MmMazeEditHistory *self, GVariant *way_back)
{
  g_autoptr (GVariant) other_grid = g_variant_ref_sink (way_back);

  if (!has_room (self, g_variant_get_size (other_grid)))
    return FALSE;

  begin (self, NULL, g_steal_pointer (&other_grid));
  return TRUE;
}

static gboolean
is_resize (const Edit *edit)
{
  return g_variant_is_of_type (edit->other_grid, MM_MAZE_RESIZE_TYPE);
}

static void
swap_grids (MmMazeEditHistory *self, Edit *edit)
{
  const MmMazeGrid *current = mm_maze_get_grid (self->maze);
  g_autoptr (MmMazeGrid) grid = is_resize (edit) ? mm_maze_resize_apply (edit->other_grid, current)
                                                 : mm_maze_unpack (edit->other_grid);
  GVariant *way_back =
      is_resize (edit) ? mm_maze_resize_invert (edit->other_grid, current) : mm_maze_pack (current);

  self->size -= measure (edit);
  g_variant_unref (edit->other_grid);
  edit->other_grid = g_variant_ref_sink (way_back);
  self->size += measure (edit);
  mm_maze_set_grid (self->maze, grid);
}

static void
play (MmMazeEditHistory *self, Edit *edit, gboolean backward)
{
  if (edit->flips == NULL)
    {
      swap_grids (self, edit);
      return;
    }

  for (guint i = 0; i < edit->flips->len; i++)
    {
      const MmMazeGrid *grid = mm_maze_get_grid (self->maze);
      guint32 flip = get_flip (edit, i, backward);

      mm_maze_set_block (self->maze, mm_maze_grid_cell (grid, flip / BLOCK_VALUES),
                         grid->blocks[flip / BLOCK_VALUES] ^ (flip % BLOCK_VALUES));
    }
}

/* Tells whether @edit's flips stay inside @grid and never make a second start. */
static gboolean
rehearse_flips (const Edit *edit, gboolean backward, MmResizableGrid *grid)
{
  for (guint i = 0; i < edit->flips->len && grid->starts <= 1; i++)
    {
      guint32 flip = get_flip (edit, i, backward);
      int index = (int) (flip / BLOCK_VALUES);
      MmMazeCell cell = { index / grid->columns, index % grid->columns };
      guint8 *block;

      if (cell.row >= grid->rows)
        return FALSE;

      block = &grid->storage->blocks[mm_maze_grid_index (grid->storage, cell)];
      grid->starts -= *block == MM_BLOCK_START;
      *block ^= flip % BLOCK_VALUES;
      grid->starts += *block == MM_BLOCK_START;
    }

  return grid->starts <= 1;
}

static gboolean
rehearse_edit (const Edit *edit, gboolean backward, MmResizableGrid *grid)
{
  g_autoptr (MmMazeGrid) other = NULL;

  if (edit->flips != NULL)
    return rehearse_flips (edit, backward, grid);
  if (is_resize (edit))
    return mm_resizable_grid_resize (grid, edit->other_grid);

  other = mm_maze_unpack (edit->other_grid);
  if (other != NULL)
    mm_resizable_grid_set (grid, other);

  return other != NULL;
}

/* Tells whether everything can be undone, or else redone, by doing so on a copy. */
static gboolean
rehearse (const MmMazeEditHistory *self, gboolean backward)
{
  guint count = backward ? self->done : self->list->len - self->done;
  g_auto (MmResizableGrid) grid = { 0 };

  if (count == 0)
    return TRUE;

  mm_resizable_grid_set (&grid, mm_maze_get_grid (self->maze));
  for (guint i = 0; i < count; i++)
    if (!rehearse_edit (get_edit (self, backward ? self->done - 1 - i : self->done + i), backward,
                        &grid))
      return FALSE;

  return TRUE;
}

static void
load_edit (MmMazeEditHistory *self, GVariant *value)
{
  const guint32 *flips;
  gsize count;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE ("au")))
    {
      append (self, NULL, g_variant_ref (value));
      return;
    }

  flips = g_variant_get_fixed_array (value, &count, sizeof *flips);
  append (self,
          g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *flips), flips, (guint) count),
          NULL);
}

void
mm_maze_edit_history_init (MmMazeEditHistory *self, MmMaze *maze)
{
  *self = (MmMazeEditHistory){ .maze = maze, .list = g_ptr_array_new_with_free_func (edit_free) };
}

void
mm_maze_edit_history_clear (MmMazeEditHistory *self)
{
  g_clear_pointer (&self->list, g_ptr_array_unref);
}

gboolean
mm_maze_edit_history_set_block (MmMazeEditHistory *self, MmMazeCell cell, MmBlock block)
{
  const MmMazeGrid *grid = mm_maze_get_grid (self->maze);
  guint32 bits = mm_maze_grid_get (grid, cell) ^ block;
  guint32 flip = (guint32) mm_maze_grid_index (grid, cell) * BLOCK_VALUES + bits;

  if (bits == 0)
    return FALSE;

  if (!self->open)
    begin (self, g_array_new (FALSE, FALSE, sizeof flip), NULL);
  self->open = TRUE;

  g_array_append_val (get_edit (self, self->done - 1)->flips, flip);
  self->size += sizeof flip;
  mm_maze_set_block (self->maze, cell, block);

  return TRUE;
}

void
mm_maze_edit_history_close (MmMazeEditHistory *self)
{
  self->open = FALSE;
}

gboolean
mm_maze_edit_history_can_open (MmMazeEditHistory *self)
{
  return has_room (self, 0);
}

gboolean
mm_maze_edit_history_set_grid (MmMazeEditHistory *self, MmMazeGrid *grid)
{
  if (!try_begin (self, mm_maze_pack (mm_maze_get_grid (self->maze))))
    return FALSE;

  mm_maze_set_grid (self->maze, grid);
  return TRUE;
}

gboolean
mm_maze_edit_history_resize (MmMazeEditHistory *self, int rows, int columns)
{
  g_autoptr (GVariant) resize = g_variant_ref_sink (mm_maze_resize_new (rows, columns));
  g_autoptr (MmMazeGrid) grid = NULL;

  if (!try_begin (self, mm_maze_resize_invert (resize, mm_maze_get_grid (self->maze))))
    return FALSE;

  grid = mm_maze_resize_apply (resize, mm_maze_get_grid (self->maze));
  mm_maze_set_grid (self->maze, grid);
  return TRUE;
}

void
mm_maze_edit_history_make_room (MmMazeEditHistory *self)
{
  gsize kept = measure_done (self);
  guint count = 0;

  while (count < self->done && kept + self->needed + SPARE_SIZE > MAX_SIZE)
    {
      gsize size = measure (get_edit (self, count++));

      kept -= size;
      self->size -= size;
    }

  g_ptr_array_remove_range (self->list, 0, count);
  self->done -= count;
  self->saved = MAX (self->saved - (int) count, -1);
}

void
mm_maze_edit_history_undo (MmMazeEditHistory *self)
{
  play (self, get_edit (self, --self->done), TRUE);
}

void
mm_maze_edit_history_redo (MmMazeEditHistory *self)
{
  play (self, get_edit (self, self->done++), FALSE);
}

GVariant *
mm_maze_edit_history_serialize (const MmMazeEditHistory *self)
{
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE ("av"));
  for (guint i = 0; i < self->list->len; i++)
    {
      const Edit *edit = get_edit (self, i);

      g_variant_builder_add (
          &list, "v",
          edit->flips == NULL ? edit->other_grid
                              : g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, edit->flips->data,
                                                           edit->flips->len, sizeof (guint32)));
    }

  return g_variant_new_parsed ("{'edits': <%*>, 'done': <%u>, 'saved': <%i>}",
                               g_variant_builder_end (&list), self->done, self->saved);
}

gboolean
mm_maze_edit_history_deserialize (MmMazeEditHistory *self, GVariant *state)
{
  g_autoptr (GVariantIter) edits = NULL;
  GVariant *value;

  if (!g_variant_lookup (state, "edits", "av", &edits) ||
      !g_variant_lookup (state, "done", "u", &self->done) ||
      !g_variant_lookup (state, "saved", "i", &self->saved) ||
      g_variant_iter_n_children (edits) > MAX_SIZE / EDIT_OVERHEAD + 1)
    return FALSE;

  while (g_variant_iter_loop (edits, "v", &value))
    load_edit (self, value);

  return self->done <= self->list->len && self->saved >= -1 &&
         self->saved <= (int) self->list->len && rehearse (self, TRUE) && rehearse (self, FALSE);
}
