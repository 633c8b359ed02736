/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page.h"

/* The page of the maze game. It creates the session, the view and the controllers. */
#define MM_TYPE_MAZE_PAGE (mm_maze_page_get_type ())
G_DECLARE_FINAL_TYPE (MmMazePage, mm_maze_page, MM, MAZE_PAGE, MmPage)
