/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"
#include "mm-history-entry.h"

/* Every finished game of both kinds, with a replay of each Minesweeper game. It is used from the
 * main thread, and writes from another. Nothing is read until something needs it.
 *
 * Other instances may share the folder, and their games are seen at the next use.
 *
 * Signals:
 * - "changed": this instance added, named or cleared games.
 * - "problem" (const char *): a translated sentence on a file that was set aside or not cleared.
 * - "write-error" (const char *): a translated sentence when writing begins to fail, and NULL when
 *   it works again. Meanwhile games wait in memory, and writing is retried. */
#define MM_TYPE_HISTORY (mm_history_get_type ())
G_DECLARE_FINAL_TYPE (MmHistory, mm_history, MM, HISTORY, GObject)

/* Creates the history that is kept in the folder @directory. */
MmHistory *mm_history_new (const char *directory);

/* Returns the user's history, which is never freed. Flush it before the program ends. */
MmHistory *mm_history_get_default (void);

/* Starts reading in the background, so that the first use does not wait for the disk. */
void mm_history_preload (MmHistory *self);

/* Waits until all that was added is on disk, trying once more to write what could not be. */
void mm_history_flush (MmHistory *self);

/* Adds @game, as it is when "decided". @name, which may be NULL, says where its board came from.
 * A game whose id is in the history already, as after a crash, keeps its first result. */
void mm_history_add_mines (MmHistory *self, MmGame *game, const char *name);

/* A maze whose exit was reached. */
typedef struct
{
  const char *name; /* may be NULL */
  int rows;         /* in blocks */
  int columns;
  gint64 time_ms;
  int moves; /* these two in the unit that the player was shown */
  int shortest;
  gboolean assisted;
  gboolean has_rooms;
  gboolean fogged;        /* for the whole walk */
  guint64 id;             /* of the walk, or 0 */
  MmDay day;              /* whose daily maze it was, or 0 */
  gboolean retry;         /* that maze had been begun before */
  const MmMazeGrid *grid; /* gives the shape and the size in place of the above; may be NULL */
} MmMazeRun;

/* Adds @run, unless its id is in the history already. */
void mm_history_add_maze (MmHistory *self, const MmMazeRun *run);

/* Returns the game with @id until the next call on @self, or NULL if there is none. */
const MmHistoryEntry *mm_history_find (MmHistory *self, guint64 id);

/* Tells whether to offer a name for the game with @id. That is so for a best time and, once any
 * name is in use, for every unassisted win, since it may be the best of a slower player. */
gboolean mm_history_asks_for_player (MmHistory *self, guint64 id);

/* Puts the name @player, which may be empty, on the game with @id if that is an unassisted win.
 * Each new unassisted win starts with the name of the one before. */
void mm_history_set_player (MmHistory *self, guint64 id, const char *player);

/* Returns whether a game on the mines of @layout was finished before. */
gboolean mm_history_has_seen (MmHistory *self, const MmLayout *layout);

/* Returns the MmHistoryEntry array, oldest first. It belongs to @self, and the next call on @self
 * may change or replace it. */
const GArray *mm_history_get_entries (MmHistory *self);

/* Reads the replay of a Minesweeper game. Free it with mm_record_free(). */
MmRecord *mm_history_read_replay (MmHistory *self, const MmHistoryEntry *entry, GError **error);

/* Deletes every game and replay. Files that were set aside are kept. */
void mm_history_clear (MmHistory *self);
