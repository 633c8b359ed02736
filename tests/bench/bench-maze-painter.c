/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the painting of one chunk of a solved maze of 6,001 blocks a side, at several zooms. */

#include <time.h>

#include "mm-maze-generator.h"
#include "mm-maze-painter.h"
#include "mm-maze-shortest.h"

#define ROOMS 3000
#define CHUNK 256
#define REPEATS 40

static double
time_chunk (const MmMazeScene *scene)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CHUNK, CHUNK);
  int range = mm_pitch_offset (scene->pitch, scene->grid->rows) - CHUNK;
  clock_t start = clock ();

  for (int i = 0; i < REPEATS; i++)
    {
      int corner = range / REPEATS * i;
      cairo_t *cr = cairo_create (surface);

      cairo_translate (cr, -corner, -corner);
      mm_maze_paint (cr, scene, &(cairo_rectangle_int_t){ corner, corner, CHUNK, CHUNK });
      cairo_destroy (cr);
    }

  cairo_surface_destroy (surface);
  return (double) (clock () - start) * 1000 / CLOCKS_PER_SEC / REPEATS;
}

int
main (void)
{
  static const MmPitch pitches[] = { { 0.15, 0.15 }, { 1, 1 },   { 4, 4 },  { 8, 8 },
                                     { 2, 8 },       { 16, 16 }, { 4, 20 }, { 40, 40 } };
  g_autoptr (MmMazeGrid) grid =
      mm_maze_generate (&(MmMazeRecipe){ .width = ROOMS, .height = ROOMS }, NULL, NULL);
  g_autoptr (MmMazeLine) line = mm_maze_line_new (grid);
  g_autoptr (MmMazePath) path = NULL;
  MmMazeScene scene = { grid, mm_maze_palette_get (MM_THEME_LIGHT), .min_symbol = 11,
                        .solution = line };

  mm_maze_find_shortest (grid, (MmMazeCell){ 1, 0 }, &path, NULL, NULL);
  mm_maze_line_set (line, path, G_MAXUINT);

  for (gsize i = 0; i < G_N_ELEMENTS (pitches); i++)
    {
      scene.pitch = pitches[i];
      g_print ("chunk-ms-at-%g-by-%g: %.2f\n", scene.pitch.even, scene.pitch.odd,
               time_chunk (&scene));
    }

  return 0;
}
