/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-page.h"

#include "mm-daily-controller.h"
#include "mm-mines-autoplayer.h"
#include "mm-mines-chooser.h"
#include "mm-mines-format.h"
#include "mm-mines-guesses.h"
#include "mm-mines-hints.h"
#include "mm-mines-learn-links.h"
#include "mm-mines-new-game.h"
#include "mm-mines-output.h"
#include "mm-mines-panel.h"
#include "mm-mines-play-input.h"
#include "mm-mines-probabilities.h"
#include "mm-mines-reading-keys.h"
#include "mm-mines-replayer.h"
#include "mm-mines-results.h"
#include "mm-mines-sounds.h"
#include "mm-mines-speech.h"
#include "mm-mines-toolbar.h"
#include "mm-program-actions.h"
#include "mm-settings.h"

struct _MmMinesPage
{
  MmPage parent_instance;

  MmMinesToolbar *toolbar;
  MmBoardView *view;
  GtkWidget *paused;

  MmMinesSession *session;
  GPtrArray *controllers;
};

G_DEFINE_FINAL_TYPE (MmMinesPage, mm_mines_page, MM_TYPE_PAGE)

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  mm_mines_session_undo (session);
}

static void
activate_redo (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  mm_mines_session_redo (session);
}

static void
change_pause (GSimpleAction *action, GVariant *state, gpointer session)
{
  mm_mines_session_set_paused (session, g_variant_get_boolean (state));
}

static const GActionEntry actions[] = {
  { "undo", activate_undo },
  { "redo", activate_redo },
  { "pause", NULL, NULL, "false", change_pause },
};

static void
on_changed (MmMinesPage *self)
{
  MmPage *page = MM_PAGE (self);
  GAction *pause = g_action_map_lookup_action (G_ACTION_MAP (self), "pause");
  gboolean paused = mm_mines_session_get_mode (self->session) == MM_MINES_MODE_PAUSED;

  mm_page_enable_action (page, "undo", mm_mines_session_can_undo (self->session));
  mm_page_enable_action (page, "redo", mm_mines_session_can_redo (self->session));
  mm_page_enable_action (page, "pause", mm_mines_session_can_pause (self->session));
  g_simple_action_set_state (G_SIMPLE_ACTION (pause),
                             g_variant_new_boolean (mm_mines_session_is_paused (self->session)));
  mm_page_enable_action (page, "print", !paused);
  mm_page_enable_action (page, "save-as", !paused);
  mm_page_enable_action (page, "copy", !paused);
  gtk_widget_set_visible (self->paused, paused);
  mm_page_changed (page);
}

static gboolean
mm_mines_page_start (MmPage *page, const MmSave *save, GError **error)
{
  MmMinesSession *session = MM_MINES_PAGE (page)->session;

  if (save != NULL)
    return mm_mines_session_restore (session, save, error);

  mm_mines_session_new_game (session);
  return TRUE;
}

static MmSave *
mm_mines_page_save (MmPage *page)
{
  return mm_mines_session_save (MM_MINES_PAGE (page)->session);
}

static void
mm_mines_page_open (MmPage *page, gpointer data, const char *name)
{
  MmMinesPage *self = MM_MINES_PAGE (page);
  g_autoptr (MmMinesDocument) document = data;

  if (document->record != NULL)
    mm_mines_session_show_replay (self->session, document->record);
  else if (document->layout != NULL)
    mm_mines_session_open_layout (self->session, document->layout, name);
  else
    mm_mines_session_show_position (self->session, document->position);
}

static GtkWidget *
mm_mines_page_create_panel (MmPage *page)
{
  return mm_page_panel_scroller_new (mm_mines_panel_new (MM_MINES_PAGE (page)->session));
}

static GtkWidget *
mm_mines_page_create_chooser (MmPage *page)
{
  return mm_mines_chooser_new (mm_mines_session_get_history (MM_MINES_PAGE (page)->session));
}

static void
mm_mines_page_leave (MmPage *page)
{
  MmMinesPage *self = MM_MINES_PAGE (page);

  for (guint i = 0; i < self->controllers->len; i++)
    mm_page_controller_leave (g_ptr_array_index (self->controllers, i));
  mm_mines_session_leave (self->session);
}

static void
mm_mines_page_focus_lost (MmPage *page)
{
  mm_mines_session_focus_lost (MM_MINES_PAGE (page)->session);
}

static void
mm_mines_page_constructed (GObject *object)
{
  MmMinesPage *self = MM_MINES_PAGE (object);
  const GType types[] = {
    MM_TYPE_MINES_RESULTS,       MM_TYPE_MINES_NEW_GAME,     MM_TYPE_MINES_HINTS,
    MM_TYPE_MINES_PROBABILITIES, MM_TYPE_MINES_AUTOPLAYER,   MM_TYPE_MINES_REPLAYER,
    MM_TYPE_MINES_OUTPUT,        MM_TYPE_MINES_GUESSES,      MM_TYPE_MINES_SOUNDS,
    MM_TYPE_MINES_SPEECH,        MM_TYPE_MINES_READING_KEYS, MM_TYPE_DAILY_CONTROLLER,
    MM_TYPE_MINES_LEARN_LINKS,   MM_TYPE_PROGRAM_ACTIONS,
  };

  G_OBJECT_CLASS (mm_mines_page_parent_class)->constructed (object);

  mm_board_view_set_session (self->view, self->session);
  mm_mines_play_input_attach (self->view, self->session, G_ACTION_MAP (self));
  mm_mines_toolbar_set_session (self->toolbar, self->session);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions),
                                   self->session);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    g_ptr_array_add (self->controllers,
                     mm_page_controller_new (types[i], MM_PAGE (self), self->session));

  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_page_dispose (GObject *object)
{
  MmMinesPage *self = MM_MINES_PAGE (object);

  g_clear_pointer (&self->controllers, g_ptr_array_unref);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mm_mines_page_parent_class)->dispose (object);
}

static void
mm_mines_page_class_init (MmMinesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MmPageClass *page_class = MM_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mm_mines_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = mm_mines_page_dispose;
  page_class->start = mm_mines_page_start;
  page_class->save = mm_mines_page_save;
  page_class->open = mm_mines_page_open;
  page_class->create_panel = mm_mines_page_create_panel;
  page_class->create_chooser = mm_mines_page_create_chooser;
  page_class->leave = mm_mines_page_leave;
  page_class->focus_lost = mm_mines_page_focus_lost;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, 0, "win.peek", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, 0, "win.flag-mode", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.show-game", NULL);

  g_type_ensure (MM_TYPE_BOARD_VIEW);
  g_type_ensure (MM_TYPE_MINES_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mines/mm-mines-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMinesPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPage, view);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPage, paused);
}

static void
mm_mines_page_init (MmMinesPage *self)
{
  self->session =
      mm_mines_session_new (mm_settings_get (), mm_history_get_default (), g_get_monotonic_time);
  self->controllers = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_mines_page_replay (MmMinesPage *self, const MmRecord *record)
{
  mm_mines_session_show_replay (self->session, record);
}

void
mm_mines_page_retry (MmMinesPage *self, MmLayout *layout)
{
  mm_mines_session_retry (self->session, layout);
}
