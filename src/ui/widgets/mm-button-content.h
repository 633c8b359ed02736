/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The child of a button that has an "icon-name" and a "label". With less than its natural width it
 * shows the icon alone, as it does when "compact" is set.
 * The label is always the button's name for a screen reader. */
#define MM_TYPE_BUTTON_CONTENT (mm_button_content_get_type ())
G_DECLARE_FINAL_TYPE (MmButtonContent, mm_button_content, MM, BUTTON_CONTENT, GtkWidget)
