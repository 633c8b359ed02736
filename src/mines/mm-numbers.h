/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board.h"

/* What single numbers show, without the solver. */

/* Tells whether @cell shows a number from 1 to 8 that has all its flags and nothing left to open.
 */
gboolean mm_number_is_finished (MmBoard *board, MmCell cell);

/* Returns the marks that flag each mine which one number proves after a change to @changed: all the
 * covered cells round a number that has just that many. It is a new array of MmMove without times.
 */
GArray *mm_numbers_list_flags (MmBoard *board, MmCellRect changed);
