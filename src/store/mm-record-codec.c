/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moves and samples are packed as differences, in base-128 numbers: about 3 bytes for a sample of
 * the pointer, and the same on a machine of either byte order. */

#include "mm-record-codec.h"

typedef struct
{
  const guint8 *data;
  gsize length;
  gboolean failed;
} Numbers;

static void
put_unsigned (GByteArray *bytes, guint64 number)
{
  guint8 digits[10];
  guint count = 0;

  for (; number >= 0x80; number >>= 7)
    digits[count++] = 0x80 | (number & 0x7f);
  digits[count++] = number;
  g_byte_array_append (bytes, digits, count);
}

static void
put_signed (GByteArray *bytes, gint64 number)
{
  put_unsigned (bytes, number < 0 ? -2 * number - 1 : 2 * number);
}

/* No number that is written has more than five digits. */
static gint64
take_unsigned (Numbers *self)
{
  gint64 number = 0;

  for (int shift = 0; shift < 35 && self->length > 0; shift += 7)
    {
      guint8 digit = *self->data++;

      self->length--;
      number |= (gint64) (digit & 0x7f) << shift;
      if (digit < 0x80)
        return number;
    }

  self->failed = TRUE;
  return 0;
}

static gint64
take_signed (Numbers *self)
{
  gint64 number = take_unsigned (self);

  return number % 2 != 0 ? -(number + 1) / 2 : number / 2;
}

static GVariant *
wrap_bytes (GByteArray *array)
{
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (array);

  return g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

/* Points @numbers into the value of @key, which it returns. */
static GVariant *
open_numbers (GVariantDict *dict, const char *key, Numbers *numbers)
{
  GVariant *value = g_variant_dict_lookup_value (dict, key, G_VARIANT_TYPE_BYTESTRING);

  *numbers = (Numbers){ .failed = value == NULL };
  if (value != NULL)
    numbers->data = g_variant_get_fixed_array (value, &numbers->length, 1);

  return value;
}

GVariant *
mm_moves_encode (const GArray *moves, MmBoardSize size)
{
  GByteArray *bytes = g_byte_array_new ();
  gint64 time_ms = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      const MmMove *move = &g_array_index (moves, MmMove, i);
      int place = move->cell.x < 0 ? 0 : 1 + move->cell.y * size.width + move->cell.x;

      put_signed (bytes, move->time_ms - time_ms);
      put_unsigned (bytes, place << 3 | move->question_marks << 2 | move->kind);
      time_ms = move->time_ms;
    }

  return wrap_bytes (bytes);
}

gboolean
mm_moves_decode (GVariantDict *dict, const char *key, MmBoardSize size, GArray *moves)
{
  Numbers numbers;
  G_GNUC_UNUSED g_autoptr (GVariant) value = open_numbers (dict, key, &numbers);
  gint64 time_ms = 0;

  while (numbers.length > 0 && !numbers.failed)
    {
      MmMove move = { .cell = MM_NO_CELL };
      gint64 code;
      gint64 index;

      time_ms += take_signed (&numbers);
      code = take_unsigned (&numbers);
      index = (code >> 3) - 1;
      if (time_ms < 0 || time_ms > G_MAXUINT32 || (code & 3) > MM_MOVE_MARK ||
          index >= (gint64) size.width * size.height)
        return FALSE;

      move.time_ms = time_ms;
      move.kind = code & 3;
      move.question_marks = code >> 2 & 1;
      if (index >= 0)
        move.cell = (MmCell){ (int) (index % size.width), (int) (index / size.width) };
      g_array_append_val (moves, move);
    }

  return !numbers.failed;
}

static GVariant *
encode_track (const GArray *track)
{
  GByteArray *bytes = g_byte_array_new ();
  MmTrackSample last = { 0 };

  for (guint i = 0; i < track->len; i++)
    {
      MmTrackSample sample = g_array_index (track, MmTrackSample, i);

      put_unsigned (bytes, (guint64) (sample.time_ms - last.time_ms) << 2 | sample.press);
      put_signed (bytes, sample.x - last.x);
      put_signed (bytes, sample.y - last.y);
      last = sample;
    }

  return wrap_bytes (bytes);
}

