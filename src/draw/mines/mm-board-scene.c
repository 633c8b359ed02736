/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-scene.h"

#include <string.h>

static const guint8 plain_sprites[] = {
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  [MM_TILE_COVERED] = MM_SPRITE_COVERED,
  [MM_TILE_QUESTION] = MM_SPRITE_QUESTION,
  [MM_TILE_FLAG] = MM_SPRITE_FLAG,
  [MM_TILE_EXPLODED] = MM_SPRITE_HIT,
};

/* The sprites of some cells, which each layer of the scene alters in turn. */
typedef struct
{
  MmCellRect cells;
  guint8 *sprites;
  gboolean for_drawing;
} Patch;

MmCell
mm_board_find_start (MmBoard *board)
{
  MmLayout *layout = mm_board_get_layout (board);

  if (layout == NULL || mm_board_get_state (board) != MM_BOARD_READY)
    return MM_NO_CELL;

  return layout->start;
}

static gboolean
is_unopened (MmSprite sprite)
{
  return sprite == MM_SPRITE_COVERED || sprite == MM_SPRITE_QUESTION || sprite >= MM_SPRITE_SAFE;
}

static void
show_mines (guint8 *sprites, const guint8 *layout, int count)
{
  for (int i = 0; i < count; i++)
    if (layout[i] == MM_LAYOUT_MINE && is_unopened (sprites[i]))
      sprites[i] = MM_SPRITE_MINE;
    else if (layout[i] != MM_LAYOUT_MINE && sprites[i] == MM_SPRITE_FLAG)
      sprites[i] = MM_SPRITE_WRONG_FLAG;
}

static void
show_stars (guint8 *sprites, int count)
{
  for (int i = 0; i < count; i++)
    if (sprites[i] == MM_SPRITE_FLAG)
      sprites[i] = MM_SPRITE_STAR;
}

static void
show_odds (const MmBoardScene *self, Patch patch, int y, guint8 *sprites)
{
  MmBoardSize size = mm_board_get_size (self->board);
  const guint8 *tiles = mm_board_get_tiles (self->board);
  const guint8 *row = tiles + (gsize) y * size.width;
  const guint8 *above = y > 0 ? row - size.width : row;
  const guint8 *below = y < size.height - 1 ? row + size.width : row;
  const guint8 *odds = self->odds + (row - tiles);

  for (int x = patch.cells.x; x < patch.cells.x + patch.cells.width; x++, sprites++)
    {
      gboolean shown = !patch.for_drawing;

      for (int column = MAX (x - 1, 0); column <= MIN (x + 1, size.width - 1); column++)
        shown |= mm_tile_is_number (MIN (MIN (above[column], below[column]), row[column]));

      if (shown && is_unopened (*sprites))
        *sprites = odds[x];
      else if (*sprites == MM_SPRITE_FLAG && odds[x] == MM_SPRITE_ODDS)
        *sprites = MM_SPRITE_WRONG_FLAG;
    }
}

static void
fill_rows (const MmBoardScene *self, Patch patch)
{
  const MmLayout *layout = mm_board_get_layout (self->board);
  gboolean exposed = self->peeking || mm_board_get_state (self->board) == MM_BOARD_LOST;
  gboolean won = mm_board_get_state (self->board) == MM_BOARD_WON;
  const guint8 *tiles = mm_board_get_tiles (self->board);
  gsize width = mm_board_get_size (self->board).width;

  for (int y = 0; y < patch.cells.height; y++)
    {
      gsize first = (patch.cells.y + y) * width + patch.cells.x;
      guint8 *row = patch.sprites + (gsize) y * patch.cells.width;

      for (int x = 0; x < patch.cells.width; x++)
        row[x] = plain_sprites[tiles[first + x]];
      if (self->odds != NULL)
        show_odds (self, patch, patch.cells.y + y, row);
      if (won && patch.for_drawing)
        show_stars (row, patch.cells.width);
      if (exposed && layout != NULL)
        show_mines (row, layout->cells + first, patch.cells.width);
    }
}

/* Returns where the sprite of @cell is, or NULL if it is not in @patch. */
static guint8 *
locate (Patch patch, MmCell cell)
{
  MmCell inside = { cell.x - patch.cells.x, cell.y - patch.cells.y };

  if (!mm_cell_is_within (inside, patch.cells.width, patch.cells.height))
    return NULL;

  return patch.sprites + (gsize) inside.y * patch.cells.width + inside.x;
}

static void
replace_unopened (Patch patch, MmCell cell, MmSprite replacement)
{
  guint8 *sprite = locate (patch, cell);

  if (replacement == MM_SPRITE_ODDS && patch.for_drawing)
    replacement = MM_SPRITE_SAFE;
  if (sprite != NULL && is_unopened (*sprite))
    *sprite = replacement;
}

static void
show_hint (Patch patch, const MmHint *hint)
{
  guint8 *sprite = locate (patch, hint->cell);

  for (guint i = 0; i < hint->mines->len; i++)
    {
      guint8 *mine = locate (patch, g_array_index (hint->mines, MmCell, i));

      if (mine != NULL && (is_unopened (*mine) || *mine == MM_SPRITE_MINE))
        *mine = mm_sprite_for_probability (1, TRUE);
    }

  if (hint->kind == MM_HINT_WRONG_FLAG && sprite != NULL && *sprite == MM_SPRITE_FLAG)
    *sprite = MM_SPRITE_WRONG_FLAG;
  else
    replace_unopened (
        patch, hint->cell,
        mm_sprite_for_probability (hint->risk, hint->exact || hint->kind != MM_HINT_GUESS));
}

static void
fill (const MmBoardScene *self, Patch patch)
{
  const MmCellRect *pressed = &self->pressed;

  if (self->hidden)
    {
      memset (patch.sprites, MM_SPRITE_COVERED, (gsize) patch.cells.width * patch.cells.height);
      return;
    }

  fill_rows (self, patch);
  replace_unopened (patch, mm_board_find_start (self->board), MM_SPRITE_ODDS);
  if (self->hint != NULL)
    show_hint (patch, self->hint);

  for (int y = pressed->y; y < pressed->y + pressed->height; y++)
    for (int x = pressed->x; x < pressed->x + pressed->width; x++)
      replace_unopened (patch, (MmCell){ x, y }, MM_SPRITE_PRESSED);
}

MmSprite
mm_board_scene_get (const MmBoardScene *self, MmCell cell)
{
  guint8 sprite;

  fill (self, (Patch){ { cell.x, cell.y, 1, 1 }, &sprite });

  return sprite;
}

guint8 *
mm_board_scene_list (const MmBoardScene *self, MmCellRect cells)
{
  guint8 *sprites = g_malloc0 ((gsize) cells.width * cells.height);

  fill (self, (Patch){ .cells = cells, .sprites = sprites, .for_drawing = TRUE });

  return sprites;
}
