/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-graph-format.h"
#include "mm-topology.h"

#define DECIMAL_UNIT 10000 /* coordinates have four decimals */

/* A large maze has millions of numbers, for which printf() would take most of the time. */
static void
append_whole (GString *text, guint64 number)
{
  if (number >= 10)
    append_whole (text, number / 10);
  g_string_append_c (text, (char) ('0' + number % 10));
}

static void
append_coordinate (GString *text, double coordinate)
{
  gint64 units = llround (coordinate * DECIMAL_UNIT);
  guint64 rest = (guint64) ABS (units) % DECIMAL_UNIT;
  guint64 place = DECIMAL_UNIT / 10;

  if (units < 0)
    g_string_append_c (text, '-');
  append_whole (text, (guint64) ABS (units) / DECIMAL_UNIT);
  g_string_append_c (text, '.');

  do
    {
      g_string_append_c (text, (char) ('0' + rest / place));
      rest %= place;
      place /= 10;
    }
  while (rest > 0);
}

/* Begins a pair, after a comma unless it is the first of its list. */
static void
begin_pair (GString *text)
{
  g_string_append (text, text->str[text->len - 1] == '[' ? "[" : ", [");
}

static void
append_doors (GString *text, const MmMazeGrid *grid, MmMazeCell cell)
{
  guint number = mm_topology_get_number (grid, cell);
  MmMazeCell next;

  for (MmPort port = 0; port < grid->tiling->n_ports; port++)
    if (mm_topology_pass (grid, cell, port, &next) && mm_topology_get_number (grid, next) > number)
      {
        begin_pair (text);
        append_whole (text, number);
        g_string_append (text, ", ");
        append_whole (text, mm_topology_get_number (grid, next));
        g_string_append_c (text, ']');
      }
}

GBytes *
mm_graph_format_write (const MmMazeGrid *grid)
{
  g_autofree MmMazeCell *cells = g_new0 (MmMazeCell, grid->n_rooms);
  GString *text = g_string_new (NULL);
  MmMazeCell start = { 0 };
  MmMazeCell exit = { 0 };

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    cells[mm_topology_get_number (grid, cell)] = cell;

  g_string_append_printf (text,
                          "{\"format\": \"%s\", \"version\": 1, \"shape\": \"%s\",\n \"rooms\": [",
                          MM_GRAPH_FORMAT_NAME, grid->tiling->shape);
  for (guint room = 0; room < grid->n_rooms; room++)
    {
      MmPoint centre = mm_topology_get_centre (grid, cells[room]);

      begin_pair (text);
      append_coordinate (text, centre.x);
      g_string_append (text, ", ");
      append_coordinate (text, centre.y);
      g_string_append_c (text, ']');
    }

  g_string_append (text, "],\n \"doors\": [");
  for (guint room = 0; room < grid->n_rooms; room++)
    append_doors (text, grid, cells[room]);

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  mm_maze_grid_find (grid, MM_BLOCK_EXIT, &exit);
  g_string_append_printf (text, "],\n \"start\": %u, \"exit\": %u}\n",
                          mm_topology_get_number (grid, start),
                          mm_topology_get_number (grid, exit));

  return g_string_free_to_bytes (text);
}
