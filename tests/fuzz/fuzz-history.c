/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The history's list and its replays. The input is read as it is, and also as the body of an
 * envelope, or no change would get past the checksum. A replay that reads is then played, taken
 * over, saved and resumed. */

#include "mm-fuzz.h"
#include "mm-history-csv.h"
#include "mm-history-format.h"
#include "mm-history-summary.h"
#include "mm-mines-save.h"
#include "mm-replay.h"

static void
read_as_list (GBytes *bytes)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  g_autoptr (GBytes) repaired = mm_history_format_repair (bytes);
  gsize end;

  mm_history_version_1_read_list (bytes, entries);
  mm_history_format_read (bytes, entries, &end);
  g_assert_cmpuint (end, <=, g_bytes_get_size (bytes));
  g_assert_cmpuint (g_bytes_get_size (repaired), <=, end);
  g_array_unref (mm_history_summarize (entries, MM_HISTORY_MINES));
  g_array_unref (mm_history_summarize (entries, MM_HISTORY_MAZE));
  g_bytes_unref (mm_history_to_csv (entries));
}

static void
play_on (MmReplay *replay)
{
  g_autoptr (MmGame) game = mm_replay_take_over (replay);
  g_autoptr (MmSave) save = NULL;
  g_autoptr (MmGame) thawed = NULL;

  mm_game_undo (game);
  save = mm_mines_save_encode (game);
  thawed = mm_mines_save_decode (save, NULL);
  g_assert_nonnull (thawed);
  mm_game_redo (thawed);
}

static void
read_as_replay (GBytes *bytes)
{
  g_autoptr (MmRecord) record = mm_history_format_read_replay (bytes, NULL);
  g_autoptr (MmReplay) replay = NULL;

  if (record == NULL)
    return;

  replay = mm_replay_new (record);
  mm_replay_seek (replay, mm_record_get_duration (record));
  mm_replay_get_pressed (replay);
  play_on (replay);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) plain = g_bytes_new (data, size);
  const guint8 *header_end = size > 0 ? memchr (data, '\n', size) : NULL;
  gsize header_size = header_end != NULL ? header_end + 1 - data : 0;
  GString *file = g_string_new (NULL);
  g_autoptr (GBytes) wrapped = NULL;

  mm_envelope_append (file, data + header_size, size - header_size, NULL);
  wrapped = g_string_free_to_bytes (file);

  read_as_list (plain);
  read_as_list (wrapped);
  read_as_replay (plain);
  read_as_replay (wrapped);
  return 0;
}
