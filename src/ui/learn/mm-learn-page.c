/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-page.h"

#include <glib/gi18n.h>

#include "mm-learn-messages.h"
#include "mm-learn-overview.h"
#include "mm-learn-panel.h"
#include "mm-learn-toolbar.h"
#include "mm-mines-play-input.h"
#include "mm-mines-reading-keys.h"
#include "mm-mines-sounds.h"
#include "mm-mines-speech.h"
#include "mm-review-sheet.h"
#include "mm-settings.h"

struct _MmLearnPage
{
  MmPage parent_instance;

  MmLearnToolbar *toolbar;
  MmBoardView *view;

  MmLearnSession *session;
  const MmLearnState *state;
  MmRecentGames *games;
  GPtrArray *controllers;
  MmJob *job;           /* reviews the game that the player asked about */
  gboolean key_is_down; /* the Enter or Space that went on, so that holding it does nothing more */

  GtkWidget *overview;
  GtkWidget *review_sheet;
  MmReview *listed; /* what that sheet lists */
};

G_DEFINE_FINAL_TYPE (MmLearnPage, mm_learn_page, MM_TYPE_PAGE)

static void
say_unknown (MmLearnPage *self, char *message)
{
  mm_status_bar_say (mm_page_get_bar (MM_PAGE (self)), MM_STATUS_BAR_ERROR, message);
  g_free (message);
}

static void
activate_lesson (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmLearnPage *self = data;
  const char *key = g_variant_get_string (parameter, NULL);

  if (mm_lesson_find (key) != NULL)
    mm_learn_session_start_lesson (self->session, mm_lesson_find (key));
  else
    say_unknown (self, g_strdup_printf (_("There is no lesson “%s”."), key));
}

static void
activate_drill (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmLearnPage *self = data;
  const char *key = g_variant_get_string (parameter, NULL);

  if (g_str_equal (key, "mistakes"))
    mm_learn_session_start_mistakes (self->session, mm_recent_games_get_reviews (self->games));
  else if (g_str_equal (key, "mixed") || mm_pattern_find (key) != MM_PATTERN_NONE)
    mm_learn_session_start_drills (self->session, mm_pattern_find (key));
  else
    say_unknown (self, g_strdup_printf (_("There is no pattern “%s”."), key));
}

static void
activate_review_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmLearnPage *self = data;
  GPtrArray *reviews = mm_recent_games_get_reviews (self->games);
  guint index = g_variant_get_uint32 (parameter);

  if (index < reviews->len)
    mm_learn_session_show_review (self->session, g_ptr_array_index (reviews, index));
}

static void
activate_finding (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_learn_session_show_finding (MM_LEARN_PAGE (data)->session, g_variant_get_uint32 (parameter));
}

static void
activate_practice (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_learn_session_practice (MM_LEARN_PAGE (data)->session);
}

static void
activate_next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_learn_session_go_on (MM_LEARN_PAGE (data)->session);
}

static void
activate_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_learn_session_go_back (MM_LEARN_PAGE (data)->session);
}

/* New deals another drill during drills. Otherwise it starts the first lesson that is not done, or
 * mixed drills once all are. */
static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmLearnPage *self = data;
  const MmLesson *next =
      mm_learn_progress_get_next_lesson (mm_learn_session_get_progress (self->session));

  if (self->state->mode == MM_LEARN_MODE_DRILL || self->state->mode == MM_LEARN_MODE_MISTAKES)
    mm_learn_session_go_on (self->session);
  else if (next != NULL)
    mm_learn_session_start_lesson (self->session, next);
  else
    mm_learn_session_start_drills (self->session, MM_PATTERN_NONE);
}

static void
activate_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmLearnPage *self = data;

  mm_learn_session_start_lesson (self->session, self->state->lesson);
}

static void
activate_coach (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_action_group_activate_action (mm_page_get_actions (mm_page_switch_to (page, "mines")), "coach",
                                  NULL);
}

