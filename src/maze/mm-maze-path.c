/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moves are packed into chunks of fixed size, at two bits each among blocks and four in a tiling. A
 * chunk also holds its first cell, so finding any cell replays one chunk at most. */

#include "mm-maze-path.h"

#include <string.h>

#include "mm-topology.h"

#define CHUNK_BYTES 32
#define CHUNK_BITS (8 * CHUNK_BYTES)

/* How many cells are written to a buffer before it is appended to a path's text. */
#define CELLS_PER_APPEND 1024

typedef struct
{
  MmMazeCell first;
  guint8 moves[CHUNK_BYTES];
} Chunk;

struct _MmMazePath
{
  MmMazeGrid *grid; /* NULL among blocks */
  guint bits;       /* of one move */
  GArray *chunks;   /* the last has room for another move */
  guint moves;
  MmMazeCell end;
};

/* Returns the number of bits that come before @move. */
static inline gsize
get_offset (const MmMazePath *self, guint move)
{
  return (gsize) move * self->bits;
}

static inline Chunk *
get_chunk (const MmMazePath *self, gsize offset)
{
  return &g_array_index (self->chunks, Chunk, offset / CHUNK_BITS);
}

static inline guint8 *
get_byte (const MmMazePath *self, gsize offset)
{
  return &get_chunk (self, offset)->moves[offset / 8 % CHUNK_BYTES];
}

static inline MmPort
unpack_move (const MmMazePath *self, guint8 byte, gsize offset)
{
  return byte >> offset % 8 & ((1U << self->bits) - 1);
}

static gsize
count_bytes (const MmMazePath *self, guint moves)
{
  return (get_offset (self, moves) + 7) / 8;
}

static inline MmMazeCell
step (const MmMazePath *self, MmMazeCell cell, MmPort port)
{
  return self->grid == NULL ? mm_maze_cell_step (cell, port)
                            : mm_topology_step (self->grid, cell, port);
}

/* Returns the port that takes back move number @move. */
static inline MmPort
get_way_back (const MmMazePath *self, guint move)
{
  MmPort port = mm_maze_path_get_direction (self, move);

  return self->grid == NULL ? mm_direction_opposite (port) : mm_topology_reverse (self->grid, port);
}

static void
begin_chunk (MmMazePath *self)
{
  Chunk chunk = { .first = self->end };

  g_array_append_val (self->chunks, chunk);
}

static void
clear_path (gpointer data)
{
  MmMazePath *self = data;

  g_array_unref (self->chunks);
  g_clear_pointer (&self->grid, mm_maze_grid_unref);
}

/* Writes @number so that it ends just before @end, and returns where it begins. A long path has
 * millions of numbers, for which printf() would take ten times as long as the search. */
static char *
prepend_number (char *end, int number)
{
  guint rest = number < 0 ? -(guint) number : (guint) number;

  do
    *--end = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);

  if (number < 0)
    *--end = '-';

  return end;
}

/* Writes @cell and a comma so that they end just before @end, and returns where they begin. */
static char *
prepend_cell (const MmMazePath *self, char *end, MmMazeCell cell)
{
  *--end = ' ';
  *--end = ',';
  if (self->grid != NULL)
    return prepend_number (end, (int) mm_topology_get_number (self->grid, cell));

  *--end = ')';
  end = prepend_number (end, cell.column);
  *--end = ' ';
  *--end = ',';
  end = prepend_number (end, cell.row);
  *--end = '(';

  return end;
}

/* Appends @count cells, at most CELLS_PER_APPEND, each with a comma after it. */
static void
append_cells (const MmMazePath *self, GString *text, guint first, guint count)
{
  char buffer[CELLS_PER_APPEND * sizeof "(-2147483648, -2147483648), "];
  char *end = buffer + sizeof buffer;
  guint index = first + count - 1;
  MmMazeCell cell = mm_maze_path_get_cell (self, index);
  char *begin = prepend_cell (self, end, cell);

  while (index-- > first)
    {
      cell = step (self, cell, get_way_back (self, index));
      begin = prepend_cell (self, begin, cell);
    }

  g_string_append_len (text, begin, end - begin);
}

MmMazePath *
mm_maze_path_new (MmMazeCell start)
{
  return mm_maze_path_new_in (NULL, start);
}

MmMazePath *
mm_maze_path_new_in (const MmMazeGrid *grid, MmMazeCell start)
{
  MmMazePath *self = g_atomic_rc_box_new0 (MmMazePath);

  if (grid != NULL && grid->tiling != NULL)
    self->grid = mm_maze_grid_ref ((MmMazeGrid *) grid);
  self->bits = self->grid != NULL ? 4 : 2;
  self->chunks = g_array_new (FALSE, FALSE, sizeof (Chunk));
  self->end = start;
  begin_chunk (self);

  return self;
}

