/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-move-text.h"

#include <glib/gi18n.h>

#include "mm-mines-accessible-text.h"
#include "mm-neighbors.h"
#include "mm-spoken-text.h"

/* The cells that have changed in one way. */
typedef struct
{
  int count;
  MmCell first; /* the corners of the rectangle that holds them */
  MmCell last;
} Change;

static void
add_to_change (Change *change, MmCell cell)
{
  if (change->count++ == 0)
    change->first = change->last = cell;

  change->first.x = MIN (change->first.x, cell.x);
  change->last = (MmCell){ MAX (change->last.x, cell.x), cell.y };
}

static gboolean
is_open (MmTile tile)
{
  return mm_tile_is_number (tile) || tile == MM_TILE_EXPLODED;
}

static gboolean
is_next_to (const Change *change, MmCell cell)
{
  return change->first.x >= cell.x - 1 && change->last.x <= cell.x + 1 &&
         change->first.y >= cell.y - 1 && change->last.y <= cell.y + 1;
}

/* The player knows where the cursor is, so only another cell is given its place. */
static void
add_cell (GString *text, const MmBoardScene *scene, MmCell cell, MmCell cursor)
{
  g_autofree char *name = mm_cell_equal (cell, cursor) ? mm_mines_describe_content (scene, cell)
                                                       : mm_mines_describe_cell (scene, cell);

  mm_spoken_add_sentence (text, name);
}

/* Says what each opened cell shows, which after a chord saves a visit to each. */
static void
add_opened_nearby (GString *text,
                   const MmBoardScene *scene,
                   const guint8 *before,
                   const Change *opened,
                   MmCell cursor)
{
  int width = mm_board_get_size (scene->board).width;
  g_autoptr (GString) list = g_string_new (NULL);

  for (int y = opened->first.y; y <= opened->last.y; y++)
    for (int x = opened->first.x; x <= opened->last.x; x++)
      if (!is_open (before[y * width + x]) &&
          is_open (mm_board_get_tile (scene->board, (MmCell){ x, y })))
        {
          g_autofree char *content = mm_mines_describe_content (scene, (MmCell){ x, y });

          mm_spoken_add_item_printf (
              list, "%s %s", mm_mines_get_direction_name ((MmCell){ x - cursor.x, y - cursor.y }),
              content);
        }

  /* Translators: %s lists the cells, as in "up left 1, down 2". */
  mm_spoken_add_printf (text, ngettext ("%d cell opened: %s", "%d cells opened: %s", opened->count),
                        opened->count, list->str);
}

static void
add_opened (GString *text,
            const MmBoardScene *scene,
            const guint8 *before,
            const Change *opened,
            MmCell cursor)
{
  if (opened->count == 1 && (mm_cell_equal (opened->first, cursor) || !is_next_to (opened, cursor)))
    add_cell (text, scene, opened->first, cursor);
  else if (is_next_to (opened, cursor))
    add_opened_nearby (text, scene, before, opened, cursor);
  else
    mm_spoken_add_printf (text,
                          ngettext ("%d cell opened, in columns %d to %d and rows %d to %d",
                                    "%d cells opened, in columns %d to %d and rows %d to %d",
                                    opened->count),
                          opened->count, opened->first.x + 1, opened->last.x + 1,
                          opened->first.y + 1, opened->last.y + 1);
}

static char *
describe_refused_chord (MmBoard *board, MmCell cell)
{
  MmBoardSize size = mm_board_get_size (board);
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (cell, size.width, size.height, neighbors);
  int number = mm_board_get_tile (board, cell);
  int flags = 0;
  int covered = 0;

  for (int i = 0; i < count; i++)
    {
      flags += mm_board_get_tile (board, neighbors[i]) == MM_TILE_FLAG;
      covered += mm_tile_can_be_revealed (mm_board_get_tile (board, neighbors[i]));
    }

  if (flags > number)
    /* Translators: the first %d is the number that a cell shows. */
    return g_strdup_printf (ngettext ("Nothing opened: this %d has %d flag too many",
                                      "Nothing opened: this %d has %d flags too many",
                                      flags - number),
                            number, flags - number);
  if (covered == 0)
    return g_strdup (_("Nothing left to open here"));
  if (flags == number)
    return g_strdup (_("Already open"));

  /* Translators: the first %d is the number that a cell shows. */
  return g_strdup_printf (ngettext ("Nothing opened: this %d needs %d more flag",
                                    "Nothing opened: this %d needs %d more flags", number - flags),
                          number, number - flags);
}

char *
mm_mines_describe_changes (const MmBoardScene *scene, const guint8 *before, MmCell cursor)
{
  MmBoardSize size = mm_board_get_size (scene->board);
  const guint8 *tiles = mm_board_get_tiles (scene->board);
  GString *text = g_string_new (NULL);
  Change opened = { 0 };
  Change covered = { 0 };
  Change marked = { 0 };

  /* Most rows of a large board are unchanged, and memcmp() passes over them quickly. */
  for (int y = 0, row = 0; y < size.height; y++, row += size.width)
    if (memcmp (before + row, tiles + row, size.width) != 0)
      for (int x = 0; x < size.width; x++)
        if (before[row + x] != tiles[row + x])
          add_to_change (is_open (tiles[row + x])    ? &opened
                         : is_open (before[row + x]) ? &covered
                                                     : &marked,
                         (MmCell){ x, y });

  if (opened.count > 0)
    add_opened (text, scene, before, &opened, cursor);

  if (covered.count == 1)
    add_cell (text, scene, covered.first, cursor);
  else if (covered.count > 1)
    mm_spoken_add_printf (
        text, ngettext ("%d cell covered again", "%d cells covered again", covered.count),
        covered.count);

  if (marked.count == 1)
    add_cell (text, scene, marked.first, cursor);
  if (marked.count > 0)
    {
      g_autofree char *left = mm_mines_describe_mines_left (scene->board);

      mm_spoken_add_sentence (text, left);
    }

  return g_string_free (text, FALSE);
}

char *
mm_mines_describe_refusal (MmBoard *board, const MmMove *move)
{
  MmTile tile;

  if (!mm_board_contains (board, move->cell))
    return NULL;

  tile = mm_board_get_tile (board, move->cell);
  if (tile == MM_TILE_FLAG)
    return g_strdup (_("Nothing opened: this cell has a flag"));
  if (!mm_tile_is_number (tile))
    return g_strdup (_("Nothing opened"));

  return move->kind == MM_MOVE_CHORD ? describe_refused_chord (board, move->cell)
                                     : g_strdup (_("Already open"));
}
