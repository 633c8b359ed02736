/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-page.h"

#include <glib/gi18n.h>

#include "mm-daily-controller.h"
#include "mm-maze-answer.h"
#include "mm-maze-chooser.h"
#include "mm-maze-classroom.h"
#include "mm-maze-edit-input.h"
#include "mm-maze-hints.h"
#include "mm-maze-new-game.h"
#include "mm-maze-opener.h"
#include "mm-maze-output.h"
#include "mm-maze-panel.h"
#include "mm-maze-play-input.h"
#include "mm-maze-reading-keys.h"
#include "mm-maze-results.h"
#include "mm-maze-sounds.h"
#include "mm-maze-speech.h"
#include "mm-maze-toolbar.h"
#include "mm-maze-view.h"
#include "mm-program-actions.h"
#include "mm-settings.h"

#define FIRST_MAZE "lab1"

struct _MmMazePage
{
  MmPage parent_instance;

  MmMazeSession *session;
  GPtrArray *controllers; /* owns those below, among others */
  MmMazePlayInput *input;
  MmSolutionPlayer *player;
  MmMazeNewGame *new_game;
  MmMazeOpener *opener;
  MmMazeOutput *output;

  MmMazePanel *panel; /* NULL until it first shows */
  GtkWidget *paused;

  /* The document that waits while the user is asked about their edits. */
  MmMazeDocument *document;
  char *file_name;

  char *answer; /* a path that was pasted while the maze was being resumed */
};

G_DEFINE_FINAL_TYPE (MmMazePage, mm_maze_page, MM_TYPE_PAGE)

static gboolean
is_loading (MmMazePage *self)
{
  return mm_maze_session_get_mode (self->session) == MM_MAZE_MODE_LOADING;
}

static void
on_changed (MmMazePage *self)
{
  gboolean paused = mm_maze_session_get_mode (self->session) == MM_MAZE_MODE_PAUSED;

  gtk_widget_set_visible (self->paused, paused);
  gtk_widget_set_opacity (GTK_WIDGET (mm_page_get_view (MM_PAGE (self))),
                          paused || is_loading (self) ? 0 : 1);
  mm_page_changed (MM_PAGE (self));
}

static void
check_answer (MmMazePage *self, const char *text)
{
  mm_page_set_show_panel (MM_PAGE (self), TRUE);
  mm_maze_panel_check (self->panel, text);
}

static void
check_waiting_answer (MmMazePage *self)
{
  g_autofree char *answer = g_steal_pointer (&self->answer);

  if (answer != NULL)
    check_answer (self, answer);
}

static void
on_replaced (MmMazePage *self)
{
  if (mm_maze_session_get_mode (self->session) == MM_MAZE_MODE_EDITING)
    mm_page_set_show_panel (MM_PAGE (self), TRUE);
}

static void
open_document (gpointer owner)
{
  MmMazePage *self = owner;

  if (self->document != NULL)
    mm_maze_opener_open (self->opener, g_steal_pointer (&self->document), self->file_name);
}

static void
drop_document (MmMazePage *self)
{
  g_clear_pointer (&self->document, mm_maze_document_free);
  g_clear_pointer (&self->file_name, g_free);
}

static gpointer
mm_maze_page_read_save (const MmSave *save, GError **error)
{
  return mm_maze_saved_game_read (save, error);
}

static void
mm_maze_page_resume (MmPage *page, gpointer game)
{
  mm_maze_session_resume (MM_MAZE_PAGE (page)->session, game);
  check_waiting_answer (MM_MAZE_PAGE (page));
}

/* @save is always NULL, because the two functions above handle saves. */
static gboolean
mm_maze_page_start (MmPage *page, const MmSave *save, GError **error)
{
  MmMazePage *self = MM_MAZE_PAGE (page);
  g_autoptr (MmMazeGrid) grid = mm_maze_classroom_load (FIRST_MAZE);

  mm_maze_session_load (self->session, grid, FIRST_MAZE, FALSE);
  check_waiting_answer (self);

  return TRUE;
}

static MmSave *
mm_maze_page_save (MmPage *page)
{
  return mm_maze_session_save (MM_MAZE_PAGE (page)->session);
}

static void
mm_maze_page_open (MmPage *page, gpointer document, const char *name)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  drop_document (self);
  self->document = document;
  self->file_name = g_strdup (name);
  mm_maze_new_game_confirm (self->new_game, open_document, self);
}

static gboolean
mm_maze_page_paste (MmPage *page, const char *text)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  if (!mm_maze_answer_recognize (text,
                                 self->panel != NULL && mm_maze_panel_shows_check (self->panel)))
    return FALSE;

  g_clear_pointer (&self->answer, g_free);
  if (is_loading (self))
    self->answer = g_strdup (text);
  else
    check_answer (self, text);

  return TRUE;
}

