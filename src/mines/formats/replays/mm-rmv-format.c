/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RMV, the replays of Viennasweeper: a header of lengths, then the sections that they measure. */

#include "mm-replay-import.h"

#include <glib/gi18n.h>

#define SIGNATURE "*rmv"

/* Version 1 gives the pointer in the window, which has a frame round the board. */
#define V1_CELL_SIZE 16
#define V1_BOARD_X 12
#define V1_BOARD_Y 56

#define PROPERTY_QUESTION_MARKS 0
#define PROPERTY_CELL_SIZE 6

typedef enum
{
  SECTION_RESULT,
  SECTION_PROGRAM,
  SECTION_PLAYER,
  SECTION_BOARD,
  SECTION_PREFLAGS,
  SECTION_PROPERTIES,
  SECTION_EXTENSIONS,
  SECTION_EVENTS,
  N_SECTIONS
} Section;

enum
{
  EVENT_OBSOLETE = 0,
  EVENT_FIRST_MOUSE = 1, /* in the order of MmMouseEvent */
  EVENT_LAST_MOUSE = 7,
  EVENT_FIRST_CELL = 9,
  EVENT_LOST = 15,
  EVENT_WON = 16,
  EVENT_OTHER_END = 17,
  EVENT_LAST_CELL = 27,
  EVENT_SMALL_MOTION = 28,
};

typedef struct
{
  int version;
  MmByteReader sections[N_SECTIONS];
  MmReplayImport import;

  gint64 time_ms;
  int x;
  int y;
  gboolean has_clicked;
  gboolean won;
} Rmv;

static gboolean
recognize_rmv (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= strlen (SIGNATURE) &&
         memcmp (g_bytes_get_data (bytes, NULL), SIGNATURE, strlen (SIGNATURE)) == 0;
}

static gboolean
split_sections (Rmv *self, MmByteReader reader, GError **error)
{
  guint32 lengths[N_SECTIONS] = { 0 };
  Section absent;

  mm_byte_reader_take (&reader, strlen (SIGNATURE));
  self->version = mm_byte_reader_u16 (&reader);
  if (!reader.overrun && self->version != 1 && self->version != 2)
    return mm_mines_fail_version ("RMV", self->version, error);

  /* The stated file size is not to be trusted, and neither it nor the checksum is needed. */
  mm_byte_reader_take (&reader, self->version == 1 ? 4 : 6);
  absent = self->version == 1 ? SECTION_EXTENSIONS : SECTION_RESULT;
  for (Section i = 0; i < N_SECTIONS; i++)
    if (i != absent)
      lengths[i] = mm_byte_reader_uint (&reader, i == SECTION_EVENTS ? 4 : 2);
  mm_byte_reader_take (&reader, 2);

  for (Section i = 0; i < N_SECTIONS; i++)
    self->sections[i] = mm_byte_reader_take (&reader, lengths[i]);

  return !reader.overrun || mm_mines_fail_truncated (error);
}

static int
get_property (const Rmv *self, gsize index, int fallback)
{
  const MmByteReader *properties = &self->sections[SECTION_PROPERTIES];

  return index < properties->length ? properties->data[index] : fallback;
}

static gboolean
read_board (Rmv *self, GError **error)
{
  MmByteReader *reader = &self->sections[SECTION_BOARD];
  g_autoptr (MmLayout) layout = NULL;
  int cell_size =
      self->version == 1 ? V1_CELL_SIZE : get_property (self, PROPERTY_CELL_SIZE, V1_CELL_SIZE);
  MmBoardSize size;

  mm_byte_reader_take (reader, 4);
  size.width = mm_byte_reader_u8 (reader);
  size.height = mm_byte_reader_u8 (reader);
  size.mines = mm_byte_reader_u16 (reader);
  layout = mm_mines_read_list (reader, size, MM_MINE_LIST_XY_FROM_0, error);

  return layout != NULL &&
         mm_replay_import_begin (&self->import, layout, cell_size,
                                 get_property (self, PROPERTY_QUESTION_MARKS, 0) != 0, error);
}

