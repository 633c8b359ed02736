/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-walk.h"

#include "mm-clock.h"
#include "mm-maze-move-planner.h"
#include "mm-maze-trail.h"
#include "mm-topology.h"

#define HINT_PRESSES 5
#define MAX_ELAPSED_MS (G_MAXINT64 / G_TIME_SPAN_SECOND)

struct _MmMazeWalk
{
  GObject parent_instance;

  guint64 id;
  MmMaze *maze;
  MmMazeTrail trail;

  /* The record: every move, and how many had been made at the end of each action. */
  MmMazePath *route;
  GArray *actions;
  guint done; /* actions; the rest were undone */
  guint room_moves;

  MmMazePath *followed; /* what the latest action follows, if anything */
  guint followed_after; /* how many actions came before */

  MmClock clock;
  gboolean by_rooms;
  gboolean paused;
  gboolean assisted;
  gboolean claimed;
};

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmMazeWalk, mm_maze_walk, G_TYPE_OBJECT)

static MmMazeGrid *
get_grid (MmMazeWalk *self)
{
  return mm_maze_get_grid (self->maze);
}

static MmMazeCell
get_ball (MmMazeWalk *self)
{
  return mm_maze_get_ball (self->maze);
}

/* Returns the moves that the first @count actions make. */
static guint
count_moves (MmMazeWalk *self, guint count)
{
  return count > 0 ? g_array_index (self->actions, guint32, count - 1) : 0;
}

/* Rolls the ball to cell @target of the route. */
static void
roll_to (MmMazeWalk *self, guint target)
{
  guint moves = mm_maze_get_moves (self->maze);

  for (; moves < target; moves++)
    {
      MmPort direction = mm_maze_path_get_direction (self->route, moves);

      mm_maze_move (self->maze, direction);
      mm_maze_trail_extend (&self->trail, direction);
      self->room_moves += mm_maze_is_stop (get_grid (self), get_ball (self), TRUE);
    }

  while (moves > target)
    {
      MmPort direction = mm_maze_path_get_direction (self->route, --moves);

      self->room_moves -= mm_maze_is_stop (get_grid (self), get_ball (self), TRUE);
      mm_maze_take_back (self->maze, direction);
      mm_maze_trail_retract (&self->trail, direction);
    }
}

/* Lets the maze emit its signals, now that the walk is in order, then emits the walk's own. */
static void
thaw (MmMazeWalk *self)
{
  g_autoptr (MmMazeWalk) keep = g_object_ref (self);

  mm_maze_thaw (keep->maze);
  g_signal_emit (keep, signals[CHANGED], 0);
}

/* Ends an input, for which the maze was frozen, with @done actions done. */
static void
settle (MmMazeWalk *self, guint done, gint64 now)
{
  self->done = done;
  roll_to (self, count_moves (self, done));

  self->paused = FALSE;
  if (mm_maze_walk_is_finished (self))
    mm_clock_stop (&self->clock, now);
  else
    mm_clock_start (&self->clock, now);

  thaw (self);
}

static void
go_to_action (MmMazeWalk *self, guint done, gint64 now)
{
  g_clear_pointer (&self->followed, mm_maze_path_unref);
  mm_maze_freeze (self->maze);
  settle (self, done, now);
}

/* Makes the moves of @planned, which it frees, as one action. */
static gboolean
act (MmMazeWalk *self, MmMazePath *planned, gint64 now)
{
  g_autoptr (MmMazePath) path = planned;
  guint32 end = mm_maze_get_moves (self->maze) + mm_maze_path_get_moves (path);

  if (mm_maze_path_get_moves (path) == 0 || mm_maze_walk_is_finished (self))
    return FALSE;

  mm_maze_path_truncate (self->route, mm_maze_get_moves (self->maze));
  for (guint move = 0; move < mm_maze_path_get_moves (path); move++)
    mm_maze_path_append (self->route, mm_maze_path_get_direction (path, move));
  g_array_set_size (self->actions, self->done);
  g_array_append_val (self->actions, end);

  go_to_action (self, self->actions->len, now);
  return TRUE;
}

