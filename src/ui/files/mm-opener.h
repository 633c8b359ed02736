/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-table.h"

/* Brings a file or the clipboard to the game that it belongs to. Reading is done in the background,
 * and a game is touched only once it has succeeded; progress and errors go to the page that shows.
 *
 * The bar may offer to read the file again in another way, through these actions of the window:
 * "open-as-board", "open-as-maze", "open-as-written" and "correct-reading". */
#define MM_TYPE_OPENER (mm_opener_get_type ())
G_DECLARE_FINAL_TYPE (MmOpener, mm_opener, MM, OPENER, GObject)

/* @games holds the pages of mm_page_table, and must outlive the opener. The opener adds its
 * actions to @window, a GActionMap, and opens what is dropped on it. */
MmOpener *mm_opener_new (GtkStack *games, GtkWidget *window);

/* Opens @file. Text that suits both games goes to @preferred, unless that is MM_PAGE_ID_NONE. */
void mm_opener_open (MmOpener *self, GFile *file, MmPageId preferred);

/* Opens the text, picture or file on the clipboard. */
void mm_opener_paste (MmOpener *self);
