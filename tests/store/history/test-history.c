/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-csv.h"
#include "mm-history-files.h"
#include "mm-history-format.h"
#include "mm-history-summary.h"
#include "mm-history.h"
#include "mm-mines-save.h"
#include "mm-read-error.h"
#include "mm-test-folder.h"
#include "mm-test-mines.h"
#include "mm-test.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define ROWS "*..*"
#define LIST "games-2"
#define OLD_LIST "games"

static char *
path_of (const char *name)
{
  return g_build_filename (mm_test_get_folder (), name, NULL);
}

static GBytes *
read_file (const char *name)
{
  g_autofree char *path = path_of (name);

  return mm_test_read (path);
}

static void
write_file (const char *name, const void *data, gsize size)
{
  g_autofree char *path = path_of (name);

  g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
}

static gboolean
has_file (const char *name)
{
  g_autofree char *path = path_of (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* Copies the list and the replays of a sample history into the test's folder. */
static void
copy_sample (const char *sample, const char *list)
{
  g_autofree char *folder = mm_test_fixture_path (sample);
  g_autofree char *replays_path = g_build_filename (folder, "replays", NULL);
  g_autofree char *target = path_of ("replays");
  g_autoptr (GDir) replays = g_dir_open (replays_path, 0, NULL);

  g_assert_no_errno (g_mkdir_with_parents (target, 0700));
  for (const char *name = list; name != NULL; name = g_dir_read_name (replays))
    {
      g_autofree char *relative = g_build_filename (name == list ? "" : "replays", name, NULL);
      g_autofree char *path = g_build_filename (folder, relative, NULL);
      g_autoptr (GBytes) bytes = mm_test_read (path);

      write_file (relative, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    }
}

/* Has writes fail, as on a full disk, where a file would grow past @size bytes. */
static void
limit_files_to (rlim_t size)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static MmHistory *
open_history (void)
{
  return mm_history_new (mm_test_get_folder ());
}

static const MmHistoryEntry *
get_entry (MmHistory *history, guint index)
{
  return &g_array_index (mm_history_get_entries (history), MmHistoryEntry, index);
}

static guint
count_stored_games (void)
{
  g_autoptr (MmHistory) history = open_history ();

  return mm_history_get_entries (history)->len;
}

/* Plays a game on ROWS, with a letter for how it ends: Won, Lost, Assisted or Given up. Returns
 * its id. */
static guint64
add_game (MmHistory *history, char end, int time_ms)
{
  g_autoptr (MmGame) game = mm_test_game (ROWS);

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 1, 0 });
  mm_test_pass_time (time_ms);
  if (end == 'A')
    mm_game_mark_assisted (game);
  if (end != 'G')
    {
      mm_game_feed_mouse (game, MM_MOUSE_LEFT_PRESS, 0.5, 0.5);
      mm_game_feed_mouse (game, MM_MOUSE_LEFT_RELEASE, end == 'L' ? 0.5 : 2.5, 0.5);
    }
  mm_game_abandon (game);
  mm_history_add_mines (history, game, "Zoé");
  return mm_game_get_state (game).id;
}

/* These two add a result, and tell whether it is a best time. While no player has a name, only a
 * best time asks for one. */
static gboolean
game_is_best (MmHistory *history, char end, int time_ms)
{
  return mm_history_asks_for_player (history, add_game (history, end, time_ms));
}

static gboolean
maze_is_best (MmHistory *history, MmMazeRun run)
{
  run.id = mm_history_get_entries (history)->len + 1;
  mm_history_add_maze (history, &run);
  return mm_history_asks_for_player (history, run.id);
}

/* Stores three games, sets the byte at @offset to '9' unless @offset is 0 (a negative one counts
 * from the end), and cuts @cut bytes off. */
static GBytes *
store_and_spoil (int offset, guint cut)
{
  g_autofree char *path = path_of (LIST);
  MmHistory *history = open_history ();
  GByteArray *bytes;

  for (int i = 1; i <= 3; i++)
    add_game (history, 'W', i * 1000);
  g_assert_finalize_object (history);

  bytes = g_bytes_unref_to_array (read_file (LIST));
  if (offset != 0)
    bytes->data[offset > 0 ? offset : (int) bytes->len + offset] = '9';
  g_byte_array_set_size (bytes, bytes->len - cut);
  g_assert_true (g_file_set_contents (path, (char *) bytes->data, bytes->len, NULL));
  return g_byte_array_free_to_bytes (bytes);
}

/* Adds two games, and returns how many problems were told. @n_games are stored afterwards. */
static int
add_and_reopen (guint n_games)
{
  g_autoptr (MmHistory) history = open_history ();
  g_autoptr (MmHistory) reopened = open_history ();
  int problems = 0;

  mm_test_count_signal (history, "problem", &problems);
  mm_test_count_signal (history, "write-error", &problems);
  add_game (history, 'W', 8000);
  add_game (history, 'W', 9000);
  mm_history_flush (history);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_assert_cmpuint (mm_history_get_entries (history)->len, >=, 2);
  g_assert_cmpuint (mm_history_get_entries (reopened)->len, ==, n_games);
  return problems;
}

/* Checks the games that the fixture holds, which are those of test_games_come_back(). In
 * version 1, the time of an abandoned game ran to the abandoning. */
static void
assert_sample_games (MmHistory *history, guint32 given_up_ms, gboolean is_fixture)
{
  g_autoptr (MmLayout) layout = mm_test_layout (ROWS);
  const MmHistoryEntry *won = get_entry (history, 0);
  const MmHistoryEntry *given_up = get_entry (history, 1);
  const MmHistoryEntry *maze = get_entry (history, 2);
  g_autoptr (MmRecord) record = mm_history_read_replay (history, won, NULL);
  MmScore score = mm_metrics_score (record, NULL);

  /* The fixtures were written before these were stored. */
  if (is_fixture)
    score.effective = score.marks = score.travel = 0;

  g_assert_cmpuint (mm_history_get_entries (history)->len, ==, 3);
  g_assert_true (score.result == MM_RESULT_WON && score.time_ms == 1500 && score.left == 2);
  g_assert_cmpmem (&won->score, sizeof score, &score, sizeof score);
  g_assert_true (mm_board_size_equal (won->size, layout->size) && won->rule == MM_RULE_GIVEN);
  g_assert_cmpstr (won->name, ==, "Zoé");
  g_assert_cmpuint (record->track->len, ==, 2);
  g_assert_true (given_up->score.result == MM_RESULT_LOST &&
                 given_up->score.time_ms == given_up_ms);
  g_assert_true (maze->kind == MM_HISTORY_MAZE && maze->assisted && maze->size.width == 13);
  g_assert_true (maze->moves == 30 && maze->shortest == 28 && maze->score.time_ms == 9000);
  g_assert_true (mm_history_has_seen (history, layout));
}

static void
test_games_come_back (void)
{
  g_autoptr (MmHistory) history = open_history ();
  g_autoptr (MmHistory) reopened = open_history ();
  g_autoptr (MmLayout) other = mm_test_layout ("*.*.");

  add_game (history, 'W', 1500);
  add_game (history, 'G', 400);
  mm_history_add_maze (history, &(MmMazeRun){ "lab1", 11, 13, 9000, 30, 28, TRUE });
  mm_history_flush (history);

  assert_sample_games (reopened, 0, FALSE);
  g_assert_false (mm_history_has_seen (reopened, other));
}

static void
test_version_1_is_migrated (void)
{
  copy_sample ("history/version-1", OLD_LIST);
  for (int start = 0; start < 2; start++)
    {
      g_autoptr (MmHistory) history = open_history ();

      assert_sample_games (history, 400, TRUE);
      g_assert_true (has_file (LIST) && !has_file (OLD_LIST));
    }
}

static void
test_version_2_opens (void)
{
  g_autofree char *folder = mm_test_fixture_path ("history/version-2");
  g_autoptr (MmHistory) history = mm_history_new (folder);

  assert_sample_games (history, 0, TRUE);
}

/* However much of the new list was written when the process was killed, the old one was there. */
static void
test_an_interrupted_migration_is_completed (void)
{
  g_autoptr (GBytes) whole = NULL;

  copy_sample ("history/version-1", OLD_LIST);
  count_stored_games ();
  whole = read_file (LIST);

  for (gssize size = (gssize) g_bytes_get_size (whole); size >= 0; size -= 23)
    {
      g_autoptr (GBytes) completed = NULL;

      copy_sample ("history/version-1", OLD_LIST);
      write_file (LIST, g_bytes_get_data (whole, NULL), size);
      g_assert_cmpuint (count_stored_games (), ==, 3);
      completed = read_file (LIST);
      g_assert_true (g_bytes_equal (completed, whole));
      g_assert_false (has_file (OLD_LIST) || has_file ("games.damaged"));
    }
}

static void
test_a_migration_on_a_full_disk_loses_nothing (void)
{
  g_autoptr (MmHistory) history = open_history ();

  copy_sample ("history/version-1", OLD_LIST);
  limit_files_to (300);
  assert_sample_games (history, 400, TRUE);
  mm_history_add_maze (history, &(MmMazeRun){ .rows = 1, .columns = 4 });
  g_clear_object (&history);
  limit_files_to (RLIM_INFINITY);
  g_assert_true (has_file (OLD_LIST));

  g_assert_cmpuint (count_stored_games (), ==, 4);
  g_assert_false (has_file (OLD_LIST));
  history = open_history ();
  g_assert_cmpuint (mm_history_get_entries (history)->len, ==, 4);
}

static void
test_a_damaged_list_of_version_1_is_kept (void)
{
  g_autoptr (GByteArray) list = NULL;
  g_autoptr (GBytes) aside = NULL;

  copy_sample ("history/version-1", OLD_LIST);
  list = g_bytes_unref_to_array (read_file (OLD_LIST));
  list->data[100] ^= 1;
  write_file (OLD_LIST, list->data, list->len);

  g_assert_cmpint (add_and_reopen (4), ==, 1);
  aside = read_file ("games.damaged");
  g_assert_cmpmem (g_bytes_get_data (aside, NULL), g_bytes_get_size (aside), list->data, list->len);
}

static void
test_what_a_later_version_added_survives (void)
{
  static const char *const games[] = {
    "player=Zoé = Z\nresult=1\nms=7\ndaily=20270101\n",
    "result=1\ngame=9\n",
  };
  g_autoptr (GString) list = g_string_new ("damage, so that the list is rewritten");
  gsize damage = list->len;
  g_autoptr (MmHistory) history = open_history ();
  g_autoptr (GBytes) stored = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    mm_envelope_append (list, games[i], strlen (games[i]), NULL);
  write_file (LIST, list->str, list->len);

  g_assert_cmpint (add_and_reopen (3), ==, 1);
  g_assert_cmpuint (get_entry (history, 0)->score.time_ms, ==, 7);
  stored = read_file (LIST);
  g_assert_true (g_bytes_get_size (stored) > list->len - damage);
  g_assert_cmpint (memcmp (g_bytes_get_data (stored, NULL), list->str + damage, list->len - damage),
                   ==, 0);
}

static void
test_two_instances_share_games_and_best_times (void)
{
  g_autoptr (MmHistory) first = open_history ();
  g_autoptr (MmHistory) second = open_history ();
  g_autofree char *replays = path_of ("replays");

  g_assert_cmpuint (mm_history_get_entries (second)->len, ==, 0);
  g_assert_true (game_is_best (first, 'W', 500));
  mm_history_flush (first);
  g_assert_false (game_is_best (second, 'W', 600));

  /* The two workers now write at the same time. */
  for (int i = 0; i < 40; i++)
    add_game (i % 2 == 0 ? first : second, 'L', 100);
  mm_history_flush (first);
  mm_history_flush (second);
  g_assert_cmpuint (count_stored_games (), ==, 42);
  g_assert_cmpuint (mm_history_get_entries (first)->len, ==, 42);

  add_game (second, 'L', 100);
  mm_history_flush (second);
  mm_history_clear (first);
  mm_history_flush (first);
  g_assert_cmpint (g_rmdir (replays), ==, 0);
  g_assert_true (game_is_best (second, 'W', 900));
  mm_history_flush (second);
  g_assert_cmpuint (count_stored_games (), ==, 1);
}

static void
log_write_error (GString *log, const char *message)
{
  g_string_append (log, message != NULL ? "failed " : "recovered ");
}

static void
test_games_wait_until_a_full_disk_has_room (void)
{
  g_autoptr (MmHistory) history = open_history ();
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (history, "write-error", G_CALLBACK (log_write_error), log);
  for (guint round = 0; round < 2; round++)
    {
      g_autoptr (MmRecord) record = NULL;

      limit_files_to (100 + 400 * round);
      add_game (history, 'W', 100);
      add_game (history, 'W', 100);
      mm_history_flush (history);
      limit_files_to (RLIM_INFINITY);
      g_assert_cmpuint (count_stored_games (), ==, 2 * round);
      record = mm_history_read_replay (history, get_entry (history, 2 * round), NULL);
      g_assert_nonnull (record);

      /* First the timer retries, and then the flush at exit. */
      while (round == 0 && count_stored_games () == 0)
        {
          g_main_context_iteration (NULL, TRUE);
          mm_record_free (mm_history_read_replay (history, get_entry (history, 0), NULL));
        }
      mm_history_flush (history);
      g_assert_cmpuint (count_stored_games (), ==, 2 * round + 2);
    }

  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpstr (log->str, ==, "failed recovered failed recovered ");

  g_clear_object (&history);
  history = open_history ();
  for (guint i = 0; i < 4; i++)
    {
      g_autoptr (MmRecord) record = mm_history_read_replay (history, get_entry (history, i), NULL);

      g_assert_nonnull (record);
    }
}

static void
test_a_game_resumed_from_before_its_result_is_recorded_once (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROWS);
  g_autoptr (MmSave) save = NULL;

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 1, 0 });
  save = mm_mines_save_encode (game);
  for (int start = 0; start < 2; start++)
    {
      g_autoptr (MmHistory) history = open_history ();
      g_autoptr (MmGame) resumed = mm_mines_save_decode (save, NULL);

      mm_game_abandon (resumed);
      mm_history_add_mines (history, resumed, NULL);
      mm_history_add_maze (history, &(MmMazeRun){ .rows = 1, .columns = 4, .id = 7 });
    }

  g_assert_cmpuint (count_stored_games (), ==, 2);
}

