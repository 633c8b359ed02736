/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The row above a grid: the game's "title" and "subtitle" at the start, figures in the middle and
 * buttons at the end. In a template, each MmFigure child goes to the middle and any other child to
 * the end. When the row is short of room the buttons lose their labels, and then the title goes. */
#define MM_TYPE_STATUS_ROW (mm_status_row_get_type ())
G_DECLARE_FINAL_TYPE (MmStatusRow, mm_status_row, MM, STATUS_ROW, GtkWidget)

/* Shows @title over @subtitle, which may be NULL. */
void mm_status_row_set_title (MmStatusRow *self, const char *title, const char *subtitle);
