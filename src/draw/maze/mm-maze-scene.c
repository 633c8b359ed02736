/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-painter-private.h"

#define THREAD_WIDTH 0.09
#define GOLD_WIDTH 0.15
#define SOLUTION_WIDTH 0.22

static double
centre_of_block (MmPitch pitch, int index)
{
  return (mm_pitch_offset (pitch, index) + mm_pitch_offset (pitch, index + 1)) / 2.0;
}

double
mm_maze_scene_get_centre (const MmMazeScene *scene, double index)
{
  int before = (int) floor (index);
  double from = centre_of_block (scene->pitch, before);

  return from + (index - before) * (centre_of_block (scene->pitch, before + 1) - from);
}

guint
mm_maze_scene_get_strokes (const MmMazeScene *scene, MmMazeStroke strokes[MM_MAZE_MAX_STROKES])
{
  const MmMazePalette *palette = scene->palette;
  guint count = 0;

  if (scene->trail && scene->finished)
    strokes[count++] = (MmMazeStroke){ scene->walk, palette->gold, GOLD_WIDTH };
  else if (scene->trail)
    strokes[count++] = (MmMazeStroke){ scene->walk, palette->ball, THREAD_WIDTH };
  if (scene->trail && scene->gold != NULL)
    strokes[count++] =
        (MmMazeStroke){ mm_maze_line_get_layer (scene->gold), palette->gold, GOLD_WIDTH };
  if (scene->path != NULL)
    strokes[count++] =
        (MmMazeStroke){ mm_maze_line_get_layer (scene->path), palette->path, THREAD_WIDTH };
  if (scene->solution != NULL)
    strokes[count++] = (MmMazeStroke){ mm_maze_line_get_layer (scene->solution), palette->solution,
                                       SOLUTION_WIDTH, .chevrons = TRUE };

  return count;
}

MmArea
mm_maze_scene_get_area (const MmMazeScene *scene, cairo_rectangle_int_t pixels, int margin)
{
  int top = MAX (mm_pitch_index (scene->pitch, pixels.y - margin - 1), 0);
  int left = MAX (mm_pitch_index (scene->pitch, pixels.x - margin - 1), 0);
  int bottom = mm_pitch_index (scene->pitch, pixels.y + pixels.height + margin) + 1;
  int right = mm_pitch_index (scene->pitch, pixels.x + pixels.width + margin) + 1;

  bottom = MIN (bottom, scene->grid->rows);
  right = MIN (right, scene->grid->columns);
  if (bottom <= top || right <= left)
    return (MmArea){ 0 };

  return (MmArea){ top, left, bottom - top, right - left };
}

MmColor
mm_maze_scene_get_floor (const MmMazeScene *scene, gsize index)
{
  const MmMazeDistances *distances = scene->distances;

  if (scene->marks != NULL && scene->marks[index] & MM_SEARCH_MARK_VISITED)
    return scene->visit_order != NULL && scene->palette->style == MM_MAZE_STYLE_HEDGE
               ? mm_maze_palette_get_visit (scene->palette, scene->visit_order[index] / 255.0)
               : scene->palette->visited;

  if (distances != NULL && distances->levels[index] != MM_MAZE_UNREACHED)
    return mm_maze_palette_get_distance (scene->palette, (double) distances->levels[index] *
                                                             distances->unit /
                                                             MAX (distances->farthest, 1));

  return scene->palette->floor;
}
