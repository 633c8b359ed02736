/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Creates the chooser's choice among Classic, No Guessing and Forgiving, with a line on the rule
 * that is in force. It acts through "win.guessing". */
GtkWidget *mm_guessing_choice_new (void);
