/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-solution-player.h"

#include <glib/gi18n.h>

#include "mm-maze-answer.h"
#include "mm-maze-query.h"
#include "mm-maze-view.h"
#include "mm-parsed-maze.h"
#include "mm-settings.h"

/* The parts of a demonstration, each of which has its own message. */
typedef enum
{
  PHASE_NONE,
  PHASE_SEARCH,
  PHASE_PATH,
  PHASE_END,
} Phase;

struct _MmSolutionPlayer
{
  MmPageController base;

  gboolean solving;  /* the job was started by Solve, not by Copy Path */
  gboolean autoplay; /* its result is to play at once */
  Phase phase;
  gboolean shows_solution;
  char *answer_note; /* says how the checked path was read; may be NULL */
};

G_DEFINE_FINAL_TYPE (MmSolutionPlayer, mm_solution_player, MM_TYPE_PAGE_CONTROLLER)

static MmMazeWalk *
get_walk (MmSolutionPlayer *self)
{
  return mm_maze_session_get_walk (self->base.session);
}

static const MmMazeDemo *
get_demo (MmSolutionPlayer *self)
{
  return mm_maze_session_get_demo (self->base.session);
}

static void
say (MmSolutionPlayer *self, MmStatusBarKind kind, const char *text)
{
  mm_status_bar_say (self->base.bar, kind, text);
  mm_status_bar_set_owner (self->base.bar, self);
}

/* Returns whether @solution has a path, and otherwise says why it has none. */
static gboolean
check_found (MmSolutionPlayer *self, const MmMazeSolution *solution)
{
  if (solution->path == NULL)
    say (self, MM_STATUS_BAR_FAILURE, mm_maze_outcome_describe (solution->outcome));

  return solution->path != NULL;
}

static void
say_verdict (MmSolutionPlayer *self, const MmMazeCheck *check)
{
  gboolean right = check->fault == MM_PATH_FAULT_NONE;
  guint moves = mm_maze_path_get_moves (check->walked);
  g_autofree char *detours = right ? mm_maze_check_describe_detours (check) : NULL;
  g_autofree char *verdict = NULL;
  g_autofree char *text = NULL;

  if (!right)
    verdict = mm_maze_check_describe (check);
  else if (detours != NULL)
    verdict = g_strdup_printf (ngettext ("The path reaches the exit in %'u move.",
                                         "The path reaches the exit in %'u moves.", moves),
                               moves);
  else
    verdict =
        g_strdup_printf (ngettext ("The path is right: it reaches the exit in %'u move.",
                                   "The path is right: it reaches the exit in %'u moves.", moves),
                         moves);

  text = g_strjoin (" ", verdict, detours, NULL);
  say (self, right ? MM_STATUS_BAR_SUCCESS : MM_STATUS_BAR_FAILURE, text);
  mm_status_bar_set_detail (self->base.bar, self->answer_note, self->answer_note);
}

static void
say_length (MmSolutionPlayer *self, const MmMazePath *path)
{
  guint moves = mm_maze_walk_measure (get_walk (self), path);
  g_autofree char *text = g_strdup_printf (
      ngettext ("This way out takes %'u move.", "This way out takes %'u moves.", moves), moves);

  say (self, MM_STATUS_BAR_INFO, text);
}

/* A solution that ends at the exit is reported by MmMazeResults, not here. */
static void
say_phase (MmSolutionPlayer *self, const MmMazeDemo *demo)
{
  if (demo->check != NULL && self->phase == PHASE_END)
    say_verdict (self, demo->check);
  else if (demo->check != NULL)
    say (self, MM_STATUS_BAR_INFO, _("Following the path…"));
  else if (demo->search == NULL && self->phase != PHASE_END)
    say_length (self, demo->path);
  else if (self->phase == PHASE_SEARCH)
    say (self, MM_STATUS_BAR_INFO, _(mm_maze_search_get_method (demo->search)->name));
  else if (self->phase == PHASE_PATH)
    say (self, MM_STATUS_BAR_INFO, _("The search is over, and the ball follows its path."));
  else if (demo->search != NULL)
    check_found (self, mm_maze_search_get_solution (demo->search));
}

static void
say_step (MmSolutionPlayer *self, guint step, guint steps)
{
  /* Translators: how far a search has come. */
  g_autofree char *text = g_strdup_printf (_("Step %'u of %'u"), step, steps);

  if (mm_status_bar_get_owner (self->base.bar) == self)
    mm_status_bar_set_detail (self->base.bar, text, NULL);
}

