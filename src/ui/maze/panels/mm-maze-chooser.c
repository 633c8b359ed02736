/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-chooser.h"

#include <glib/gi18n.h>

#include "mm-card.h"
#include "mm-chooser.h"
#include "mm-daily-card.h"
#include "mm-history.h"
#include "mm-maze-choice.h"
#include "mm-maze-classroom.h"
#include "mm-maze-generator.h"
#include "mm-maze-image.h"
#include "mm-maze-size.h"
#include "mm-ranking.h"
#include "mm-row.h"
#include "mm-settings.h"
#include "mm-wrap-box.h"

#define CLASSROOM_MINIATURE_SIZE 44
#define SHAPE_MINIATURE_SIZE 44
#define SIZES_ACROSS 2
#define SHAPES_ACROSS 3

static MmMazeGrid *
generate_sample (MmMazeShape shape, int width, int height)
{
  MmMazeRecipe recipe = mm_maze_shape_get_recipe (shape, width, height);

  recipe.seed = 1;
  return mm_maze_generate (&recipe, NULL, NULL);
}

/* Each shape has its own best times, and so have mazes walked in the fog. */
static MmHistoryEntry
describe_category (const MmMazeGrid *grid)
{
  MmHistoryEntry like = { .kind = MM_HISTORY_MAZE,
                          .fogged = g_settings_get_boolean (mm_settings_get (), "maze-fog") };

  mm_history_entry_set_maze (&like, grid);
  return like;
}

static void
update_size_card (GObject *card)
{
  const MmMazeSize *size = g_object_get_data (card, "size");
  g_autoptr (MmMazeGrid) grid =
      generate_sample (mm_maze_shape_get_current (), size->width, size->height);
  MmHistoryEntry like = describe_category (grid);
  g_autofree char *rooms = mm_maze_size_describe_grid (grid, TRUE);
  g_autofree char *best =
      mm_ranking_describe_best (mm_history_get_entries (mm_history_get_default ()), &like);
  g_autofree char *subtitle = g_strjoin ("\n", rooms, best, NULL);

  g_object_set (card, "subtitle", subtitle, NULL);
}

static GtkWidget *
create_size_card (const MmMazeSize *size)
{
  g_autofree char *action = g_strconcat ("win.size::", size->id, NULL);
  GObject *card = G_OBJECT (mm_card_new (_(size->label), NULL, NULL, action));

  g_object_set_data (card, "size", (gpointer) size);
  g_signal_connect_object (mm_settings_get (), "changed::maze-fog", G_CALLBACK (update_size_card),
                           card, G_CONNECT_SWAPPED);
  update_size_card (card);

  return GTK_WIDGET (card);
}

static GtkGrid *
create_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 8, "column-homogeneous",
                       TRUE, NULL);
}

static GtkWidget *
create_size_cards (void)
{
  GtkGrid *cards = create_grid ();

  for (int i = 0; i < MM_MAZE_N_SIZES; i++)
    gtk_grid_attach (cards, create_size_card (&mm_maze_sizes[i]), i % SIZES_ACROSS,
                     i / SIZES_ACROSS, 1, 1);

  return GTK_WIDGET (cards);
}

static GtkWidget *
create_shape_cards (void)
{
  GtkGrid *cards = create_grid ();

  for (MmMazeShape shape = 0; shape < MM_N_MAZE_SHAPES; shape++)
    {
      int side = shape == MM_MAZE_SHAPE_TRIANGLE || shape == MM_MAZE_SHAPE_WEAVE ? 5 : 6;
      g_autoptr (MmMazeGrid) grid = generate_sample (shape, side, side);
      g_autofree char *action = g_strconcat ("win.shape::", mm_maze_shape_get_id (shape), NULL);
      GtkWidget *card = mm_card_new (
          mm_maze_shape_get_name (shape), NULL,
          mm_maze_image_new (grid, TRUE, SHAPE_MINIATURE_SIZE, SHAPE_MINIATURE_SIZE), action);

      g_object_set (card, "vertical", TRUE, NULL);
      gtk_grid_attach (cards, card, (int) shape % SHAPES_ACROSS, (int) shape / SHAPES_ACROSS, 1, 1);
    }

  return GTK_WIDGET (cards);
}

static GtkWidget *
create_classroom_card (const char *name)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_classroom_load (name);
  g_autofree char *action = g_strconcat ("win.classroom::", name, NULL);
  g_autofree char *size = mm_maze_size_describe (grid->rows, grid->columns, FALSE);
  GtkWidget *picture =
      mm_maze_image_new (grid, FALSE, CLASSROOM_MINIATURE_SIZE, CLASSROOM_MINIATURE_SIZE);

  return GTK_WIDGET (mm_card_new (name, size, picture, action));
}

GtkWidget *
mm_maze_chooser_new (void)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkBox *classroom = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
  GtkWidget *fog =
      mm_row_new (_("_Fog"), g_object_new (GTK_TYPE_SWITCH, "action-name", "win.maze-fog",
                                            "valign", GTK_ALIGN_CENTER, NULL));
  MmWrapBox *buttons = g_object_new (MM_TYPE_WRAP_BOX, NULL);

  gtk_box_append (box, create_shape_cards ());
  gtk_box_append (box, create_size_cards ());

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _("From the Classroom"), "xalign",
                                     0.0F, "wrap", TRUE, "margin-top", 4, "css-classes",
                                     (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (classroom, create_classroom_card ("lab1"));
  gtk_box_append (classroom, create_classroom_card ("lab2"));
  gtk_box_append (box, GTK_WIDGET (classroom));
  gtk_box_append (box, mm_daily_card_new (MM_HISTORY_MAZE));

  g_object_set (fog, "subtitle", _("See only what the ball has seen"), NULL);
  gtk_box_append (box, fog);

  mm_wrap_box_append (buttons, mm_chooser_button_new (_("_Custom…"), "win.custom"));
  mm_wrap_box_append (buttons, mm_chooser_button_new (_("Same Maze _Again"), "win.restart"));
  mm_wrap_box_append (buttons,
                      mm_chooser_button_new (_("_Watch It Being Built"), "win.watch-build"));
  gtk_box_append (box, GTK_WIDGET (buttons));

  return GTK_WIDGET (box);
}
