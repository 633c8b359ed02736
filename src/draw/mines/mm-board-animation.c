/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-animation.h"

#include <math.h>

#define REVEAL_MS 120
#define RING_MS 12
#define FLOOD_MS 240
#define FLAG_MS 140
#define SHAKE_MS 120
#define BURST_MS 160
#define MINE_MS 160
#define ALL_MINES_MS 400
#define STAR_MS 200
#define WIN_MS 700

/* The animation of one cell. */
typedef struct
{
  MmCell cell;
  MmEffect effect;
  double start;
  int duration;
  int amplitude; /* of a shake, in pixels */
} Track;

struct MmBoardAnimation
{
  GArray *tracks; /* where two apply to a cell, the later one shows */
  MmCellRect watched;
  GByteArray *tiles; /* of the watched cells */
  MmBoardState state;
};

MmBoardAnimation *
mm_board_animation_new (void)
{
  MmBoardAnimation *self = g_new0 (MmBoardAnimation, 1);

  self->tracks = g_array_new (FALSE, FALSE, sizeof (Track));
  self->tiles = g_byte_array_new ();

  return self;
}

void
mm_board_animation_free (MmBoardAnimation *self)
{
  g_array_unref (self->tracks);
  g_byte_array_unref (self->tiles);
  g_free (self);
}

void
mm_board_animation_reset (MmBoardAnimation *self)
{
  g_array_set_size (self->tracks, 0);
  self->watched = (MmCellRect){ 0 };
}

void
mm_board_animation_watch (MmBoardAnimation *self, MmBoard *board, MmCellRect cells)
{
  const guint8 *tiles = mm_board_get_tiles (board);
  gsize width = mm_board_get_size (board).width;

  self->watched = cells;
  self->state = mm_board_get_state (board);
  g_byte_array_set_size (self->tiles, 0);
  for (int y = cells.y; y < cells.y + cells.height; y++)
    g_byte_array_append (self->tiles, tiles + y * width + cells.x, cells.width);
}

static double
get_distance (MmCell a, MmCell b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* Returns the distance from @origin to the farthest of @cells, but at least 1. */
static double
get_reach (MmCellRect cells, MmCell origin)
{
  return fmax (1, hypot (MAX (origin.x - cells.x, cells.x + cells.width - 1 - origin.x),
                         MAX (origin.y - cells.y, cells.y + cells.height - 1 - origin.y)));
}

/* Returns how @cell, which showed @before, is animated. @share is its distance from the move as a
 * fraction of the greatest, and the track's start is relative to the move. */
static Track
plan_track (MmBoardAnimation *self,
            MmBoard *board,
            MmCell cell,
            MmTile before,
            double distance,
            double share)
{
  MmTile tile = mm_board_get_tile (board, cell);
  MmBoardState state = mm_board_get_state (board);
  const MmLayout *layout = mm_board_get_layout (board);
  gboolean ended = state != self->state && mm_board_is_finished (board);

  if (mm_tile_is_number (tile) && !mm_tile_is_number (before))
    return (Track){ cell, MM_EFFECT_APPEAR,
                    MIN (distance * RING_MS, share * (FLOOD_MS - REVEAL_MS)), REVEAL_MS };

  if (ended && state == MM_BOARD_WON)
    return (Track){ cell, tile == MM_TILE_FLAG ? MM_EFFECT_APPEAR : MM_EFFECT_GLOW,
                    share * (WIN_MS - STAR_MS), STAR_MS };

  if (ended && tile == MM_TILE_EXPLODED)
    return (Track){ cell, MM_EFFECT_APPEAR, 0, BURST_MS };

  if (ended && mm_tile_can_be_revealed (tile) &&
      layout->cells[(gsize) cell.y * mm_board_get_size (board).width + cell.x] == MM_LAYOUT_MINE)
    return (Track){ cell, MM_EFFECT_APPEAR, BURST_MS + share * (ALL_MINES_MS - MINE_MS), MINE_MS };

  if (tile == MM_TILE_FLAG && before != MM_TILE_FLAG)
    return (Track){ cell, MM_EFFECT_APPEAR, 0, FLAG_MS };

  return (Track){ .effect = MM_EFFECT_NONE };
}

int
mm_board_animation_add_move (MmBoardAnimation *self, MmBoard *board, MmCell origin, double now)
{
  MmCellRect cells = self->watched;
  const guint8 *before = self->tiles->data;
  double reach = get_reach (cells, origin);
  double end = 0;

  /* When the end of a game is taken back, its stars or mines are gone. */
  if (self->state == MM_BOARD_WON || self->state == MM_BOARD_LOST)
    if (!mm_board_is_finished (board))
      g_array_set_size (self->tracks, 0);

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      {
        MmCell cell = { x, y };
        double distance = get_distance (cell, origin);
        Track track = plan_track (self, board, cell, *before++, distance, distance / reach);

        if (track.effect == MM_EFFECT_NONE)
          continue;

        end = MAX (end, track.start + track.duration);
        track.start += now;
        g_array_append_val (self->tracks, track);
      }

  mm_board_animation_watch (self, board, cells);
  return (int) ceil (end);
}

int
mm_board_animation_add_shake (MmBoardAnimation *self, MmCell cell, int pixels, double now)
{
  Track track = { cell, MM_EFFECT_SHAKE, now, SHAKE_MS, pixels };

  g_array_append_val (self->tracks, track);
  return SHAKE_MS;
}

MmCellRect
mm_board_animation_advance (MmBoardAnimation *self, double now)
{
  MmCell first = { G_MAXINT, G_MAXINT };
  MmCell last = { 0, 0 };
  guint count = 0;

  for (guint i = 0; i < self->tracks->len; i++)
    {
      Track track = g_array_index (self->tracks, Track, i);

      if (now >= track.start + track.duration)
        continue;

      g_array_index (self->tracks, Track, count++) = track;
      first = (MmCell){ MIN (first.x, track.cell.x), MIN (first.y, track.cell.y) };
      last = (MmCell){ MAX (last.x, track.cell.x), MAX (last.y, track.cell.y) };
    }
  g_array_set_size (self->tracks, count);

  if (count == 0)
    return (MmCellRect){ 0 };

  return (MmCellRect){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

MmCellFrame *
mm_board_animation_list_frames (MmBoardAnimation *self, MmCellRect cells, double now)
{
  MmCellFrame *frames = g_new0 (MmCellFrame, (gsize) cells.width * cells.height);

  for (guint i = 0; i < self->tracks->len; i++)
    {
      const Track *track = &g_array_index (self->tracks, Track, i);
      MmCell inside = { track->cell.x - cells.x, track->cell.y - cells.y };
      double progress = MAX ((now - track->start) / track->duration, 0);
      double step = track->effect == MM_EFFECT_SHAKE
                        ? round (track->amplitude * sin (4 * G_PI * progress))
                        : floor (progress * MM_EFFECT_STEPS);

      if (progress < 1 && mm_cell_is_within (inside, cells.width, cells.height))
        frames[inside.y * cells.width + inside.x] = (MmCellFrame){ track->effect, (gint8) step };
    }

  return frames;
}
