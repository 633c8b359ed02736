/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mirrors, in a right-to-left language, what GTK does not mirror by itself. */

#pragma once

#include <gtk/gtk.h>

/* Lines up @popover with the edge of its button that @align names, GTK_ALIGN_START or
 * GTK_ALIGN_END. GTK 4.8 takes the start to be the left in every language. */
void mm_mirroring_align_popover (GtkPopover *popover, GtkAlign align);

/* Has @table, which must be in its scrolled window, show its first column when not all of them fit.
 * GTK shows the leftmost, which is the last in a right-to-left language. */
void mm_mirroring_show_first_column (GtkColumnView *table);
