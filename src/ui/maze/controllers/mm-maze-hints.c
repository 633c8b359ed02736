/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A playback's positions are the steps of the search, if that is shown, then the ball's moves. */

#include "mm-maze-hints.h"

#include <glib/gi18n.h>

#include "mm-maze-accessible-text.h"
#include "mm-maze-check.h"
#include "mm-maze-order-button.h"
#include "mm-settings.h"

#define BLOCKS_A_SECOND 9.0
#define LONGEST_PLAYBACK 30.0 /* seconds, at normal speed */

struct _MmMazeHints
{
  GObject parent_instance;

  MmMazeSession *session;
  MmMazeView *view;
  MmStatusBar *bar;
  MmJob *job;
  gboolean solving;  /* whether the job was last started for Solve */
  gboolean autoplay; /* and whether that is to play at once */

  MmPlayback *playback;
  MmMazePath *path; /* for the ball to follow; may be NULL */
  MmMazeSearch *search;
  MmMazeCheck *check;
  char *answer_note;          /* on how the checked path was read; may be NULL */
  const MmMazeMethod *method; /* that found the path; NULL if it is being checked */
  gboolean at_end;
  gboolean past_search; /* the ball has set off after it */
};

G_DEFINE_FINAL_TYPE (MmMazeHints, mm_maze_hints, G_TYPE_OBJECT)

static guint stepped_signal;

typedef struct
{
  MmMazeGrid *grid;
  const MmMazeMethod *method;
  MmMazeCell from;
  MmOrder order;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  mm_maze_grid_unref (request->grid);
  g_free (request);
}

static gpointer
find_solution (gpointer input, MmProgress *progress, GError **error)
{
  Request *request = input;

  return mm_maze_solve (request->grid, request->method, request->from, request->order, progress,
                        error);
}

static gpointer
run_search (gpointer input, MmProgress *progress, GError **error)
{
  Request *request = input;

  return mm_maze_search_new (request->grid, request->method, request->from, request->order,
                             progress, error);
}

static void
start_job (MmMazeHints *self, const MmJobKind *kind, Request request)
{
  request.grid = mm_maze_grid_ref (mm_maze_session_get_grid (self->session));
  request.order = mm_maze_order_from_settings ();
  self->solving = FALSE;
  mm_job_start (self->job, kind, g_memdup2 (&request, sizeof request));
  mm_status_bar_watch_job (self->bar, self->job, _("Looking for the way out…"));
}

static MmMazeWalk *
get_walk (MmMazeHints *self)
{
  return mm_maze_session_get_walk (self->session);
}

static MmMazeCell
get_ball (MmMazeHints *self)
{
  return mm_maze_get_ball (mm_maze_walk_get_maze (get_walk (self)));
}

/* Says so if @solution, which is NULL for a cancelled job, has no path. */
static gboolean
check_found (MmMazeHints *self, const MmMazeSolution *solution)
{
  if (solution != NULL && solution->path == NULL)
    mm_status_bar_say (self->bar, MM_STATUS_BAR_FAILURE,
                       mm_maze_outcome_describe (solution->outcome));

  return solution != NULL && solution->path != NULL;
}

static void
say_verdict (MmMazeHints *self)
{
  gboolean right = self->check->fault == MM_PATH_FAULT_NONE;
  guint moves = mm_maze_path_get_moves (self->path);
  g_autofree char *detours = right ? mm_maze_check_describe_detours (self->check) : NULL;
  g_autofree char *verdict = NULL;
  g_autofree char *text = NULL;

  if (!right)
    verdict = mm_maze_check_describe (self->check);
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
  mm_status_bar_say (self->bar, right ? MM_STATUS_BAR_SUCCESS : MM_STATUS_BAR_FAILURE, text);
  if (self->answer_note != NULL)
    mm_status_bar_set_detail (self->bar, self->answer_note, self->answer_note);
}

static void
say_progress (MmMazeHints *self)
{
  g_autofree char *text = NULL;
  guint moves;

  if (self->check != NULL)
    {
      mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO, _("Following the path…"));
      return;
    }

  if (self->search != NULL)
    {
      mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO,
                         self->past_search
                         ? _("The search is over, and the ball follows its path.")
                         : _(self->method->name));
      return;
    }

  moves = mm_maze_walk_measure (get_walk (self), self->path);
  text = g_strdup_printf (
      ngettext ("This way out takes %'u move.", "This way out takes %'u moves.", moves), moves);
  mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO, text);
}

/* A ball that reaches the exit is the referee's to report. */
static void
say_ending (MmMazeHints *self)
{
  if (self->check != NULL)
    say_verdict (self);
  else if (self->search != NULL)
    check_found (self, mm_maze_search_get_solution (self->search));
}

/* The clock stands still with the playback. */
static void
update_clock (MmMazeHints *self)
{
  gboolean paused = self->playback != NULL && !mm_playback_get_playing (self->playback);

  mm_maze_walk_set_paused (get_walk (self), paused, g_get_monotonic_time ());
}

