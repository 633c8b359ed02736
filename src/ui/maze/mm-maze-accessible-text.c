/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-accessible-text.h"

#include <glib/gi18n.h>

#include "mm-heading.h"
#include "mm-label-text.h"
#include "mm-maze-move-planner.h"
#include "mm-maze-size.h"
#include "mm-spoken-text.h"
#include "mm-topology.h"

/* What the player knows of the maze that shows. */
typedef struct
{
  const MmMazeGrid *grid;
  MmMazeWalk *walk; /* NULL in the editor */
  MmMazeCell ball;
  gboolean by_rooms;
} Knowledge;

/* What a line of the maze is made of. The first four are the values of MmBlock. */
typedef enum
{
  ITEM_FREE = MM_BLOCK_FREE,
  ITEM_WALL = MM_BLOCK_WALL,
  ITEM_START = MM_BLOCK_START,
  ITEM_EXIT = MM_BLOCK_EXIT,
  ITEM_BALL,
  ITEM_FOG,
} Item;

static Knowledge
get_knowledge (MmMazeSession *session)
{
  MmMazeWalk *walk =
      mm_maze_session_get_editor (session) == NULL ? mm_maze_session_get_walk (session) : NULL;

  return (Knowledge){ .grid = mm_maze_session_get_grid (session),
                      .walk = walk,
                      .ball = mm_maze_get_ball (mm_maze_session_get_maze (session)),
                      .by_rooms = walk != NULL && mm_maze_walk_get_by_rooms (walk) };
}

/* Rooms count from 1, so a start in the outer wall is in row or column 0. */
static int
to_spoken_index (const Knowledge *known, int index)
{
  return known->by_rooms && index > 0 ? index / 2 + 1 : index;
}

static gboolean
has_mark (const Knowledge *known, MmMazeCell cell, MmWalkMark mark)
{
  return known->walk != NULL && mm_maze_grid_contains (known->grid, cell) &&
         (mm_maze_walk_get_marks (known->walk)[mm_maze_grid_index (known->grid, cell)] & mark) != 0;
}

static gboolean
is_fogged (const Knowledge *known, MmMazeCell cell)
{
  return known->walk != NULL && mm_maze_walk_get_fog (known->walk) &&
         !mm_maze_walk_is_finished (known->walk) && mm_maze_grid_contains (known->grid, cell) &&
         !has_mark (known, cell, MM_WALK_MARK_SEEN);
}

static gboolean
has_ball (const Knowledge *known, MmMazeCell cell)
{
  return known->walk != NULL && mm_maze_cell_equal (cell, known->ball);
}

static const char *
name_item (Item item)
{
  static const char *const names[] = {
    [ITEM_FREE] = NC_("maze cell", "free"),   [ITEM_WALL] = NC_("maze cell", "wall"),
    [ITEM_START] = NC_("maze cell", "start"), [ITEM_EXIT] = NC_("maze cell", "exit"),
    [ITEM_BALL] = NC_("maze cell", "ball"),   [ITEM_FOG] = NC_("maze cell", "fog"),
  };

  return g_dpgettext2 (NULL, "maze cell", names[item]);
}

static const char *
name_way (const MmMazeGrid *grid, MmMazeCell cell, MmPort way)
{
  return mm_heading_get_name (mm_heading_of_port (grid, cell, way));
}

/* Returns the row and the column that are spoken. In a circle they are the ring and the room. */
static MmMazeCell
to_spoken_place (const Knowledge *known, MmMazeCell cell)
{
  if (known->grid->tiling != NULL)
    return (MmMazeCell){ cell.row + !mm_topology_has_rings (known->grid), cell.column + 1 };

  return (MmMazeCell){ to_spoken_index (known, cell.row), to_spoken_index (known, cell.column) };
}

/* Lists the open ways from @cell, or only those that the ball has not taken, and counts them. */
static int
list_ways (const Knowledge *known, MmMazeCell cell, gboolean only_untried, GString *list)
{
  int count = 0;

  for (MmPort way = 0; way < mm_topology_count_ports (known->grid); way++)
    {
      MmMazeCell next;

      if (mm_topology_pass (known->grid, cell, way, &next) &&
          !(only_untried && has_mark (known, next, MM_WALK_MARK_VISITED)))
        {
          mm_spoken_add_item (list, name_way (known->grid, cell, way));
          count++;
        }
    }

  return count;
}