static gboolean
is_legal (const MmMazeGrid *grid, const MmMazePath *route)
{
  MmMazeCell cell = mm_maze_path_get_cell (route, 0);

  for (guint move = 0; move < mm_maze_path_get_moves (route); move++)
    {
      if (!mm_topology_pass (grid, cell, mm_maze_path_get_direction (route, move), &cell))
        return FALSE;
    }

  return TRUE;
}

static gboolean
load_record (MmMazeWalk *self, GVariant *state)
{
  g_autoptr (GVariant) moves = g_variant_lookup_value (state, "route", G_VARIANT_TYPE ("(uay)"));
  g_autoptr (GVariant) actions = g_variant_lookup_value (state, "actions", G_VARIANT_TYPE ("au"));
  g_autoptr (MmMazePath) route = NULL;
  const guint32 *ends;
  gsize count;

  if (moves == NULL || actions == NULL || !g_variant_lookup (state, "done", "u", &self->done))
    return FALSE;

  route = mm_maze_path_deserialize_in (get_grid (self), get_ball (self), moves);
  if (route == NULL || !is_legal (get_grid (self), route))
    return FALSE;

  ends = g_variant_get_fixed_array (actions, &count, sizeof *ends);
  g_array_append_vals (self->actions, ends, (guint) count);
  for (guint i = 0; i < count; i++)
    if (ends[i] <= count_moves (self, i))
      return FALSE;

  mm_maze_path_unref (self->route);
  self->route = g_steal_pointer (&route);
  return self->done <= count &&
         count_moves (self, (guint) count) == mm_maze_path_get_moves (self->route);
}

static void
mm_maze_walk_finalize (GObject *object)
{
  MmMazeWalk *self = MM_MAZE_WALK (object);

  mm_maze_trail_clear (&self->trail);
  g_clear_pointer (&self->route, mm_maze_path_unref);
  g_clear_pointer (&self->followed, mm_maze_path_unref);
  g_clear_pointer (&self->actions, g_array_unref);
  g_clear_object (&self->maze);

  G_OBJECT_CLASS (mm_maze_walk_parent_class)->finalize (object);
}

