/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The history's list and its replays. Checksums are put right first, or no change would get past
 * them. A replay that reads is then played, taken over, saved and resumed. */

#include "mm-fuzz.h"
#include "mm-history-csv.h"
#include "mm-history-format.h"
#include "mm-history-summary.h"
#include "mm-mines-save.h"
#include "mm-replay.h"

static void
put_checksum (guint8 *place, const guint8 *data, gsize length)
{
  guint32 checksum = GUINT32_TO_LE (mm_history_checksum (data, length));

  memcpy (place, &checksum, sizeof checksum);
}

static void
read_as_list (const guint8 *data, gsize size)
{
  guint8 *copy = g_memdup2 (data, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (copy, size);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  const gsize summed = MM_HISTORY_ENTRY_SIZE - sizeof (guint32);

  for (gsize at = MM_HISTORY_HEADER_SIZE; at + MM_HISTORY_ENTRY_SIZE <= size;
       at += MM_HISTORY_ENTRY_SIZE)
    put_checksum (copy + at + summed, copy + at, summed);

  mm_history_format_read (bytes, entries);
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
  save = mm_mines_save_freeze (game);
  thawed = mm_mines_save_thaw (save, NULL);
  g_assert_nonnull (thawed);
  mm_game_redo (thawed);
}

static void
read_as_replay (const guint8 *data, gsize size)
{
  guint8 *copy = g_memdup2 (data, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (copy, size);
  g_autoptr (MmRecord) record = NULL;
  g_autoptr (MmReplay) replay = NULL;

  if (size >= MM_HISTORY_HEADER_SIZE)
    put_checksum (copy + MM_HISTORY_HEADER_SIZE - sizeof (guint32), copy + MM_HISTORY_HEADER_SIZE,
                  size - MM_HISTORY_HEADER_SIZE);

  record = mm_history_format_read_replay (bytes, NULL);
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
  read_as_list (data, size);
  read_as_replay (data, size);
  return 0;
}