/* Appends what is special about @cell to @facts, and its ways on to @ways. A plain corridor has no
 * facts, since "free" at every step would only be in the way. */
static void
examine_cell (MmMazeSession *session, MmMazeCell cell, GString *facts, GString *ways)
{
  Knowledge known = get_knowledge (session);
  const guint8 *file_marks = mm_maze_session_get_visited (session);
  MmBlock block = mm_maze_grid_get (known.grid, cell);
  gboolean is_revisit = has_ball (&known, cell) && mm_maze_walk_is_revisit (known.walk);
  g_autoptr (GString) open = g_string_new (NULL);
  g_autoptr (GString) untried = g_string_new (NULL);
  int n_open = block != MM_BLOCK_WALL ? list_ways (&known, cell, FALSE, open) : 0;

  if (block == MM_BLOCK_FREE && file_marks != NULL &&
      file_marks[mm_maze_grid_index (known.grid, cell)] & MM_SEARCH_MARK_VISITED)
    mm_spoken_add_item (facts, C_("maze cell", "visited"));
  else if (block != MM_BLOCK_FREE || known.walk == NULL || n_open == 0)
    mm_spoken_add_item (facts, name_item ((Item) block));

  if (block == MM_BLOCK_FREE && n_open == 1)
    mm_spoken_add_item (facts, C_("maze cell", "dead end"));
  if (is_revisit)
    mm_spoken_add_item (facts, C_("maze cell", "been here"));

  if (n_open > 0 && !(block == MM_BLOCK_EXIT && has_ball (&known, cell)))
    /* Translators: %s lists the directions that no wall blocks, as in "up, left". */
    mm_spoken_add_printf (ways, _("Open: %s"), open->str);

  /* After a run round some bends, the player cannot tell by which way the ball reached a junction.
   */
  if ((is_revisit || (has_ball (&known, cell) && n_open > 2)) &&
      list_ways (&known, cell, TRUE, untried) > 0)
    /* Translators: %s lists the directions that the ball has never taken from here. */
    mm_spoken_add_printf (ways, _("Not tried: %s"), untried->str);
}

static void
add_straight_way (GString *text, const Knowledge *known, MmMazeCell cell, MmDirection way)
{
  g_autoptr (GString) facts = g_string_new (NULL);
  MmMazeCell next = mm_maze_cell_step (cell, way);
  gboolean is_tried = has_mark (known, next, MM_WALK_MARK_VISITED);
  gboolean at_exit = FALSE;
  int steps = 0;

  while (!at_exit && mm_maze_grid_is_open (known->grid, next) && !is_fogged (known, next))
    {
      steps += mm_maze_is_stop (known->grid, next, known->by_rooms);
      at_exit = mm_maze_grid_get (known->grid, next) == MM_BLOCK_EXIT;
      next = mm_maze_cell_step (next, way);
    }

  mm_spoken_add_item_printf (facts, ngettext ("%d step", "%d steps", steps), steps);
  if (at_exit)
    mm_spoken_add_item (facts, name_item (ITEM_EXIT));
  else if (is_fogged (known, next))
    mm_spoken_add_item (facts, name_item (ITEM_FOG));
  if (known->walk != NULL)
    mm_spoken_add_item (facts, is_tried ? C_("way", "been there") : C_("way", "not tried"));

  mm_spoken_add_printf (text, C_("neighbours", "%s: %s"), mm_direction_get_name (way), facts->str);
}

/* A tiling has no straight corridors to measure, so this tells what lies behind each door. */
static void
add_doors (GString *text, const Knowledge *known, MmMazeCell cell)
{
  MmMazeCell next;

  for (MmPort way = 0; way < mm_topology_count_ports (known->grid); way++)
    if (mm_topology_pass (known->grid, cell, way, &next))
      {
        const char *fact = has_mark (known, next, MM_WALK_MARK_VISITED) ? C_("way", "been there")
                                                                        : C_("way", "not tried");

        mm_spoken_add_printf (
            text, C_("neighbours", "%s: %s"), name_way (known->grid, cell, way),
            mm_maze_grid_get (known->grid, next) == MM_BLOCK_EXIT ? name_item (ITEM_EXIT) : fact);
      }
}

