/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* Asks for a size, a rule and a grade. Accepted, it makes them the kind of game that New starts. */
#define MM_TYPE_MINES_CUSTOM_DIALOG (mm_mines_custom_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesCustomDialog,
                      mm_mines_custom_dialog,
                      MM,
                      MINES_CUSTOM_DIALOG,
                      MmDialog)

MmDialog *mm_mines_custom_dialog_new (void);
