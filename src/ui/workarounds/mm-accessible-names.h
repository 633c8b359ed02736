/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GTK 4.8 names a button by its label twice over, mnemonic and all, and uses a type's name for an
 * icon, a menu, a stack's page, a table's row and the button inside a drop-down or a menu button.
 * This function mends those names in every window, as each widget is shown. Call it once. */
void mm_accessible_names_start (void);

/* Returns the value of a text @property of @accessible, or "" if it has none. Free it with
 * g_free(). */
char *mm_accessible_dup_property (GtkAccessible *accessible, GtkAccessibleProperty property);