static Item
get_item (const Knowledge *known, MmMazeCell cell)
{
  if (has_ball (known, cell))
    return ITEM_BALL;

  return is_fogged (known, cell) ? ITEM_FOG : (Item) mm_maze_grid_get (known->grid, cell);
}

static void
add_run (GString *list, const Knowledge *known, Item item, int count)
{
  if (item == ITEM_FREE && count == 0)
    return;

  if (item == ITEM_FREE && known->by_rooms)
    mm_spoken_add_item_printf (list, ngettext ("%d room", "%d rooms", count), count);
  else if (item == ITEM_FREE)
    /* Translators: for a screen reader, a count of a maze's blocks. */
    mm_spoken_add_item_printf (list, ngettext ("%d free", "%d free", count), count);
  else if (item == ITEM_WALL && !known->by_rooms)
    mm_spoken_add_item_printf (list, ngettext ("%d wall", "%d walls", count), count);
  else if (item == ITEM_EXIT && count > 1)
    mm_spoken_add_item_printf (list, ngettext ("%d exit", "%d exits", count), count);
  else
    mm_spoken_add_item (list, name_item (item));
}

/* Lists the cells from @cell to the edge, going in @way. Doorways between rooms are not counted. */
static char *
list_runs (const Knowledge *known, MmMazeCell cell, MmDirection way)
{
  GString *list = g_string_new (NULL);

  while (mm_maze_grid_contains (known->grid, cell))
    {
      Item item = get_item (known, cell);
      int count = 0;

      for (; mm_maze_grid_contains (known->grid, cell) && get_item (known, cell) == item;
           cell = mm_maze_cell_step (cell, way))
        count += !known->by_rooms || (cell.row & cell.column & 1);
      add_run (list, known, item, count);
    }

  return g_string_free (list, FALSE);
}

static int
get_distance (MmMazeCell a, MmMazeCell b)
{
  return ABS (a.row - b.row) + ABS (a.column - b.column);
}

static void
add_offset (GString *list, int offset, MmDirection forward)
{
  if (offset != 0)
    /* Translators: a distance and its direction, such as "8 down". */
    mm_spoken_add_item_printf (
        list, C_("offset", "%d %s"), ABS (offset),
        mm_direction_get_name (offset > 0 ? forward : mm_direction_opposite (forward)));
}

char *
mm_maze_describe_content (MmMazeSession *session, MmMazeCell cell)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) ways = g_string_new (NULL);

  examine_cell (session, cell, text, ways);
  mm_spoken_add_sentence (text, ways->str);

  return g_string_free (text, FALSE);
}

char *
mm_maze_describe_cell (MmMazeSession *session, MmMazeCell cell)
{
  Knowledge known = get_knowledge (session);
  int row = to_spoken_place (&known, cell).row;
  int column = to_spoken_place (&known, cell).column;
  GString *text = g_string_new (NULL);
  g_autoptr (GString) facts = g_string_new (NULL);
  g_autoptr (GString) ways = g_string_new (NULL);

  examine_cell (session, cell, facts, ways);
  if (mm_topology_has_rings (known.grid))
    {
      /* Translators: a place in a circular maze. The centre is ring 0. */
      mm_spoken_add_printf (text, _("Ring %d, room %d"), row, column);
      mm_spoken_add_sentence (text, facts->str);
    }
  else if (facts->len > 0)
    /* Translators: a screen reader's name for a cell of a maze; %s is its content. */
    mm_spoken_add_printf (text, _("Row %d, column %d: %s"), row, column, facts->str);
  else
    mm_spoken_add_printf (text, _("Row %d, column %d"), row, column);
  mm_spoken_add_sentence (text, ways->str);

  return g_string_free (text, FALSE);
}

char *
mm_maze_describe_neighbors (MmMazeSession *session, MmMazeCell cell)
{
  Knowledge known = get_knowledge (session);
  GString *text = g_string_new (NULL);
  g_autoptr (GString) walls = g_string_new (NULL);

  if (known.grid->tiling != NULL)
    {
      add_doors (text, &known, cell);
      return g_string_free (text, FALSE);
    }

  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    if (mm_maze_grid_is_open (known.grid, mm_maze_cell_step (cell, way)))
      add_straight_way (text, &known, cell, way);
    else
      mm_spoken_add_item (walls, mm_direction_get_name (way));

  if (walls->len > 0)
    /* Translators: %s is a list of directions, such as "up, left". */
    mm_spoken_add_printf (text, _("Blocked: %s"), walls->str);

  return g_string_free (text, FALSE);
}

