/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time and memory of each maze reader at two sizes, the second with ten times the blocks of
 * the first.
 */

#include <stdio.h>
#include <string.h>
#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "mm-maze-file.h"
#include "mm-maze-generator.h"
#include "mm-png.h"
#include "mm-test-memory.h"

#define SMALL_ROOMS 1000
#define LARGE_ROOMS 3163
#define RUNS 3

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
time_reading (const Writer *writer, const MmMazeGrid *grid, double *peak)
{
  g_autoptr (GBytes) bytes = writer->write (grid, NULL);
  double best = G_MAXDOUBLE;

  for (int run = 0; run < RUNS; run++)
    {
      clock_t start = clock ();
      g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, NULL);

      best = MIN (best, (double) (clock () - start) * 1000 / CLOCKS_PER_SEC);
      g_assert_cmpint (((MmParsedMaze *) mazes->pdata[0])->grid->rows, ==, grid->rows);
    }

  *peak = mm_test_measure_peak (read_once, bytes);
  return best;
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
  g_autoptr (MmMazeGrid) small =
      mm_maze_generate (&(MmMazeRecipe){ .width = SMALL_ROOMS, .height = SMALL_ROOMS }, NULL, NULL);
  g_autoptr (MmMazeGrid) large =
      mm_maze_generate (&(MmMazeRecipe){ .width = LARGE_ROOMS, .height = LARGE_ROOMS }, NULL, NULL);

  /* Left alone, the C library would reuse the small maze's memory and map the large one's afresh.
   */
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 1 << 17);
#endif

  printf ("small-side: %d\nlarge-side: %d\n", small->rows, large->rows);
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      double peaks[2];
      double small_ms = time_reading (&writers[i], small, &peaks[0]);
      double large_ms = time_reading (&writers[i], large, &peaks[1]);

      printf ("%s-small-ms: %.1f\n", writers[i].name, small_ms);
      printf ("%s-large-ms: %.1f\n", writers[i].name, large_ms);
      printf ("%s-growth: %.1f\n", writers[i].name, large_ms / small_ms);
      printf ("%s-memory-growth: %.1f\n", writers[i].name, peaks[1] / peaks[0]);
    }

  return 0;
}
