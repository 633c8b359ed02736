/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-generator.h"

/* What `maze info` says of a maze. A lattice is counted in rooms, and any other blocks singly. */
typedef struct
{
  guint rooms;
  guint dead_ends; /* rooms with one door */
  guint junctions; /* rooms with three doors or more */
  gboolean has_solution;
  guint moves;       /* of a shortest solution */
  guint wrong_turns; /* doors that leave it, with rooms behind them that were not counted before */

  /* The sum over those wrong turns of log2 (1 + the number of rooms behind it). A nook of one room
   * counts 1, and a branch of 255 rooms counts 8. */
  double difficulty;
} MmMazeFigures;

/* Measures @grid. Returns FALSE only if cancelled. */
gboolean mm_maze_measure (const MmMazeGrid *grid,
                          MmMazeFigures *figures,
                          MmProgress *progress,
                          GError **error);

/* If @recipe asks for a difficulty, measures several of its mazes and takes the easiest, the median
 * or the hardest. It leaves @recipe with that maze's stream and MM_DIFFICULTY_ANY. It fails as
 * mm_maze_generate() does. */
gboolean mm_maze_settle_difficulty (MmMazeRecipe *recipe, MmProgress *progress, GError **error);

/* Returns the translated name of @difficulty, such as "Easy". */
const char *mm_difficulty_get_name (MmDifficulty difficulty);
