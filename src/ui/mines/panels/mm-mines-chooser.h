/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-history.h"

/* Returns the content of the chooser beside New: a card for each level with its best time in
 * @history, the No Guessing switch, and buttons for a custom board and for the same board. */
GtkWidget *mm_mines_chooser_new (MmHistory *history);