static void
test_fogged_and_clear_mazes_have_their_own_best_times (void)
{
  g_autoptr (MmHistory) history = open_history ();

  g_assert_true (maze_is_best (history, (MmMazeRun){ .time_ms = 10 }));
  g_assert_true (maze_is_best (history, (MmMazeRun){ .time_ms = 30, .fogged = TRUE }));
  g_clear_object (&history);
  history = open_history ();
  g_assert_true (maze_is_best (history, (MmMazeRun){ .time_ms = 20, .fogged = TRUE }));
  g_assert_false (maze_is_best (history, (MmMazeRun){ .time_ms = 15 }));
}

static void
test_only_a_faster_unassisted_win_is_a_best_time (void)
{
  g_autoptr (MmHistory) history = open_history ();

  g_assert_false (game_is_best (history, 'L', 10));
  g_assert_false (game_is_best (history, 'A', 10));
  g_assert_true (maze_is_best (history, (MmMazeRun){ NULL, 1, 4, 10, 3, 3 }));
  g_assert_true (game_is_best (history, 'W', 500));
  g_assert_false (game_is_best (history, 'W', 500));
  g_assert_true (game_is_best (history, 'W', 499));
}

static void
test_a_torn_last_game_costs_only_itself (void)
{
  g_bytes_unref (store_and_spoil (0, 50));
  g_assert_cmpint (add_and_reopen (4), ==, 0);
}

