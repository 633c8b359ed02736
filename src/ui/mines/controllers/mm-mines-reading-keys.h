/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Reads the board aloud when asked, and finds the numbers that still touch a covered cell.
 * Actions: read-neighbors, read-row, read-column, read-board, read-status, next-number,
 * previous-number. */
#define MM_TYPE_MINES_READING_KEYS (mm_mines_reading_keys_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesReadingKeys,
                      mm_mines_reading_keys,
                      MM,
                      MINES_READING_KEYS,
                      MmPageController)
