/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-ball-animation.h"

#include <stdlib.h>

/* A single step is quick. Under a held key, a step lasts a little longer than the key takes to
 * repeat, so that the ball never stops. */
#define STEP_TIME (70 * G_TIME_SPAN_MILLISECOND)
#define REPEATED_STEP_TIME (110 * G_TIME_SPAN_MILLISECOND)
#define RUN_TIME (190 * G_TIME_SPAN_MILLISECOND)
#define SHORTEST_RUN 6
#define MAX_CELLS 400

struct _MmBallAnimation
{
  GArray *cells;   /* of MmMazeCell, never empty; the ball is between the first two */
  double progress; /* how far from the first */
  double speed;    /* in blocks a microsecond */
  gint64 time;
  gint64 last_move_time;
  guint index; /* the last cell's index in the route */
};

static MmMazeCell
get_cell (const MmBallAnimation *self, guint index)
{
  return g_array_index (self->cells, MmMazeCell, MIN (index, self->cells->len - 1));
}

MmBallAnimation *
mm_ball_animation_new (void)
{
  MmBallAnimation *self = g_new0 (MmBallAnimation, 1);

  self->cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  mm_ball_animation_jump (self, (MmMazeCell){ 0 }, 0);

  return self;
}

void
mm_ball_animation_free (MmBallAnimation *self)
{
  g_array_unref (self->cells);
  g_free (self);
}

void
mm_ball_animation_jump (MmBallAnimation *self, MmMazeCell cell, guint index)
{
  g_array_set_size (self->cells, 0);
  g_array_append_val (self->cells, cell);
  self->progress = 0;
  self->index = index;
}

int
mm_ball_animation_move_to (MmBallAnimation *self, const MmMazePath *route, guint index, gint64 now)
{
  MmMazeCell goal = mm_maze_path_get_cell (route, index);
  MmMazeCell last = get_cell (self, G_MAXUINT);
  guint gap = MAX (index, self->index) - MIN (index, self->index);
  gint64 step_time =
      now - self->last_move_time <= REPEATED_STEP_TIME ? REPEATED_STEP_TIME : STEP_TIME;
  gint64 duration = gap < SHORTEST_RUN ? step_time : RUN_TIME;
  gboolean on_route = self->index <= mm_maze_path_get_moves (route) &&
                      mm_maze_cell_equal (mm_maze_path_get_cell (route, self->index), last);

  mm_ball_animation_advance (self, now);

  if (on_route && self->cells->len + gap <= MAX_CELLS)
    {
      while (self->index != index)
        {
          MmMazeCell cell;

          self->index = self->index < index ? self->index + 1 : self->index - 1;
          cell = mm_maze_path_get_cell (route, self->index);
          g_array_append_val (self->cells, cell);
        }
    }
  else if (abs (goal.row - last.row) + abs (goal.column - last.column) <= 2)
    {
      g_array_append_val (self->cells, goal);
      self->index = index;
    }
  else
    {
      mm_ball_animation_jump (self, goal, index);
    }

  self->last_move_time = now;
  self->speed = (self->cells->len - 1 - self->progress) / (double) duration;
  return (int) (duration / G_TIME_SPAN_MILLISECOND);
}

gboolean
mm_ball_animation_advance (MmBallAnimation *self, gint64 now)
{
  guint passed;

  self->progress += self->speed * (double) MAX (now - self->time, 0);
  self->progress = MIN (self->progress, self->cells->len - 1);
  self->time = MAX (now, self->time);

  passed = (guint) self->progress;
  g_array_remove_range (self->cells, 0, passed);
  self->progress -= passed;

  return self->cells->len > 1;
}

double
mm_ball_animation_get_move (const MmBallAnimation *self, MmMazeCell *from, MmMazeCell *to)
{
  *from = get_cell (self, 0);
  *to = get_cell (self, 1);

  return self->progress;
}