static void
show_position (MmMazeHints *self)
{
  guint position = (guint) mm_playback_get_position (self->playback);
  guint steps = self->search != NULL ? mm_maze_search_get_length (self->search) : 0;
  gboolean was_at_end = self->at_end;
  gboolean was_past_search = self->past_search;

  self->past_search = self->search != NULL && position > steps;
  self->at_end = position == mm_playback_get_length (self->playback);

  if (self->path != NULL)
    mm_maze_walk_follow (get_walk (self), self->path, MAX (position, steps) - steps,
                         g_get_monotonic_time ());

  if (self->search != NULL)
    {
      mm_maze_view_set_search (self->view, self->search,
                               mm_maze_search_seek (self->search, position));
      mm_maze_view_set_solution (self->view, position >= steps ? self->path : NULL);
    }

  if (self->check != NULL && self->check->fault != MM_PATH_FAULT_NONE)
    mm_maze_view_set_fault (self->view, self->at_end ? &self->check->cell : NULL);

  if (self->at_end)
    say_ending (self);
  else if (was_at_end || was_past_search != self->past_search)
    say_progress (self);

  update_clock (self);
  g_signal_emit (self, stepped_signal, 0);
}

/* With thin walls, stepping goes from room to room as a key does. */
static void
stop_in_rooms (MmMazeHints *self)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 moves = mm_maze_path_get_moves (self->path);
  MmMazeCell start = mm_maze_path_get_cell (self->path, 0);
  gint64 stop = 0;

  for (gint64 stride = 1 + (start.row & start.column & 1); stop < moves; stop += stride, stride = 2)
    g_array_append_val (stops, stop);
  g_array_append_val (stops, moves);
  mm_playback_set_stops (self->playback, stops);
}

static void
play (MmMazeHints *self, MmMazePath *path, gboolean autoplay)
{
  gboolean by_rooms = mm_maze_walk_get_by_rooms (get_walk (self));
  gint64 length = path != NULL ? mm_maze_path_get_moves (path) : 0;

  if (self->search != NULL)
    length += mm_maze_search_get_length (self->search);

  self->path = path != NULL ? mm_maze_path_ref (path) : NULL;
  self->at_end = TRUE;
  self->playback = mm_playback_new (
      length, MAX (BLOCKS_A_SECOND * (by_rooms ? 2 : 1), (double) length / LONGEST_PLAYBACK));
  if (by_rooms && self->search == NULL && self->check == NULL)
    stop_in_rooms (self);
  g_signal_connect_object (self->playback, "notify::position", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playing", G_CALLBACK (update_clock), self,
                           G_CONNECT_SWAPPED);

  mm_maze_walk_mark_assisted (get_walk (self));
  show_position (self);

  if (length > 0)
    {
      mm_status_bar_set_playback (self->bar, self->playback);
      mm_playback_set_playing (self->playback, autoplay);
    }
}

static void
solution_found (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeHints *self = owner;
  const Request *request = input;
  g_autoptr (MmMazeSolution) solution = result;

  if (!check_found (self, solution))
    return;

  self->method = request->method;
  mm_maze_view_set_solution (self->view, solution->path);
  play (self, solution->path, self->autoplay);
}

static void
search_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeHints *self = owner;
  const Request *request = input;

  if (result == NULL)
    return;

  self->search = result;
  self->method = request->method;
  play (self, mm_maze_search_get_solution (self->search)->path, self->autoplay);
}

static void
hint_found (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeHints *self = owner;
  g_autoptr (MmMazeSolution) solution = result;
  g_autoptr (MmMazePath) hint = NULL;
  g_autofree char *presses = NULL;
  g_autofree char *text = NULL;

  if (!check_found (self, solution))
    return;

  hint = mm_maze_walk_take_hint (get_walk (self), solution->path);
  presses = mm_maze_describe_presses (hint, mm_maze_walk_get_by_rooms (get_walk (self)));
  /* Translators: a hint; %s is a list of directions, such as "right, up, up". */
  text = g_strdup_printf (_("Next steps: %s."), presses);
  mm_maze_view_set_hint (self->view, hint);
  mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO, text);
}

static void
copy_path (MmMazeHints *self, const MmMazePath *path)
{
  g_autofree char *text = mm_maze_path_to_string (path, 0);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->view)), text);
  mm_status_bar_say (self->bar, MM_STATUS_BAR_INFO, _("The path was copied as a list of tuples."));
}

static void
path_to_copy_found (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeHints *self = owner;
  g_autoptr (MmMazeSolution) solution = result;

  if (!check_found (self, solution))
    return;

  mm_maze_walk_mark_assisted (get_walk (self));
  copy_path (self, solution->path);
}

static const MmJobKind solve_job = { find_solution, solution_found, request_free,
                                     (GDestroyNotify) mm_maze_solution_free };
static const MmJobKind search_job = { run_search, search_done, request_free,
                                      (GDestroyNotify) mm_maze_search_free };
static const MmJobKind hint_job = { find_solution, hint_found, request_free,
                                    (GDestroyNotify) mm_maze_solution_free };
static const MmJobKind copy_job = { find_solution, path_to_copy_found, request_free,
                                    (GDestroyNotify) mm_maze_solution_free };

