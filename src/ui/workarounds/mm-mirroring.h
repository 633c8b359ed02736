/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Corrects what GTK mirrors, or fails to mirror, in a right-to-left language. */

#pragma once

#include <gtk/gtk.h>

/* Lines up @popover with the edge of its button that @align names, GTK_ALIGN_START or
 * GTK_ALIGN_END. GTK 4.8 takes the start to be the left in every language. */
void mm_mirroring_align_popover (GtkPopover *popover, GtkAlign align);

/* Has @table, which must be in its scrolled window, show its first column when not all of them fit.
 * GTK 4.8 shows the leftmost, which is the last in a right-to-left language. */
void mm_mirroring_show_first_column (GtkColumnView *table);

/* Keeps the lines of code in @buffer from being mirrored, by beginning each new one with
 * MM_LEFT_TO_RIGHT_MARK in a right-to-left language. GTK gives the cursor's line the keyboard's
 * direction if the line has no letter. */
void mm_mirroring_exempt_lines (GtkTextBuffer *buffer);