static void
test_a_garbled_last_game_costs_only_itself (void)
{
  g_bytes_unref (store_and_spoil (-2, 0));
  g_assert_cmpint (add_and_reopen (4), ==, 0);
  g_assert_cmpint (add_and_reopen (6), ==, 0);
}

static void
test_a_damaged_file_is_set_aside_and_the_rest_kept (void)
{
  g_autoptr (GBytes) first = store_and_spoil (strlen (MM_ENVELOPE_SIGNATURE) + 1, 0);
  int problems = add_and_reopen (4);
  g_autoptr (GBytes) second = store_and_spoil (1, 0);
  int later_problems = add_and_reopen (8);
  g_autoptr (GBytes) first_aside = read_file ("games.damaged");
  g_autoptr (GBytes) second_aside = read_file ("games.damaged-2");

  g_assert_true (problems == 1 && later_problems == 1);
  g_assert_true (g_bytes_equal (first, first_aside) && g_bytes_equal (second, second_aside));
}

static void
test_a_newer_file_is_set_aside (void)
{
  g_autoptr (GBytes) newer = store_and_spoil (strlen (MM_ENVELOPE_SIGNATURE), 0);
  int problems = add_and_reopen (4);
  g_autoptr (GBytes) aside = read_file ("games.newer");

  g_assert_cmpint (problems, ==, 1);
  g_assert_true (g_bytes_equal (newer, aside));
}

