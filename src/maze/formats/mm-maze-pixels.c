/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns a picture into blocks. Its pixels become walls and floor, and its rows and columns are
 * gathered into runs of identical ones. Where most runs are one pixel long, a pixel is a block.
 * Otherwise the picture is a scaled drawing: its margin is cut off and each run folds into a block,
 * which keeps every way open or shut as it was. Time is linear in the pixels. */

#include "config.h"

#include "mm-maze-pixels.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

#define MIN_CONTRAST 48
#define CONTRAST_SAMPLE_ROWS 257

typedef struct
{
  guint8 *blocks; /* an MmBlock a pixel */
  int width;
  int height;
} Bitmap;

typedef struct
{
  int start;
  int length;
} Run;

#define RUN(runs, index) g_array_index (runs, Run, index)

/* Halfway between luma and the strongest channel, so that a solution drawn in red is no wall. */
static inline int
get_brightness (const guint8 *pixel, int channels)
{
  int luma = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) >> 8;
  int brightness = (luma + MAX (MAX (pixel[0], pixel[1]), pixel[2])) / 2;

  return channels == 3 ? brightness : 255 - (255 - brightness) * pixel[3] / 255;
}

static int
find_threshold (const MmPixels *pixels)
{
  int darkest = 255;
  int lightest = 0;

  /* An odd step meets both the rows of posts and the rows of rooms. */
  for (int y = 0; y < pixels->height; y += pixels->height / CONTRAST_SAMPLE_ROWS | 1)
    for (gsize x = 0; x < (gsize) pixels->width; x++)
      {
        int brightness = get_brightness (pixels->data + (gsize) y * pixels->stride +
                                             x * (gsize) pixels->channels,
                                         pixels->channels);

        darkest = MIN (darkest, brightness);
        lightest = MAX (lightest, brightness);
      }

  return lightest - darkest >= MIN_CONTRAST ? (darkest + lightest) / 2 : 127;
}

static gboolean
fill_bitmap (Bitmap *self, const MmPixels *pixels, MmProgress *progress, GError **error)
{
  int threshold = find_threshold (pixels);
  int channels = pixels->channels;
  guint8 *out = self->blocks;

  for (int y = 0; y < self->height; y++)
    {
      const guint8 *pixel = pixels->data + (gsize) y * pixels->stride;

      if (!mm_progress_update (progress, 0.5 + 0.5 * y / self->height, error))
        return FALSE;

      for (guint8 *end = out + self->width; out < end; pixel += channels)
        *out++ = get_brightness (pixel, channels) <= threshold;
    }

  return TRUE;
}

static GArray *
gather_runs (const guint8 *changes, int count)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  for (int i = 0; i < count; i++)
    {
      if (i == 0 || changes[i])
        g_array_append_val (runs, ((Run){ i, 0 }));
      RUN (runs, runs->len - 1).length++;
    }

  return runs;
}

static void
find_runs (const Bitmap *self, GArray **rows, GArray **columns)
{
  gsize width = (gsize) self->width;
  g_autofree guint8 *row_changes = g_malloc0 ((guint) self->height);
  g_autofree guint8 *column_changes = g_malloc0 ((guint) self->width);

  for (int y = 0; y < self->height; y++)
    {
      const guint8 *row = self->blocks + (gsize) y * width;

      row_changes[y] = y == 0 || memcmp (row, row - width, width) != 0;
      if (row_changes[y])
        for (gsize x = 1; x < width; x++)
          column_changes[x] |= row[x] ^ row[x - 1];
    }

  *rows = gather_runs (row_changes, self->height);
  *columns = gather_runs (column_changes, self->width);
}

static gboolean
is_blank (const guint8 *blocks, int count, gsize step)
{
  for (gsize i = 0; i < (gsize) count; i++)
    if (blocks[i * step] != MM_BLOCK_FREE)
      return FALSE;

  return TRUE;
}

/* Removes the first and last of @runs where they hold no wall. Lines are @across apart, and have
 * @count pixels that are @along apart. */
static void
cut_margin (GArray *runs, const guint8 *blocks, gsize across, int count, gsize along)
{
  if (runs->len > 1 &&
      is_blank (blocks + (gsize) RUN (runs, runs->len - 1).start * across, count, along))
    g_array_set_size (runs, runs->len - 1);
  if (runs->len > 1 && is_blank (blocks, count, along))
    g_array_remove_index (runs, 0);
}