MmMazePath *
mm_maze_path_ref (MmMazePath *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mm_maze_path_unref (MmMazePath *self)
{
  g_atomic_rc_box_release_full (self, clear_path);
}

MmMazePath *
mm_maze_path_copy (const MmMazePath *self, guint moves)
{
  MmMazePath *copy;

  g_return_val_if_fail (moves <= self->moves, NULL);

  copy = g_atomic_rc_box_new (MmMazePath);
  *copy = *self;
  copy->chunks = g_array_copy (self->chunks);
  if (self->grid != NULL)
    mm_maze_grid_ref (self->grid);
  mm_maze_path_truncate (copy, moves);

  return copy;
}

MmMazePath *
mm_maze_path_reverse (const MmMazePath *self)
{
  MmMazePath *reversed = mm_maze_path_new_in (self->grid, self->end);

  for (guint move = self->moves; move-- > 0;)
    mm_maze_path_append (reversed, get_way_back (self, move));

  return reversed;
}

void
mm_maze_path_append (MmMazePath *self, MmPort port)
{
  gsize offset = get_offset (self, self->moves++);
  guint8 *byte = get_byte (self, offset);

  /* This also clears any later moves that truncating has left in the byte. */
  *byte = (guint8) ((*byte & ((1U << offset % 8) - 1)) | port << offset % 8);
  self->end = step (self, self->end, port);
  if ((offset + self->bits) % CHUNK_BITS == 0)
    begin_chunk (self);
}

void
mm_maze_path_truncate (MmMazePath *self, guint moves)
{
  g_return_if_fail (moves <= self->moves);

  self->end = mm_maze_path_get_cell (self, moves);
  self->moves = moves;
  if (self->chunks->len > get_offset (self, moves) / CHUNK_BITS + 1)
    g_array_set_size (self->chunks, (guint) (get_offset (self, moves) / CHUNK_BITS + 1));
}

guint
mm_maze_path_get_moves (const MmMazePath *self)
{
  return self->moves;
}

MmPort
mm_maze_path_get_direction (const MmMazePath *self, guint move)
{
  gsize offset = get_offset (self, move);

  g_return_val_if_fail (move < self->moves, MM_DIRECTION_UP);

  return unpack_move (self, *get_byte (self, offset), offset);
}

MmMazeCell
mm_maze_path_get_cell (const MmMazePath *self, guint index)
{
  guint in_chunk = index % (CHUNK_BITS / self->bits);
  MmMazeCell cell = self->end;

  g_return_val_if_fail (index <= self->moves, cell);

  if (self->moves - index <= in_chunk)
    {
      for (guint move = self->moves; move-- > index;)
        cell = step (self, cell, get_way_back (self, move));
      return cell;
    }

  cell = get_chunk (self, get_offset (self, index))->first;
  for (guint move = index - in_chunk; move < index; move++)
    cell = step (self, cell, mm_maze_path_get_direction (self, move));

  return cell;
}

MmMazeCell
mm_maze_path_get_end (const MmMazePath *self)
{
  return self->end;
}

char *
mm_maze_path_to_string (const MmMazePath *self, guint first)
{
  GString *text;

  g_return_val_if_fail (first <= self->moves, NULL);

  text = g_string_new (first > 0 ? "[…, " : "[");
  for (guint index = first; index <= self->moves; index += CELLS_PER_APPEND)
    append_cells (self, text, index, MIN (self->moves + 1 - index, CELLS_PER_APPEND));
  g_string_truncate (text, text->len - strlen (", "));
  g_string_append_c (text, ']');

  return g_string_free (text, FALSE);
}

GVariant *
mm_maze_path_serialize (const MmMazePath *self)
{
  gsize end = get_offset (self, self->moves);
  guint8 *data = g_malloc_n (self->chunks->len, CHUNK_BYTES);

  for (guint i = 0; i < self->chunks->len; i++)
    memcpy (data + i * CHUNK_BYTES, g_array_index (self->chunks, Chunk, i).moves, CHUNK_BYTES);

  /* Truncating leaves old moves behind. */
  data[end / 8] &= (1U << end % 8) - 1;

  return g_variant_new ("(u@ay)", self->moves,
                        g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, data,
                                                 count_bytes (self, self->moves), TRUE, g_free,
                                                 data));
}

MmMazePath *
mm_maze_path_deserialize (MmMazeCell start, GVariant *moves)
{
  return mm_maze_path_deserialize_in (NULL, start, moves);
}

MmMazePath *
mm_maze_path_deserialize_in (const MmMazeGrid *grid, MmMazeCell start, GVariant *moves)
{
  g_autoptr (MmMazePath) self = mm_maze_path_new_in (grid, start);
  g_autoptr (GVariant) packed = NULL;
  const guint8 *data;
  guint32 count;
  gsize size;

  g_variant_get (moves, "(u@ay)", &count, &packed);
  data = g_variant_get_fixed_array (packed, &size, 1);
  if (count > G_MAXINT / 2 || size != count_bytes (self, count))
    return NULL;

  for (guint move = 0; move < count; move++)
    {
      gsize offset = get_offset (self, move);
      MmPort port = unpack_move (self, data[offset / 8], offset);

      if (self->grid != NULL && !mm_topology_has_door (self->grid, self->end, port))
        return NULL;
      mm_maze_path_append (self, port);
    }

  return g_steal_pointer (&self);
}