static gboolean
decode_track (GVariantDict *dict, GArray *track)
{
  Numbers numbers;
  G_GNUC_UNUSED g_autoptr (GVariant) value = open_numbers (dict, "track", &numbers);
  MmTrackSample last = { 0 };

  while (numbers.length > 0 && !numbers.failed)
    {
      gint64 code = take_unsigned (&numbers);
      gint64 time_ms = last.time_ms + (code >> 2);
      gint64 x = last.x + take_signed (&numbers);
      gint64 y = last.y + take_signed (&numbers);

      last = (MmTrackSample){
        .time_ms = time_ms, .x = (gint16) x, .y = (gint16) y, .press = code & 3
      };
      if (last.time_ms != time_ms || last.x != x || last.y != y || last.press > MM_PRESS_AREA ||
          track->len == MM_TRACK_MAX_SAMPLES)
        return FALSE;

      g_array_append_val (track, last);
    }

  return !numbers.failed;
}

/* Plays the moves, which tells which of them are wasted. The first reveal needs mines and starts
 * the clock, and no move may follow the end. */
static gboolean
verify_moves (MmRecord *record, MmBoardSize size)
{
  g_autoptr (MmBoard) board = mm_board_new (size);
  guint32 time_ms = 0;

  if (record->layout != NULL)
    mm_board_lay (board, record->layout);

  for (guint i = 0; i < record->moves->len; i++)
    {
      MmMove *move = &g_array_index (record->moves, MmMove, i);

      if (move->time_ms < time_ms || mm_board_is_finished (board) ||
          (move->time_ms > 0 && mm_board_get_state (board) == MM_BOARD_READY) ||
          (record->layout == NULL && mm_board_is_first_reveal (board, move)))
        return FALSE;

      time_ms = move->time_ms;
      move->wasted = !mm_board_play (board, move);
    }

  return TRUE;
}

void
mm_record_encode (const MmRecord *record, MmBoardSize size, GVariantDict *dict)
{
  MmCell start = record->layout != NULL ? record->layout->start : MM_NO_CELL;

  g_variant_dict_insert (dict, "size", "(iii)", size.width, size.height, size.mines);
  g_variant_dict_insert (dict, "start", "(ii)", start.x, start.y);
  g_variant_dict_insert_value (dict, "moves", mm_moves_encode (record->moves, size));
  g_variant_dict_insert_value (dict, "track", encode_track (record->track));
}

MmRecord *
mm_record_decode (GVariantDict *dict, GBytes *mines, MmBoardSize *size)
{
  g_autoptr (MmRecord) record = mm_record_new (NULL);
  MmCell start;

  if (!g_variant_dict_lookup (dict, "size", "(iii)", &size->width, &size->height, &size->mines) ||
      !g_variant_dict_lookup (dict, "start", "(ii)", &start.x, &start.y) ||
      !mm_board_size_check (*size, NULL))
    return NULL;

  if (mines != NULL)
    {
      record->layout = mm_layout_unpack (*size, g_bytes_get_data (mines, NULL),
                                         g_bytes_get_size (mines), start, NULL);
      if (record->layout == NULL)
        return NULL;
    }

  if (!mm_moves_decode (dict, "moves", *size, record->moves) ||
      !decode_track (dict, record->track) || !verify_moves (record, *size))
    return NULL;

  return g_steal_pointer (&record);
}

void
mm_dict_insert_bytes (GVariantDict *dict, const char *key, GBytes *bytes)
{
  g_variant_dict_insert_value (dict, key,
                               g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
}

GBytes *
mm_dict_lookup_bytes (GVariantDict *dict, const char *key)
{
  g_autoptr (GVariant) value = g_variant_dict_lookup_value (dict, key, G_VARIANT_TYPE_BYTESTRING);

  return value != NULL ? g_variant_get_data_as_bytes (value) : NULL;
}

GVariant *
mm_record_encode_replay (const MmRecord *record)
{
  g_autoptr (GBytes) mines = mm_layout_pack (record->layout);
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (NULL);

  mm_record_encode (record, record->layout->size, &dict);
  mm_dict_insert_bytes (&dict, "mines", mines);
  if (record->player != NULL)
    g_variant_dict_insert (&dict, "player", "s", record->player);

  return g_variant_dict_end (&dict);
}

MmRecord *
mm_record_decode_replay (GVariant *value)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (value);
  g_autoptr (GBytes) mines = mm_dict_lookup_bytes (&dict, "mines");
  MmBoardSize size;
  MmRecord *record = mines != NULL ? mm_record_decode (&dict, mines, &size) : NULL;

  if (record != NULL)
    g_variant_dict_lookup (&dict, "player", "s", &record->player);

  return record;
}
