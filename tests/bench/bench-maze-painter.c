/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the painting of one chunk of a solved maze of 6,001 blocks a side, at several zooms. A
 * sample is the mean CPU time of forty chunks along the diagonal. */

#include "mm-bench.h"
#include "mm-maze-generator.h"
#include "mm-maze-painter.h"
#include "mm-maze-shortest.h"

#define ROOMS 3000
#define CHUNK 256
#define REPEATS 40
#define N_SEEDS 3
#define N_RUNS 3

static const MmPitch pitches[] = { { 0.15, 0.15 }, { 1, 1 },   { 4, 4 },  { 8, 8 },
                                   { 2, 8 },       { 16, 16 }, { 4, 20 }, { 40, 40 } };

/* By pitch. */
typedef double Samples[G_N_ELEMENTS (pitches)][N_SEEDS * N_RUNS];

static double
time_chunk (const MmMazeScene *scene)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CHUNK, CHUNK);
  int range = mm_pitch_offset (scene->pitch, scene->grid->rows) - CHUNK;
  double begun = mm_bench_get_cpu_ms ();

  for (int i = 0; i < REPEATS; i++)
    {
      int corner = range / REPEATS * i;
      cairo_t *cr = cairo_create (surface);

      cairo_translate (cr, -corner, -corner);
      mm_maze_paint (cr, scene, &(cairo_rectangle_int_t){ corner, corner, CHUNK, CHUNK });
      cairo_destroy (cr);
    }

  cairo_surface_destroy (surface);
  return (mm_bench_get_cpu_ms () - begun) / REPEATS;
}

static void
sample_maze (int index, Samples samples)
{
  MmMazeRecipe recipe = { .width = ROOMS, .height = ROOMS, .seed = 1 + (guint64) index };
  g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);
  g_autoptr (MmMazeLine) line = mm_maze_line_new (grid);
  g_autoptr (MmMazePath) path = NULL;
  MmMazeScene scene = { grid, mm_maze_palette_get (MM_THEME_LIGHT), .min_symbol = 11,
                        .solution = line };

  mm_maze_find_shortest (grid, (MmMazeCell){ 1, 0 }, &path, NULL, NULL);
  mm_maze_line_set (line, path, G_MAXUINT);

  for (int run = 0; run < N_RUNS; run++)
    for (gsize i = 0; i < G_N_ELEMENTS (pitches); i++)
      {
        scene.pitch = pitches[i];
        samples[i][index * N_RUNS + run] = time_chunk (&scene);
      }
}

int
main (void)
{
  Samples samples;

  for (int i = 0; i < N_SEEDS; i++)
    sample_maze (i, samples);

  for (gsize i = 0; i < G_N_ELEMENTS (pitches); i++)
    mm_bench_report (samples[i], G_N_ELEMENTS (samples[i]), "chunk-ms-at-%g-by-%g", pitches[i].even,
                     pitches[i].odd);

  return 0;
}