/* Two single pixels side by side are blocks, unless long runs show them to be blur. */
static gboolean
is_scaled (const GArray *runs)
{
  const Run *last = &RUN (runs, runs->len - 1);
  int extent = last->start + last->length - RUN (runs, 0).start;

  for (guint i = 1; i < runs->len; i++)
    if (RUN (runs, i - 1).length == 1 && RUN (runs, i).length == 1)
      return runs->len >= 9 && extent >= 3 * (int) runs->len;

  return runs->len >= 3;
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* Finds the usual widths of a wall and of a way. */
static void
measure (GArray *const axes[2], int widths[2])
{
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (int));
  guint thin_pairs = 0;

  for (int axis = 0; axis < 2; axis++)
    for (guint i = 0; i < axes[axis]->len; i++)
      g_array_append_val (lengths, RUN (axes[axis], i).length);

  g_array_sort (lengths, compare_ints);
  widths[0] = g_array_index (lengths, int, lengths->len / 4);
  widths[1] = g_array_index (lengths, int, lengths->len * 3 / 4);

  for (int axis = 0; axis < 2; axis++)
    for (guint i = 1; i < axes[axis]->len; i++)
      thin_pairs +=
          RUN (axes[axis], i - 1).length == widths[0] && RUN (axes[axis], i).length == widths[0];

  if (widths[0] > 1 && thin_pairs * 4 >= lengths->len)
    widths[1] = widths[0];
}

/* Returns a pixel for each block, if every run is a whole number of walls and ways in turn. That
 * tells apart neighbouring rows of blocks that happen to be alike. */
static GArray *
pick_exactly (const GArray *runs, const int widths[2])
{
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < runs->len; i++)
    {
      int left = RUN (runs, i).length;

      for (; left > 0; left -= widths[(picks->len - 1) % 2])
        g_array_append_val (picks, RUN (runs, i).start);
      if (left < 0)
        return NULL;
    }

  return g_steal_pointer (&picks);
}

/* Returns a pixel for each run, taking neighbouring slivers as the one blurred wall that they are.
 */
static GArray *
pick_runs (const GArray *runs, int way)
{
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < runs->len; i++)
    {
      Run run = RUN (runs, i);
      int middle;

      while (i + 1 < runs->len && (run.length + RUN (runs, i + 1).length) * 2 <= way)
        run.length += RUN (runs, ++i).length;

      middle = run.start + run.length / 2;
      g_array_append_val (picks, middle);
    }

  return picks;
}

static MmParsedMaze *
fold (const Bitmap *self, GArray *const axes[2], GError **error)
{
  g_autoptr (GArray) rows = NULL;
  g_autoptr (GArray) columns = NULL;
  MmParsedMaze *reading;
  guint8 *out;
  int widths[2];

  measure (axes, widths);
  rows = pick_exactly (axes[0], widths);
  columns = pick_exactly (axes[1], widths);
  if (rows == NULL || columns == NULL || widths[1] == 1)
    {
      g_clear_pointer (&rows, g_array_unref);
      g_clear_pointer (&columns, g_array_unref);
      rows = pick_runs (axes[0], widths[1]);
      columns = pick_runs (axes[1], widths[1]);
    }

  if (!mm_maze_grid_check_size (rows->len, columns->len, error))
    return NULL;

  reading =
      mm_parsed_maze_new (mm_maze_grid_new ((int) rows->len, (int) columns->len, MM_BLOCK_FREE));
  out = reading->grid->blocks;
  for (guint row = 0; row < rows->len; row++)
    {
      const guint8 *line =
          self->blocks + (gsize) g_array_index (rows, int, row) * (gsize) self->width;

      for (guint column = 0; column < columns->len; column++)
        *out++ = line[g_array_index (columns, int, column)];
    }

  reading->thin_walls = widths[0] * 2 <= widths[1] && mm_maze_grid_is_lattice (reading->grid);
  return reading;
}

static MmParsedMaze *
read_bitmap (Bitmap *self, GError **error)
{
  gsize width = (gsize) self->width;
  g_autoptr (GArray) rows = NULL;
  g_autoptr (GArray) columns = NULL;

  find_runs (self, &rows, &columns);
  if (rows->len == 1 && columns->len == 1)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                           _ ("The picture shows no dark walls on a light ground."));
      return NULL;
    }

  cut_margin (rows, self->blocks, width, self->width, 1);
  cut_margin (columns, self->blocks, 1, self->height, width);
  if (is_scaled (rows) && is_scaled (columns))
    return fold (self, (GArray *[]){ rows, columns }, error);

  if (!mm_maze_grid_check_size ((guint64) self->height, width, error))
    return NULL;

  return mm_parsed_maze_new (
      mm_maze_grid_new_take (self->height, self->width, g_steal_pointer (&self->blocks)));
}

MmParsedMaze *
mm_maze_read_pixels (const MmPixels *pixels, MmProgress *progress, GError **error)
{
  Bitmap bitmap = { g_try_malloc0 ((gsize) pixels->width * (gsize) pixels->height), pixels->width,
                    pixels->height };
  MmParsedMaze *reading = NULL;

  if (bitmap.blocks == NULL)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                         _ ("There is not enough memory for this picture."));
  else if (fill_bitmap (&bitmap, pixels, progress, error))
    reading = read_bitmap (&bitmap, error);

  if (reading != NULL)
    mm_parsed_maze_guess_ends (reading);

  g_free (bitmap.blocks);
  return reading;
}
