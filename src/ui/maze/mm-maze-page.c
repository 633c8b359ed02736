/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-page.h"

#include <glib/gi18n.h>

#include "mm-maze-brush.h"
#include "mm-maze-classroom.h"
#include "mm-maze-maker.h"
#include "mm-maze-opener.h"
#include "mm-maze-output.h"
#include "mm-maze-panel.h"
#include "mm-maze-referee.h"
#include "mm-maze-steering.h"
#include "mm-maze-toolbar.h"
#include "mm-maze-tuples.h"
#include "mm-settings.h"

#define FIRST_MAZE "lab1"

struct _MmMazePage
{
  MmPage parent_instance;

  MmMazeSession *session;
  MmMazeSteering *steering;
  MmMazeBrush *brush;
  MmMazeGuide *guide;
  MmMazeReferee *referee;
  MmMazeMaker *maker;
  MmMazeOpener *opener;
  MmMazeOutput *output;

  MmMazePanel *panel; /* NULL until it first shows */
  GtkWidget *paused;

  /* What was opened, while the user is being asked about their edits. */
  MmMazeDocument *document;
  char *file_name;
};

G_DEFINE_FINAL_TYPE (MmMazePage, mm_maze_page, MM_TYPE_PAGE)

static MmMazeWalk *
get_walk (MmMazePage *self)
{
  return mm_maze_session_get_walk (self->session);
}

static MmMazeEditor *
get_editor (MmMazePage *self)
{
  return mm_maze_session_get_editor (self->session);
}

static void
update_actions (MmMazePage *self)
{
  MmPage *page = MM_PAGE (self);
  MmMazeWalk *walk = get_walk (self);
  MmMazeEditor *editor = get_editor (self);
  gboolean has_ball = editor == NULL && mm_maze_get_start (mm_maze_walk_get_maze (walk), NULL);
  gboolean under_way = has_ball && !mm_maze_walk_is_finished (walk);

  mm_page_enable_action (page, "restart", has_ball);
  mm_page_enable_action (page, "solve", has_ball);
  mm_page_enable_action (page, "step-through", has_ball);
  mm_page_enable_action (page, "copy-path", has_ball);
  mm_page_enable_action (page, "hint", under_way);
  mm_page_enable_action (page, "pause", under_way);
  mm_page_enable_action (page, "play", editor != NULL);
  mm_page_enable_action (page, "undo",
                         editor ? mm_maze_editor_can_undo (editor) : mm_maze_walk_can_undo (walk));
  mm_page_enable_action (page, "redo",
                         editor ? mm_maze_editor_can_redo (editor) : mm_maze_walk_can_redo (walk));
}

static void
on_changed (MmMazePage *self)
{
  gboolean paused = get_editor (self) == NULL && mm_maze_walk_get_paused (get_walk (self)) &&
                    mm_maze_guide_get_playback (self->guide) == NULL;

  /* A paused maze is hidden, so that it cannot be studied off the clock. */
  gtk_widget_set_visible (self->paused, paused);
  gtk_widget_set_opacity (GTK_WIDGET (mm_page_get_view (MM_PAGE (self))), paused ? 0 : 1);

  update_actions (self);
  mm_page_changed (MM_PAGE (self));
}

static void
on_replaced (MmMazePage *self)
{
  mm_bar_clear (mm_page_get_bar (MM_PAGE (self)));
  if (get_editor (self) != NULL)
    mm_page_set_show_panel (MM_PAGE (self), TRUE);
}

static void
take_over (MmMazePage *self)
{
  mm_maze_steering_let_go (self->steering);
  mm_maze_guide_stop (self->guide);
}

static void
activate_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_maze_session_restart (MM_MAZE_PAGE (data)->session);
}

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_over (self);
  if (get_editor (self) != NULL)
    mm_maze_editor_undo (get_editor (self));
  else
    mm_maze_walk_undo (get_walk (self), g_get_monotonic_time ());
}