static void
show_demo (MmSolutionPlayer *self, const MmMazeDemo *demo)
{
  gint64 position = mm_playback_get_position (demo->playback);
  gint64 length = mm_playback_get_length (demo->playback);
  gboolean shows_solution = demo->check == NULL && position >= demo->search_steps;
  gboolean at_fault =
      position == length && demo->check != NULL && demo->check->fault != MM_PATH_FAULT_NONE;
  Phase previous = self->phase;

  if (position == length)
    self->phase = PHASE_END;
  else if (demo->search == NULL || position > demo->search_steps)
    self->phase = PHASE_PATH;
  else
    self->phase = PHASE_SEARCH;

  mm_maze_view_set_search (self->base.view, demo->search, demo->changed);
  mm_maze_view_set_fault (self->base.view, at_fault ? &demo->check->cell : NULL);
  if (shows_solution != self->shows_solution)
    mm_maze_view_set_solution (self->base.view, shows_solution ? demo->path : NULL);
  self->shows_solution = shows_solution;

  if (self->phase != previous)
    say_phase (self, demo);
  if (self->phase == PHASE_SEARCH && demo->search != NULL)
    say_step (self, (guint) position, demo->search_steps);
  if (previous == PHASE_NONE && length > 0)
    mm_status_bar_set_playback (self->base.bar, demo->playback);
}

static void
show_build (MmSolutionPlayer *self, const MmMazeDemo *demo)
{
  const MmMazeBuild *build = demo->build;
  Phase previous = self->phase;
  g_autofree char *title = NULL;

  self->phase = build->step == build->doors->len ? PHASE_END : PHASE_SEARCH;
  mm_maze_view_set_build (self->base.view, build, demo->changed);
  if (self->phase == previous)
    return;

  /* Translators: %s is the name of an algorithm that makes mazes. */
  title = g_strdup_printf (self->phase == PHASE_END ? _("%s has built the maze.")
                                                    : _("%s is building the maze."),
                           _(demo->generator->name));
  say (self, MM_STATUS_BAR_INFO, title);
  mm_status_bar_set_detail (self->base.bar, _(demo->generator->description), NULL);
  if (previous == PHASE_NONE && build->doors->len > 0)
    mm_status_bar_set_playback (self->base.bar, demo->playback);
}

static void
on_stepped (MmSolutionPlayer *self)
{
  if (get_demo (self) != NULL)
    {
      (get_demo (self)->build != NULL ? show_build : show_demo) (self, get_demo (self));
      return;
    }

  self->phase = PHASE_NONE;
  self->shows_solution = FALSE;
  mm_status_bar_set_playback (self->base.bar, NULL);
  mm_status_bar_withdraw (self->base.bar, self);
  mm_maze_view_set_search (self->base.view, NULL, (MmArea){ 0 });
  mm_maze_view_set_build (self->base.view, NULL, (MmArea){ 0 });
  mm_maze_view_set_solution (self->base.view, NULL);
  mm_maze_view_set_fault (self->base.view, NULL);
}

static gpointer
record_search (gpointer input, MmProgress *progress, GError **error)
{
  const MmMazeQuery *query = input;

  return mm_maze_search_new (query->grid, query->method, query->from, query->order, progress,
                             error);
}

static void
on_search_recorded (gpointer owner, gpointer query, gpointer search, const GError *error)
{
  MmSolutionPlayer *self = owner;
  gboolean by_rooms = mm_maze_walk_get_by_rooms (get_walk (self));

  mm_maze_session_show_demo (self->base.session, mm_maze_demo_new_for_search (search, by_rooms),
                             self->autoplay);
}

static void
copy_path (MmSolutionPlayer *self, const MmMazePath *path)
{
  g_autofree char *text = mm_maze_path_to_string (path, 0);

  mm_maze_walk_mark_assisted (get_walk (self));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->base.view), text);
  say (self, MM_STATUS_BAR_INFO,
       mm_maze_session_get_grid (self->base.session)->tiling != NULL
           ? _("The path was copied as a list of room numbers.")
           : _("The path was copied as a list of tuples."));
}

static void
on_solved (gpointer owner, gpointer query, gpointer result, const GError *error)
{
  MmSolutionPlayer *self = owner;
  g_autoptr (MmMazeSolution) solution = result;
  gboolean by_rooms = mm_maze_walk_get_by_rooms (get_walk (self));

  if (!check_found (self, solution))
    return;

  if (self->solving)
    mm_maze_session_show_demo (self->base.session,
                               mm_maze_demo_new_for_solution (solution->path, by_rooms),
                               self->autoplay);
  else
    copy_path (self, solution->path);
}

/* Looks for a way out: from the ball if @solving, and otherwise from the start, to copy it. */
static void
start_job (MmSolutionPlayer *self, gboolean solving)
{
  static const MmJobKind solve = { .work = mm_maze_query_solve,
                                   .done = on_solved,
                                   .free_input = mm_maze_query_free,
                                   .free_result = (GDestroyNotify) mm_maze_solution_free };
  static const MmJobKind search = { .work = record_search,
                                    .done = on_search_recorded,
                                    .free_input = mm_maze_query_free,
                                    .free_result = (GDestroyNotify) mm_maze_search_free };
  MmMazeSession *session = self->base.session;
  MmMazeQuery *query = mm_maze_query_new (mm_maze_session_get_grid (session));
  gboolean show_search = solving && g_settings_get_boolean (mm_settings_get (), "maze-show-search");

  query->method = mm_maze_session_get_method (session);
  query->order = mm_maze_session_get_order (session);
  if (solving)
    query->from = mm_maze_get_ball (mm_maze_session_get_maze (session));

  self->solving = solving;
  mm_job_start (self->base.job, show_search ? &search : &solve, query);
  mm_status_bar_watch_job (self->base.bar, self->base.job, _("Looking for the way out…"));
}

