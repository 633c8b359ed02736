/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-packing.h"

#include <string.h>

#include "mm-topology.h"

#define BLOCKS_PER_BYTE 4

/* A maze with a tiling: the tiling's id, its blocks, and each cell's doors and number. */
#define PACKED_ROOMS_TYPE G_VARIANT_TYPE ("(s(qqay)ayau)")

static gsize
count_bytes (gsize blocks)
{
  return (blocks + BLOCKS_PER_BYTE - 1) / BLOCKS_PER_BYTE;
}

/* One multiplication shifts each of four blocks to its place in the top byte. */
static inline guint8
pack_four (const guint8 *blocks)
{
  guint32 word;

  memcpy (&word, blocks, sizeof word);
  return (guint8) ((GUINT32_FROM_LE (word) * 0x01041040U) >> 24);
}

static inline void
unpack_four (guint32 byte, guint8 *blocks)
{
  guint32 word = GUINT32_TO_LE ((byte | byte << 6 | byte << 12 | byte << 18) & 0x03030303U);

  memcpy (blocks, &word, sizeof word);
}

static GVariant *
pack_blocks (const MmMazeGrid *grid)
{
  const guint8 *blocks = grid->blocks;
  gsize size = mm_maze_grid_get_size (grid);
  gsize whole = size / BLOCKS_PER_BYTE;
  guint8 *data = g_malloc (whole + 1);
  guint8 last[BLOCKS_PER_BYTE] = { 0 };

  for (gsize i = 0; i < whole; i++)
    data[i] = pack_four (blocks + i * BLOCKS_PER_BYTE);
  memcpy (last, blocks + whole * BLOCKS_PER_BYTE, size % BLOCKS_PER_BYTE);
  data[whole] = pack_four (last);

  return g_variant_new ("(qq@ay)", grid->rows, grid->columns,
                        g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, data,
                                                 count_bytes (size), TRUE, g_free, data));
}

static MmMazeGrid *
unpack_blocks (GVariant *packed)
{
  g_autoptr (MmMazeGrid) grid = NULL;
  g_autoptr (GVariant) bytes = NULL;
  const guint8 *data;
  guint8 *blocks;
  guint16 rows;
  guint16 columns;
  MmMazeCell start;
  gsize size;

  if (!g_variant_is_of_type (packed, MM_PACKED_GRID_TYPE))
    return NULL;

  g_variant_get (packed, "(qq@ay)", &rows, &columns, &bytes);
  data = g_variant_get_fixed_array (bytes, &size, 1);
  if (size == 0 || size != count_bytes ((gsize) rows * columns) ||
      !mm_maze_grid_check_size (rows, columns, NULL))
    return NULL;

  blocks = g_malloc_n (size, BLOCKS_PER_BYTE);
  for (gsize i = 0; i < size; i++)
    unpack_four (data[i], blocks + i * BLOCKS_PER_BYTE);

  grid = mm_maze_grid_new_take (rows, columns, blocks);
  if (mm_maze_grid_find (grid, MM_BLOCK_START, &start) &&
      mm_maze_grid_find_next (grid, MM_BLOCK_START, &start))
    return NULL;

  return g_steal_pointer (&grid);
}

/* Tells whether the rooms of @grid have each number from 0 once. */
static gboolean
has_valid_numbers (const MmMazeGrid *grid)
{
  g_autofree guint8 *taken = g_malloc0 (grid->n_rooms);

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    {
      guint number = mm_topology_get_number (grid, cell);

      if (number >= grid->n_rooms || taken[number]++ > 0)
        return FALSE;
    }

  return TRUE;
}

static MmMazeGrid *
unpack_rooms (GVariant *packed)
{
  g_autoptr (GVariant) blocks = NULL;
  g_autoptr (GVariant) doors = NULL;
  g_autoptr (GVariant) numbers = NULL;
  g_autoptr (MmMazeGrid) grid = NULL;
  const char *id;
  gsize size;

  g_variant_get (packed, "(&s@(qqay)@ay@au)", &id, &blocks, &doors, &numbers);
  grid = unpack_blocks (blocks);
  if (grid == NULL || (grid->tiling = mm_tiling_find (id)) == NULL)
    return NULL;

  size = mm_maze_grid_get_size (grid);
  if (g_variant_n_children (doors) != size || g_variant_n_children (numbers) != size)
    return NULL;

  grid->doors = g_memdup2 (g_variant_get_data (doors), size);
  grid->numbers = g_memdup2 (g_variant_get_data (numbers), size * sizeof (guint32));
  if (!mm_topology_is_valid (grid))
    return NULL;

  mm_topology_finish (grid);
  return has_valid_numbers (grid) ? g_steal_pointer (&grid) : NULL;
}

GVariant *
mm_maze_pack (const MmMazeGrid *grid)
{
  gsize size = mm_maze_grid_get_size (grid);

  if (grid->tiling == NULL)
    return pack_blocks (grid);

  return g_variant_new (
      "(s@(qqay)@ay@au)", grid->tiling->id, pack_blocks (grid),
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, grid->doors, size, 1),
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, grid->numbers, size, sizeof (guint32)));
}

MmMazeGrid *
mm_maze_unpack (GVariant *packed)
{
  return g_variant_is_of_type (packed, PACKED_ROOMS_TYPE) ? unpack_rooms (packed)
                                                          : unpack_blocks (packed);
}
