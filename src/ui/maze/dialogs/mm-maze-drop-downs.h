/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills the drop-downs that the dialogs for a custom maze and for worksheets share. */

#pragma once

#include <gtk/gtk.h>

/* Lists the first MM_N_ROOM_SHAPES values of MmMazeShape. */
void mm_drop_down_list_room_shapes (GtkDropDown *self);

/* Lists "None", then every outline, and then "Word" if @with_word. */
void mm_drop_down_list_outlines (GtkDropDown *self, gboolean with_word);

/* Returns the id of the outline at @position of that list: "" for none, or "word". */
const char *mm_drop_down_get_outline_id (guint position);

/* Lists the values of MmDifficulty. */
void mm_drop_down_list_difficulties (GtkDropDown *self);
