/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules of Minesweeper. The flood works a run of zeros at a time: it opens the run and the
 * numbers round it, and stacks one seed for each run of covered zeros above or below. That looks
 * at each cell about three times, in the order of memory, and the stack stays short. */

#include "mm-field.h"

static guint8 *
tile_at (const MmField *self, MmCell cell)
{
  return &self->tiles[cell.y * self->size.width + cell.x];
}

static int
count_cells (const MmField *self)
{
  return self->size.width * self->size.height;
}

static void
note_change (MmField *self, int x, int y)
{
  self->first_changed = (MmCell){ MIN (self->first_changed.x, x), MIN (self->first_changed.y, y) };
  self->last_changed = (MmCell){ MAX (self->last_changed.x, x), MAX (self->last_changed.y, y) };
}

static void
forget_changes (MmField *self)
{
  self->first_changed = (MmCell){ G_MAXINT, G_MAXINT };
  self->last_changed = MM_NO_CELL;
}

/* Opens the numbers of row @y from @left to @right, and seeds its runs of covered zeros. */
static void
open_edge (MmField *self, int y, int left, int right, GArray *seeds)
{
  int first = y * self->size.width;
  const guint8 *numbers = self->layout->cells + first;
  guint8 *tiles = self->tiles + first;
  gboolean in_run = FALSE;

  for (int x = left; x <= right; x++)
    {
      gboolean covered = mm_tile_can_be_revealed (tiles[x]);

      if (covered && numbers[x] != 0)
        {
          tiles[x] = numbers[x];
          self->n_open++;
          note_change (self, x, y);
        }
      else if (covered && !in_run)
        g_array_append_val (seeds, ((MmCell){ x, y }));

      in_run = covered && numbers[x] == 0;
    }
}

/* Opens the run of covered zeros that holds @seed, and looks round it. */
static void
open_run (MmField *self, MmCell seed, GArray *seeds)
{
  int last_column = self->size.width - 1;
  int first = seed.y * self->size.width;
  const guint8 *numbers = self->layout->cells + first;
  guint8 *tiles = self->tiles + first;
  int left = seed.x;
  int right = seed.x;

  while (left > 0 && numbers[left - 1] == 0 && mm_tile_can_be_revealed (tiles[left - 1]))
    left--;
  while (right < last_column && numbers[right + 1] == 0 &&
         mm_tile_can_be_revealed (tiles[right + 1]))
    right++;

  memset (tiles + left, MM_TILE_ZERO, (gsize) right - left + 1);
  self->n_open += right - left + 1;
  note_change (self, left, seed.y);
  note_change (self, right, seed.y);

  for (int y = MAX (seed.y - 1, 0); y <= MIN (seed.y + 1, self->size.height - 1); y++)
    open_edge (self, y, MAX (left - 1, 0), MIN (right + 1, last_column), seeds);
}

static void
flood (MmField *self, MmCell zero)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (MmCell));

  g_array_append_val (seeds, zero);
  while (seeds->len > 0)
    {
      MmCell seed = g_array_index (seeds, MmCell, seeds->len - 1);

      g_array_set_size (seeds, seeds->len - 1);
      if (mm_tile_can_be_revealed (*tile_at (self, seed)))
        open_run (self, seed, seeds);
    }
}

static gboolean
reveal (MmField *self, MmCell cell)
{
  int number;

  if (self->layout == NULL || !mm_tile_can_be_revealed (*tile_at (self, cell)))
    return FALSE;

  if (self->state == MM_BOARD_READY)
    self->state = MM_BOARD_PLAYING;

  number = mm_layout_get (self->layout, cell);
  note_change (self, cell.x, cell.y);
  if (number == MM_LAYOUT_MINE)
    {
      *tile_at (self, cell) = MM_TILE_EXPLODED;
      self->state = MM_BOARD_LOST;
    }
  else if (number == 0)
    flood (self, cell);
  else
    {
      *tile_at (self, cell) = number;
      self->n_open++;
    }

  return TRUE;
}

