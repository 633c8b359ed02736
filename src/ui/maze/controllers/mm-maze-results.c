/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-results.h"

#include <glib/gi18n.h>

#include "mm-daily-text.h"
#include "mm-history.h"
#include "mm-maze-session.h"
#include "mm-maze-size.h"
#include "mm-player-entry.h"
#include "mm-ranking.h"

/* A result that waits for the length of the shortest path. The thread reads only the grid. */
typedef struct
{
  MmMazeGrid *grid;
  MmMazeWalk *walk;
  char *name;
  MmMazeRun run;
} Result;

struct _MmMazeResults
{
  MmPageController base;

  MmJob *search;      /* unlike the base class's job, it goes on when another maze shows */
  Result *unrecorded; /* the job's input, while the history is waiting for it */
};

G_DEFINE_FINAL_TYPE (MmMazeResults, mm_maze_results, MM_TYPE_PAGE_CONTROLLER)

static void
result_free (gpointer data)
{
  Result *result = data;

  mm_maze_grid_unref (result->grid);
  g_object_unref (result->walk);
  g_free (result->name);
  g_free (result);
}

/* A path exists, since the ball took one, so only cancelling makes this fail. */
static gpointer
find_shortest (gpointer input, MmProgress *progress, GError **error)
{
  const Result *result = input;
  MmMazeCell start = { 0 };

  mm_maze_grid_find (result->grid, MM_BLOCK_START, &start);
  return mm_maze_solve (result->grid, &mm_maze_method_shortest, start, MM_ORDER_CLASSROOM, progress,
                        error);
}

static char *
describe_moves (const MmMazeRun *run)
{
  if (run->moves <= run->shortest)
    return g_strdup_printf (
        ngettext ("%'d move: no way is shorter.", "%'d moves: no way is shorter.", run->moves),
        run->moves);

  return g_strdup_printf (ngettext ("%'d move; the shortest way takes %'d.",
                                    "%'d moves; the shortest way takes %'d.", run->moves),
                          run->moves, run->shortest);
}

static void
offer_next_size (MmMazeResults *self)
{
  const MmMazeSize *size = mm_maze_size_find (mm_maze_session_get_grid (self->base.session));
  g_autofree char *label = NULL;
  g_autofree char *action = NULL;

  if (size == NULL || size == &mm_maze_sizes[MM_MAZE_N_SIZES - 1] ||
      mm_maze_session_get_name (self->base.session) != NULL)
    return;

  label = g_strdup_printf (_("Next: %s"), _(size[1].label));
  action = g_strconcat ("win.size::", size[1].id, NULL);
  mm_status_bar_add_button (self->base.bar, label, action);
}

static MmHistoryEntry
describe_category (const MmMazeRun *run)
{
  MmHistoryEntry like = { .kind = MM_HISTORY_MAZE, .fogged = run->fogged };

  mm_history_entry_set_maze (&like, run->grid);
  return like;
}

static void
announce (MmMazeResults *self, const MmMazeRun *run)
{
  MmStatusBar *bar = self->base.bar;
  MmHistoryEntry like = describe_category (run);
  const GArray *entries = mm_history_get_entries (mm_history_get_default ());
  g_autofree char *rank =
      run->day != 0 ? mm_daily_describe_win (entries, MM_HISTORY_MAZE, run->day, mm_day_today ())
                    : mm_ranking_describe_win (entries, &like, run->time_ms, run->assisted);
  g_autofree char *moves = describe_moves (run);
  g_autofree char *detail = g_strjoin (" ", rank, moves, NULL);

  mm_status_bar_say_cleared (bar, run->time_ms);
  mm_status_bar_set_owner (bar, self);

  /* The player does not expect a rank for a solution that the program has played. */
  mm_status_bar_set_detail (
      bar, mm_maze_session_get_demo (self->base.session) != NULL ? moves : detail, NULL);
  mm_player_entry_offer (self->base.page, mm_history_get_default (), run->id);
  if (run->day != 0)
    mm_status_bar_add_button (bar, _("Calendar"), "win.daily-calendar");
  else
    mm_status_bar_add_button (bar, _("Try Again"), "win.restart");
  offer_next_size (self);
  gtk_widget_add_css_class (mm_status_bar_add_button (bar, _("New Maze"), "win.new"),
                            "suggested-action");
}