static void
solve (MmSolutionPlayer *self, gboolean autoplay)
{
  mm_maze_session_interrupt (self->base.session);
  if (mm_maze_walk_is_finished (get_walk (self)))
    mm_maze_session_restart (self->base.session);

  self->autoplay = autoplay;
  start_job (self, TRUE);
}

/* A solution that is playing starts again with the new options, from the same cell. */
static void
on_options_changed (MmSolutionPlayer *self)
{
  const MmMazeDemo *demo = get_demo (self);

  if (demo != NULL && demo->check == NULL && demo->build == NULL)
    {
      gboolean playing = mm_playback_get_playing (demo->playback);

      mm_playback_set_position (demo->playback, 0);
      solve (self, playing);
    }
  else if (self->solving && mm_job_is_running (self->base.job))
    solve (self, self->autoplay);
}

static void
activate_solve (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  solve (self, TRUE);
}

static void
activate_step_through (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmSolutionPlayer *self = data;

  mm_maze_session_restart (self->base.session);
  g_settings_set_boolean (mm_settings_get (), "maze-show-search", TRUE);
  solve (self, FALSE);
}

static void
activate_copy_path (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MmMazeDemo *demo = get_demo (self);

  if (demo == NULL || demo->check != NULL || demo->build != NULL)
    start_job (self, FALSE);
  else
    copy_path (self, demo->search != NULL ? mm_maze_search_get_path (demo->search) : demo->path);
}

/* Text fields and open lists have their own use for the keys that step. */
static gboolean
focus_needs_keys (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  return focus != NULL && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) ||
                           gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL);
}

/* Page Up and Page Down, which a presenter's remote sends, step any demonstration. Left and Right
 * step a paused search, and otherwise move the ball. */
static gboolean
on_key_pressed (MmSolutionPlayer *self, guint keyval, guint keycode, GdkModifierType state)
{
  const MmMazeDemo *demo = get_demo (self);
  gboolean arrows;

  if (demo == NULL || state & gtk_accelerator_get_default_mod_mask () ||
      focus_needs_keys (GTK_WIDGET (self->base.page)))
    return GDK_EVENT_PROPAGATE;

  arrows =
      (demo->search != NULL || demo->build != NULL) && !mm_playback_get_playing (demo->playback);
  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_KP_Page_Up ||
      (arrows && (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left)))
    mm_playback_step (demo->playback, -1);
  else if (keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_KP_Page_Down ||
           (arrows && (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)))
    mm_playback_step (demo->playback, 1);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
mm_solution_player_changed (MmPageController *self)
{
  gboolean has_ball = mm_maze_session_has_ball (self->session);

  mm_page_enable_action (self->page, "solve", has_ball);
  mm_page_enable_action (self->page, "step-through", has_ball);
  mm_page_enable_action (self->page, "copy-path", has_ball);
}

static void
mm_solution_player_attached (MmPageController *self)
{
  static const char *const options[] = { "changed::maze-method", "changed::maze-order",
                                         "changed::maze-show-search" };
  GtkEventController *keyboard = gtk_event_controller_key_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    g_signal_connect_object (mm_settings_get (), options[i], G_CALLBACK (on_options_changed), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "interrupted", G_CALLBACK (mm_job_cancel), self->job,
                           G_CONNECT_SWAPPED);

  /* In a later phase, a scrolled window around the focus would take the Page keys first. */
  gtk_event_controller_set_propagation_phase (keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->page), keyboard);
  mm_solution_player_changed (self);
}

static void
mm_solution_player_finalize (GObject *object)
{
  g_free (MM_SOLUTION_PLAYER (object)->answer_note);

  G_OBJECT_CLASS (mm_solution_player_parent_class)->finalize (object);
}

static void
mm_solution_player_class_init (MmSolutionPlayerClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "solve", .activate = activate_solve },
    { .name = "step-through", .activate = activate_step_through },
    { .name = "copy-path", .activate = activate_copy_path },
  };
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_solution_player_finalize;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_solution_player_attached;
  controller_class->changed = mm_solution_player_changed;
}

static void
mm_solution_player_init (MmSolutionPlayer *self)
{
}

void
mm_solution_player_check (MmSolutionPlayer *self, const char *text)
{
  MmMazeSession *session = self->base.session;
  const char *missing = mm_maze_describe_missing_ends (mm_maze_session_get_grid (session));
  g_autoptr (GError) error = NULL;
  g_autoptr (MmMazeAnswer) answer =
      mm_maze_answer_read (text, mm_maze_session_get_grid (session), &error);

  if (answer != NULL && missing == NULL)
    {
      g_free (self->answer_note);
      self->answer_note = g_strdup (answer->note);
      mm_maze_session_check_path (session, answer->cells);
      return;
    }

  /* The path of an earlier check must not stay in view beside this error. */
  if (get_demo (self) != NULL && get_demo (self)->check != NULL)
    mm_maze_session_restart (session);
  mm_maze_session_interrupt (session);
  say (self, MM_STATUS_BAR_ERROR, answer == NULL ? error->message : missing);
}