static void
activate_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_over (self);
  if (get_editor (self) != NULL)
    mm_maze_editor_redo (get_editor (self));
  else
    mm_maze_walk_redo (get_walk (self), g_get_monotonic_time ());
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazePage *self = data;

  take_over (self);
  mm_maze_guide_hint (self->guide);
}

static void
activate_solve (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazePage *self = data;

  take_over (self);
  mm_maze_guide_solve (self->guide, TRUE);
}

static void
activate_step_through (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazePage *self = data;

  take_over (self);
  g_settings_set_boolean (mm_settings_get (), "maze-show-search", TRUE);
  mm_maze_session_restart (self->session);
  mm_maze_guide_solve (self->guide, FALSE);
}

static void
activate_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazePage *self = data;
  MmPlayback *playback = mm_maze_guide_get_playback (self->guide);

  mm_maze_steering_let_go (self->steering);
  if (playback != NULL)
    mm_playback_set_playing (playback, !mm_playback_get_playing (playback));
  else
    mm_maze_walk_set_paused (get_walk (self), !mm_maze_walk_get_paused (get_walk (self)),
                             g_get_monotonic_time ());
}

static void
activate_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_maze_session_set_editing (MM_MAZE_PAGE (data)->session, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (mm_page_get_view (data)));
}

static void
activate_copy_path (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_maze_guide_copy_path (MM_MAZE_PAGE (data)->guide);
}

static void
load_opened (MmPage *page, MmMazeGrid *grid, const char *name, gboolean thin_walls)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  mm_maze_session_load (self->session, grid, name, thin_walls);
  if (mm_maze_describe_missing_ends (grid) != NULL)
    mm_maze_session_set_editing (self->session, TRUE);
}

static MmMazeFigure
get_figure (MmPage *page)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  return (MmMazeFigure){ mm_maze_session_get_grid (self->session),
                         mm_maze_session_get_name (self->session),
                         mm_maze_walk_get_by_rooms (get_walk (self)) };
}

static void
note_saved (MmPage *page, MmMazeGrid *grid)
{
  mm_maze_session_mark_saved (MM_MAZE_PAGE (page)->session, grid);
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

static gboolean
mm_maze_page_start (MmPage *page, const MmSave *save, GError **error)
{
  MmMazePage *self = MM_MAZE_PAGE (page);
  g_autoptr (MmMazeGrid) grid = NULL;

  if (save != NULL)
    {
      MmMazeSavedGame *game = mm_maze_saved_game_read (save, error);

      if (game != NULL)
        mm_maze_session_resume (self->session, game);
      return game != NULL;
    }

  grid = mm_maze_classroom_load (FIRST_MAZE);
  mm_maze_session_load (self->session, grid, FIRST_MAZE, FALSE);
  mm_bar_say (mm_page_get_bar (page), MM_BAR_INFO,
              _ ("Roll the ball to the flag with the arrow keys."));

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
  mm_maze_maker_confirm (self->maker, open_document, self);
}

/* Text that holds nothing but pairs is a path to check. */
static gboolean
mm_maze_page_paste (MmPage *page, const char *text)
{
  MmMazePage *self = MM_MAZE_PAGE (page);
  g_autoptr (GArray) cells = mm_maze_parse_tuples (text, NULL);

  if (cells == NULL)
    return FALSE;

  mm_page_set_show_panel (page, TRUE);
  mm_maze_panel_check (self->panel, text);

  return TRUE;
}

static GtkWidget *
mm_maze_page_create_panel (MmPage *page)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  self->panel = mm_maze_panel_new (page, self->session, self->guide);
  return GTK_WIDGET (self->panel);
}

static void
mm_maze_page_leave (MmPage *page)
{
  MmMazePage *self = MM_MAZE_PAGE (page);
  MmPlayback *playback = mm_maze_guide_get_playback (self->guide);

  mm_maze_steering_let_go (self->steering);
  if (playback != NULL)
    mm_playback_set_playing (playback, FALSE);
  else
    mm_maze_guide_stop (self->guide);

  mm_maze_session_interrupt (self->session);
}

