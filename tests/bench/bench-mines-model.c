/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Minesweeper model at its limits: the flood, undo, memory, the growth of each reader, and a
 * history of 100,000 games. Times are the least CPU time of several runs, in milliseconds. */

#include "mm-history-csv.h"
#include "mm-history-format.h"
#include "mm-history-summary.h"
#include "mm-history.h"
#include "mm-mines-format.h"
#include "mm-mines-save.h"
#include "mm-test-memory.h"

#include <glib/gstdio.h>
#include <malloc.h>
#include <stdio.h>
#include <time.h>

#define RUNS 7
#define SIDE MM_BOARD_MAX_SIDE
#define N_GAMES 100000

/* Prints the least time that @statement takes, and leaves it in the variable @least. */
#define MEASURE(least, key, set_up, statement)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    (least) = G_MAXDOUBLE;                                                                         \
    for (int run = 0; run < RUNS; run++)                                                           \
      {                                                                                            \
        double spent;                                                                              \
        set_up;                                                                                    \
        spent = -read_cpu_ms ();                                                                   \
        statement;                                                                                 \
        spent += read_cpu_ms ();                                                                   \
        (least) = MIN (least, spent);                                                              \
      }                                                                                            \
    printf ("%s-ms: %.2f\n", key, least);                                                          \
  }                                                                                                \
  G_STMT_END

static double
read_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static MmLayout *
create_layout (int width, int height, int mines)
{
  MmRandom random;

  mm_random_init (&random, 1, 0);
  return mm_layout_new_random ((MmBoardSize){ width, height, mines }, MM_RULE_OPENING,
                               (MmCell){ width / 2, height / 2 }, &random);
}

/* Reveals every safe cell that is still covered, in reading order. */
static void
clear_board (MmGame *game, int n_rows)
{
  MmBoard *board = mm_game_get_board (game);
  const MmLayout *layout = mm_board_get_layout (board);

  for (MmCell cell = { 0, 0 }; cell.y < n_rows; cell.y++)
    for (cell.x = 0; cell.x < layout->size.width; cell.x++)
      if (!mm_layout_has_mine (layout, cell) && mm_board_get_tile (board, cell) == MM_TILE_COVERED)
        mm_game_play (game, MM_MOVE_REVEAL, cell);
}

static void
measure_first_click (const char *key, int mines)
{
  MmGameSetup setup = { { SIDE, SIDE, mines }, MM_RULE_OPENING };
  g_autoptr (MmGame) game = NULL;
  double least;

  MEASURE (least, key, g_clear_object (&game);
           game = mm_game_new (&setup, 1),
           mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ SIDE / 2, SIDE / 2 }));
}

static void
measure_memory (void)
{
  struct mallinfo2 before = mallinfo2 ();
  g_autoptr (MmGame) game =
      mm_game_new (&(MmGameSetup){ { SIDE, SIDE, 1000 }, MM_RULE_OPENING }, 1);
  struct mallinfo2 after;

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ SIDE / 2, SIDE / 2 });
  after = mallinfo2 ();
  printf ("bytes-per-cell: %.2f\n",
          (double) (after.uordblks + after.hblkhd - before.uordblks - before.hblkhd) / SIDE / SIDE);
}

static void
measure_long_game (void)
{
  g_autoptr (MmLayout) layout = create_layout (SIDE, SIDE, SIDE * SIDE / 6);
  g_autoptr (MmGame) game = mm_game_new_for_layout (layout);
  double least;

  clear_board (game, SIDE - 1);
  printf ("long-game-moves: %u\n", mm_game_get_record (game)->moves->len);
  MEASURE (least, "long-game-undo", , mm_game_undo (game));
  MEASURE (least, "long-game-freeze", , mm_save_free (mm_mines_save_encode (game)));
  MEASURE (least, "long-game-score", ,
           mm_metrics_score (mm_game_get_record (game), mm_game_get_board (game)));
  MEASURE (least, "zini", , mm_metrics_zini (layout));
}

static void
read_once (gpointer bytes)
{
  mm_mines_document_free (mm_mines_document_read (bytes, NULL));
}

static double
measure_reader (const MmMinesFormat *format, int width, int height, double *peak)
{
  g_autoptr (MmLayout) layout = create_layout (width, height, width * height / 6);
  g_autoptr (MmGame) game = mm_game_new_for_layout (layout);
  MmMinesDocument document = { NULL, layout, (MmRecord *) mm_game_get_record (game) };
  g_autofree char *key = g_strdup_printf ("read-%s-%dx%d", format->name, width, height);
  g_autoptr (GBytes) bytes = NULL;
  double least;

  clear_board (game, height);
  bytes = mm_mines_document_write (&document, format, NULL);
  MEASURE (least, key, , read_once (bytes));
  *peak = mm_test_measure_peak (read_once, bytes);
  return least;
}

static void
measure_growth (const char *name, int side)
{
  const MmMinesFormat *format = mm_mines_format_find (name);
  double peaks[2];
  double small = measure_reader (format, side, side / 10, &peaks[0]);
  double large = measure_reader (format, side, side, &peaks[1]);

  printf ("read-%s-growth: %.1f\n", name, large / small);
  printf ("read-%s-memory-growth: %.1f\n", name, peaks[1] / peaks[0]);
}

static GBytes *
invent_history (void)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));

  for (int i = 0; i < N_GAMES; i++)
    {
      MmHistoryEntry entry = {
        .finished_at = (gint64) i * G_TIME_SPAN_HOUR,
        .id = G_MAXUINT64 - i,
        .fingerprint = G_MAXUINT64 - i,
        .size = mm_levels[i % MM_N_LEVELS].size,
        .score = { i % 4 == 0 ? MM_RESULT_LOST : MM_RESULT_WON, 20000 + i % 9973, 90, 90, 120, 30,
                   40 },
      };

      g_array_append_val (entries, entry);
    }

  return mm_history_format_write (entries);
}

static void
measure_history (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "games-2", NULL);
  g_autofree char *lock_path = g_build_filename (folder, "lock", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = invent_history ();
  g_autoptr (MmHistory) history = NULL;
  const GArray *entries = NULL;
  double least;

  g_assert_true (mm_file_write (file, bytes, NULL));
  MEASURE (least, "history-load", g_clear_object (&history);
           history = mm_history_new (folder), entries = mm_history_get_entries (history));
  printf ("history-games: %u\n", entries->len);
  MEASURE (least, "history-summary", ,
           g_array_unref (mm_history_summarize (entries, MM_HISTORY_MINES)));
  MEASURE (least, "history-csv", , g_bytes_unref (mm_history_to_csv (entries)));

  MEASURE (least, "history-append", , mm_history_add_maze (history, &(MmMazeRun){ .rows = 1 });
           mm_history_flush (history));

  g_unlink (path);
  g_unlink (lock_path);
  g_rmdir (folder);
}

int
main (void)
{
  measure_memory ();
  measure_first_click ("lay-and-flood-10-mines", 10);
  measure_first_click ("lay-and-flood-50000-mines", 50000);
  measure_long_game ();
  measure_growth ("text", SIDE);
  measure_growth ("mine", SIDE);
  measure_growth ("rawvf", SIDE);
  measure_growth ("mbf", 250);
  measure_history ();
  return 0;
}
