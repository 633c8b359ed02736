/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Shows a hint with its proof, or shows the mines for a moment.
 * Actions: hint, peek. */
#define MM_TYPE_MINES_HINTS (mm_mines_hints_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesHints, mm_mines_hints, MM, MINES_HINTS, MmPageController)
