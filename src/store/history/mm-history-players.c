/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-players.h"

MmHistoryEntry
mm_history_naming_new (const MmHistoryEntry *game)
{
  MmHistoryEntry naming = { .finished_at = game->finished_at };

  memcpy (naming.player, game->player, sizeof naming.player);
  return naming;
}

void
mm_history_apply_namings (GArray *games, const GArray *namings)
{
  g_autoptr (GHashTable) players = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < namings->len; i++)
    {
      MmHistoryEntry *naming = &g_array_index (namings, MmHistoryEntry, i);

      g_hash_table_insert (players, &naming->finished_at, naming->player);
    }

  for (guint i = 0; i < games->len && namings->len > 0; i++)
    {
      MmHistoryEntry *game = &g_array_index (games, MmHistoryEntry, i);
      const char *player = g_hash_table_lookup (players, &game->finished_at);

      if (player != NULL)
        memcpy (game->player, player, sizeof game->player);
    }
}

const char *
mm_history_get_last_player (const GArray *entries)
{
  for (guint i = entries->len; i-- > 0;)
    if (mm_history_entry_is_ranked (&g_array_index (entries, MmHistoryEntry, i)))
      return g_array_index (entries, MmHistoryEntry, i).player;

  return "";
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

GStrv
mm_history_list_players (const GArray *entries)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      char *player = g_array_index (entries, MmHistoryEntry, i).player;

      if (*player != '\0' && g_hash_table_add (seen, player))
        g_ptr_array_add (names, g_strdup (player));
    }

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

GArray *
mm_history_select_player (const GArray *entries, const char *player)
{
  GArray *selected = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));

  for (guint i = 0; i < entries->len; i++)
    if (g_str_equal (g_array_index (entries, MmHistoryEntry, i).player, player))
      g_array_append_vals (selected, &g_array_index (entries, MmHistoryEntry, i), 1);

  return selected;
}
