/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moves are packed, at two bits each, into chunks of fixed length. A chunk also holds its first
 * cell, so finding any cell replays one chunk at most. */

#include "mm-maze-path.h"

#include <string.h>

#define MOVES_PER_BYTE 4
#define MOVES_PER_CHUNK 128

typedef struct
{
  MmMazeCell first;
  guint8 moves[MOVES_PER_CHUNK / MOVES_PER_BYTE];
} Chunk;

struct _MmMazePath
{
  GArray *chunks; /* moves / MOVES_PER_CHUNK + 1 of them */
  guint moves;
  MmMazeCell end;
};

static Chunk *
get_chunk (const MmMazePath *self, guint move)
{
  return &g_array_index (self->chunks, Chunk, move / MOVES_PER_CHUNK);
}

static guint8 *
get_byte (const MmMazePath *self, guint move)
{
  return &get_chunk (self, move)->moves[move % MOVES_PER_CHUNK / MOVES_PER_BYTE];
}

static guint
get_shift (guint move)
{
  return move % MOVES_PER_BYTE * 2;
}

static gsize
count_bytes (guint moves)
{
  return ((gsize) moves + MOVES_PER_BYTE - 1) / MOVES_PER_BYTE;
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

static void
append_tuple (GString *text, MmMazeCell cell)
{
  char buffer[sizeof "(-2147483648, -2147483648)"];
  char *end = buffer + sizeof buffer;
  char *begin = end;

  *--begin = ')';
  begin = prepend_number (begin, cell.column);
  *--begin = ' ';
  *--begin = ',';
  begin = prepend_number (begin, cell.row);
  *--begin = '(';
  g_string_append_len (text, begin, end - begin);
}

MmMazePath *
mm_maze_path_new (MmMazeCell start)
{
  MmMazePath *self = g_atomic_rc_box_new0 (MmMazePath);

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
  mm_maze_path_truncate (copy, moves);

  return copy;
}

MmMazePath *
mm_maze_path_reverse (const MmMazePath *self)
{
  MmMazePath *reversed = mm_maze_path_new (self->end);

  for (guint move = self->moves; move-- > 0;)
    mm_maze_path_append (reversed, mm_direction_opposite (mm_maze_path_get_direction (self, move)));

  return reversed;
}

void
mm_maze_path_append (MmMazePath *self, MmDirection direction)
{
  guint8 *byte = get_byte (self, self->moves);
  guint shift = get_shift (self->moves);

  *byte = (guint8) ((*byte & ~(3U << shift)) | (direction << shift));
  self->end = mm_maze_cell_step (self->end, direction);
  if (++self->moves % MOVES_PER_CHUNK == 0)
    begin_chunk (self);
}

void
mm_maze_path_truncate (MmMazePath *self, guint moves)
{
  g_return_if_fail (moves <= self->moves);

  self->end = mm_maze_path_get_cell (self, moves);
  self->moves = moves;
  if (self->chunks->len > moves / MOVES_PER_CHUNK + 1)
    g_array_set_size (self->chunks, moves / MOVES_PER_CHUNK + 1);
}

guint
mm_maze_path_get_moves (const MmMazePath *self)
{
  return self->moves;
}

MmDirection
mm_maze_path_get_direction (const MmMazePath *self, guint move)
{
  g_return_val_if_fail (move < self->moves, MM_DIRECTION_UP);

  return (*get_byte (self, move) >> get_shift (move)) & 3;
}

MmMazeCell
mm_maze_path_get_cell (const MmMazePath *self, guint index)
{
  MmMazeCell cell = self->end;

  g_return_val_if_fail (index <= self->moves, cell);

  if (self->moves - index <= index % MOVES_PER_CHUNK)
    {
      for (guint move = self->moves; move-- > index;)
        cell = mm_maze_cell_step (cell,
                                  mm_direction_opposite (mm_maze_path_get_direction (self, move)));
      return cell;
    }

  cell = get_chunk (self, index)->first;
  for (guint move = index - index % MOVES_PER_CHUNK; move < index; move++)
    cell = mm_maze_cell_step (cell, mm_maze_path_get_direction (self, move));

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
  MmMazeCell cell;

  g_return_val_if_fail (first <= self->moves, NULL);

  text = g_string_new (first > 0 ? "[…, " : "[");
  cell = mm_maze_path_get_cell (self, first);
  append_tuple (text, cell);
  for (guint move = first; move < self->moves; move++)
    {
      cell = mm_maze_cell_step (cell, mm_maze_path_get_direction (self, move));
      g_string_append_len (text, ", ", 2);
      append_tuple (text, cell);
    }
  g_string_append_c (text, ']');

  return g_string_free (text, FALSE);
}

GVariant *
mm_maze_path_serialize (const MmMazePath *self)
{
  const gsize leg_size = MOVES_PER_CHUNK / MOVES_PER_BYTE;
  guint8 *data = g_malloc_n (self->chunks->len, leg_size);

  for (guint i = 0; i < self->chunks->len; i++)
    memcpy (data + i * leg_size, g_array_index (self->chunks, Chunk, i).moves, leg_size);

  /* Truncating leaves old moves behind. */
  data[self->moves / MOVES_PER_BYTE] &= (1U << get_shift (self->moves)) - 1;

  return g_variant_new ("(u@ay)", self->moves,
                        g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, data,
                                                 count_bytes (self->moves), TRUE, g_free, data));
}

MmMazePath *
mm_maze_path_deserialize (MmMazeCell start, GVariant *moves)
{
  g_autoptr (GVariant) packed = NULL;
  const guint8 *data;
  MmMazePath *self;
  guint32 count;
  gsize size;

  g_variant_get (moves, "(u@ay)", &count, &packed);
  data = g_variant_get_fixed_array (packed, &size, 1);
  if (count > G_MAXINT / 2 || size != count_bytes (count))
    return NULL;

  self = mm_maze_path_new (start);
  for (guint move = 0; move < count; move++)
    mm_maze_path_append (self, (data[move / MOVES_PER_BYTE] >> get_shift (move)) & 3);

  return self;
}
