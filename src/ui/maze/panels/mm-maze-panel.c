/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-panel.h"

#include <glib/gi18n.h>

#include "mm-maze-check-panel.h"
#include "mm-maze-edit-panel.h"
#include "mm-maze-solve-panel.h"

struct _MmMazePanel
{
  GtkBox parent_instance;

  MmPage *page;
  MmMazeSession *session;
  GtkStack *stack;
  GtkWidget *solve;
  GtkWidget *edit;
  GtkWidget *check;
};

G_DEFINE_FINAL_TYPE (MmMazePanel, mm_maze_panel, GTK_TYPE_BOX)

static void
on_page_turned (MmMazePanel *self)
{
  GtkWidget *viewport = gtk_widget_get_parent (GTK_WIDGET (self->stack));

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), 0);
  mm_maze_session_set_editing (self->session,
                               gtk_stack_get_visible_child (self->stack) == self->edit);
}

static void
on_show_panel_changed (MmMazePanel *self)
{
  if (!mm_page_get_show_panel (self->page))
    mm_maze_session_set_editing (self->session, FALSE);
}

static void
follow_session (MmMazePanel *self)
{
  MmMazeMode mode = mm_maze_session_get_mode (self->session);

  gtk_widget_set_sensitive (GTK_WIDGET (self), mode != MM_MAZE_MODE_LOADING);
  if (mode == MM_MAZE_MODE_EDITING)
    gtk_stack_set_visible_child (self->stack, self->edit);
  else if (gtk_stack_get_visible_child (self->stack) == self->edit)
    gtk_stack_set_visible_child (self->stack, self->solve);

  /* Only a maze of blocks can be edited. */
  gtk_stack_page_set_visible (gtk_stack_get_page (self->stack, self->edit),
                              mm_maze_session_get_grid (self->session)->tiling == NULL);
}

/* Lets long translations and large text shorten the tabs, so that they never widen the panel. */
static void
ellipsize_tabs (GtkWidget *switcher)
{
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    if (GTK_IS_LABEL (gtk_widget_get_first_child (tab)))
      gtk_label_set_ellipsize (GTK_LABEL (gtk_widget_get_first_child (tab)), PANGO_ELLIPSIZE_END);
}

static void
mm_maze_panel_finalize (GObject *object)
{
  g_object_unref (MM_MAZE_PANEL (object)->session);

  G_OBJECT_CLASS (mm_maze_panel_parent_class)->finalize (object);
}

static void
mm_maze_panel_class_init (MmMazePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_panel_finalize;
}

static void
mm_maze_panel_init (MmMazePanel *self)
{
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->stack), "maze-panel");
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "css-classes",
                                (const char *[]){ "linked", "maze-tabs", NULL }, NULL));
  gtk_box_append (GTK_BOX (self), mm_page_panel_scroller_new (GTK_WIDGET (self->stack)));
}

MmMazePanel *
mm_maze_panel_new (MmPage *page, MmMazeSession *session, MmSolutionPlayer *player)
{
  MmMazePanel *self =
      g_object_new (MM_TYPE_MAZE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->page = page;
  self->session = g_object_ref (session);
  self->solve = mm_maze_solve_panel_new (session);
  self->edit = mm_maze_edit_panel_new (session);
  self->check = mm_maze_check_panel_new (player);
  gtk_stack_add_titled (self->stack, self->solve, NULL, C_("panel page", "Solve"));
  gtk_stack_add_titled (self->stack, self->edit, NULL, C_("panel page", "Edit"));
  gtk_stack_add_titled (self->stack, self->check, NULL, C_("panel page", "Check"));
  ellipsize_tabs (gtk_widget_get_first_child (GTK_WIDGET (self)));
  follow_session (self);

  g_signal_connect_object (session, "replaced", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_page_turned), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::show-panel", G_CALLBACK (on_show_panel_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
mm_maze_panel_check (MmMazePanel *self, const char *text)
{
  gtk_stack_set_visible_child (self->stack, self->check);
  mm_maze_check_panel_check (MM_MAZE_CHECK_PANEL (self->check), text);
}

gboolean
mm_maze_panel_shows_check (MmMazePanel *self)
{
  return gtk_widget_get_mapped (self->check);
}
