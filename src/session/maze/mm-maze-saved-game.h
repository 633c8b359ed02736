/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-day.h"
#include "mm-maze-save.h"
#include "mm-visited-cells.h"

/* Everything that a maze session keeps between runs. */
typedef struct
{
  MmMazeSaver *saver;
  MmMazeWalk *walk;
  MmMazeEditor *editor;    /* may be NULL */
  MmVisitedCells *visited; /* may be NULL */
  char *name;              /* may be NULL */
  MmDay day;               /* of a daily maze, or else 0 */
  gboolean retry;          /* that daily maze had been begun before */
  gboolean editing;
  gboolean thin_walls;
  gboolean always_fogged;
} MmMazeSavedGame;

MmSave *mm_maze_saved_game_write (const MmMazeSavedGame *self, gint64 now);

/* Unpacks and validates @save, which is the slow part of resuming, so any thread may call it. Fails
 * with MM_READ_ERROR if @save is damaged. */
MmMazeSavedGame *mm_maze_saved_game_read (const MmSave *save, GError **error);

void mm_maze_saved_game_free (MmMazeSavedGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeSavedGame, mm_maze_saved_game_free)
