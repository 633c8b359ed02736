/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-accessible-text.h"

#include <glib/gi18n.h>

#include "mm-neighbors.h"
#include "mm-spoken-text.h"

/* Nobody would listen to more than this in one go. Expert is within both limits. */
#define MAX_CELLS_READ 2500
#define MAX_MINES_READ 100

static const char *const sprite_names[] = {
  [MM_SPRITE_OPEN] = NC_("cell", "empty"),
  [MM_SPRITE_COVERED] = NC_("cell", "covered"),
  [MM_SPRITE_FLAG] = NC_("cell", "flag"),
  [MM_SPRITE_QUESTION] = NC_("cell", "question mark"),
  [MM_SPRITE_MINE] = NC_("cell", "mine"),
  [MM_SPRITE_HIT] = NC_("cell", "exploded mine"),
  [MM_SPRITE_WRONG_FLAG] = NC_("cell", "wrong flag"),
};

static gboolean
is_digit (MmSprite sprite)
{
  return sprite > MM_SPRITE_OPEN && sprite < MM_SPRITE_COVERED;
}

static MmSprite
get_sprite (const MmBoardScene *scene, MmCell cell)
{
  MmBoardScene released = *scene;

  released.pressed = (MmCellRect){ 0 };
  return mm_board_scene_get (&released, cell);
}

/* In a list of cells, one with a probability is merely covered. */
static MmSprite
get_listed_sprite (const MmBoardScene *scene, MmCell cell)
{
  MmSprite sprite = get_sprite (scene, cell);

  return sprite >= MM_SPRITE_ODDS ? MM_SPRITE_COVERED : sprite;
}

static char *
name_sprite (MmSprite sprite)
{
  if (sprite == MM_SPRITE_ODDS)
    return g_strdup (C_("cell", "covered, safe"));
  if (sprite == mm_sprite_for_probability (1, TRUE))
    return g_strdup (C_("cell", "covered, certain mine"));
  if (sprite >= MM_SPRITE_ESTIMATE)
    return g_strdup_printf (C_("cell", "covered, risk about %d%%"),
                            mm_sprite_get_percentage (sprite));
  if (sprite > MM_SPRITE_ODDS)
    return g_strdup_printf (C_("cell", "covered, risk %d%%"), mm_sprite_get_percentage (sprite));
  if (is_digit (sprite))
    return g_strdup_printf ("%d", sprite - MM_SPRITE_OPEN);

  return g_strdup (g_dpgettext2 (NULL, "cell", sprite_names[sprite]));
}

/* Even a single cell is counted, since "2, covered" would sound like "2 covered". */
static char *
count_sprites (MmSprite sprite, int count)
{
  switch (sprite)
    {
    case MM_SPRITE_OPEN:
      /* Translators: for a screen reader, a count of cells. Keep it as short as can be. */
      return g_strdup_printf (ngettext ("%d empty", "%d empty", count), count);
    case MM_SPRITE_FLAG:
      return g_strdup_printf (ngettext ("%d flag", "%d flags", count), count);
    case MM_SPRITE_QUESTION:
      return g_strdup_printf (ngettext ("%d question mark", "%d question marks", count), count);
    case MM_SPRITE_MINE:
      return g_strdup_printf (ngettext ("%d mine", "%d mines", count), count);
    case MM_SPRITE_HIT:
      return g_strdup_printf (ngettext ("%d exploded mine", "%d exploded mines", count), count);
    case MM_SPRITE_WRONG_FLAG:
      return g_strdup_printf (ngettext ("%d wrong flag", "%d wrong flags", count), count);
    default:
      /* Translators: for a screen reader, a count of cells. Keep it as short as can be. */
      return g_strdup_printf (ngettext ("%d covered", "%d covered", count), count);
    }
}

/* Lists the cells from @cell to the edge, going by @step. Numbers are never joined into a run. */
static char *
list_runs (const MmBoardScene *scene, MmCell cell, MmCell step)
{
  GString *list = g_string_new (NULL);

  while (mm_board_contains (scene->board, cell))
    {
      MmSprite sprite = get_listed_sprite (scene, cell);
      g_autofree char *run = NULL;
      int count = 0;

      do
        {
          cell = (MmCell){ cell.x + step.x, cell.y + step.y };
          count++;
        }
      while (!is_digit (sprite) && mm_board_contains (scene->board, cell) &&
             get_listed_sprite (scene, cell) == sprite);

      run = is_digit (sprite) ? name_sprite (sprite) : count_sprites (sprite, count);
      mm_spoken_add_item (list, run);
    }

  return g_string_free (list, FALSE);
}

