/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-theme.h"

/* Loads the application's style sheet, and from then on follows the desktop's light or
 * dark preference, or the user's own. Call it once GTK is initialised. */
void mm_style_start (GApplication *application);

/* Returns the palette that goes with the GTK theme as it applies to @widget. */
MmTheme mm_style_get_theme (GtkWidget *widget);

/* Draws the keyboard cursor's ring round @cell. */
void mm_style_snapshot_cursor (GtkSnapshot *snapshot, MmTheme theme, const GdkRectangle *cell);
