/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

/* A decoded picture: red, green, blue and perhaps alpha, a byte each, not premultiplied. */
typedef struct
{
  const guint8 *data;
  int width;
  int height;
  gsize stride;
  int channels; /* 3 or 4 */
} MmPixels;

typedef enum
{
  MM_AXIS_X,
  MM_AXIS_Y,
} MmAxis;

/* A rectangle of pixels, indexed by MmAxis. It includes its start and excludes its end. */
typedef struct
{
  int start[2];
  int end[2];
} MmPixelBox;

/* The colours in which ends and solutions are drawn. */
typedef enum
{
  MM_HUE_GREEN,
  MM_HUE_RED,
  MM_HUE_BLUE,
  MM_N_HUES,
} MmHue;

#define MM_INK_FULL 127
#define MM_INK_HALF 64
#define MM_INK_MARK(hue) (-1 - (int) (hue))

/* An assumption about the colours of a picture. */
typedef struct
{
  gboolean light_walls;
  MmHue wall_hue;      /* which is then not the colour of a mark; or MM_N_HUES */
  gboolean full_range; /* the picture is black on white, even if it shows only one of the two */
} MmInkStyle;

/* A picture reduced to what matters for reading it. Each pixel has a level, from 0 for the paper to
 * MM_INK_FULL for the strongest ink, or else is MM_INK_MARK() of its hue. */
typedef struct
{
  gint8 *levels;
  int size[2];
  int threshold; /* the least level that counts as ink */
} MmInk;

/* Fills @self, which is zeroed or holds an earlier result for the same @pixels. Fails when it is
 * cancelled or out of memory. */
gboolean mm_ink_measure (MmInk *self,
                         const MmPixels *pixels,
                         MmInkStyle style,
                         MmProgress *progress,
                         GError **error);
void mm_ink_clear (MmInk *self);

/* Returns the first pixel of @hue from @from on, as an index of `levels`; or -1. */
gssize mm_ink_find_hue (const MmInk *self, MmHue hue, gsize from);

/* Returns the level of the pixel that is at @along on @axis and at @across on the other axis. */
static inline int
mm_ink_get (const MmInk *self, MmAxis axis, int along, int across)
{
  gsize x = (gsize) (axis == MM_AXIS_X ? along : across);
  gsize y = (gsize) (axis == MM_AXIS_X ? across : along);

  return self->levels[y * (gsize) self->size[MM_AXIS_X] + x];
}

static inline gboolean
mm_ink_is_set (const MmInk *self, MmAxis axis, int along, int across)
{
  return mm_ink_get (self, axis, along, across) >= self->threshold;
}

static inline int
mm_pixel_box_get_length (const MmPixelBox *self, MmAxis axis)
{
  return self->end[axis] - self->start[axis];
}

static inline gint64
mm_pixel_box_get_area (const MmPixelBox *self)
{
  return (gint64) mm_pixel_box_get_length (self, MM_AXIS_X) *
         mm_pixel_box_get_length (self, MM_AXIS_Y);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmInk, mm_ink_clear)
