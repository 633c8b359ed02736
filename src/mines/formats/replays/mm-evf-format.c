/* SPDX-License-Identifier: GPL-3.0-or-later */

/* EVF, the replays of Metasweeper: a header, strings, a bitmap of the mines, and events, which are
 * absolute up to version 3 and relative in version 4. */

#include "mm-replay-import.h"

#include <glib/gi18n.h>

#define LAST_VERSION 4
#define SUMMARY_WON 0x80
#define SUMMARY_CONVERTED 0x08
#define SUMMARY_UNUSED 0x07
#define FIRST_MODE_WITH_OTHER_RULES 11
#define MODE_WITHOUT_RULE 65535 /* the game was played under no special rule */
#define FAR_AWAY (1 << 24)

enum
{
  EVENT_END = 0,
  EVENT_FIRST_MOUSE = 1, /* in the order of MmMouseEvent */
  EVENT_LAST_MOUSE = 7,
  EVENT_PREFLAG = 8,
  EVENT_BOTH_DOWN = 9,
  EVENT_TOGGLE_LEFT = 10,
  EVENT_TOGGLE_MIDDLE = 12,
  EVENT_FIRST_STATE = 81,
  EVENT_LAST_STATE = 83,
  EVENT_ERROR_STATE = 99,
  EVENT_NUMBER_METRIC = 200,
  EVENT_TEXT_METRIC = 201,
  EVENT_PAUSE = 255, /* up to version 3, another end */
};

typedef enum
{
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_MIDDLE,
  N_BUTTONS
} Button;

typedef struct
{
  MmByteReader reader;
  int version;
  int summary;
  MmBoardSize size;
  int cell_size;
  int mode;

  gint64 time_ms;
  int x;
  int y;
  gboolean held[N_BUTTONS];
} Evf;

static Evf
read_header (GBytes *bytes)
{
  Evf self = { .reader = mm_byte_reader_for (bytes) };
  MmByteReader *reader = &self.reader;

  self.version = mm_byte_reader_u8 (reader);
  self.summary = mm_byte_reader_u8 (reader);
  mm_byte_reader_take (reader, self.version >= 3);
  self.size.height = mm_byte_reader_u8 (reader);
  self.size.width = mm_byte_reader_u8 (reader);
  self.size.mines = mm_byte_reader_u16 (reader);
  self.cell_size = mm_byte_reader_u8 (reader);
  self.mode = mm_byte_reader_u16 (reader);
  if (self.mode == MODE_WITHOUT_RULE)
    self.mode = 0;
  mm_byte_reader_take (reader, self.version >= 4 ? 2 + 4 : 2 + 3); /* the 3BV and the time */
  return self;
}

static gboolean
recognize_evf (GBytes *bytes)
{
  Evf self = read_header (bytes);

  /* No text begins with a byte this low, which leaves room to tell later versions too. */
  return self.version < '\t' && (self.summary & SUMMARY_UNUSED) == 0 && self.size.width > 0 &&
         self.size.height > 0 && self.mode <= G_MAXUINT8 && !mm_mbf_is_whole (bytes);
}

static void
skip_strings (MmByteReader *reader, int count)
{
  for (int i = 0; i < count; i++)
    mm_byte_reader_until (reader, '\0');
}

/* Steps through the strings, and returns the player's name. */
static MmByteReader
read_strings (Evf *self)
{
  MmByteReader *reader = &self->reader;
  MmByteReader player;

  if (self->version < 4)
    {
      skip_strings (reader, 1);
      player = mm_byte_reader_until (reader, '\0');
      skip_strings (reader, self->version >= 2 ? 6 : 5);
      return player;
    }

  mm_byte_reader_take (reader, 2 + 8 + 8); /* the country, the start and the end */
  skip_strings (reader, self->summary & SUMMARY_CONVERTED ? 3 : 1);
  player = mm_byte_reader_until (reader, '\0');
  skip_strings (reader, 2);
  mm_byte_reader_take (reader, mm_byte_reader_u16 (reader));
  return player;
}

static MmLayout *
read_layout (Evf *self, GError **error)
{
  MmByteReader bits =
      mm_byte_reader_take (&self->reader, (self->size.width * self->size.height + 7) / 8);

  if (self->version >= 4)
    skip_strings (&self->reader, mm_byte_reader_u16 (&self->reader));

  if (!self->reader.overrun)
    return mm_layout_unpack (self->size, bits.data, bits.length, MM_NO_CELL, error);

  mm_mines_fail_truncated (error);
  return NULL;
}

