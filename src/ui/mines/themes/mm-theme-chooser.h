/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shows the board's themes as thumbnails, and under them the pictures of My Pictures while that
 * theme is chosen. A choice applies at once. */
#define MM_TYPE_THEME_CHOOSER (mm_theme_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MmThemeChooser, mm_theme_chooser, MM, THEME_CHOOSER, GtkBox)