static char *
list_row (const MmBoardScene *scene, int y)
{
  return list_runs (scene, (MmCell){ 0, y }, (MmCell){ 1, 0 });
}

static gboolean
row_reads_as (const MmBoardScene *scene, int y, const char *runs)
{
  g_autofree char *row = list_row (scene, y);

  return g_str_equal (row, runs);
}

/* Adds a sentence about the neighbours of @cell that show @sprite, if there are any. */
static void
add_neighbors_showing (GString *text, const MmBoardScene *scene, MmCell cell, MmSprite sprite)
{
  g_autoptr (GString) ways = g_string_new (NULL);
  g_autofree char *what = NULL;
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (mm_neighbor_steps); i++)
    {
      MmCell neighbor = { cell.x + mm_neighbor_steps[i].x, cell.y + mm_neighbor_steps[i].y };

      if (mm_board_contains (scene->board, neighbor) &&
          get_listed_sprite (scene, neighbor) == sprite)
        {
          mm_spoken_add_item (ways, mm_mines_get_direction_name (mm_neighbor_steps[i]));
          count++;
        }
    }
  if (count == 0)
    return;

  /* Translators: for a screen reader; %d is the number that a cell shows. */
  what = is_digit (sprite) ? g_strdup_printf (_("Number %d"), sprite - MM_SPRITE_OPEN)
                           : count_sprites (sprite, count);
  /* Translators: some neighbours of a cell and where they lie, as in "2 flags: up, left". */
  mm_spoken_add_printf (text, C_("neighbours", "%s: %s"), what, ways->str);
}

static gboolean
is_among (const GArray *cells, MmCell cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (mm_cell_equal (cell, g_array_index (cells, MmCell, i)))
      return TRUE;

  return FALSE;
}

static void
add_mines_by_row (GString *text, const MmLayout *layout, MmBoardSize size)
{
  for (int y = 0; y < size.height; y++)
    {
      g_autoptr (GString) columns = g_string_new (NULL);
      int count = 0;

      for (int x = 0; x < size.width; x++)
        if (mm_layout_has_mine (layout, (MmCell){ x, y }))
          {
            mm_spoken_add_item_printf (columns, "%d", x + 1);
            count++;
          }

      if (count > 0)
        /* Translators: where the mines of a row are; %s is a list of numbers. */
        mm_spoken_add_printf (text, ngettext ("Row %d: column %s", "Row %d: columns %s", count),
                              y + 1, columns->str);
    }
}

char *
mm_mines_describe_content (const MmBoardScene *scene, MmCell cell)
{
  g_autofree char *content =
      scene->hidden ? g_strdup (C_("cell", "hidden")) : name_sprite (get_sprite (scene, cell));

  if (scene->hint != NULL && is_among (scene->hint->shared, cell))
    /* Translators: a cell that several of a hint's numbers touch, for a screen reader. */
    return g_strdup_printf (C_("cell", "%s, shared"), content);
  if (scene->hint != NULL && is_among (scene->hint->numbers, cell))
    /* Translators: a number that a hint relies on, for a screen reader. */
    return g_strdup_printf (C_("cell", "%s, outlined"), content);

  return g_steal_pointer (&content);
}

char *
mm_mines_describe_cell (const MmBoardScene *scene, MmCell cell)
{
  g_autofree char *content = mm_mines_describe_content (scene, cell);

  /* Translators: a cell for a screen reader; %s is a number, or a word such as "flag". */
  return g_strdup_printf (_("Column %d, row %d: %s"), cell.x + 1, cell.y + 1, content);
}

char *
mm_mines_describe_unopened_neighbors (const MmBoardScene *scene, MmCell cell)
{
  GString *text = g_string_new (NULL);

  for (MmSprite sprite = MM_SPRITE_COVERED; sprite <= MM_SPRITE_WRONG_FLAG; sprite++)
    add_neighbors_showing (text, scene, cell, sprite);

  return g_string_free (text, FALSE);
}

