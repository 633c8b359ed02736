/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-csv.h"

#include "mm-csv.h"
#include "mm-rating.h"
#include "mm-topology.h"

#define HEADER                                                                                     \
  MM_CSV_BYTE_ORDER_MARK                                                                           \
  "finished,game,result,assisted,time_ms,width,height,mines,rule,3bv,solved_3bv,left,right,chord," \
  "moves,shortest,name,fog,player,daily,flags"

static void
append_ratings (GString *csv, const MmHistoryEntry *entry)
{
  char value[G_ASCII_DTOSTR_BUF_SIZE];

  for (MmRating rating = 0; rating < MM_N_RATINGS; rating++)
    {
      g_string_append_c (csv, ',');
      if (entry->kind == MM_HISTORY_MINES)
        g_string_append (csv, mm_rating_write (rating, &entry->score, entry->size, value));
    }
}

static void
append_entry (GString *csv, const MmHistoryEntry *entry)
{
  g_autoptr (GDateTime) moment =
      g_date_time_new_from_unix_utc (entry->finished_at / G_USEC_PER_SEC);
  g_autofree char *finished = g_date_time_format_iso8601 (moment);
  g_autofree char *day = entry->day != 0 ? mm_day_to_iso (entry->day) : g_strdup ("");
  const MmScore *score = &entry->score;
  gboolean is_maze = entry->kind == MM_HISTORY_MAZE;

  g_string_append_printf (csv, "%s,%s,%s,%s,%u,%d,%d,", finished, is_maze ? "maze" : "mines",
                          mm_result_get_name (score->result), entry->assisted ? "yes" : "no",
                          score->time_ms, entry->size.width, entry->size.height);
  if (is_maze)
    g_string_append_printf (csv, ",,,,,,,%d,%d,", entry->moves, entry->shortest);
  else
    g_string_append_printf (csv, "%d,%s,%d,%d,%d,%d,%d,,,", entry->size.mines,
                            mm_rule_get_name (entry->rule), score->bbbv, score->solved_bbbv,
                            score->left, score->right, score->chord);

  mm_csv_append_text (csv, entry->name);
  g_string_append_printf (csv, ",%s,", !is_maze ? "" : entry->fogged ? "yes" : "no");
  mm_csv_append_text (csv, entry->player);
  g_string_append_printf (csv, ",%s,%s", day,
                          is_maze                       ? ""
                          : mm_score_used_flags (score) ? "yes"
                                                        : "no");
  append_ratings (csv, entry);
  if (entry->tiling != 0)
    g_string_append_printf (csv, ",%s,%d\r\n", mm_tilings[entry->tiling - 1]->id, entry->n_rooms);
  else
    g_string_append (csv, ",,\r\n");
}

GBytes *
mm_history_to_csv (const GArray *entries)
{
  GString *csv = g_string_new (HEADER);

  for (MmRating rating = 0; rating < MM_N_RATINGS; rating++)
    g_string_append_printf (csv, ",%s", mm_rating_get_key (rating));
  g_string_append (csv, ",shape,rooms\r\n");

  for (guint i = 0; i < entries->len; i++)
    append_entry (csv, &g_array_index (entries, MmHistoryEntry, i));

  return g_string_free_to_bytes (csv);
}
