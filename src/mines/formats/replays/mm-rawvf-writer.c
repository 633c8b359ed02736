/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each move is written as the plainest click that makes it, whatever input did: a chord is a middle
 * click. The pointer's track goes in between as motion.
 *
 * The format's reference reader stops at the event that switches question marks, so one setting
 * holds for the whole game. If the player switched it, question marks are on, and a flag that was
 * removed with one right click takes two. */

#include "config.h"

#include "mm-mines-format-private.h"

#include "mm-metrics.h"

#define CELL_SIZE 16

static void
append_time (GString *text, guint32 time_ms)
{
  g_string_append_printf (text, "%u.%03u", time_ms / 1000, time_ms % 1000);
}

static void
append_event (GString *text, guint32 time_ms, const char *code, int x, int y)
{
  append_time (text, time_ms);
  g_string_append_printf (text, " %s %d %d (%d %d)\n", code, x / CELL_SIZE + 1, y / CELL_SIZE + 1,
                          x, y);
}

static const char *
name_level (MmBoardSize size)
{
  const MmLevel *level = mm_level_for_size (size);

  /* To other programs, Beginner is 8 × 8. */
  if (mm_board_size_equal (size, (MmBoardSize){ 8, 8, 10 }))
    return "beginner";

  return level != NULL && level != &mm_levels[0] ? level->name : "custom";
}

/* Makes @move on @board, and tells whether it was a right click on a flag. */
static gboolean
play_and_check_unflag (MmBoard *board, const MmMove *move)
{
  gboolean unflags = move->kind == MM_MOVE_MARK && mm_board_contains (board, move->cell) &&
                     mm_board_get_tile (board, move->cell) == MM_TILE_FLAG;

  mm_board_play (board, move);
  return unflags;
}

static gboolean
uses_question_marks (const MmRecord *record)
{
  for (guint i = 0; i < record->moves->len; i++)
    if (mm_record_get_move (record, i)->question_marks)
      return TRUE;

  return FALSE;
}

static void
append_header (GString *text, const MmRecord *record)
{
  MmScore score = mm_metrics_score (record, NULL);
  MmBoardSize size = record->layout->size;

  g_string_append (text, "RawVF_Version: Rev6\nProgram: Mines & Mazes\nVersion: " MM_VERSION "\n");
  if (record->player != NULL)
    g_string_append_printf (text, "Player: %s\n", record->player);
  g_string_append_printf (
      text, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\nMarks: %s\nTime: ", name_level (size),
      size.width, size.height, size.mines, uses_question_marks (record) ? "on" : "off");
  append_time (text, score.time_ms);
  g_string_append_printf (text, "\nBBBV: %d\nLClicks: %d\nRClicks: %d\nDClicks: %d\n", score.bbbv,
                          score.left, score.right, score.chord);
  if (score.result != MM_RESULT_UNFINISHED)
    g_string_append_printf (text, "Status: %s\n", mm_result_get_name (score.result));
}

static void
append_board (GString *text, const MmLayout *layout)
{
  g_string_append (text, "Board:\n");
  for (int y = 0; y < layout->size.height; y++)
    {
      for (int x = 0; x < layout->size.width; x++)
        g_string_append_c (text, mm_layout_has_mine (layout, (MmCell){ x, y }) ? '*' : '0');
      g_string_append_c (text, '\n');
    }
}

static void
append_move (GString *text, const MmMove *move)
{
  static const char *const codes[][2] = {
    [MM_MOVE_REVEAL] = { "lc", "lr" },
    [MM_MOVE_CHORD] = { "mc", "mr" },
    [MM_MOVE_MARK] = { "rc", "rr" },
  };
  /* The reference reader rounds towards zero, so it takes the cells at -1 for those at 0. */
  MmCell cell = move->cell.x < 0 ? (MmCell){ -2, -2 } : move->cell;
  int x = cell.x * CELL_SIZE + CELL_SIZE / 2;
  int y = cell.y * CELL_SIZE + CELL_SIZE / 2;

  append_event (text, move->time_ms, codes[move->kind][0], x, y);
  append_event (text, move->time_ms, codes[move->kind][1], x, y);
}

static void
append_events (GString *text, const MmRecord *record)
{
  gboolean question_marks = uses_question_marks (record);
  g_autoptr (MmBoard) board = mm_board_new_for_layout (record->layout);
  guint n_written = 0;

  g_string_append (text, "Events:\n");
  for (guint i = 0; i < record->moves->len; i++)
    {
      const MmMove *move = mm_record_get_move (record, i);
      guint n_earlier = mm_record_count_samples_until (record, (gint64) move->time_ms - 1);

      for (; n_written < n_earlier; n_written++)
        {
          const MmTrackSample *sample = &g_array_index (record->track, MmTrackSample, n_written);

          append_event (text, sample->time_ms, "mv", sample->x * CELL_SIZE / MM_TRACK_UNITS,
                        sample->y * CELL_SIZE / MM_TRACK_UNITS);
        }
      append_move (text, move);
      if (question_marks && play_and_check_unflag (board, move) && !move->question_marks)
        append_move (text, move);
    }
}

GBytes *
mm_rawvf_write (const MmMinesDocument *document, GError **error)
{
  g_autoptr (MmRecord) unplayed = mm_record_new (document->layout);
  const MmRecord *record = document->record != NULL ? document->record : unplayed;
  GString *text = g_string_new (NULL);

  append_header (text, record);
  append_board (text, record->layout);
  append_events (text, record);
  return g_string_free_to_bytes (text);
}
