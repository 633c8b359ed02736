/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Minesweeper model at its limits: the flood, undo, memory, and a history of 100,000 games.
 * Times are CPU times, and each run has its own seed. */

#include "mm-bench.h"
#include "mm-file.h"
#include "mm-history-csv.h"
#include "mm-history-format.h"
#include "mm-history-summary.h"
#include "mm-history.h"
#include "mm-mines-save.h"
#include "mm-test-memory.h"
#include "mm-test-mines.h"

#include <glib/gstdio.h>

#define RUNS 7
#define SIDE MM_BOARD_MAX_SIDE
#define MIDDLE ((MmCell){ SIDE / 2, SIDE / 2 })
#define N_GAMES 100000

/* Runs @statement, and sets @sample to the time that it took. */
#define TIME(sample, statement)                                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    double start = mm_bench_get_cpu_ms ();                                                         \
    statement;                                                                                     \
    (sample) = mm_bench_get_cpu_ms () - start;                                                     \
  }                                                                                                \
  G_STMT_END

static MmGame *
create_game (int mines, guint64 seed)
{
  return mm_game_new (&(MmGameSetup){ { SIDE, SIDE, mines }, MM_RULE_OPENING }, seed);
}

static void
measure_memory (void)
{
  double bytes[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      double before = mm_test_get_allocated_bytes ();
      g_autoptr (MmGame) game = create_game (1000, 1 + run);

      mm_game_play (game, MM_MOVE_REVEAL, MIDDLE);
      bytes[run] = (mm_test_get_allocated_bytes () - before) / SIDE / SIDE;
    }

  mm_bench_report (bytes, RUNS, "bytes-per-cell");
}

static void
measure_first_click (int mines)
{
  double times[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (MmGame) game = create_game (mines, 1 + run);

      TIME (times[run], mm_game_play (game, MM_MOVE_REVEAL, MIDDLE));
    }

  mm_bench_report (times, RUNS, "lay-and-flood-%d-mines-ms", mines);
}

static void
measure_long_game (void)
{
  double moves[RUNS];
  double undo[RUNS];
  double encode[RUNS];
  double score[RUNS];
  double zini[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (MmGame) game = create_game (SIDE * SIDE / 6, 1 + run);
      MmBoard *board = mm_game_get_board (game);

      mm_game_play (game, MM_MOVE_REVEAL, MIDDLE);
      mm_test_clear_rows (game, SIDE - 1);
      moves[run] = mm_game_get_record (game)->moves->len;
      TIME (undo[run], mm_game_undo (game));
      TIME (encode[run], mm_save_free (mm_mines_save_encode (game)));
      TIME (score[run], mm_metrics_score (mm_game_get_record (game), board));
      TIME (zini[run], mm_metrics_zini (mm_board_get_layout (board)));
    }

  mm_bench_report (moves, RUNS, "long-game-moves");
  mm_bench_report (undo, RUNS, "long-game-undo-ms");
  mm_bench_report (encode, RUNS, "long-game-encode-ms");
  mm_bench_report (score, RUNS, "long-game-score-ms");
  mm_bench_report (zini, RUNS, "zini-ms");
}

static GBytes *
invent_history (guint64 seed)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  MmRandom random;

  mm_random_init (&random, seed, 0);
  for (int i = 0; i < N_GAMES; i++)
    {
      MmResult result = mm_random_below (&random, 4) == 0 ? MM_RESULT_LOST : MM_RESULT_WON;
      MmHistoryEntry entry = {
        .finished_at = (gint64) i * G_TIME_SPAN_HOUR,
        .score = { result, 20000 + mm_random_below (&random, 100000), 90, 90, 120, 30, 40 },
      };

      entry.id = mm_random_next (&random);
      entry.fingerprint = mm_random_next (&random);
      entry.size = mm_levels[mm_random_below (&random, MM_N_LEVELS)].size;
      g_array_append_val (entries, entry);
    }

  return mm_history_format_write (entries);
}

static void
add_to_history (MmHistory *history)
{
  mm_history_add_maze (history, &(MmMazeRun){ .rows = 1 });
  mm_history_flush (history);
}

static void
measure_history (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "games-2", NULL);
  g_autofree char *lock_path = g_build_filename (folder, "lock", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  double load[RUNS];
  double summary[RUNS];
  double csv[RUNS];
  double append[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (GBytes) bytes = invent_history (1 + run);
      g_autoptr (MmHistory) history = mm_history_new (folder);
      const GArray *entries;

      g_assert_true (mm_file_write (file, bytes, NULL));
      TIME (load[run], entries = mm_history_get_entries (history));
      g_assert_cmpuint (entries->len, ==, N_GAMES);
      TIME (summary[run], g_array_unref (mm_history_summarize (entries, MM_HISTORY_MINES)));
      TIME (csv[run], g_bytes_unref (mm_history_to_csv (entries)));
      TIME (append[run], add_to_history (history));
    }

  mm_bench_report (load, RUNS, "history-load-ms");
  mm_bench_report (summary, RUNS, "history-summary-ms");
  mm_bench_report (csv, RUNS, "history-csv-ms");
  mm_bench_report (append, RUNS, "history-append-ms");

  g_unlink (path);
  g_unlink (lock_path);
  g_rmdir (folder);
}

int
main (void)
{
  measure_memory ();
  measure_first_click (10);
  measure_first_click (50000);
  measure_long_game ();
  measure_history ();

  return 0;
}
