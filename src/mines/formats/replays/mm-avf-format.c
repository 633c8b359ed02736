/* SPDX-License-Identifier: GPL-3.0-or-later */

/* AVF, the replays of Minesweeper Arbiter: a level, the mines, a bracketed text, and mouse events
 * of eight bytes, with filler of varying length in between. */

#include "mm-replay-import.h"

#include <glib/gi18n.h>

#define CELL_SIZE 16
#define EVENT_SIZE 8
#define FIRST_LEVEL 3
#define CUSTOM_LEVEL 6
#define QUESTION_MARKS_ON 17
#define SHIFT_PRESS 11
#define CHECKSUM_LENGTH 17

static MmBoardSize
read_size (MmByteReader *reader)
{
  static const MmBoardSize levels[] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };
  MmBoardSize size = { 0 };
  int level;

  mm_byte_reader_take (reader, 5);
  level = mm_byte_reader_u8 (reader);
  if (level >= FIRST_LEVEL && level < CUSTOM_LEVEL)
    return levels[level - FIRST_LEVEL];

  size.width = mm_byte_reader_u8 (reader) + 1;
  size.height = mm_byte_reader_u8 (reader) + 1;
  size.mines = mm_byte_reader_u16 (reader);
  return size;
}

/* Steps past the text, which begins with `[`, a level's digit and `|`, two bytes after the setting
 * for question marks. */
static gboolean
skip_text (MmByteReader *reader, gboolean *question_marks)
{
  for (; reader->length >= 5; mm_byte_reader_take (reader, 1))
    {
      const guint8 *data = reader->data;

      if (data[2] == '[' && data[3] >= '0' && data[3] <= '3' && data[4] == '|')
        {
          *question_marks = data[0] == QUESTION_MARKS_ON;
          mm_byte_reader_take (reader, 2);
          mm_byte_reader_until (reader, ']');
          return !reader->overrun;
        }
    }

  return FALSE;
}

static gboolean
recognize_avf (GBytes *bytes)
{
  g_autoptr (GBytes) head = mm_mines_get_head (bytes);
  MmByteReader reader = mm_byte_reader_for (head);
  gboolean question_marks;

  if (reader.length < 6 || reader.data[5] < FIRST_LEVEL || reader.data[5] > CUSTOM_LEVEL ||
      mm_mbf_is_whole (bytes))
    return FALSE;

  /* The first byte is the version, such as 52 for 0.52. */
  return (reader.data[0] >= 35 && reader.data[0] < 64) || skip_text (&reader, &question_marks);
}

static gboolean
decode_event (int code, MmMouseEvent *event)
{
  static const guint8 codes[][2] = {
    { 1, MM_MOUSE_MOTION },          { 3, MM_MOUSE_LEFT_PRESS },
    { 5, MM_MOUSE_LEFT_RELEASE },    { 21, MM_MOUSE_LEFT_RELEASE },
    { 9, MM_MOUSE_RIGHT_PRESS },     { 17, MM_MOUSE_RIGHT_RELEASE },
    { 145, MM_MOUSE_RIGHT_RELEASE }, { 33, MM_MOUSE_MIDDLE_PRESS },
    { 65, MM_MOUSE_MIDDLE_RELEASE }, { 193, MM_MOUSE_MIDDLE_RELEASE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    if (codes[i][0] == code)
      {
        *event = codes[i][1];
        return TRUE;
      }

  return FALSE;
}

static gboolean
read_events (MmByteReader *reader, MmReplayImport *import, GError **error)
{
  /* The first event is in second 1, at an x below 512. */
  while (reader->length >= 3 && (reader->data[1] > 1 || reader->data[2] != 1))
    mm_byte_reader_take (reader, 1);

  while (reader->length >= EVENT_SIZE)
    {
      const guint8 *data = mm_byte_reader_take (reader, EVENT_SIZE).data;
      int second = data[6] << 8 | data[2];
      int time_ms = (second - 1) * 1000 + data[4] * 10;
      int x = (gint16) (data[1] << 8 | data[3]);
      int y = (gint16) (data[5] << 8 | data[7]);
      MmMouseEvent event;

      if (second == 0)
        return TRUE;

      if (data[0] == SHIFT_PRESS)
        mm_replay_import_shift_press (import, time_ms, x, y);
      else if (decode_event (data[0], &event))
        mm_replay_import_feed (import, time_ms, event, x, y);
      else
        return mm_mines_fail_event (data[0], error);
    }

  return mm_mines_fail_truncated (error);
}

static gboolean
has_prefix (MmByteReader reader, const char *prefix)
{
  return reader.length >= strlen (prefix) && memcmp (reader.data, prefix, strlen (prefix)) == 0;
}

/* After the checksum come lines, of which the last two name the player and the program. */
static char *
read_player (MmByteReader *reader)
{
  MmByteReader player = { 0 };

  while (reader->length > 0 && !has_prefix (*reader, "cs="))
    mm_byte_reader_take (reader, 1);
  mm_byte_reader_take (reader, strlen ("cs=") + CHECKSUM_LENGTH);

  do
    player = mm_byte_reader_until (reader, '\r');
  while (!reader->overrun &&
         (player.length == 0 || has_prefix (player, "RealTime:") || has_prefix (player, "Skin:")));

  return reader->overrun ? NULL : mm_mines_decode_name (player.data, player.length);
}

static gboolean
read_avf (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  MmByteReader reader = mm_byte_reader_for (bytes);
  MmBoardSize size = read_size (&reader);
  g_autoptr (MmLayout) layout = mm_mines_read_list (&reader, size, MM_MINE_LIST_YX_FROM_1, error);
  g_auto (MmReplayImport) import = { 0 };
  gboolean question_marks;

  if (layout == NULL)
    return FALSE;
  if (!skip_text (&reader, &question_marks))
    return mm_mines_fail_truncated (error);
  if (!mm_replay_import_begin (&import, layout, CELL_SIZE, question_marks, error) ||
      !read_events (&reader, &import, error))
    return FALSE;

  import.record->player = read_player (&reader);
  return mm_replay_import_finish (&import, FALSE, document, error);
}

const MmMinesFormat mm_mines_format_avf = {
  .name = "avf",
  .title = N_("AVF replay"),
  .extensions = { "avf" },
  .recognize = recognize_avf,
  .read = read_avf,
};
