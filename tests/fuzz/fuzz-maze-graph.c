/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads any text as a JSON maze. What is accepted must be valid, solvable without a fault, and the
 * same when it is written and read again. */

#include "mm-graph-format.h"
#include "mm-maze-difficulty.h"
#include "mm-topology.h"

static MmMazeGrid *
read_graph (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmTextSource) source = mm_text_source_new (bytes, NULL, &error);
  MmMazeGrid *grid = source != NULL ? mm_graph_format_read (source, &error) : NULL;

  g_assert_true (grid != NULL ? error == NULL : g_utf8_validate (error->message, -1, NULL));
  return grid;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (MmMazeGrid) grid = read_graph (bytes);
  g_autoptr (MmMazeGrid) again = NULL;
  g_autoptr (GBytes) written = NULL;
  MmMazeFigures figures;

  if (grid == NULL)
    return 0;

  g_assert_true (mm_topology_is_valid (grid));
  g_assert_true (mm_maze_measure (grid, &figures, NULL, NULL));

  written = mm_graph_format_write (grid);
  again = read_graph (written);
  g_assert_true (again != NULL && mm_maze_grid_equal (grid, again));

  return 0;
}
