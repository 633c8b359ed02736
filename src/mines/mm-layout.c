/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-layout.h"

#include "mm-read-error.h"

#include <glib/gi18n.h>

static int
count_cells (MmBoardSize size)
{
  return size.width * size.height;
}

static gsize
packed_length (MmBoardSize size)
{
  return ((gsize) count_cells (size) + 7) / 8;
}

static int
count_mines (const guint8 *mines, int n_cells)
{
  int count = 0;

  for (int i = 0; i < n_cells; i++)
    count += mines[i] != 0;

  return count;
}

/* A number is the sum of three columns of three cells, which neighbours in a row share. Each loop
 * runs over the whole board as if it were one row, so that the compiler can vectorise it. */
static void
fill_cells (guint8 *cells, MmBoardSize size, const guint8 *mines)
{
  int width = size.width;
  int n_cells = count_cells (size);
  g_autofree guint8 *padded = g_malloc0 ((gsize) n_cells + 2);
  guint8 *columns = padded + 1;

  for (int i = 0; i < n_cells; i++)
    columns[i] = mines[i] != 0;
  for (int i = width; i < n_cells; i++)
    columns[i] += mines[i - width] != 0;
  for (int i = width; i < n_cells; i++)
    columns[i - width] += mines[i] != 0;

  for (int i = 0; i < n_cells; i++)
    cells[i] = columns[i - 1] + columns[i] + columns[i + 1];

  /* The end of one row does not touch the start of the next. */
  for (int start = width; start < n_cells; start += width)
    {
      cells[start] -= columns[start - 1];
      cells[start - 1] -= columns[start];
    }

  for (int i = 0; i < n_cells; i++)
    cells[i] = mines[i] ? MM_LAYOUT_MINE : cells[i];
}

static MmLayout *
allocate (MmBoardSize size, MmCell start)
{
  MmLayout *self = g_atomic_rc_box_alloc (sizeof (MmLayout) + count_cells (size));

  self->size = size;
  self->start = start;
  return self;
}

MmLayout *
mm_layout_new_checked (int width, int height, const guint8 *mines, MmCell start, GError **error)
{
  MmBoardSize size = { width, height, count_mines (mines, width * height) };
  MmLayout *self;

  if (!mm_board_size_check (size, error))
    return NULL;

  if (!mm_cell_equal (start, MM_NO_CELL) &&
      (!mm_cell_is_within (start, width, height) || mines[start.y * width + start.x]))
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                           _("The starting cell is not a safe cell of the board."));
      return NULL;
    }

  self = allocate (size, start);
  fill_cells (self->cells, size, mines);

  return self;
}

MmLayout *
mm_layout_new (int width, int height, const guint8 *mines, MmCell start)
{
  MmLayout *self = mm_layout_new_checked (width, height, mines, start, NULL);

  g_return_val_if_fail (self != NULL, NULL);

  return self;
}

/* Draws cells until @count more of them hold @value. At least half of the free cells are left at
 * the end, so few draws are wasted. */
static void
scatter (guint8 *cells, int n_cells, guint8 free_value, guint8 value, int count, MmRandom *random)
{
  while (count > 0)
    {
      guint32 index = mm_random_below (random, n_cells);

      if (cells[index] == free_value)
        {
          cells[index] = value;
          count--;
        }
    }
}

static void
set_cells (guint8 *cells, int width, const MmCell *list, int count, guint8 value)
{
  for (int i = 0; i < count; i++)
    cells[list[i].y * width + list[i].x] = value;
}

MmLayout *
mm_layout_new_random (MmBoardSize size, MmRule rule, MmCell start, MmRandom *random)
{
  int n_cells = count_cells (size);
  g_autofree guint8 *mines = NULL;
  MmCell spared[9] = { start };
  int n_spared;
  int n_safe;

  g_return_val_if_fail (mm_board_size_check (size, NULL), NULL);
  g_return_val_if_fail (mm_cell_is_within (start, size.width, size.height), NULL);

  n_spared = 1 + mm_cell_get_neighbors (start, size.width, size.height, spared + 1);
  if (rule == MM_RULE_SAFE || size.mines > n_cells - n_spared)
    n_spared = 1;

  /* Scatter whichever is rarer, mines or safe cells, keeping the spared cells out of the draw. */
  n_safe = n_cells - n_spared - size.mines;
  mines = g_malloc (n_cells);
  memset (mines, size.mines > n_safe, n_cells);
  set_cells (mines, size.width, spared, n_spared, G_MAXUINT8);
  if (size.mines > n_safe)
    scatter (mines, n_cells, TRUE, FALSE, n_safe, random);
  else
    scatter (mines, n_cells, FALSE, TRUE, size.mines, random);
  set_cells (mines, size.width, spared, n_spared, FALSE);

  return mm_layout_new (size.width, size.height, mines, start);
}

MmLayout *
mm_layout_with_start (const MmLayout *self, MmCell start)
{
  MmLayout *copy;

  g_return_val_if_fail (mm_cell_is_within (start, self->size.width, self->size.height), NULL);
  g_return_val_if_fail (!mm_layout_has_mine (self, start), NULL);

  copy = allocate (self->size, start);
  memcpy (copy->cells, self->cells, count_cells (self->size));
  return copy;
}

MmLayout *
mm_layout_ref (MmLayout *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mm_layout_unref (MmLayout *self)
{
  g_atomic_rc_box_release (self);
}

GBytes *
mm_layout_pack (const MmLayout *self)
{
  int n_cells = count_cells (self->size);
  guint8 *bits = g_malloc0 (packed_length (self->size));

  for (int i = 0; i < n_cells; i++)
    bits[i / 8] |= (self->cells[i] == MM_LAYOUT_MINE) << (7 - i % 8);

  return g_bytes_new_take (bits, packed_length (self->size));
}

MmLayout *
mm_layout_unpack (MmBoardSize size, const guint8 *bits, gsize length, MmCell start, GError **error)
{
  g_autofree guint8 *mines = NULL;
  int n_cells;

  if (!mm_board_size_check (size, error))
    return NULL;

  n_cells = count_cells (size);
  if (length == packed_length (size))
    {
      mines = g_malloc0 (n_cells);
      for (int i = 0; i < n_cells; i++)
        mines[i] = (bits[i / 8] >> (7 - i % 8)) & 1;
    }

  if (mines == NULL || count_mines (mines, n_cells) != size.mines)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                           _("The board does not hold the number of mines that the file states."));
      return NULL;
    }

  return mm_layout_new_checked (size.width, size.height, mines, start, error);
}

guint64
mm_layout_get_fingerprint (const MmLayout *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GBytes) bits = mm_layout_pack (self);
  guint16 sides[] = { GUINT16_TO_BE (self->size.width), GUINT16_TO_BE (self->size.height) };
  guint64 digest[4];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) sides, sizeof sides);
  g_checksum_update (checksum, g_bytes_get_data (bits, NULL), (gssize) g_bytes_get_size (bits));
  g_checksum_get_digest (checksum, (guint8 *) digest, &length);

  return GUINT64_FROM_BE (digest[0]);
}
