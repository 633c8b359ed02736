/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-demo.h"

#define BLOCKS_PER_SECOND 9.0
#define MAX_SECONDS 30.0 /* at normal speed */

static MmMazeDemo *
demo_new (MmMazePath *path, guint search_steps, gboolean by_rooms)
{
  MmMazeDemo *self = g_new0 (MmMazeDemo, 1);
  gint64 length = (gint64) search_steps + (path != NULL ? mm_maze_path_get_moves (path) : 0);

  self->path = path != NULL ? mm_maze_path_ref (path) : NULL;
  self->search_steps = search_steps;
  self->playback = mm_playback_new (
      length, MAX (BLOCKS_PER_SECOND * (by_rooms ? 2 : 1), (double) length / MAX_SECONDS));

  return self;
}

/* Makes each step of the playback go from room to room, as a key press does. */
static void
stop_in_rooms (MmMazeDemo *self)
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

MmMazeDemo *
mm_maze_demo_new_for_solution (MmMazePath *path, gboolean by_rooms)
{
  MmMazeDemo *self = demo_new (path, 0, by_rooms);

  if (by_rooms)
    stop_in_rooms (self);
  return self;
}

MmMazeDemo *
mm_maze_demo_new_for_search (MmMazeSearch *search, gboolean by_rooms)
{
  MmMazeDemo *self = demo_new (mm_maze_search_get_solution (search)->path,
                               mm_maze_search_get_length (search), by_rooms);

  self->search = search;
  return self;
}

MmMazeDemo *
mm_maze_demo_new_for_check (MmMazeCheck *check)
{
  MmMazeDemo *self = demo_new (check->walked, 0, FALSE);

  self->check = check;
  return self;
}

MmMazeDemo *
mm_maze_demo_new_for_build (MmMazeBuild *build, const MmMazeGenerator *generator)
{
  MmMazeDemo *self = demo_new (NULL, build->doors->len, TRUE);

  self->build = build;
  self->generator = generator;
  return self;
}

void
mm_maze_demo_free (MmMazeDemo *self)
{
  g_object_unref (self->playback);
  g_clear_pointer (&self->path, mm_maze_path_unref);
  g_clear_pointer (&self->search, mm_maze_search_free);
  g_clear_pointer (&self->check, mm_maze_check_free);
  g_clear_pointer (&self->build, mm_maze_build_free);
  g_free (self);
}
