/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

G_BEGIN_DECLS

/* Asks for a size, a rule and a grade. Accepted, it makes them the kind of game that New starts. */
#define MM_TYPE_CUSTOM_BOARD_DIALOG (mm_custom_board_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmCustomBoardDialog,
                      mm_custom_board_dialog,
                      MM,
                      CUSTOM_BOARD_DIALOG,
                      MmDialog)

MmDialog *mm_custom_board_dialog_new (void);

G_END_DECLS