static const GActionEntry actions[] = {
  { "lesson", activate_lesson, "s" },
  { "drill", activate_drill, "s" },
  { "review-game", activate_review_game, "u" },
  { "finding", activate_finding, "u" },
  { "practice", activate_practice },
  { "next", activate_next },
  { "back", activate_back },
  { "new", activate_new },
  { "restart", activate_restart },
  { "coach", activate_coach },
};

static void
update_actions (MmLearnPage *self)
{
  MmPage *page = MM_PAGE (self);

  mm_page_enable_action (page, "practice", mm_learn_session_can_practice (self->session));
  mm_page_enable_action (page, "next", mm_learn_session_can_go_on (self->session));
  mm_page_enable_action (page, "back", self->state->mode != MM_LEARN_MODE_OVERVIEW);
  mm_page_enable_action (page, "restart", self->state->mode == MM_LEARN_MODE_LESSON);
}

/* The sheets are kept, so that the player comes back to the same place in them. */
static GtkWidget *
get_sheet (MmLearnPage *self)
{
  MmReview *review = self->state->review;

  if (self->state->mode == MM_LEARN_MODE_OVERVIEW)
    return self->overview;
  if (self->state->mode != MM_LEARN_MODE_REVIEW)
    return NULL;

  if (self->listed != review)
    {
      g_clear_pointer (&self->listed, mm_review_unref);
      g_clear_object (&self->review_sheet);
      self->listed = mm_review_ref (review);
      self->review_sheet = g_object_ref_sink (mm_review_sheet_new (review));
    }

  return self->review_sheet;
}

static void
on_started (MmLearnPage *self)
{
  mm_job_cancel (self->job);
  update_actions (self);
  mm_page_set_sheet (MM_PAGE (self), get_sheet (self));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_solved (MmLearnPage *self)
{
  update_actions (self);
  mm_page_changed (MM_PAGE (self));
}

/* Where there is no move to make, Enter and Space go on. They must not reach the board's own keys,
 * for which Enter starts a new game after a win. */
static gboolean
on_key_pressed (MmLearnPage *self, guint keyval)
{
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;
  if (self->key_is_down)
    return GDK_EVENT_STOP;

  self->key_is_down = TRUE;
  if (self->state->exercise != NULL && !self->state->solved &&
      !mm_board_is_finished (mm_game_get_board (self->state->exercise->game)))
    return GDK_EVENT_PROPAGATE;

  mm_learn_session_go_on (self->session);
  return GDK_EVENT_STOP;
}

static void
release_key (MmLearnPage *self)
{
  self->key_is_down = FALSE;
}

static void
set_away (MmLearnPage *self, gboolean away)
{
  mm_learn_session_set_away (self->session, away);
  mm_learn_toolbar_update_clock (self->toolbar);
}

static void
on_focus_entered (MmLearnPage *self)
{
  set_away (self, FALSE);
}

static void
add_key_controllers (MmLearnPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (release_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (release_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (on_focus_entered), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->view), keys);
  gtk_widget_add_controller (GTK_WIDGET (self->view), focus);
}

/* A hidden page catches up when it next shows. */
static void
on_history_changed (MmLearnPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mm_recent_games_refresh (self->games);
}

static gpointer
review_in_thread (gpointer record, MmProgress *progress, GError **error)
{
  return mm_review_new (record, progress, error);
}

static void
on_reviewed (gpointer owner, gpointer record, gpointer result, const GError *error)
{
  g_autoptr (MmReview) review = result;

  if (review != NULL)
    mm_learn_session_show_review (MM_LEARN_PAGE (owner)->session, review);
}

static const MmJobKind review_job = { review_in_thread, on_reviewed,
                                      (GDestroyNotify) mm_record_free,
                                      (GDestroyNotify) mm_review_unref };

static gboolean
mm_learn_page_start (MmPage *page, const MmSave *save, GError **error)
{
  MmLearnPage *self = MM_LEARN_PAGE (page);

  if (save != NULL)
    mm_learn_progress_restore (mm_learn_session_get_progress (self->session), save);

  g_settings_set_boolean (mm_settings_get (), "offer-first-lesson", FALSE);
  mm_learn_session_show_overview (self->session);
  return TRUE;
}

static MmSave *
mm_learn_page_save (MmPage *page)
{
  return mm_learn_progress_save (mm_learn_session_get_progress (MM_LEARN_PAGE (page)->session));
}

static GtkWidget *
mm_learn_page_create_panel (MmPage *page)
{
  return mm_page_panel_scroller_new (mm_learn_panel_new (MM_LEARN_PAGE (page)->session));
}

static void
mm_learn_page_focus_lost (MmPage *page)
{
  set_away (MM_LEARN_PAGE (page), TRUE);
}

static void
mm_learn_page_leave (MmPage *page)
{
  mm_job_cancel (MM_LEARN_PAGE (page)->job);
  mm_learn_page_focus_lost (page);
}

static void
mm_learn_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_learn_page_parent_class)->map (widget);
  mm_recent_games_refresh (MM_LEARN_PAGE (widget)->games);
}