/* What matters for the next move comes first, so that the player can cut the rest short. */
char *
mm_mines_describe_neighbors (const MmBoardScene *scene, MmCell cell)
{
  g_autofree char *unopened = mm_mines_describe_unopened_neighbors (scene, cell);
  GString *text = g_string_new (unopened);

  for (MmSprite sprite = MM_SPRITE_OPEN + 1; sprite < MM_SPRITE_COVERED; sprite++)
    add_neighbors_showing (text, scene, cell, sprite);
  add_neighbors_showing (text, scene, cell, MM_SPRITE_OPEN);

  if (text->len == 0)
    mm_spoken_add_sentence (text, _("No neighbours"));

  return g_string_free (text, FALSE);
}

char *
mm_mines_describe_row (const MmBoardScene *scene, int y)
{
  g_autofree char *runs = list_row (scene, y);

  /* Translators: for a screen reader; %s lists the cells, as in "5 empty, 1, 2, 3 covered". */
  return g_strdup_printf (_("Row %d: %s"), y + 1, runs);
}

char *
mm_mines_describe_column (const MmBoardScene *scene, int x)
{
  g_autofree char *runs = list_runs (scene, (MmCell){ x, 0 }, (MmCell){ 0, 1 });

  /* Translators: for a screen reader; %s lists the cells, as in "5 empty, 1, 2, 3 covered". */
  return g_strdup_printf (_("Column %d: %s"), x + 1, runs);
}

char *
mm_mines_describe_board (const MmBoardScene *scene)
{
  MmBoardSize size = mm_board_get_size (scene->board);
  GString *text;

  if (size.width * size.height > MAX_CELLS_READ)
    return g_strdup (_("This board is too large to read at once. Press R to read a row."));

  text = g_string_new (NULL);
  for (int first = 0, end = 1; first < size.height; first = end++)
    {
      g_autofree char *runs = list_row (scene, first);

      while (end < size.height && row_reads_as (scene, end, runs))
        end++;

      if (end == first + 1)
        mm_spoken_add_printf (text, _("Row %d: %s"), end, runs);
      else
        /* Translators: rows that are all alike; %s lists the cells of each. */
        mm_spoken_add_printf (text, _("Rows %d to %d: %s"), first + 1, end, runs);
    }

  return g_string_free (text, FALSE);
}

char *
mm_mines_describe_mines (MmBoard *board, MmCell cell)
{
  const MmLayout *layout = mm_board_get_layout (board);
  MmBoardSize size = mm_board_get_size (board);
  GString *text = g_string_new (mm_layout_has_mine (layout, cell) ? _("A mine is here")
                                                                  : _("No mine is here"));
  g_autoptr (GString) ways = g_string_new (NULL);
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (cell, size.width, size.height, neighbors);

  for (int i = 0; i < count; i++)
    if (mm_layout_has_mine (layout, neighbors[i]))
      mm_spoken_add_item (ways, mm_mines_get_direction_name (
                                    (MmCell){ neighbors[i].x - cell.x, neighbors[i].y - cell.y }));

  if (ways->len > 0)
    /* Translators: %s is a list of directions, such as "up left, down". */
    mm_spoken_add_printf (text, _("Mines nearby: %s"), ways->str);

  if (size.mines > 0 && size.mines <= MAX_MINES_READ)
    {
      /* Translators: a list of rows and columns follows. */
      mm_spoken_add_sentence (text, _("All the mines:"));
      add_mines_by_row (text, layout, size);
    }

  return g_string_free (text, FALSE);
}

char *
mm_mines_describe_mines_left (MmBoard *board)
{
  int left = mm_board_get_size (board).mines - mm_board_get_flag_count (board);

  if (left < 0)
    return g_strdup_printf (ngettext ("%d flag too many", "%d flags too many", -left), -left);

  return g_strdup_printf (ngettext ("%d mine left", "%d mines left", left), left);
}

const char *
mm_mines_get_direction_name (MmCell step)
{
  static const char *const names[3][3] = {
    { NC_("neighbour", "up left"), NC_("neighbour", "up"), NC_("neighbour", "up right") },
    { NC_("neighbour", "left"), NC_("neighbour", "here"), NC_("neighbour", "right") },
    { NC_("neighbour", "down left"), NC_("neighbour", "down"), NC_("neighbour", "down right") },
  };

  return g_dpgettext2 (NULL, "neighbour", names[step.y + 1][step.x + 1]);
}
