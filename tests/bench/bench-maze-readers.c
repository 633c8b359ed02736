/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time and memory of each maze reader at two sizes, the second with ten times the blocks of
 * the first. A ratio is of two readings made back to back. Memory is the same in every run, so it
 * is measured once for each seed. */

#include <stdio.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "mm-bench.h"
#include "mm-maze-file.h"
#include "mm-maze-generator.h"
#include "mm-png.h"
#include "mm-test-memory.h"

#define SMALL_ROOMS 1000
#define LARGE_ROOMS 3163
#define N_SEEDS 3
#define N_RUNS 2
#define N_SAMPLES (N_SEEDS * N_RUNS)

typedef struct
{
  const char *name;
  GBytes *(*write) (const MmMazeGrid *grid, const char *name);
} Writer;

/* Writes each block as one of @symbols, taken by its value and the parity of its row and column. */
static GBytes *
spell (const MmMazeGrid *grid, const char *header, const char *const symbols[4])
{
  GString *text = g_string_new (header);
  const guint8 *block = grid->blocks;

  for (int row = 0; row < grid->rows; row++)
    {
      for (int column = 0; column < grid->columns; column++)
        g_string_append_c (text, symbols[row % 2 * 2 + column % 2][*block++]);
      g_string_append_c (text, '\n');
    }

  return g_string_free_to_bytes (text);
}

static GBytes *
write_art (const MmMazeGrid *grid, const char *name)
{
  return spell (grid, "A title\n", (const char *[]){ " #SE", " #SE", " #SE", " #SE" });
}

static GBytes *
write_thin_walls (const MmMazeGrid *grid, const char *name)
{
  return spell (grid, "", (const char *[]){ " +SE", " -SE", " |SE", " |SE" });
}

static GBytes *
write_moving_ai (const MmMazeGrid *grid, const char *name)
{
  g_autofree char *header =
      g_strdup_printf ("type octile\nheight %d\nwidth %d\nmap\n", grid->rows, grid->columns);

  return spell (grid, header, (const char *[]){ ".@..", ".@..", ".@..", ".@.." });
}

/* Paints a pixel for each block. */
static gboolean
paint_band (cairo_surface_t *band, int top, gpointer data, GError **error)
{
  const MmMazeGrid *grid = data;
  const guint8 *block = grid->blocks + (gsize) top * grid->columns;
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (band);
  int n_pixels = MIN (MM_PNG_BAND_ROWS, grid->rows - top) * grid->columns;

  for (int i = 0; i < n_pixels; i++)
    pixels[i] = block[i] == MM_BLOCK_WALL ? 0 : 0xffffff;

  return TRUE;
}

static GBytes *
write_picture (const MmMazeGrid *grid, const char *name)
{
  const MmPngSource source = {
    .width = grid->columns,
    .height = grid->rows,
    .keyword = "Title",
    .text = "A maze",
    .paint = paint_band,
    .data = (gpointer) grid,
  };

  return mm_png_write (&source, NULL);
}

static void
read_once (gpointer bytes)
{
  g_ptr_array_unref (mm_maze_file_parse (bytes, NULL, NULL, NULL));
}

static double
time_reading (GBytes *bytes, const MmMazeGrid *written)
{
  double begun = mm_bench_get_cpu_ms ();
  g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, NULL);
  double ms = mm_bench_get_cpu_ms () - begun;

  g_assert_cmpint (((MmParsedMaze *) mazes->pdata[0])->grid->rows, ==, written->rows);
  return ms;
}

/* @small and @large hold a maze for each seed. */
static void
measure_reader (const Writer *writer, const GPtrArray *small, const GPtrArray *large)
{
  double small_ms[N_SAMPLES];
  double large_ms[N_SAMPLES];
  double time_ratios[N_SAMPLES];
  double memory_ratios[N_SEEDS];

  for (int i = 0; i < N_SEEDS; i++)
    {
      g_autoptr (GBytes) small_file = writer->write (small->pdata[i], NULL);
      g_autoptr (GBytes) large_file = writer->write (large->pdata[i], NULL);

      for (int sample = i * N_RUNS; sample < (i + 1) * N_RUNS; sample++)
        {
          small_ms[sample] = time_reading (small_file, small->pdata[i]);
          large_ms[sample] = time_reading (large_file, large->pdata[i]);
          time_ratios[sample] = large_ms[sample] / small_ms[sample];
        }
      memory_ratios[i] = mm_test_measure_peak (read_once, large_file) /
                         mm_test_measure_peak (read_once, small_file);
    }

  mm_bench_report (small_ms, N_SAMPLES, "%s-small-ms", writer->name);
  mm_bench_report (large_ms, N_SAMPLES, "%s-large-ms", writer->name);
  mm_bench_report (time_ratios, N_SAMPLES, "%s-time-growth", writer->name);
  mm_bench_report (memory_ratios, N_SEEDS, "%s-memory-growth", writer->name);
}

static GPtrArray *
generate_mazes (int side)
{
  GPtrArray *grids = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_maze_grid_unref);
  MmMazeRecipe recipe = { .width = side, .height = side };

  for (recipe.seed = 1; recipe.seed <= N_SEEDS; recipe.seed++)
    g_ptr_array_add (grids, mm_maze_generate (&recipe, NULL, NULL));

  return grids;
}

int
main (void)
{
  const Writer writers[] = {
    { "digits", mm_maze_format_digits.write },
    { "art", write_art },
    { "csv", mm_maze_format_csv.write },
    { "python", mm_maze_format_python.write },
    { "thin-walls", write_thin_walls },
    { "moving-ai", write_moving_ai },
    { "picture", write_picture },
  };
  g_autoptr (GPtrArray) small = generate_mazes (SMALL_ROOMS);
  g_autoptr (GPtrArray) large = generate_mazes (LARGE_ROOMS);

  /* Left alone, the C library would reuse the small maze's memory and map the large one's afresh.
   */
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 1 << 17);
#endif

  printf ("small-side: %d\nlarge-side: %d\n", 2 * SMALL_ROOMS + 1, 2 * LARGE_ROOMS + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    measure_reader (&writers[i], small, large);

  return 0;
}