static GtkWidget *
mm_maze_page_create_panel (MmPage *page)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  self->panel = mm_maze_panel_new (page, self->session, self->player);
  return GTK_WIDGET (self->panel);
}

static GtkWidget *
mm_maze_page_create_chooser (MmPage *page)
{
  return mm_maze_chooser_new ();
}

static void
mm_maze_page_leave (MmPage *page)
{
  mm_maze_session_leave (MM_MAZE_PAGE (page)->session);
}

static void
mm_maze_page_focus_lost (MmPage *page)
{
  mm_maze_play_input_release (MM_MAZE_PAGE (page)->input);
  mm_maze_session_focus_lost (MM_MAZE_PAGE (page)->session);
}

static gboolean
mm_maze_page_has_unsaved_edits (MmPage *page)
{
  return mm_maze_session_has_unsaved_edits (MM_MAZE_PAGE (page)->session);
}

static void
mm_maze_page_save_edits (MmPage *page, MmConfirmFunc then, gpointer owner)
{
  mm_maze_output_save_then (MM_MAZE_PAGE (page)->output, then, owner);
}

static void
mm_maze_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_maze_page_parent_class)->map (widget);

  if (is_loading (MM_MAZE_PAGE (widget)))
    mm_status_bar_say (mm_page_get_bar (MM_PAGE (widget)), MM_STATUS_BAR_INFO,
                       _("Resuming the maze…"));
}

static gpointer
add_controller (MmMazePage *self, GType type)
{
  gpointer controller = mm_page_controller_new (type, MM_PAGE (self), self->session);

  g_ptr_array_add (self->controllers, controller);
  return controller;
}

static void
mm_maze_page_dispose (GObject *object)
{
  MmMazePage *self = MM_MAZE_PAGE (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);

  drop_document (self);
  g_clear_pointer (&self->answer, g_free);
  g_clear_pointer (&self->controllers, g_ptr_array_unref);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mm_maze_page_parent_class)->dispose (object);
}

static void
mm_maze_page_class_init (MmMazePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MmPageClass *page_class = MM_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_maze_page_dispose;
  widget_class->map = mm_maze_page_map;

  page_class->start = mm_maze_page_start;
  page_class->read_save = mm_maze_page_read_save;
  page_class->resume = mm_maze_page_resume;
  page_class->free_game = (GDestroyNotify) mm_maze_saved_game_free;
  page_class->save = mm_maze_page_save;
  page_class->open = mm_maze_page_open;
  page_class->paste = mm_maze_page_paste;
  page_class->create_panel = mm_maze_page_create_panel;
  page_class->create_chooser = mm_maze_page_create_chooser;
  page_class->leave = mm_maze_page_leave;
  page_class->focus_lost = mm_maze_page_focus_lost;
  page_class->has_unsaved_edits = mm_maze_page_has_unsaved_edits;
  page_class->save_edits = mm_maze_page_save_edits;

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/maze/mm-maze-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazePage, paused);
}

static void
mm_maze_page_init (MmMazePage *self)
{
  MmMazeSession *session = mm_maze_session_new (mm_settings_get (), g_get_monotonic_time);
  g_autoptr (GAction) fog = g_settings_create_action (mm_settings_get (), "maze-fog");

  self->session = session;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self, "view", mm_maze_view_new (session), "toolbar", mm_maze_toolbar_new (session),
                NULL);
  g_action_map_add_action (G_ACTION_MAP (self), fog);

  self->controllers = g_ptr_array_new_with_free_func (g_object_unref);
  self->input = add_controller (self, MM_TYPE_MAZE_PLAY_INPUT);
  self->player = add_controller (self, MM_TYPE_SOLUTION_PLAYER);
  self->new_game = add_controller (self, MM_TYPE_MAZE_NEW_GAME);
  self->opener = add_controller (self, MM_TYPE_MAZE_OPENER);
  self->output = add_controller (self, MM_TYPE_MAZE_OUTPUT);
  add_controller (self, MM_TYPE_MAZE_EDIT_INPUT);
  add_controller (self, MM_TYPE_MAZE_HINTS);
  add_controller (self, MM_TYPE_DAILY_CONTROLLER);
  add_controller (self, MM_TYPE_PROGRAM_ACTIONS);
  add_controller (self, MM_TYPE_MAZE_RESULTS);
  add_controller (self, MM_TYPE_MAZE_SOUNDS);
  add_controller (self, MM_TYPE_MAZE_SPEECH);
  add_controller (self, MM_TYPE_MAZE_READING_KEYS);

  g_signal_connect_object (session, "replacing", G_CALLBACK (mm_status_bar_clear),
                           mm_page_get_bar (MM_PAGE (self)), G_CONNECT_SWAPPED);
  g_signal_connect_swapped (session, "replaced", G_CALLBACK (on_replaced), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_changed), self);
  on_changed (self);
}
