/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the CPU time that painting one 256 × 256 chunk takes while a 1,000 × 1,000 board scrolls,
 * for a covered board and for one that is half played. A sample is the mean of sixty chunks,
 * and starts with an empty cell cache. */

#include <math.h>

#include "mm-bench.h"
#include "mm-board-painter.h"

#define SIDE 1000
#define CHUNK 256
#define CHUNKS 60
#define PASSES 7

static guint8
get_sprite (int x, int y, gboolean played)
{
  guint hash = (guint) (x * 7919 + y * 104729) * 2654435761u >> 24;

  if (!played || sin (x * 0.21) + sin (y * 0.17) + hash / 512.0 > 0.25)
    return MM_SPRITE_COVERED;

  return hash < 40 ? MM_SPRITE_FLAG : hash % 4;
}

static double
paint_chunk (MmBoardPainter *painter, int size, int index, gboolean played)
{
  int across = MIN (SIDE * size / CHUNK - 1, 8);
  cairo_rectangle_int_t pixels = { (1 + index % across) * CHUNK,
                                   (1 + index / across % across) * CHUNK, CHUNK, CHUNK };
  cairo_rectangle_int_t cells = { pixels.x / size - 1, pixels.y / size - 1, CHUNK / size + 4,
                                  CHUNK / size + 4 };
  g_autofree guint8 *sprites = g_malloc ((gsize) cells.width * cells.height);
  cairo_surface_t *surface;
  double start;

  for (int i = 0; i < cells.width * cells.height; i++)
    sprites[i] = get_sprite (cells.x + i % cells.width, cells.y + i / cells.width, played);

  start = mm_bench_get_cpu_ms ();
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CHUNK, CHUNK);
  mm_board_painter_paint (painter, size, &(MmSpriteBlock){ cells, sprites, SIDE, SIDE }, NULL,
                          surface, &pixels);
  cairo_surface_destroy (surface);

  return mm_bench_get_cpu_ms () - start;
}

int
main (void)
{
  static const int sizes[] = { 3, 8, 22, 30, 56, 112 };
  MmBoardStyle style = mm_board_style_get (&mm_lagoon_theme, MM_THEME_LIGHT, NULL);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      gboolean played = i % 2 == 1;
      double times[PASSES];

      for (int pass = 0; pass < PASSES; pass++)
        {
          g_autoptr (MmBoardPainter) painter = mm_board_painter_new (&style);

          times[pass] = 0;
          for (int index = 0; index < CHUNKS; index++)
            times[pass] += paint_chunk (painter, sizes[i / 2], index, played) / CHUNKS;
        }

      mm_bench_report (times, PASSES, "chunk-ms-at-%d-%s", sizes[i / 2],
                       played ? "played" : "covered");
    }

  return 0;
}
