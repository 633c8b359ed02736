/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-results.h"

#include <glib/gi18n.h>

#include "mm-history.h"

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
  GObject parent_instance;

  MmMazeSession *session;
  MmMazeHints *guide;
  MmStatusBar *bar;
  MmJob *job;
  gboolean finished;  /* whether the walk was, when last seen */
  Result *unrecorded; /* the job's input, while the history is waiting for it */
};

G_DEFINE_FINAL_TYPE (MmMazeResults, mm_maze_results, G_TYPE_OBJECT)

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
        ngettext ("%'d move: no way is shorter", "%'d moves: no way is shorter", run->moves),
        run->moves);

  return g_strdup_printf (ngettext ("%'d move; the shortest way takes %'d",
                                    "%'d moves; the shortest way takes %'d", run->moves),
                          run->moves, run->shortest);
}

static void
announce (MmMazeResults *self, const MmMazeRun *run, gboolean best)
{
  g_autofree char *moves = describe_moves (run);

  mm_status_bar_say_cleared (self->bar, run->time_ms,
                             best            ? MM_WIN_BEST
                             : run->assisted ? MM_WIN_ASSISTED
                                             : MM_WIN_PLAIN);
  mm_status_bar_set_detail (self->bar, moves, NULL);
  mm_status_bar_add_button (self->bar, _("New Maze"), "win.new");
}

/* Completes @result, and records it if it is the walk's first. Returns TRUE for a best time. */
static gboolean
settle (MmMazeResults *self, Result *result, const MmMazePath *shortest)
{
  result->run.shortest = (int) mm_maze_walk_measure (result->walk, shortest);

  return g_steal_pointer (&self->unrecorded) != NULL &&
         mm_history_add_maze (mm_history_get_default (), &result->run);
}

/* The job is about to be cancelled, and that must not cost the history a game. */
static void
settle_without_job (MmMazeResults *self)
{
  g_autoptr (MmMazeSolution) solution = NULL;

  if (self->unrecorded == NULL)
    return;

  solution = find_shortest (self->unrecorded, NULL, NULL);
  settle (self, self->unrecorded, solution->path);
}

static void
shortest_found (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  MmMazeResults *self = owner;
  Result *result = input;
  g_autoptr (MmMazeSolution) solution = output;
  gboolean best = settle (self, result, solution->path);

  if (self->finished && result->walk == mm_maze_session_get_walk (self->session))
    announce (self, &result->run, best);
}

static void
judge (MmMazeResults *self, MmMazeWalk *walk)
{
  static const MmJobKind kind = { find_shortest, shortest_found, result_free,
                                  (GDestroyNotify) mm_maze_solution_free };
  Result *result = g_new0 (Result, 1);

  result->grid = mm_maze_grid_ref (mm_maze_session_get_grid (self->session));
  result->walk = g_object_ref (walk);
  result->name = g_strdup (mm_maze_session_get_name (self->session));
  result->run = (MmMazeRun){
    .name = result->name,
    .rows = result->grid->rows,
    .columns = result->grid->columns,
    .time_ms = mm_maze_walk_get_elapsed_ms (walk, g_get_monotonic_time ()),
    .moves = (int) mm_maze_walk_get_moves (walk),
    .assisted = mm_maze_walk_is_assisted (walk),
    .has_rooms = mm_maze_is_lattice (mm_maze_walk_get_maze (walk)),
    .fogged = mm_maze_session_was_always_fogged (self->session),
    .id = mm_maze_walk_get_id (walk),
  };
  settle_without_job (self);
  if (mm_maze_walk_claim_result (walk))
    self->unrecorded = result;
  mm_job_start (self->job, &kind, result);
}

static void
on_changed (MmMazeResults *self)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  gboolean was_finished = self->finished;

  self->finished =
      mm_maze_session_get_editor (self->session) == NULL && mm_maze_walk_is_finished (walk);
  if (self->finished == was_finished)
    return;

  if (!self->finished)
    mm_status_bar_clear (self->bar);
  else if (mm_maze_hints_is_checking (self->guide))
    mm_maze_walk_claim_result (walk);
  else
    judge (self, walk);
}

static void
on_replaced (MmMazeResults *self)
{
  self->finished = FALSE;
}

static void
mm_maze_results_finalize (GObject *object)
{
  MmMazeResults *self = MM_MAZE_RESULTS (object);

  settle_without_job (self);
  g_object_unref (self->job);
  g_object_unref (self->guide);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mm_maze_results_parent_class)->finalize (object);
}

static void
mm_maze_results_class_init (MmMazeResultsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_results_finalize;
}

static void
mm_maze_results_init (MmMazeResults *self)
{
  self->job = mm_job_new (self);
}

MmMazeResults *
mm_maze_results_new (MmMazeSession *session, MmMazeHints *guide, MmStatusBar *bar)
{
  MmMazeResults *self = g_object_new (MM_TYPE_MAZE_RESULTS, NULL);

  self->session = g_object_ref (session);
  self->guide = g_object_ref (guide);
  self->bar = bar;
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);

  return self;
}