static void
mm_learn_page_constructed (GObject *object)
{
  MmLearnPage *self = MM_LEARN_PAGE (object);
  MmMinesSession *mines = mm_learn_session_get_mines (self->session);
  g_autoptr (GAction) without_flags =
      g_settings_create_action (mm_settings_get (), "drills-without-flags");
  const GType types[] = { MM_TYPE_MINES_SPEECH, MM_TYPE_MINES_READING_KEYS, MM_TYPE_MINES_SOUNDS };

  G_OBJECT_CLASS (mm_learn_page_parent_class)->constructed (object);

  mm_board_view_set_session (self->view, mines);
  mm_mines_play_input_attach (self->view, mines, G_ACTION_MAP (self));
  add_key_controllers (self);
  mm_learn_toolbar_set_session (self->toolbar, self->session);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), without_flags);
  self->overview = g_object_ref_sink (mm_learn_overview_new (self->session, self->games));

  g_signal_connect_object (self->session, "started", G_CALLBACK (on_started), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_history_get_default (), "changed", G_CALLBACK (on_history_changed),
                           self, G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    g_ptr_array_add (self->controllers, mm_page_controller_new (types[i], MM_PAGE (self), mines));
  g_ptr_array_add (self->controllers, mm_learn_messages_new (MM_PAGE (self), self->session));
}

static void
mm_learn_page_dispose (GObject *object)
{
  MmLearnPage *self = MM_LEARN_PAGE (object);

  if (self->job != NULL)
    mm_job_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_pointer (&self->controllers, g_ptr_array_unref);

  /* The children go first, since the sheets and the panel rely on the session. */
  G_OBJECT_CLASS (mm_learn_page_parent_class)->dispose (object);

  g_clear_object (&self->overview);
  g_clear_object (&self->review_sheet);
  g_clear_pointer (&self->listed, mm_review_unref);
  g_clear_object (&self->games);
  g_clear_object (&self->session);
}

static void
mm_learn_page_class_init (MmLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MmPageClass *page_class = MM_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mm_learn_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = mm_learn_page_dispose;
  widget_class->map = mm_learn_page_map;
  page_class->start = mm_learn_page_start;
  page_class->save = mm_learn_page_save;
  page_class->create_panel = mm_learn_page_create_panel;
  page_class->leave = mm_learn_page_leave;
  page_class->focus_lost = mm_learn_page_focus_lost;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  g_type_ensure (MM_TYPE_BOARD_VIEW);
  g_type_ensure (MM_TYPE_LEARN_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/learn/mm-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmLearnPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, MmLearnPage, view);
}

static void
mm_learn_page_init (MmLearnPage *self)
{
  self->session = mm_learn_session_new (mm_settings_get (), g_get_monotonic_time);
  self->state = mm_learn_session_get_state (self->session);
  self->games = mm_recent_games_new (mm_history_get_default ());
  self->controllers = g_ptr_array_new_with_free_func (g_object_unref);
  self->job = mm_job_new (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_learn_page_review (MmLearnPage *self, const MmRecord *record)
{
  mm_job_start (self->job, &review_job, mm_record_copy (record));
  mm_status_bar_watch_job (mm_page_get_bar (MM_PAGE (self)), self->job, _("Thinking…"));
}
