/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the CPU time that painting one 256 × 256 chunk takes while a 1,000 × 1,000 board scrolls,
 * for a covered board and for one that is half played. Each figure is the best of several passes.
 */

#include <math.h>
#include <time.h>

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
  clock_t start;

  for (int i = 0; i < cells.width * cells.height; i++)
    sprites[i] = get_sprite (cells.x + i % cells.width, cells.y + i / cells.width, played);

  start = clock ();
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CHUNK, CHUNK);
  mm_board_painter_paint (painter, size, &(MmSpriteBlock){ cells, sprites, SIDE, SIDE }, NULL,
                          surface, &pixels);
  cairo_surface_destroy (surface);

  return (double) (clock () - start) * 1e6 / CLOCKS_PER_SEC;
}

int
main (void)
{
  static const int sizes[] = { 3, 8, 22, 30, 56, 112 };
  MmBoardStyle style = mm_board_style_get (&mm_lagoon_theme, MM_THEME_LIGHT, NULL);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      gboolean played = i % 2 == 1;
      g_autoptr (MmBoardPainter) painter = mm_board_painter_new (&style);
      double first = 0;
      double best = INFINITY;

      for (int pass = 0; pass < PASSES; pass++)
        {
          double total = 0;

          for (int index = 0; index < CHUNKS; index++)
            total += paint_chunk (painter, sizes[i / 2], index, played);
          first = pass == 0 ? total : first;
          best = MIN (best, total);
        }

      g_print ("%3d px, %-7s %5.0f us a chunk, %5.0f us with an empty cache\n", sizes[i / 2],
               played ? "played" : "covered", best / CHUNKS, first / CHUNKS);
    }

  return 0;
}