static int
list_chord_targets (const MmField *self, MmCell cell, MmCell targets[8])
{
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (cell, self->size.width, self->size.height, neighbors);
  int n_flags = 0;
  int n_targets = 0;

  for (int i = 0; i < count; i++)
    {
      n_flags += *tile_at (self, neighbors[i]) == MM_TILE_FLAG;
      if (mm_tile_can_be_revealed (*tile_at (self, neighbors[i])))
        targets[n_targets++] = neighbors[i];
    }

  /* No other tile has a value from 0 to 8. */
  return *tile_at (self, cell) == n_flags ? n_targets : 0;
}

static gboolean
chord (MmField *self, MmCell cell)
{
  MmCell targets[8];
  int count = list_chord_targets (self, cell, targets);
  gboolean changed = FALSE;

  for (int i = 0; i < count; i++)
    changed |= reveal (self, targets[i]);

  return changed;
}

static gboolean
cycle_mark (MmField *self, MmCell cell, gboolean question_marks)
{
  guint8 *tile = tile_at (self, cell);

  switch (*tile)
    {
    case MM_TILE_COVERED:
      *tile = MM_TILE_FLAG;
      self->n_flags++;
      break;
    case MM_TILE_FLAG:
      *tile = question_marks ? MM_TILE_QUESTION : MM_TILE_COVERED;
      self->n_flags--;
      break;
    case MM_TILE_QUESTION:
      *tile = MM_TILE_COVERED;
      break;
    default:
      return FALSE;
    }

  note_change (self, cell.x, cell.y);
  return TRUE;
}

static void
win (MmField *self)
{
  int n_cells = count_cells (self);
  guint8 *tiles = self->tiles;

  for (int i = 0; i < n_cells; i++)
    tiles[i] = mm_tile_is_number (tiles[i]) ? tiles[i] : MM_TILE_FLAG;

  self->n_flags = self->size.mines;
  self->state = MM_BOARD_WON;
}

void
mm_field_init (MmField *self, MmBoardSize size)
{
  *self = (MmField){ .size = size, .state = MM_BOARD_READY };
  self->tiles = g_malloc (count_cells (self));
  memset (self->tiles, MM_TILE_COVERED, count_cells (self));
  forget_changes (self);
}

void
mm_field_clear (MmField *self)
{
  g_clear_pointer (&self->tiles, g_free);
}

int
mm_field_list_targets (const MmField *self, const MmMove *move, MmCell targets[8])
{
  if (move->kind == MM_MOVE_MARK ||
      !mm_cell_is_within (move->cell, self->size.width, self->size.height))
    return 0;

  if (move->kind == MM_MOVE_CHORD)
    return list_chord_targets (self, move->cell, targets);

  targets[0] = move->cell;
  return mm_tile_can_be_revealed (*tile_at (self, move->cell)) ? 1 : 0;
}

gboolean
mm_field_play (MmField *self, const MmMove *move)
{
  gboolean changed;

  if (self->state == MM_BOARD_WON || self->state == MM_BOARD_LOST ||
      !mm_cell_is_within (move->cell, self->size.width, self->size.height))
    return FALSE;

  if (move->kind == MM_MOVE_MARK)
    return cycle_mark (self, move->cell, move->question_marks);

  changed = move->kind == MM_MOVE_CHORD ? chord (self, move->cell) : reveal (self, move->cell);
  if (self->state == MM_BOARD_PLAYING && self->n_open == count_cells (self) - self->size.mines)
    win (self);

  return changed;
}

void
mm_field_assign (MmField *self, const MmField *other)
{
  for (int y = 0; y < self->size.height; y++)
    {
      guint8 *row = tile_at (self, (MmCell){ 0, y });
      const guint8 *other_row = tile_at (other, (MmCell){ 0, y });
      int left = 0;
      int right = self->size.width - 1;

      if (memcmp (row, other_row, self->size.width) == 0)
        continue;

      while (row[left] == other_row[left])
        left++;
      while (row[right] == other_row[right])
        right--;

      note_change (self, left, y);
      note_change (self, right, y);
      memcpy (row, other_row, self->size.width);
    }

  self->state = other->state;
  self->n_flags = other->n_flags;
  self->n_open = other->n_open;
}

MmCellRect
mm_field_take_changes (MmField *self)
{
  MmCell first = self->first_changed;
  MmCell last = self->last_changed;

  forget_changes (self);
  if (last.x < 0)
    return (MmCellRect){ 0 };

  return (MmCellRect){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}