static void
start_solving (MmMazeHints *self, gboolean autoplay)
{
  gboolean show_search = g_settings_get_boolean (mm_settings_get (), "maze-show-search");

  start_job (self, show_search ? &search_job : &solve_job,
             (Request){ .method = mm_maze_method_from_settings (), .from = get_ball (self) });
  self->solving = TRUE;
  self->autoplay = autoplay;
}

/* What is playing starts over in the new way, from the same place. */
static void
on_options_changed (MmMazeHints *self)
{
  gboolean playing;

  if (self->solving && mm_job_is_running (self->job))
    start_solving (self, self->autoplay);
  if (self->method == NULL)
    return;

  playing = mm_playback_get_playing (self->playback);
  mm_playback_set_position (self->playback, 0);
  mm_maze_hints_stop (self);
  start_solving (self, playing);
}

static void
forget (MmMazeHints *self)
{
  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);

  self->method = NULL;
  g_clear_object (&self->playback);
  g_clear_pointer (&self->path, mm_maze_path_unref);
  g_clear_pointer (&self->search, mm_maze_search_free);
  g_clear_pointer (&self->check, mm_maze_check_free);
  g_clear_pointer (&self->answer_note, g_free);
}

static void
mm_maze_hints_finalize (GObject *object)
{
  MmMazeHints *self = MM_MAZE_HINTS (object);

  g_object_unref (self->job);
  forget (self);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mm_maze_hints_parent_class)->finalize (object);
}

static void
mm_maze_hints_class_init (MmMazeHintsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_hints_finalize;

  stepped_signal = g_signal_new ("stepped", MM_TYPE_MAZE_HINTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_maze_hints_init (MmMazeHints *self)
{
  static const char *const options[] = { "changed::maze-method", "changed::maze-order",
                                         "changed::maze-show-search" };

  self->job = mm_job_new (self);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    g_signal_connect_object (mm_settings_get (), options[i], G_CALLBACK (on_options_changed), self,
                             G_CONNECT_SWAPPED);
}

MmMazeHints *
mm_maze_hints_new (MmMazeSession *session, MmMazeView *view, MmStatusBar *bar)
{
  MmMazeHints *self = g_object_new (MM_TYPE_MAZE_HINTS, NULL);

  self->session = g_object_ref (session);
  self->view = view;
  self->bar = bar;
  g_signal_connect_object (session, "replaced", G_CALLBACK (mm_maze_hints_stop), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
mm_maze_hints_hint (MmMazeHints *self)
{
  mm_maze_hints_stop (self);
  update_clock (self);
  start_job (self, &hint_job,
             (Request){ .method = &mm_maze_method_shortest, .from = get_ball (self) });
}

void
mm_maze_hints_solve (MmMazeHints *self, gboolean autoplay)
{
  mm_maze_hints_stop (self);
  if (mm_maze_walk_is_finished (get_walk (self)))
    mm_maze_session_restart (self->session);
  start_solving (self, autoplay);
}

void
mm_maze_hints_check (MmMazeHints *self, const MmMazeAnswer *answer)
{
  /* Tuples address blocks, so that is what to show and count. */
  g_object_set (self->session, "thin-walls", FALSE, NULL);
  mm_maze_session_restart (self->session);
  self->check = mm_maze_check_new (mm_maze_session_get_grid (self->session), answer->cells);
  self->answer_note = g_strdup (answer->note);
  play (self, self->check->walked, TRUE);
}

gboolean
mm_maze_hints_is_checking (MmMazeHints *self)
{
  return self->check != NULL;
}

void
mm_maze_hints_copy_path (MmMazeHints *self)
{
  Request request = { .method = mm_maze_method_from_settings () };

  if (self->search != NULL)
    copy_path (self, mm_maze_search_get_path (self->search));
  else if (self->method != NULL)
    copy_path (self, self->path);
  else if (mm_maze_get_start (mm_maze_session_get_maze (self->session), &request.from))
    start_job (self, &copy_job, request);
}

void
mm_maze_hints_stop (MmMazeHints *self)
{
  mm_job_cancel (self->job);
  if (self->playback == NULL)
    return;

  mm_status_bar_set_playback (self->bar, NULL);
  if (!mm_maze_walk_is_finished (get_walk (self)))
    mm_status_bar_clear (self->bar);
  mm_maze_view_set_search (self->view, NULL, (MmArea){ 0 });
  mm_maze_view_set_solution (self->view, NULL);
  mm_maze_view_set_fault (self->view, NULL);

  forget (self);
  update_clock (self);
  g_signal_emit (self, stepped_signal, 0);
}

MmPlayback *
mm_maze_hints_get_playback (MmMazeHints *self)
{
  return self->playback;
}

MmMazeSearch *
mm_maze_hints_get_search (MmMazeHints *self)
{
  return self->search;
}

const MmMazeMethod *
mm_maze_method_from_settings (void)
{
  g_autofree char *id = g_settings_get_string (mm_settings_get (), "maze-method");
  const MmMazeMethod *method = mm_maze_method_find (id);

  return method != NULL ? method : &mm_maze_method_shortest;
}
