/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-drop-downs.h"

#include <glib/gi18n.h>

#include "mm-maze-choice.h"
#include "mm-maze-difficulty.h"
#include "mm-silhouette.h"

void
mm_drop_down_list_room_shapes (GtkDropDown *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (MmMazeShape shape = 0; shape < MM_N_ROOM_SHAPES; shape++)
    gtk_string_list_append (names, mm_maze_shape_get_name (shape));
  gtk_drop_down_set_model (self, G_LIST_MODEL (names));
}

void
mm_drop_down_list_outlines (GtkDropDown *self, gboolean with_word)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_string_list_append (names, C_("outline", "None"));
  for (guint i = 0; i < MM_N_OUTLINES; i++)
    gtk_string_list_append (names, mm_outline_get_name (i));
  if (with_word)
    gtk_string_list_append (names, C_("outline", "Word"));
  gtk_drop_down_set_model (self, G_LIST_MODEL (names));
}

const char *
mm_drop_down_get_outline_id (guint position)
{
  if (position == 0)
    return "";

  return position <= MM_N_OUTLINES ? mm_outline_get_id (position - 1) : "word";
}

void
mm_drop_down_list_difficulties (GtkDropDown *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (MmDifficulty difficulty = 0; difficulty <= MM_DIFFICULTY_HARD; difficulty++)
    gtk_string_list_append (names, mm_difficulty_get_name (difficulty));
  gtk_drop_down_set_model (self, G_LIST_MODEL (names));
}