static void
read_player (Rmv *self)
{
  MmByteReader *reader = &self->sections[SECTION_PLAYER];
  MmByteReader name;

  if (mm_byte_reader_u16 (reader) == 0)
    return;

  name = mm_byte_reader_take (reader, mm_byte_reader_u8 (reader));
  self->import.record->player = mm_mines_decode_name (name.data, name.length);
}

static void
read_preflags (Rmv *self)
{
  MmByteReader *reader = &self->sections[SECTION_PREFLAGS];

  for (int count = mm_byte_reader_u16 (reader); count > 0 && reader->length >= 2; count--)
    {
      const guint8 *place = mm_byte_reader_take (reader, 2).data;

      mm_replay_import_preflag (&self->import, (MmCell){ place[0], place[1] });
    }
}

static void
read_mouse_event (Rmv *self, MmByteReader *reader, MmMouseEvent event)
{
  self->time_ms = mm_byte_reader_uint (reader, 3);
  mm_byte_reader_take (reader, 1);
  self->x = mm_byte_reader_i16 (reader) - (self->version == 1 ? V1_BOARD_X : 0);
  self->y = mm_byte_reader_i16 (reader) - (self->version == 1 ? V1_BOARD_Y : 0);

  /* Recording begins with the release that starts the game. */
  if (event == MM_MOUSE_LEFT_RELEASE && !self->has_clicked)
    mm_replay_import_feed (&self->import, self->time_ms, MM_MOUSE_LEFT_PRESS, self->x, self->y);

  self->has_clicked |= event != MM_MOUSE_MOTION;
  mm_replay_import_feed (&self->import, self->time_ms, event, self->x, self->y);
}

static int
signed_nibble (int nibble)
{
  return nibble < 8 ? nibble : nibble - 16;
}

static void
read_small_motion (Rmv *self, MmByteReader *reader)
{
  int step;

  self->time_ms += mm_byte_reader_u8 (reader);
  step = mm_byte_reader_u8 (reader);
  self->x += signed_nibble (step >> 4);
  self->y += signed_nibble (step & 15);
  mm_replay_import_feed (&self->import, self->time_ms, MM_MOUSE_MOTION, self->x, self->y);
}

static gboolean
read_events (Rmv *self, GError **error)
{
  MmByteReader *reader = &self->sections[SECTION_EVENTS];

  while (reader->length > 0)
    {
      int code = mm_byte_reader_u8 (reader);

      if (code >= EVENT_LOST && code <= EVENT_OTHER_END)
        {
          self->won = code == EVENT_WON;
          return TRUE;
        }

      if (code == EVENT_OBSOLETE)
        mm_byte_reader_take (reader, 4);
      else if (code <= EVENT_LAST_MOUSE)
        read_mouse_event (self, reader, code - EVENT_FIRST_MOUSE);
      else if (code >= EVENT_FIRST_CELL && code <= EVENT_LAST_CELL)
        mm_byte_reader_take (reader, 2);
      else if (code == EVENT_SMALL_MOTION)
        read_small_motion (self, reader);
      else
        return mm_mines_fail_event (code, error);
    }

  return mm_mines_fail_truncated (error);
}

static gboolean
read_rmv (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  Rmv self = { 0 };
  gboolean done;

  if (!split_sections (&self, mm_byte_reader_for (bytes), error) || !read_board (&self, error))
    return FALSE;

  read_player (&self);
  read_preflags (&self);
  done = read_events (&self, error) &&
         mm_replay_import_finish (&self.import, self.won, document, error);
  mm_replay_import_clear (&self.import);
  return done;
}

const MmMinesFormat mm_mines_format_rmv = {
  .name = "rmv",
  .title = N_("RMV replay"),
  .extensions = { "rmv" },
  .recognize = recognize_rmv,
  .read = read_rmv,
};