static void
mm_maze_walk_class_init (MmMazeWalkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_maze_walk_finalize;

  signals[CHANGED] = g_signal_new ("changed", MM_TYPE_MAZE_WALK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
mm_maze_walk_init (MmMazeWalk *self)
{
  self->id = (guint64) g_random_int () << 32 | g_random_int () | 1;
  self->actions = g_array_new (FALSE, FALSE, sizeof (guint32));
}

MmMazeWalk *
mm_maze_walk_new (MmMazeGrid *grid)
{
  MmMazeWalk *self;

  g_return_val_if_fail (grid != NULL, NULL);

  self = g_object_new (MM_TYPE_MAZE_WALK, NULL);
  self->maze = mm_maze_new (grid);
  self->route = mm_maze_path_new_in (grid, get_ball (self));
  mm_maze_trail_init (&self->trail, self->maze);

  return self;
}

guint64
mm_maze_walk_get_id (MmMazeWalk *self)
{
  return self->id;
}

MmMaze *
mm_maze_walk_get_maze (MmMazeWalk *self)
{
  return self->maze;
}

const guint8 *
mm_maze_walk_get_marks (MmMazeWalk *self)
{
  return self->trail.marks;
}

const MmMazePath *
mm_maze_walk_get_route (MmMazeWalk *self)
{
  return self->route;
}

gboolean
mm_maze_walk_get_by_rooms (MmMazeWalk *self)
{
  return self->by_rooms;
}

void
mm_maze_walk_set_by_rooms (MmMazeWalk *self, gboolean by_rooms)
{
  by_rooms = by_rooms && mm_maze_is_lattice (self->maze);
  if (self->by_rooms == by_rooms)
    return;

  self->by_rooms = by_rooms;
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
mm_maze_walk_get_fog (MmMazeWalk *self)
{
  return self->trail.fog;
}

void
mm_maze_walk_set_fog (MmMazeWalk *self, gboolean fog)
{
  if (self->trail.fog == !!fog)
    return;

  mm_maze_freeze (self->maze);
  roll_to (self, 0);
  mm_maze_trail_set_fog (&self->trail, !!fog);
  roll_to (self, count_moves (self, self->done));
  thaw (self);
}

guint
mm_maze_walk_get_moves (MmMazeWalk *self)
{
  return self->by_rooms ? self->room_moves : mm_maze_get_moves (self->maze);
}

guint
mm_maze_walk_measure (MmMazeWalk *self, const MmMazePath *path)
{
  return mm_maze_count_presses (get_grid (self), path, self->by_rooms);
}

gboolean
mm_maze_walk_step (MmMazeWalk *self, MmPort direction, gint64 now)
{
  return act (self, mm_maze_plan_step (get_grid (self), get_ball (self), direction, self->by_rooms),
              now);
}

gboolean
mm_maze_walk_run (MmMazeWalk *self, MmPort direction, gint64 now)
{
  return act (self, mm_maze_plan_run (get_grid (self), get_ball (self), direction), now);
}

gboolean
mm_maze_walk_step_toward (MmMazeWalk *self, MmMazeCell target, gint64 now)
{
  return act (self, mm_maze_plan_toward (get_grid (self), get_ball (self), target, self->by_rooms),
              now);
}

void
mm_maze_walk_follow (MmMazeWalk *self, MmMazePath *path, guint index, gint64 now)
{
  guint base;
  guint32 end;

  g_return_if_fail (index <= mm_maze_path_get_moves (path));

  if (path != self->followed)
    {
      g_return_if_fail (mm_maze_cell_equal (mm_maze_path_get_cell (path, 0), get_ball (self)));

      g_clear_pointer (&self->followed, mm_maze_path_unref);
      self->followed = mm_maze_path_ref (path);
      self->followed_after = self->done;
    }

  base = count_moves (self, self->followed_after);
  end = base + index;
  mm_maze_freeze (self->maze);
  roll_to (self, MIN (end, mm_maze_get_moves (self->maze)));
  mm_maze_path_truncate (self->route, mm_maze_get_moves (self->maze));
  for (guint move = mm_maze_get_moves (self->maze); move < end; move++)
    mm_maze_path_append (self->route, mm_maze_path_get_direction (path, move - base));

  g_array_set_size (self->actions, self->followed_after);
  if (index > 0)
    g_array_append_val (self->actions, end);

  self->assisted = TRUE;
  settle (self, self->actions->len, now);
}

MmMazePath *
mm_maze_walk_take_hint (MmMazeWalk *self, const MmMazePath *solution)
{
  guint moves = 0;

  for (guint presses = 0; presses < HINT_PRESSES && moves < mm_maze_path_get_moves (solution);)
    presses += mm_maze_is_stop (get_grid (self), mm_maze_path_get_cell (solution, ++moves),
                                self->by_rooms);

  mm_maze_walk_mark_assisted (self);
  return mm_maze_path_copy (solution, moves);
}

gboolean
mm_maze_walk_can_undo (MmMazeWalk *self)
{
  return self->done > 0;
}

gboolean
mm_maze_walk_can_redo (MmMazeWalk *self)
{
  return self->done < self->actions->len;
}

void
mm_maze_walk_undo (MmMazeWalk *self, gint64 now)
{
  if (!mm_maze_walk_can_undo (self))
    return;

  self->assisted = TRUE;
  go_to_action (self, self->done - 1, now);
}

void
mm_maze_walk_redo (MmMazeWalk *self, gint64 now)
{
  if (mm_maze_walk_can_redo (self))
    go_to_action (self, self->done + 1, now);
}

gboolean
mm_maze_walk_is_assisted (MmMazeWalk *self)
{
  return self->assisted;
}

void
mm_maze_walk_mark_assisted (MmMazeWalk *self)
{
  if (self->assisted)
    return;

  self->assisted = TRUE;
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
mm_maze_walk_is_revisit (MmMazeWalk *self)
{
  return mm_maze_trail_is_revisit (&self->trail);
}

gboolean
mm_maze_walk_is_finished (MmMazeWalk *self)
{
  return mm_maze_grid_get (get_grid (self), get_ball (self)) == MM_BLOCK_EXIT;
}

gboolean
mm_maze_walk_claim_result (MmMazeWalk *self)
{
  if (self->claimed || !mm_maze_walk_is_finished (self))
    return FALSE;

  self->claimed = TRUE;
  return TRUE;
}

gint64
mm_maze_walk_get_elapsed_ms (MmMazeWalk *self, gint64 now)
{
  return mm_clock_read (&self->clock, now);
}

gboolean
mm_maze_walk_is_running (MmMazeWalk *self)
{
  return self->clock.running;
}

gboolean
mm_maze_walk_get_paused (MmMazeWalk *self)
{
  return self->paused;
}

void
mm_maze_walk_set_paused (MmMazeWalk *self, gboolean paused, gint64 now)
{
  if (self->paused == !!paused || mm_maze_walk_is_finished (self))
    return;

  self->paused = !!paused;
  if (paused)
    mm_clock_stop (&self->clock, now);
  else if (self->actions->len > 0)
    mm_clock_start (&self->clock, now);

  g_signal_emit (self, signals[CHANGED], 0);
}

GVariant *
mm_maze_walk_serialize (MmMazeWalk *self, gint64 now)
{
  GVariantBuilder state;

  g_variant_builder_init (&state, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&state, "{sv}", "route", mm_maze_path_serialize (self->route));
  g_variant_builder_add (&state, "{sv}", "actions",
                         g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, self->actions->data,
                                                    self->actions->len, sizeof (guint32)));
  g_variant_builder_add_parsed (&state, "{'id', <%t>}", self->id);
  g_variant_builder_add_parsed (&state, "{'done', <%u>}", self->done);
  g_variant_builder_add_parsed (&state, "{'elapsed-ms', <%x>}", mm_clock_read (&self->clock, now));
  g_variant_builder_add_parsed (&state, "{'by-rooms', <%b>}", self->by_rooms);
  g_variant_builder_add_parsed (&state, "{'fog', <%b>}", self->trail.fog);
  g_variant_builder_add_parsed (&state, "{'paused', <%b>}", self->paused);
  g_variant_builder_add_parsed (&state, "{'assisted', <%b>}", self->assisted);
  g_variant_builder_add_parsed (&state, "{'claimed', <%b>}", self->claimed);

  return g_variant_builder_end (&state);
}

MmMazeWalk *
mm_maze_walk_deserialize (MmMazeGrid *grid, GVariant *state)
{
  g_autoptr (MmMazeWalk) self = mm_maze_walk_new (grid);
  gboolean by_rooms;
  gboolean paused;
  gboolean fog;
  gint64 elapsed_ms;

  if (!g_variant_lookup (state, "elapsed-ms", "x", &elapsed_ms) || elapsed_ms < 0 ||
      elapsed_ms > MAX_ELAPSED_MS || !g_variant_lookup (state, "by-rooms", "b", &by_rooms) ||
      !g_variant_lookup (state, "fog", "b", &fog) ||
      !g_variant_lookup (state, "paused", "b", &paused) ||
      !g_variant_lookup (state, "assisted", "b", &self->assisted) ||
      !g_variant_lookup (state, "claimed", "b", &self->claimed) || !load_record (self, state))
    return NULL;

  /* A save without an id keeps the new one. */
  g_variant_lookup (state, "id", "t", &self->id);

  mm_maze_freeze (self->maze);
  mm_maze_trail_set_fog (&self->trail, fog);
  roll_to (self, count_moves (self, self->done));
  mm_maze_thaw (self->maze);

  mm_clock_reset (&self->clock, elapsed_ms);
  mm_maze_walk_set_by_rooms (self, by_rooms);
  self->paused = paused && !mm_maze_walk_is_finished (self);

  return g_steal_pointer (&self);
}
