/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-build.h"
#include "mm-maze-check.h"
#include "mm-maze-generator.h"
#include "mm-maze-search.h"
#include "mm-playback.h"

/* A demonstration that the program plays in a maze: a solution, a search followed by its solution,
 * or a path that the user wants checked. The positions of its playback are the steps of the search,
 * if there is one, and then the moves of the ball. */
typedef struct
{
  MmPlayback *playback;
  MmMazePath *path;     /* the ball follows it; NULL if the search finds none */
  MmMazeSearch *search; /* NULL unless a search is shown */
  guint search_steps;   /* 0 unless a search is shown */
  MmArea changed;       /* the cells of the search or the build that the last seek changed */
  MmMazeCheck *check;   /* NULL unless a path is checked */
  MmMazeBuild *build;   /* NULL unless the maze is shown being built; each position opens a door */
  const MmMazeGenerator *generator; /* of that build */
} MmMazeDemo;

/* Each returns a demonstration that is paused at its beginning. The first keeps a reference to
 * @path, and the others take their argument. @by_rooms says that the walls are thin. */
MmMazeDemo *mm_maze_demo_new_for_solution (MmMazePath *path, gboolean by_rooms);
MmMazeDemo *mm_maze_demo_new_for_search (MmMazeSearch *search, gboolean by_rooms);
MmMazeDemo *mm_maze_demo_new_for_check (MmMazeCheck *check);

MmMazeDemo *mm_maze_demo_new_for_build (MmMazeBuild *build, const MmMazeGenerator *generator);
void mm_maze_demo_free (MmMazeDemo *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeDemo, mm_maze_demo_free)
