/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An edit is its own inverse. A stroke is a list of flips, each a block's index and the bits of its
 * value that changed. Any other edit keeps, packed, the grid that is not showing, and swaps it with
 * the one that is. */

#include "mm-maze-edits.h"

#include "mm-maze-packing.h"

#define MAX_SIZE ((gsize) 32 << 20)
#define EDIT_OVERHEAD 128 /* about what the allocations of an edit take */
#define BLOCK_VALUES 4

typedef struct
{
  GArray *flips; /* of guint32: index × BLOCK_VALUES + bits */
  GVariant *other_grid;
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
get_edit (const MmMazeEdits *self, guint index)
{
  return g_ptr_array_index (self->list, index);
}

static guint32
get_flip (const Edit *edit, guint rank, gboolean backward)
{
  return g_array_index (edit->flips, guint32, backward ? edit->flips->len - 1 - rank : rank);
}

static void
append (MmMazeEdits *self, GArray *flips, GVariant *other_grid)
{
  Edit edit = { flips, other_grid };

  self->size += measure (&edit);
  g_ptr_array_add (self->list, g_memdup2 (&edit, sizeof edit));
}

static void
forget (MmMazeEdits *self, guint index)
{
  self->size -= measure (get_edit (self, index));
  g_ptr_array_remove_index (self->list, index);
}

/* Adds an edit that is done, in place of those that were undone. */
static void
begin (MmMazeEdits *self, GArray *flips, GVariant *other_grid)
{
  while (self->list->len > self->done)
    forget (self, self->list->len - 1);
  if (self->saved > (int) self->done)
    self->saved = -1;

  append (self, flips, other_grid);
  self->done++;
}

/* The last edit stays, whatever its size. */
static void
trim (MmMazeEdits *self)
{
  for (; self->size > MAX_SIZE && self->done > 1; self->done--)
    {
      forget (self, 0);
      self->saved = MAX (self->saved - 1, -1);
    }
}

static GVariant *
pack_current (const MmMazeEdits *self)
{
  return g_variant_ref_sink (mm_maze_pack (mm_maze_get_grid (self->maze)));
}

static void
swap_grids (MmMazeEdits *self, Edit *edit)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_unpack (edit->other_grid);

  self->size -= measure (edit);
  g_variant_unref (edit->other_grid);
  edit->other_grid = pack_current (self);
  self->size += measure (edit);
  mm_maze_set_grid (self->maze, grid);
}

static void
play (MmMazeEdits *self, Edit *edit, gboolean backward)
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
rehearse_flips (const Edit *edit, gboolean backward, MmMazeGrid *grid, int *starts)
{
  for (guint i = 0; i < edit->flips->len && *starts <= 1; i++)
    {
      guint32 flip = get_flip (edit, i, backward);
      guint8 *block;

      if (flip / BLOCK_VALUES >= mm_maze_grid_get_size (grid))
        return FALSE;

      block = &grid->blocks[flip / BLOCK_VALUES];
      *starts -= *block == MM_BLOCK_START;
      *block ^= flip % BLOCK_VALUES;
      *starts += *block == MM_BLOCK_START;
    }

  return *starts <= 1;
}

/* Tells whether everything can be undone, or else redone, by doing so on a copy. */
static gboolean
rehearse (const MmMazeEdits *self, gboolean backward)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_grid_ref (mm_maze_get_grid (self->maze));
  guint count = backward ? self->done : self->list->len - self->done;
  int starts = mm_maze_get_start (self->maze, NULL);

  for (guint i = 0; i < count; i++)
    {
      const Edit *edit = get_edit (self, backward ? self->done - 1 - i : self->done + i);

      if (edit->flips != NULL)
        {
          mm_maze_grid_unshare (&grid);
          if (!rehearse_flips (edit, backward, grid, &starts))
            return FALSE;
          continue;
        }

      mm_maze_grid_unref (grid);
      grid = mm_maze_unpack (edit->other_grid);
      if (grid == NULL)
        return FALSE;
      starts = mm_maze_grid_find (grid, MM_BLOCK_START, NULL);
    }

  return TRUE;
}

static void
load_edit (MmMazeEdits *self, GVariant *value)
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
mm_maze_edits_init (MmMazeEdits *self, MmMaze *maze)
{
  *self = (MmMazeEdits){ .maze = maze, .list = g_ptr_array_new_with_free_func (edit_free) };
}

void
mm_maze_edits_clear (MmMazeEdits *self)
{
  g_clear_pointer (&self->list, g_ptr_array_unref);
}

gboolean
mm_maze_edits_set_block (MmMazeEdits *self, MmMazeCell cell, MmBlock block)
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
mm_maze_edits_close (MmMazeEdits *self)
{
  if (self->open)
    trim (self);
  self->open = FALSE;
}

void
mm_maze_edits_set_grid (MmMazeEdits *self, MmMazeGrid *grid)
{
  begin (self, NULL, pack_current (self));
  trim (self);
  mm_maze_set_grid (self->maze, grid);
}

void
mm_maze_edits_undo (MmMazeEdits *self)
{
  play (self, get_edit (self, --self->done), TRUE);
}

void
mm_maze_edits_redo (MmMazeEdits *self)
{
  play (self, get_edit (self, self->done++), FALSE);
}

GVariant *
mm_maze_edits_serialize (const MmMazeEdits *self)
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
mm_maze_edits_deserialize (MmMazeEdits *self, GVariant *state)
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