static void
test_a_disk_that_fails_is_reported_once (void)
{
  g_autofree char *obstacle = path_of ("replays");

  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  g_assert_cmpint (add_and_reopen (2), ==, 1);
}

static void
test_an_unreachable_file_is_not_an_empty_one (void)
{
  g_autofree char *path = path_of (LIST);
  g_autoptr (MmHistoryFiles) files = mm_history_files_new (mm_test_get_folder ());
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;

  g_assert_no_errno (symlink (LIST, path));
  g_assert_false (mm_history_files_sync (files, &notice, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
}

static void
test_any_damage_to_a_replay_shows (void)
{
  g_autoptr (MmGame) game = mm_test_game (ROWS);
  g_autoptr (GBytes) sound = mm_history_format_write_replay (mm_game_get_record (game));

  for (gsize i = 0; i < g_bytes_get_size (sound); i++)
    {
      GByteArray *array = g_bytes_unref_to_array (g_bytes_ref (sound));
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GError) error = NULL;

      array->data[i] ^= 4;
      bytes = g_byte_array_free_to_bytes (array);
      g_assert_null (mm_history_format_read_replay (bytes, &error));
      g_assert_true (error->domain == MM_READ_ERROR);
    }
}

static void
test_clearing_deletes_the_games_and_their_replays (void)
{
  g_autoptr (MmHistory) history = open_history ();
  g_autofree char *replays = path_of ("replays");
  int changes = 0;

  mm_test_count_signal (history, "changed", &changes);
  add_game (history, 'W', 100);
  mm_history_clear (history);
  mm_history_flush (history);

  g_assert_cmpint (changes, ==, 2);
  g_assert_cmpuint (mm_history_get_entries (history)->len, ==, 0);
  g_assert_cmpint (g_rmdir (replays), ==, 0);
  g_assert_cmpint (add_and_reopen (2), ==, 0);
}

static void
test_the_summary_follows_the_definitions (void)
{
  const char ends[] = "WWAWLGWA";
  const double expected_means[] = { 1000, 1500, 3000, 5500 };
  g_autoptr (MmHistory) history = open_history ();
  g_autoptr (GArray) summaries = NULL;
  g_autoptr (GArray) mazes = NULL;
  g_autoptr (GArray) times = NULL;
  g_autoptr (GArray) means = NULL;
  const MmHistorySummary *summary;

  for (int i = 0; ends[i] != '\0'; i++)
    add_game (history, ends[i], 1000 * (i + 1));
  mm_history_add_maze (history, &(MmMazeRun){ NULL, 9, 9, 10, 5, 5 });
  mm_history_add_maze (history, &(MmMazeRun){ NULL, 5, 5, 10, 8, 8 });
  mm_history_add_maze (history, &(MmMazeRun){ NULL, 5, 5, 10, 12, 8 });

  summaries = mm_history_summarize (mm_history_get_entries (history), MM_HISTORY_MINES);
  summary = &g_array_index (summaries, MmHistorySummary, 0);
  g_assert_true (summary->played == 8 && summary->won == 6 && summary->ranked == 4);
  g_assert_true (summary->streak == 1 && summary->longest_streak == 3);
  g_assert_true (summary->best_ms == 1000 && summary->mean_ms == 3500);

  times = mm_history_list_times (mm_history_get_entries (history), &summary->latest);
  means = mm_moving_average (times, 2);
  g_assert_cmpmem (means->data, means->len * sizeof (double), expected_means,
                   sizeof expected_means);

  mazes = mm_history_summarize (mm_history_get_entries (history), MM_HISTORY_MAZE);
  summary = &g_array_index (mazes, MmHistorySummary, 0);
  g_assert_true (mazes->len == 2 && summary->perfect == 1 && summary->mean_detour == 0.25);
}

static void
test_names_stay_text_in_csv (void)
{
  static const char *const cases[][2] = {
    { "Zoé", "\"Zoé\"" },  { "=1+1", "\"'=1+1\"" },       { "\t@x", "\"' @x\"" },
    { "007", "\"'007\"" }, { "a\",\nb", "\"a\"\", b\"" }, { "a;-1", "\"a;'-1\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MmHistoryEntry entry = { .size = { 9, 8, 10 },
                               .score = { MM_RESULT_WON, 1234, 7, 6, 5, 4, 3 } };
      g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof entry);
      g_autofree char *expected =
          g_strconcat ("\n1970-01-01T00:00:00Z,mines,won,no,1234,9,8,10,safe,7,6,5,4,3,,,",
                       cases[i][1], ",,", cases[i][1], ",,yes,0.5000,,,0.4595,,,,\r\n", NULL);
      g_autoptr (GBytes) csv = NULL;
      g_autofree char *text = NULL;

      mm_history_entry_set_name (&entry, cases[i][0]);
      memcpy (entry.player, entry.name, sizeof entry.player);
      csv = mm_history_to_csv (g_array_append_val (entries, entry));
      text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
      g_assert_cmpstr (strchr (text, '\n'), ==, expected);
    }
}

