/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Sends the board that shows to the clipboard, a file or the printer.
 * Actions: copy, save-as, print. */
#define MM_TYPE_MINES_OUTPUT (mm_mines_output_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesOutput, mm_mines_output, MM, MINES_OUTPUT, MmPageController)