/* Completes @result, and adds it to the history if it is the walk's first. */
static void
record (MmMazeResults *self, Result *result, const MmMazePath *shortest)
{
  result->run.shortest = (int) mm_maze_walk_measure (result->walk, shortest);
  if (g_steal_pointer (&self->unrecorded) != NULL)
    mm_history_add_maze (mm_history_get_default (), &result->run);
}

/* Records a waiting result on the main thread, so that cancelling its job does not lose it. */
static void
record_without_job (MmMazeResults *self)
{
  g_autoptr (MmMazeSolution) solution = NULL;

  if (self->unrecorded == NULL)
    return;

  solution = find_shortest (self->unrecorded, NULL, NULL);
  record (self, self->unrecorded, solution->path);
}

static void
on_shortest_found (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  MmMazeResults *self = owner;
  Result *result = input;
  g_autoptr (MmMazeSolution) solution = output;

  record (self, result, solution->path);
  if (result->walk == mm_maze_session_get_walk (self->base.session) &&
      mm_maze_session_is_finished (self->base.session))
    announce (self, &result->run);
}

static void
on_finished (MmMazeResults *self)
{
  static const MmJobKind kind = { .work = find_shortest,
                                  .done = on_shortest_found,
                                  .free_input = result_free,
                                  .free_result = (GDestroyNotify) mm_maze_solution_free };
  MmMazeWalk *walk = mm_maze_session_get_walk (self->base.session);
  Result *result = g_new0 (Result, 1);

  result->grid = mm_maze_grid_ref (mm_maze_session_get_grid (self->base.session));
  result->walk = g_object_ref (walk);
  result->name = g_strdup (mm_maze_session_get_name (self->base.session));
  result->run = (MmMazeRun){
    .name = result->name,
    .grid = result->grid,
    .rows = result->grid->rows,
    .columns = result->grid->columns,
    .time_ms = mm_maze_session_get_elapsed (self->base.session),
    .moves = (int) mm_maze_walk_get_moves (walk),
    .assisted = mm_maze_walk_is_assisted (walk),
    .has_rooms = mm_maze_is_lattice (mm_maze_walk_get_maze (walk)),
    .fogged = mm_maze_session_was_always_fogged (self->base.session),
    .id = mm_maze_walk_get_id (walk),
    .day = mm_maze_session_get_day (self->base.session),
    .retry = mm_maze_session_is_retry (self->base.session),
  };
  record_without_job (self);
  if (mm_maze_walk_claim_result (walk))
    self->unrecorded = result;
  mm_job_start (self->search, &kind, result);
}

/* A checked path that reaches the exit is not a game, so Enter must not replace its maze. */
static gboolean
on_key_pressed (MmPageController *controller, guint keyval, guint keycode, GdkModifierType state)
{
  const MmMazeDemo *demo = mm_maze_session_get_demo (controller->session);

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) ||
      state & gtk_accelerator_get_default_mod_mask () ||
      !mm_maze_session_is_finished (controller->session) || (demo != NULL && demo->check != NULL))
    return GDK_EVENT_PROPAGATE;

  g_action_group_activate_action (mm_page_get_actions (controller->page), "new", NULL);
  return GDK_EVENT_STOP;
}

static void
mm_maze_results_changed (MmPageController *controller)
{
  if (!mm_maze_session_is_finished (controller->session))
    mm_status_bar_withdraw (controller->bar, controller);
}

static void
mm_maze_results_attached (MmPageController *controller)
{
  GtkEventController *keyboard = gtk_event_controller_key_new ();

  g_signal_connect_object (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), controller,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (controller->page), keyboard);
  g_signal_connect_object (controller->session, "finished", G_CALLBACK (on_finished), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_maze_results_finalize (GObject *object)
{
  MmMazeResults *self = MM_MAZE_RESULTS (object);

  record_without_job (self);
  g_object_unref (self->search);

  G_OBJECT_CLASS (mm_maze_results_parent_class)->finalize (object);
}

static void
mm_maze_results_class_init (MmMazeResultsClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_maze_results_finalize;
  controller_class->attached = mm_maze_results_attached;
  controller_class->changed = mm_maze_results_changed;
}

static void
mm_maze_results_init (MmMazeResults *self)
{
  self->search = mm_job_new (self);
}