static void
set_button (Evf *self, MmReplayImport *import, Button button, gboolean down)
{
  MmMouseEvent event = MM_MOUSE_LEFT_PRESS + 2 * button + !down;

  self->held[button] = down;
  mm_replay_import_feed (import, self->time_ms, event, self->x, self->y);
}

static void
apply_mouse_event (Evf *self, MmReplayImport *import, int code)
{
  if (code == EVENT_FIRST_MOUSE)
    mm_replay_import_feed (import, self->time_ms, MM_MOUSE_MOTION, self->x, self->y);
  else if (code <= EVENT_LAST_MOUSE)
    set_button (self, import, code / 2 - 1, code % 2 == 0);
  else if (code == EVENT_PREFLAG)
    mm_replay_import_preflag (import, mm_cell_at ((double) self->x / self->cell_size,
                                                  (double) self->y / self->cell_size));
  else if (code == EVENT_BOTH_DOWN)
    {
      for (Button button = BUTTON_LEFT; button <= BUTTON_RIGHT; button++)
        if (!self->held[button])
          set_button (self, import, button, TRUE);
    }
  else
    set_button (self, import, code - EVENT_TOGGLE_LEFT, !self->held[code - EVENT_TOGGLE_LEFT]);
}

static int
advance (int coordinate, int step)
{
  return CLAMP (coordinate + step, -FAR_AWAY, FAR_AWAY);
}

static void
read_time_and_place (Evf *self)
{
  MmByteReader *reader = &self->reader;

  if (self->version < 4)
    {
      self->time_ms = mm_byte_reader_uint (reader, 3);
      self->x = mm_byte_reader_u16 (reader);
      self->y = mm_byte_reader_u16 (reader);
      return;
    }

  self->time_ms += mm_byte_reader_u8 (reader);
  self->x = advance (self->x, mm_byte_reader_i16 (reader));
  self->y = advance (self->y, mm_byte_reader_i16 (reader));
}

/* Steps over an event of version 4 that only takes time. Returns FALSE for any other. */
static gboolean
skip_event (Evf *self, int code)
{
  MmByteReader *reader = &self->reader;
  gboolean is_metric = code == EVENT_NUMBER_METRIC || code == EVENT_TEXT_METRIC;
  gboolean is_state =
      (code >= EVENT_FIRST_STATE && code <= EVENT_LAST_STATE) || code == EVENT_ERROR_STATE;

  if (self->version < 4 || (!is_metric && !is_state && code != EVENT_PAUSE))
    return FALSE;

  self->time_ms += mm_byte_reader_uint (reader, code == EVENT_PAUSE ? 2 : 1);
  if (is_metric)
    mm_byte_reader_take (reader, code == EVENT_NUMBER_METRIC ? 2 + 8 : 2);
  if (code == EVENT_TEXT_METRIC)
    skip_strings (reader, 1);

  return TRUE;
}

static gboolean
read_events (Evf *self, MmReplayImport *import, GError **error)
{
  while (self->reader.length > 0)
    {
      int code = mm_byte_reader_u8 (&self->reader);

      if (code == EVENT_END || (code == EVENT_PAUSE && self->version < 4))
        return TRUE;

      if (code <= EVENT_TOGGLE_MIDDLE)
        {
          read_time_and_place (self);
          apply_mouse_event (self, import, code);
        }
      else if (!skip_event (self, code))
        return mm_mines_fail_event (code, error);
    }

  return mm_mines_fail_truncated (error);
}

static gboolean
read_evf (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  Evf self = read_header (bytes);
  g_auto (MmReplayImport) import = { 0 };
  g_autoptr (MmLayout) layout = NULL;
  MmByteReader player;

  if (self.version > LAST_VERSION)
    return mm_mines_fail_version ("EVF", self.version, error);
  if (self.mode >= FIRST_MODE_WITH_OTHER_RULES)
    return mm_mines_fail_other_rules (error);

  player = read_strings (&self);
  layout = read_layout (&self, error);
  if (layout == NULL || !mm_replay_import_begin (&import, layout, self.cell_size, FALSE, error))
    return FALSE;

  import.record->player = mm_mines_decode_name (player.data, player.length);
  return read_events (&self, &import, error) &&
         mm_replay_import_finish (&import, self.summary & SUMMARY_WON, document, error);
}

const MmMinesFormat mm_mines_format_evf = {
  .name = "evf",
  .title = N_("EVF replay"),
  .extensions = { "evf" },
  .recognize = recognize_evf,
  .read = read_evf,
};
