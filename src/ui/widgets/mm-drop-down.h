/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lets the button of @drop_down, whose model is a GtkStringList, shorten its text to fit a narrow
 * window. The list still shows each choice whole. */
void mm_drop_down_ellipsize (GtkDropDown *drop_down);