char *
mm_maze_describe_row (MmMazeSession *session, MmMazeCell cell)
{
  Knowledge known = get_knowledge (session);
  g_autofree char *runs = list_runs (&known, (MmMazeCell){ cell.row, 0 }, MM_DIRECTION_RIGHT);

  if (known.grid->tiling != NULL)
    return g_strdup (_("Only a plain square maze can be read by rows and columns."));

  return g_strdup_printf (_("Row %d: %s"), to_spoken_index (&known, cell.row), runs);
}

char *
mm_maze_describe_column (MmMazeSession *session, MmMazeCell cell)
{
  Knowledge known = get_knowledge (session);
  g_autofree char *runs = list_runs (&known, (MmMazeCell){ 0, cell.column }, MM_DIRECTION_DOWN);

  if (known.grid->tiling != NULL)
    return mm_maze_describe_row (session, cell);

  return g_strdup_printf (_("Column %d: %s"), to_spoken_index (&known, cell.column), runs);
}

char *
mm_maze_describe_exit (MmMazeSession *session, MmMazeCell cell)
{
  Knowledge known = get_knowledge (session);
  g_autoptr (GString) offsets = g_string_new (NULL);
  MmMazeCell nearest;
  MmMazeCell other;

  if (!mm_maze_grid_find (known.grid, MM_BLOCK_EXIT, &nearest))
    return g_strdup (_("This maze has no exit."));

  for (other = nearest; mm_maze_grid_find_next (known.grid, MM_BLOCK_EXIT, &other);)
    if (get_distance (other, cell) < get_distance (nearest, cell))
      nearest = other;

  if (known.grid->tiling != NULL)
    {
      MmPoint from = mm_topology_get_centre (known.grid, cell);
      MmPoint to = mm_topology_get_centre (known.grid, nearest);

      /* The distance is measured in the plane, where rooms are about 1 apart. */
      cell = (MmMazeCell){ 0 };
      nearest = (MmMazeCell){ (int) lround (to.y - from.y), (int) lround (to.x - from.x) };
    }

  add_offset (offsets, to_spoken_index (&known, nearest.row) - to_spoken_index (&known, cell.row),
              MM_DIRECTION_DOWN);
  add_offset (offsets,
              to_spoken_index (&known, nearest.column) - to_spoken_index (&known, cell.column),
              MM_DIRECTION_RIGHT);

  /* Translators: where the exit lies from the ball; %s is such as "8 down, 12 right". */
  return g_strdup_printf (_("Exit: %s"),
                          offsets->len > 0 ? offsets->str : C_("neighbour", "here"));
}

char *
mm_maze_describe_size (MmMazeSession *session)
{
  Knowledge known = get_knowledge (session);
  g_autofree char *rooms = mm_maze_size_describe_grid (known.grid, TRUE);
  const char *name = mm_maze_session_get_name (session);
  int blocks_per_step = known.by_rooms ? 2 : 1;
  GString *text = g_string_new (mm_maze_size_get_title (known.grid) ?: _("Maze"));

  if (name != NULL)
    {
      g_autofree char *short_name = mm_label_text_new (name, MM_LABEL_NAME_LENGTH);

      mm_spoken_add_item (text, short_name);
    }
  if (known.grid->tiling != NULL)
    mm_spoken_add_item (text, rooms);
  else
    mm_spoken_add_size (text, known.grid->columns / blocks_per_step,
                        known.grid->rows / blocks_per_step);

  return g_string_free (text, FALSE);
}

char *
mm_maze_describe_presses (const MmMazeGrid *grid, const MmMazePath *path, gboolean by_rooms)
{
  GString *presses = g_string_new (NULL);

  for (guint move = 0; move < mm_maze_path_get_moves (path); move++)
    {
      MmMazeCell from = mm_maze_path_get_cell (path, move);

      if (!by_rooms || move == 0 || (from.row & from.column & 1))
        mm_spoken_add_item (presses,
                            name_way (grid, from, mm_maze_path_get_direction (path, move)));
    }

  return g_string_free (presses, FALSE);
}
