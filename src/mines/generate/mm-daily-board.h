/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-day.h"
#include "mm-layout.h"

/* Returns the board of @day, which logic alone clears from its start. It is the same everywhere and
 * in every release, and takes a few milliseconds to make. */
MmLayout *mm_daily_board_new (MmDay day);