static void
test_csv_tells_shapes_apart (void)
{
  MmHistoryEntry entry = { .kind = MM_HISTORY_MAZE, .size = { 5, 4 }, .tiling = 2, .n_rooms = 20 };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof entry);
  g_autoptr (GBytes) csv = mm_history_to_csv (g_array_append_val (entries, entry));
  g_autofree char *text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));

  g_assert_nonnull (strstr (text, ",shape,rooms\r\n"));
  g_assert_true (g_str_has_suffix (text, ",hex,20\r\n"));
}

static void
test_a_long_name_is_cut_between_characters (void)
{
  g_autofree char *name = g_strconcat ("éééééééééééééééé", "éééééééééééééééé", "\xff", NULL);
  MmHistoryEntry entry;

  mm_history_entry_set_name (&entry, name);
  g_assert_cmpuint (strlen (entry.name), ==, 62);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/games-come-back", test_games_come_back);
  g_test_add_func ("/history/version-1-is-migrated", test_version_1_is_migrated);
  g_test_add_func ("/history/version-2-opens", test_version_2_opens);
  g_test_add_func ("/history/an-interrupted-migration-is-completed",
                   test_an_interrupted_migration_is_completed);
  g_test_add_func ("/history/a-migration-on-a-full-disk-loses-nothing",
                   test_a_migration_on_a_full_disk_loses_nothing);
  g_test_add_func ("/history/a-damaged-list-of-version-1-is-kept",
                   test_a_damaged_list_of_version_1_is_kept);
  g_test_add_func ("/history/what-a-later-version-added-survives",
                   test_what_a_later_version_added_survives);
  g_test_add_func ("/history/two-instances-share-games-and-best-times",
                   test_two_instances_share_games_and_best_times);
  g_test_add_func ("/history/games-wait-until-a-full-disk-has-room",
                   test_games_wait_until_a_full_disk_has_room);
  g_test_add_func ("/history/a-game-resumed-from-before-its-result-is-recorded-once",
                   test_a_game_resumed_from_before_its_result_is_recorded_once);
  g_test_add_func ("/history/fogged-and-clear-mazes-have-their-own-best-times",
                   test_fogged_and_clear_mazes_have_their_own_best_times);
  g_test_add_func ("/history/only-a-faster-unassisted-win-is-a-best-time",
                   test_only_a_faster_unassisted_win_is_a_best_time);
  g_test_add_func ("/history/a-torn-last-game-costs-only-itself",
                   test_a_torn_last_game_costs_only_itself);
  g_test_add_func ("/history/a-garbled-last-game-costs-only-itself",
                   test_a_garbled_last_game_costs_only_itself);
  g_test_add_func ("/history/a-damaged-file-is-set-aside-and-the-rest-kept",
                   test_a_damaged_file_is_set_aside_and_the_rest_kept);
  g_test_add_func ("/history/a-newer-file-is-set-aside", test_a_newer_file_is_set_aside);
  g_test_add_func ("/history/a-disk-that-fails-is-reported-once",
                   test_a_disk_that_fails_is_reported_once);
  g_test_add_func ("/history/an-unreachable-file-is-not-an-empty-one",
                   test_an_unreachable_file_is_not_an_empty_one);
  g_test_add_func ("/history/any-damage-to-a-replay-shows", test_any_damage_to_a_replay_shows);
  g_test_add_func ("/history/clearing-deletes-the-games-and-their-replays",
                   test_clearing_deletes_the_games_and_their_replays);
  g_test_add_func ("/history/the-summary-follows-the-definitions",
                   test_the_summary_follows_the_definitions);
  g_test_add_func ("/history/names-stay-text-in-csv", test_names_stay_text_in_csv);
  g_test_add_func ("/history/csv-tells-shapes-apart", test_csv_tells_shapes_apart);
  g_test_add_func ("/history/a-long-name-is-cut-between-characters",
                   test_a_long_name_is_cut_between_characters);

  return g_test_run ();
}
