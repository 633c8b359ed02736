/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-page.h"

#include <glib/gi18n.h>

#include "mm-maze-answer.h"
#include "mm-maze-classroom.h"
#include "mm-maze-edit-input.h"
#include "mm-maze-new-game.h"
#include "mm-maze-opener.h"
#include "mm-maze-output.h"
#include "mm-maze-panel.h"
#include "mm-maze-play-input.h"
#include "mm-maze-results.h"
#include "mm-maze-step-keys.h"
#include "mm-maze-toolbar.h"
#include "mm-settings.h"

#define FIRST_MAZE "lab1"

struct _MmMazePage
{
  MmPage parent_instance;

  MmMazeSession *session;
  MmMazePlayInput *steering;
  MmMazeEditInput *brush;
  MmMazeHints *guide;
  MmMazeResults *referee;
  MmMazeNewGame *maker;
  MmMazeOpener *opener;
  MmMazeOutput *output;

  MmMazePanel *panel; /* NULL until it first shows */
  GtkWidget *paused;

  /* What was opened, while the user is being asked about their edits. */
  MmMazeDocument *document;
  char *file_name;

  char *answer; /* that was pasted while the maze was being resumed */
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

/* A playback that stands still pauses the walk too, but leaves the maze in view. */
static void
update_pause (MmMazePage *self)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "pause");
  gboolean paused = get_editor (self) == NULL && mm_maze_walk_get_paused (get_walk (self));
  gboolean covered = paused && mm_maze_hints_get_playback (self->guide) == NULL;

  /* A paused maze is hidden, so that it cannot be studied off the clock. */
  gtk_widget_set_visible (self->paused, covered);
  gtk_widget_set_opacity (GTK_WIDGET (mm_page_get_view (MM_PAGE (self))),
                          covered || !mm_maze_session_is_ready (self->session) ? 0 : 1);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (paused));
}

static void
on_changed (MmMazePage *self)
{
  update_pause (self);
  update_actions (self);
  mm_page_changed (MM_PAGE (self));
}

static void
enable_output (MmMazePage *self, gboolean enabled)
{
  static const char *const names[] = { "copy", "save-as", "export", "print" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    mm_page_enable_action (MM_PAGE (self), names[i], enabled);
}

static void
check_answer (MmMazePage *self, const char *text)
{
  mm_page_set_show_panel (MM_PAGE (self), TRUE);
  mm_maze_panel_check (self->panel, text);
}

/* Ends the wait for the first maze. */
static void
finish_starting (MmMazePage *self)
{
  g_autofree char *answer = g_steal_pointer (&self->answer);

  enable_output (self, TRUE);
  if (answer != NULL)
    check_answer (self, answer);
}

static void
on_replaced (MmMazePage *self)
{
  mm_status_bar_clear (mm_page_get_bar (MM_PAGE (self)));
  if (get_editor (self) != NULL)
    mm_page_set_show_panel (MM_PAGE (self), TRUE);
}

static void
take_over (MmMazePage *self)
{
  mm_maze_play_input_let_go (self->steering);
  mm_maze_hints_stop (self->guide);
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
  mm_maze_hints_hint (self->guide);
}

static void
activate_solve (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazePage *self = data;

  take_over (self);
  mm_maze_hints_solve (self->guide, TRUE);
}

static void
activate_step_through (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazePage *self = data;

  take_over (self);
  g_settings_set_boolean (mm_settings_get (), "maze-show-search", TRUE);
  mm_maze_session_restart (self->session);
  mm_maze_hints_solve (self->guide, FALSE);
}

static void
change_pause (GSimpleAction *action, GVariant *state, gpointer data)
{
  MmMazePage *self = data;
  gboolean paused = g_variant_get_boolean (state);
  MmPlayback *playback = mm_maze_hints_get_playback (self->guide);

  mm_maze_play_input_let_go (self->steering);
  if (playback != NULL)
    mm_playback_set_playing (playback, !paused);
  else
    mm_maze_walk_set_paused (get_walk (self), paused, g_get_monotonic_time ());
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
  mm_maze_hints_copy_path (MM_MAZE_PAGE (data)->guide);
}

static void
load_opened (MmPage *page, MmMazeGrid *grid, const char *name, gboolean thin_walls)
{
  MmMazePage *self = MM_MAZE_PAGE (page);
  const GArray *visited = mm_maze_opener_get_visited (self->opener);

  mm_maze_session_load (self->session, grid, name, thin_walls);
  if (visited != NULL)
    mm_maze_session_set_visited (self->session, visited);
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

static gpointer
mm_maze_page_read_save (const MmSave *save, GError **error)
{
  return mm_maze_saved_game_read (save, error);
}

static void
mm_maze_page_resume (MmPage *page, gpointer game)
{
  mm_maze_session_resume (MM_MAZE_PAGE (page)->session, game);
  finish_starting (MM_MAZE_PAGE (page));
}

/* A save never comes here, but to the two functions above. */
static gboolean
mm_maze_page_start (MmPage *page, const MmSave *save, GError **error)
{
  MmMazePage *self = MM_MAZE_PAGE (page);
  g_autoptr (MmMazeGrid) grid = mm_maze_classroom_load (FIRST_MAZE);

  mm_maze_session_load (self->session, grid, FIRST_MAZE, FALSE);
  mm_status_bar_say (mm_page_get_bar (page), MM_STATUS_BAR_INFO,
                     _("Roll the ball to the flag with the arrow keys."));
  finish_starting (self);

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
  mm_maze_new_game_confirm (self->maker, open_document, self);
}

static gboolean
mm_maze_page_paste (MmPage *page, const char *text)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  if (!mm_maze_answer_recognize (text,
                                 self->panel != NULL && mm_maze_panel_shows_check (self->panel)))
    return FALSE;

  g_clear_pointer (&self->answer, g_free);
  if (mm_maze_session_is_ready (self->session))
    check_answer (self, text);
  else
    self->answer = g_strdup (text);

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
  MmPlayback *playback = mm_maze_hints_get_playback (self->guide);

  mm_maze_play_input_let_go (self->steering);
  if (playback != NULL)
    mm_playback_set_playing (playback, FALSE);
  else
    mm_maze_hints_stop (self->guide);

  mm_maze_session_interrupt (self->session);
}

static void
mm_maze_page_focus_lost (MmPage *page)
{
  MmMazePage *self = MM_MAZE_PAGE (page);

  mm_maze_play_input_let_go (self->steering);
  if (!mm_maze_walk_is_assisted (get_walk (self)))
    mm_maze_session_interrupt (self->session);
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

  if (!mm_maze_session_is_ready (MM_MAZE_PAGE (widget)->session))
    mm_status_bar_say (mm_page_get_bar (MM_PAGE (widget)), MM_STATUS_BAR_INFO,
                       _("Resuming the maze…"));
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
    { "solve", activate_solve },         { "pause", NULL, NULL, "false", change_pause },
    { "play", activate_play },           { "step-through", activate_step_through },
    { "copy-path", activate_copy_path },
  };
  g_autoptr (GAction) fog = g_settings_create_action (mm_settings_get (), "maze-fog");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), fog);
  g_action_map_add_action (G_ACTION_MAP (self), mm_maze_edit_input_get_tool_action (self->brush));
}

