/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays its children in as many columns of equal width as fit. A GtkFlowBox would choose its columns
 * by the longest label, and would add a stop for the keyboard round each child. */
#define MM_TYPE_CARD_GRID (mm_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (MmCardGrid, mm_card_grid, MM, CARD_GRID, GtkWidget)

/* Creates a grid whose columns are at least @column_width wide. A screen reader calls it @name. */
MmCardGrid *mm_card_grid_new (const char *name, int column_width);

void mm_card_grid_append (MmCardGrid *self, GtkWidget *child);
void mm_card_grid_remove_all (MmCardGrid *self);
