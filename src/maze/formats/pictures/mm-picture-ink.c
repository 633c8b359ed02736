/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Separates ink from paper. Colours are rounded to five bits a channel, so that one table gives
 * the level of every pixel. A sample of the rows shows how light the paper is and how strong the
 * ink. Time is linear in the pixels. */

#include "mm-picture-ink.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "mm-read-error.h"

#define N_COLOURS (1 << 15)
#define SAMPLE_ROWS 257
#define MIN_CONTRAST 40
#define MIN_CHROMA 56
#define MIN_MARK_CHANNEL 88

/* A transparent pixel shows @backdrop, a grey. */
static inline guint
get_colour (const guint8 *pixel, int channels, guint backdrop)
{
  guint red = pixel[0];
  guint green = pixel[1];
  guint blue = pixel[2];

  if (channels == 4 && pixel[3] != 255)
    {
      guint behind = backdrop * (255 - pixel[3]);

      red = (red * pixel[3] + behind) / 255;
      green = (green * pixel[3] + behind) / 255;
      blue = (blue * pixel[3] + behind) / 255;
    }

  return (red >> 3) << 10 | (green >> 3) << 5 | blue >> 3;
}

/* Returns how much @colour looks like a wall, from 0 to 255, or MM_INK_MARK() of its hue. */
static int
rate_colour (guint colour, MmInkStyle style)
{
  int red = (int) (colour >> 10) * 255 / 31;
  int green = (int) (colour >> 5 & 31) * 255 / 31;
  int blue = (int) (colour & 31) * 255 / 31;
  int strongest = MAX (MAX (red, green), blue);
  int chroma = strongest - MIN (MIN (red, green), blue);
  MmHue hue = MM_N_HUES;

  /* Halfway between luma and the strongest channel, so that vivid colours count as light. */
  int brightness = (((77 * red + 150 * green + 29 * blue) >> 8) + strongest) / 2;

  if (chroma >= MIN_CHROMA && strongest >= MIN_MARK_CHANNEL)
    {
      if (strongest == red && abs (green - blue) * 3 < chroma)
        hue = MM_HUE_RED;
      else if (strongest == green && abs (red - blue) * 4 < chroma * 3)
        hue = MM_HUE_GREEN;
      else if (strongest == blue && (green - red) * 4 < chroma * 3 && (red - green) * 3 < chroma)
        hue = MM_HUE_BLUE;
    }

  if (hue != MM_N_HUES && hue != style.wall_hue)
    return MM_INK_MARK (hue);

  return style.light_walls ? brightness : 255 - brightness;
}

/* Finds the ratings of the paper and of the strongest ink, ignoring stray pixels. */
static void
find_range (const MmPixels *pixels, const gint16 *ratings, guint backdrop, int *paper, int *ink)
{
  guint counts[256] = { 0 };
  guint total = 0;

  /* An odd step meets both the rows of posts and the rows of rooms. */
  for (int y = 0; y < pixels->height; y += pixels->height / SAMPLE_ROWS | 1)
    {
      const guint8 *pixel = pixels->data + (gsize) y * pixels->stride;

      for (int x = 0; x < pixels->width; x++, pixel += pixels->channels)
        {
          int rating = ratings[get_colour (pixel, pixels->channels, backdrop)];

          /* Paper in the colour of a mark is still paper. */
          counts[MAX (rating, 0)]++;
          total++;
        }
    }

  *paper = 0;
  for (guint seen = counts[0]; seen <= total / 20 && *paper < 255;)
    seen += counts[++*paper];
  *ink = 255;
  for (guint seen = counts[255]; seen <= total / 4000 && *ink > 0;)
    seen += counts[--*ink];
}

static void
fill_table (gint8 *table, const MmPixels *pixels, MmInkStyle style, guint backdrop)
{
  g_autofree gint16 *ratings = g_new (gint16, N_COLOURS);
  int paper = 0;
  int ink = 255;

  for (guint colour = 0; colour < N_COLOURS; colour++)
    ratings[colour] = (gint16) rate_colour (colour, style);

  if (!style.full_range)
    find_range (pixels, ratings, backdrop, &paper, &ink);
  if (ink - paper < MIN_CONTRAST)
    ink = paper + 4 * MIN_CONTRAST;

  for (guint colour = 0; colour < N_COLOURS; colour++)
    {
      int level = (ratings[colour] - paper) * MM_INK_FULL / (ink - paper);

      table[colour] =
          (gint8) (ratings[colour] < 0 ? ratings[colour] : CLAMP (level, 0, MM_INK_FULL));
    }
}

gboolean
mm_ink_measure (MmInk *self,
                const MmPixels *pixels,
                MmInkStyle style,
                MmProgress *progress,
                GError **error)
{
  g_autofree gint8 *table = g_malloc (N_COLOURS);
  guint backdrop = style.light_walls ? 0 : 255;
  gsize width = (gsize) pixels->width;

  if (self->levels == NULL)
    *self = (MmInk){ .levels = g_try_malloc (width * (gsize) pixels->height),
                     .size = { pixels->width, pixels->height } };
  if (self->levels == NULL)
    return mm_read_fail (error, MM_READ_ERROR_TOO_LARGE,
                         _("There is not enough memory for this picture."));

  self->threshold = MM_INK_HALF;
  fill_table (table, pixels, style, backdrop);
  for (int y = 0; y < pixels->height; y++)
    {
      const guint8 *row = pixels->data + (gsize) y * pixels->stride;
      gint8 *out = self->levels + (gsize) y * width;
      double done = MAX (mm_progress_get_fraction (progress), 0.5 + 0.5 * y / pixels->height);

      if (!mm_progress_update (progress, done, error))
        return FALSE;

      /* A constant number of channels lets the compiler drop the test for transparency. */
      if (pixels->channels == 3)
        for (gsize x = 0; x < width; x++)
          out[x] = table[get_colour (row + 3 * x, 3, backdrop)];
      else
        for (gsize x = 0; x < width; x++)
          out[x] = table[get_colour (row + 4 * x, 4, backdrop)];
    }

  return TRUE;
}

void
mm_ink_clear (MmInk *self)
{
  g_clear_pointer (&self->levels, g_free);
}

gssize
mm_ink_find_hue (const MmInk *self, MmHue hue, gsize from)
{
  gsize size = (gsize) self->size[MM_AXIS_X] * (gsize) self->size[MM_AXIS_Y];
  const gint8 *found = memchr (self->levels + from, (guint8) MM_INK_MARK (hue), size - from);

  return found != NULL ? found - self->levels : -1;
}
