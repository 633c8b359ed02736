/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-day.h"
#include "mm-maze-grid.h"
#include "mm-metrics.h"

/* The numbers are stored in files. */
typedef enum
{
  MM_HISTORY_MINES = 0,
  MM_HISTORY_MAZE = 1,
} MmHistoryKind;

/* One finished game of either kind. What its kind does not use is 0. */
typedef struct
{
  gint64 finished_at; /* Unix time in microseconds; it also names the replay's file */
  guint64 id;         /* stays the same when the game is saved and resumed; 0 if unknown */
  MmHistoryKind kind;
  MmBoardSize size; /* of a maze: its columns and rows of blocks */
  MmScore score;    /* of a maze: only the result and the time */
  gboolean assisted;

  MmRule rule;
  guint64 fingerprint; /* of the layout */

  int moves;          /* through a maze */
  int shortest;       /* the fewest moves that reach its exit */
  gboolean has_rooms; /* its size is shown in rooms, as for a generated maze */
  int tiling;         /* of a maze: 0 for blocks, or 1 more than its place in mm_tilings */
  int n_rooms;        /* if it has a tiling */
  gboolean fogged;    /* the fog was on for the whole walk */

  MmDay day;       /* whose daily puzzle it was */
  gboolean on_day; /* it was finished on that day */
  gboolean retry;  /* an earlier walk in that day's maze was given up */

  char name[64];   /* of the file, the maze or the player it came from, as UTF-8; or empty */
  char player[64]; /* the name that an unassisted win was given here, as UTF-8; or empty */
} MmHistoryEntry;

/* Sets the name, cut to fit. @name may be NULL, and need not be valid UTF-8. */
void mm_history_entry_set_name (MmHistoryEntry *self, const char *name);

/* Sets the player's name, made printable, without the spaces around it and cut to fit. */
void mm_history_entry_set_player (MmHistoryEntry *self, const char *player);

/* Sets the size and the shape to those of the maze @grid. */
void mm_history_entry_set_maze (MmHistoryEntry *self, const MmMazeGrid *grid);

/* Orders entries by kind, shape, size, rule and fog. Equal entries compete for the same best time.
 */
int mm_history_entry_compare_category (const MmHistoryEntry *a, const MmHistoryEntry *b);

/* Returns whether the time counts for records and averages: an unassisted win. */
static inline gboolean
mm_history_entry_is_ranked (const MmHistoryEntry *self)
{
  return self->score.result == MM_RESULT_WON && !self->assisted;
}

/* Tells whether the game has a result and every number is within its range. */
gboolean mm_history_entry_is_valid (const MmHistoryEntry *self);

/* Appends the fields of @self that are not 0 or empty to @text, as lines of "name=value". */
void mm_history_entry_encode (const MmHistoryEntry *self, GString *text);

/* Reads such lines, skipping the names that it does not know. Returns FALSE if a value is out of
 * range. Unless they state a result, they are not a game. */
gboolean mm_history_entry_decode (MmHistoryEntry *self, const char *text, gsize size);