static void
mm_maze_page_focus_lost (MmPage *page)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  mm_maze_steering_let_go (self->steering);
  if (!mm_maze_walk_is_assisted (get_walk (self)))
    mm_maze_session_interrupt (self->session);
}

static gboolean
mm_maze_page_has_unsaved_edits (MmPage *page)
{
  return mm_maze_session_has_unsaved_edits (MM_MAZE_PAGE (page)->session);
}

static void
watch (gpointer source, const char *signal, GCallback handler, gpointer target)
{
  g_signal_connect_object (source, signal, handler, target, G_CONNECT_SWAPPED);
}

static void
add_actions (MmMazePage *self)
{
  static const GActionEntry actions[] = {
    { "restart", activate_restart },     { "undo", activate_undo },
    { "redo", activate_redo },           { "hint", activate_hint },
    { "solve", activate_solve },         { "pause", activate_pause },
    { "play", activate_play },           { "step-through", activate_step_through },
    { "copy-path", activate_copy_path },
  };
  g_autoptr (GAction) fog = g_settings_create_action (mm_settings_get (), "maze-fog");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), fog);
  g_action_map_add_action (G_ACTION_MAP (self), mm_maze_brush_get_tool_action (self->brush));
}

static void
mm_maze_page_dispose (GObject *object)
{
  MmMazePage *self = MM_MAZE_PAGE (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);

  drop_document (self);
  g_clear_object (&self->output);
  g_clear_object (&self->opener);
  g_clear_object (&self->maker);
  g_clear_object (&self->referee);
  g_clear_object (&self->guide);
  g_clear_object (&self->brush);
  g_clear_object (&self->steering);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mm_maze_page_parent_class)->dispose (object);
}

static void
mm_maze_page_class_init (MmMazePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MmPageClass *page_class = MM_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_maze_page_dispose;

  page_class->start = mm_maze_page_start;
  page_class->save = mm_maze_page_save;
  page_class->read = mm_maze_document_read;
  page_class->free_document = mm_maze_document_free;
  page_class->open = mm_maze_page_open;
  page_class->paste = mm_maze_page_paste;
  page_class->create_panel = mm_maze_page_create_panel;
  page_class->leave = mm_maze_page_leave;
  page_class->focus_lost = mm_maze_page_focus_lost;
  page_class->has_unsaved_edits = mm_maze_page_has_unsaved_edits;

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/maze/mm-maze-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazePage, paused);
}

static void
mm_maze_page_init (MmMazePage *self)
{
  MmPage *page = MM_PAGE (self);
  MmBar *bar = mm_page_get_bar (page);
  MmMazeSession *session = mm_maze_session_new ();
  MmMazeView *view = mm_maze_view_new (session);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self, "view", view, "toolbar", mm_maze_toolbar_new (session, GTK_WIDGET (self)),
                NULL);

  /* The bar is cleared before the parts below have their say about a new maze. */
  self->session = session;
  watch (session, "replaced", G_CALLBACK (on_replaced), self);
  watch (session, "changed", G_CALLBACK (on_changed), self);

  self->guide = mm_maze_guide_new (session, view, bar);
  self->brush = mm_maze_brush_new (session, view, bar);
  self->steering = mm_maze_steering_new (session, view, GTK_WIDGET (self));
  self->referee = mm_maze_referee_new (session, self->guide, bar);
  self->maker = mm_maze_maker_new (page, session);
  self->opener = mm_maze_opener_new (page, load_opened);
  self->output = mm_maze_output_new (page, get_figure, note_saved);
  watch (self->steering, "taking-over", G_CALLBACK (mm_maze_guide_stop), self->guide);
  watch (session, "loaded", G_CALLBACK (mm_maze_opener_forget), self->opener);
  watch (session, "edited", G_CALLBACK (mm_maze_opener_forget), self->opener);

  add_actions (self);
  g_settings_bind (mm_settings_get (), "maze-fog", session, "fog", G_SETTINGS_BIND_GET);
  g_settings_bind (mm_settings_get (), "maze-show-values", session, "show-values",
                   G_SETTINGS_BIND_GET);
}
