/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-statistics-invitation.h"

#include "mm-board-image.h"
#include "mm-maze-generator.h"
#include "mm-maze-image.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 216
#define PICTURE_HEIGHT 144

struct _MmStatisticsInvitation
{
  GtkBox parent_instance;

  GtkBox *tray;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (MmStatisticsInvitation, mm_statistics_invitation, GTK_TYPE_BOX)

static GtkWidget *
create_picture (MmHistoryKind kind)
{
  static const MmBoardSize board = { .width = 18, .height = 12, .mines = 30 };
  static const MmMazeRecipe maze = { .width = 9, .height = 6, .seed = 1 };
  g_autoptr (MmMazeGrid) grid = NULL;

  if (kind == MM_HISTORY_MINES)
    return mm_board_image_new_for_size (board, PICTURE_WIDTH, PICTURE_HEIGHT);

  grid = mm_maze_generate (&maze, NULL, NULL);
  return mm_maze_image_new (grid, TRUE, PICTURE_WIDTH, PICTURE_HEIGHT);
}

static void
mm_statistics_invitation_class_init (MmStatisticsInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/statistics/mm-statistics-invitation.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsInvitation, tray);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsInvitation, button);
}

static void
mm_statistics_invitation_init (MmStatisticsInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_statistics_invitation_show (MmStatisticsInvitation *self, MmHistoryKind kind)
{
  GtkWidget *old_picture = gtk_widget_get_first_child (GTK_WIDGET (self->tray));

  if (old_picture != NULL)
    gtk_box_remove (self->tray, old_picture);
  gtk_box_append (self->tray, create_picture (kind));
  gtk_button_set_label (self->button,
                        kind == MM_HISTORY_MINES ? _("_Play Mines") : _("_Play a Maze"));
}
