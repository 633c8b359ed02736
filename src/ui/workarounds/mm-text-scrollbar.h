/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Returns a vertical scrollbar for the text view that @adjustment scrolls. It shows only while the
 * text is too tall for the view.
 *
 * GTK 4.8 may change a text view's adjustment while it draws a frame. A scrollbar on that
 * adjustment is then left undrawn, with a warning. This one follows the adjustment between frames.
 */
GtkWidget *mm_text_scrollbar_new (GtkAdjustment *adjustment);
