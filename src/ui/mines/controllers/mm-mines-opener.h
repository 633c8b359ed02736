/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-format.h"
#include "mm-page.h"

/* Shows the document at @index of @documents on the Minesweeper @page, and says in the bar what was
 * guessed or left out. It takes the document's record. @file_name is NULL for a paste.
 *
 * The bar offers "win.correct-reading" if the file could be read otherwise or @was_corrected, and
 * "win.open-as-maze" if @could_be_maze. Returns whether it offers either. */
gboolean mm_mines_opener_open (MmPage *page,
                               const GPtrArray *documents,
                               guint index,
                               const char *file_name,
                               gboolean was_corrected,
                               gboolean could_be_maze);
