/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"
#include "mm-mines-format.h"

/* Asks how a file is to be read: which of its boards, what its symbols mean, and how many mines a
 * position has. It shows only the questions that the file leaves open. */
#define MM_TYPE_MINES_SYMBOLS_DIALOG (mm_mines_symbols_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesSymbolsDialog,
                      mm_mines_symbols_dialog,
                      MM,
                      MINES_SYMBOLS_DIALOG,
                      MmDialog)

/* @documents are the tables of one file, and the one at @index is the current choice. */
MmMinesSymbolsDialog *mm_mines_symbols_dialog_new (GPtrArray *documents, guint index);

/* Returns the name of the chosen board. */
const char *mm_mines_symbols_dialog_get_name (MmMinesSymbolsDialog *self);

/* Brings the @options with which the documents were read up to date with the answers. */
void mm_mines_symbols_dialog_update_options (MmMinesSymbolsDialog *self,
                                             MmMinesReadOptions *options);