static void
mm_maze_page_dispose (GObject *object)
{
  MmMazePage *self = MM_MAZE_PAGE (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);

  drop_document (self);
  g_clear_pointer (&self->answer, g_free);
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
  widget_class->map = mm_maze_page_map;

  page_class->start = mm_maze_page_start;
  page_class->read_save = mm_maze_page_read_save;
  page_class->resume = mm_maze_page_resume;
  page_class->free_game = (GDestroyNotify) mm_maze_saved_game_free;
  page_class->save = mm_maze_page_save;
  page_class->free_document = mm_maze_document_free;
  page_class->open = mm_maze_page_open;
  page_class->paste = mm_maze_page_paste;
  page_class->create_panel = mm_maze_page_create_panel;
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
  MmPage *page = MM_PAGE (self);
  MmStatusBar *bar = mm_page_get_bar (page);
  MmMazeSession *session = mm_maze_session_new ();
  MmMazeView *view = mm_maze_view_new (session);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self, "view", view, "toolbar", mm_maze_toolbar_new (session, GTK_WIDGET (self)),
                NULL);

  /* The bar is cleared before the parts below have their say about a new maze. */
  self->session = session;
  watch (session, "replaced", G_CALLBACK (on_replaced), self);
  watch (session, "changed", G_CALLBACK (on_changed), self);

  self->guide = mm_maze_hints_new (session, view, bar);
  self->brush = mm_maze_edit_input_new (session, view, bar);
  self->steering = mm_maze_play_input_new (session, view, GTK_WIDGET (self));
  self->referee = mm_maze_results_new (session, self->guide, bar);
  self->maker = mm_maze_new_game_new (page, session);
  self->opener = mm_maze_opener_new (page, load_opened);
  self->output = mm_maze_output_new (page, get_figure, note_saved);
  watch (self->steering, "taking-over", G_CALLBACK (mm_maze_hints_stop), self->guide);
  watch (session, "loaded", G_CALLBACK (mm_maze_opener_forget), self->opener);
  watch (session, "edited", G_CALLBACK (mm_maze_opener_forget), self->opener);

  add_actions (self);
  on_changed (self);
  enable_output (self, FALSE);
  mm_maze_step_keys_attach (GTK_WIDGET (self), self->guide);
  g_settings_bind (mm_settings_get (), "maze-fog", session, "fog", G_SETTINGS_BIND_GET);
  g_settings_bind (mm_settings_get (), "maze-show-values", session, "show-values",
                   G_SETTINGS_BIND_GET);
}
