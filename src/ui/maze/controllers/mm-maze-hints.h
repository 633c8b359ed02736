/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Teaches the controls when a maze begins, and shows the next few steps of a shortest way out when
 * asked. Action: hint. */
#define MM_TYPE_MAZE_HINTS (mm_maze_hints_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeHints, mm_maze_hints, MM, MAZE_HINTS, MmPageController)
