/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Creates the popover beside New, which scrolls @content and fits within @page. It opens with the
 * focus on the ticked MmCard, and closes when a card or another button in it is clicked. Switches
 * and check buttons leave it open. */
GtkWidget *mm_chooser_new (GtkWidget *content, GtkWidget *page);

/* Creates a button for the row at the bottom of a chooser. @label has a mnemonic. */
GtkWidget *mm_chooser_button_new (const char *label, const char *action);
