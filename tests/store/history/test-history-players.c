/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-players.h"
#include "mm-history.h"
#include "mm-test-folder.h"

#include <glib/gstdio.h>

static MmHistory *
open_history (void)
{
  return mm_history_new (mm_test_get_folder ());
}

static void
add_win (MmHistory *history, guint64 id, int time_ms, gboolean assisted)
{
  mm_history_add_maze (history, &(MmMazeRun){ .id = id, .time_ms = time_ms, .assisted = assisted });
}

/* Asserts the player of each game, both in @history and as another instance reads them. */
static void
assert_players (MmHistory *history, const char *expected)
{
  g_autoptr (MmHistory) other = open_history ();
  MmHistory *both[] = { history, other };

  mm_history_flush (history);
  for (gsize i = 0; i < G_N_ELEMENTS (both); i++)
    {
      const GArray *entries = mm_history_get_entries (both[i]);
      g_autoptr (GString) players = g_string_new (NULL);

      for (guint game = 0; game < entries->len; game++)
        g_string_append_printf (players, "%s;",
                                g_array_index (entries, MmHistoryEntry, game).player);
      g_assert_cmpstr (players->str, ==, expected);
    }
}

static void
test_a_win_starts_with_the_last_name (void)
{
  g_autoptr (MmHistory) history = open_history ();

  add_win (history, 1, 50, FALSE);
  mm_history_set_player (history, 1, " Zoé\n");
  add_win (history, 2, 40, TRUE);
  mm_history_set_player (history, 2, "Helped");
  add_win (history, 3, 60, FALSE);
  assert_players (history, "Zoé;;Zoé;");

  mm_history_set_player (history, 3, "Ad");
  mm_history_set_player (history, 3, "Ada");
  add_win (history, 4, 70, FALSE);
  assert_players (history, "Zoé;;Ada;Ada;");

  mm_history_set_player (history, 4, "");
  add_win (history, 5, 80, FALSE);
  assert_players (history, "Zoé;;Ada;;;");
}

static void
test_only_best_times_ask_until_a_name_is_in_use (void)
{
  g_autoptr (MmHistory) history = open_history ();

  add_win (history, 1, 50, FALSE);
  add_win (history, 2, 60, FALSE);
  add_win (history, 3, 10, TRUE);
  g_assert_true (mm_history_asks_for_player (history, 1));
  g_assert_false (mm_history_asks_for_player (history, 2));

  mm_history_set_player (history, 1, "Ada");
  g_assert_true (mm_history_asks_for_player (history, 2));
  g_assert_false (mm_history_asks_for_player (history, 3));
  g_assert_false (mm_history_asks_for_player (history, 4));
}

static void
test_a_name_waits_until_it_can_be_written (void)
{
  g_autoptr (MmHistory) history = open_history ();
  g_autofree char *lock = g_build_filename (mm_test_get_folder (), "lock", NULL);
  g_autoptr (MmHistory) other = open_history ();

  add_win (history, 1, 50, FALSE);
  mm_history_flush (history);

  /* Nothing can be written while a folder stands where the lock file belongs. */
  g_assert_no_errno (g_unlink (lock));
  g_assert_no_errno (g_mkdir (lock, 0700));
  mm_history_set_player (history, 1, "Ada");
  mm_history_flush (history);
  g_assert_cmpstr (mm_history_find (other, 1)->player, ==, "");

  g_assert_no_errno (g_rmdir (lock));
  add_win (other, 2, 60, FALSE);
  mm_history_flush (other);
  assert_players (history, "Ada;;");
}

static void
test_players_are_listed_once_and_selected (void)
{
  static const MmHistoryEntry games[] = {
    { .player = "Zoe" }, { 0 }, { .player = "Ada" }, { .player = "Zoe" }
  };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof *games);
  g_auto (GStrv) players =
      mm_history_list_players (g_array_append_vals (entries, games, G_N_ELEMENTS (games)));
  g_autoptr (GArray) selected = mm_history_select_player (entries, "Zoe");

  g_assert_cmpstrv (players, ((const char *[]){ "Ada", "Zoe", NULL }));
  g_assert_cmpuint (selected->len, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history-players/a-win-starts-with-the-last-name",
                   test_a_win_starts_with_the_last_name);
  g_test_add_func ("/history-players/only-best-times-ask-until-a-name-is-in-use",
                   test_only_best_times_ask_until_a_name_is_in_use);
  g_test_add_func ("/history-players/a-name-waits-until-it-can-be-written",
                   test_a_name_waits_until_it_can_be_written);
  g_test_add_func ("/history-players/players-are-listed-once-and-selected",
                   test_players_are_listed_once_and_selected);

  return g_test_run ();
}
