/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Reads the maze aloud when asked.
 * Actions: read-neighbors, read-row, read-column, read-status. */
#define MM_TYPE_MAZE_READING_KEYS (mm_maze_reading_keys_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeReadingKeys,
                      mm_maze_reading_keys,
                      MM,
                      MAZE_READING_KEYS,
                      MmPageController)
