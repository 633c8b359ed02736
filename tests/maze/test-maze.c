/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-packing.h"
#include "mm-maze.h"
#include "mm-read-error.h"
#include "mm-test-grids.h"

static void
note_cells (MmMaze *maze, const MmArea *area, GString *log)
{
  g_string_append_printf (log, "cells(%d,%d,%d,%d) ", area->row, area->column, area->rows,
                          area->columns);
}

static void
note_ball (MmMaze *maze, GString *log)
{
  g_string_append (log, "ball ");
}

static void
note_exit (MmMaze *maze, GString *log)
{
  g_string_append (log, "exit ");
}

static void
note_property (MmMaze *maze, GParamSpec *pspec, GString *log)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static MmMaze *
watch_maze (const char *drawing, GString *log)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid (drawing);
  MmMaze *maze = mm_maze_new (grid);

  g_signal_connect (maze, "cells-changed", G_CALLBACK (note_cells), log);
  g_signal_connect (maze, "ball-moved", G_CALLBACK (note_ball), log);
  g_signal_connect (maze, "exit-reached", G_CALLBACK (note_exit), log);
  g_signal_connect (maze, "notify", G_CALLBACK (note_property), log);

  return maze;
}

static void
assert_log (GString *log, const char *expected)
{
  g_assert_cmpstr (log->str, ==, expected);
  g_string_truncate (log, 0);
}

static void
test_neighbours_follow_the_classroom_example (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("###/.../#.#");
  g_autoptr (MmMaze) maze = mm_maze_new (grid);
  const guint8 marks[9] = { [3] = MM_SEARCH_MARK_VISITED };
  MmMazeCell cells[MM_N_DIRECTIONS];

  g_assert_cmpuint (
      mm_maze_get_neighbours (maze, (MmMazeCell){ 1, 1 }, MM_ORDER_CLASSROOM, marks, cells), ==, 2);
  mm_test_assert_cell (cells[0], 2, 1);
  mm_test_assert_cell (cells[1], 1, 2);
  g_assert_cmpuint (
      mm_maze_get_neighbours (maze, (MmMazeCell){ 1, 1 }, MM_ORDER_CLASSROOM, NULL, cells), ==, 3);
  g_assert_cmpuint (
      mm_maze_get_neighbours (maze, (MmMazeCell){ 1, 2 }, MM_ORDER_CLASSROOM, NULL, cells), ==, 1);
}

static void
test_walls_and_edges_stop_the_ball (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  MmMaze *maze = watch_maze ("S.E/###", log);

  g_assert_false (mm_maze_move (maze, MM_DIRECTION_UP));
  g_assert_false (mm_maze_move (maze, MM_DIRECTION_LEFT));
  g_assert_false (mm_maze_move (maze, MM_DIRECTION_DOWN));
  assert_log (log, "");

  g_assert_true (mm_maze_move (maze, MM_DIRECTION_RIGHT));
  assert_log (log, "moves ball ");
  g_assert_true (mm_maze_move (maze, MM_DIRECTION_RIGHT));
  assert_log (log, "moves ball exit ");
  g_assert_cmpuint (mm_maze_get_moves (maze), ==, 2);

  g_assert_finalize_object (maze);
}

static void
test_an_action_signals_once (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (MmMaze) maze = watch_maze ("S.E/###", log);

  mm_maze_freeze (maze);
  mm_maze_move (maze, MM_DIRECTION_RIGHT);
  mm_maze_move (maze, MM_DIRECTION_RIGHT);
  mm_maze_invalidate (maze, (MmMazeCell){ 0, 2 });
  mm_maze_invalidate (maze, (MmMazeCell){ 1, 1 });
  assert_log (log, "");
  mm_maze_thaw (maze);
  assert_log (log, "moves cells(0,1,2,2) ball exit ");

  mm_maze_freeze (maze);
  mm_maze_take_back (maze, MM_DIRECTION_RIGHT);
  mm_maze_move (maze, MM_DIRECTION_RIGHT);
  mm_maze_thaw (maze);
  assert_log (log, "");
}

static void
test_edits_spare_snapshots (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (MmMaze) maze = watch_maze ("S.E", log);
  g_autoptr (MmMazeGrid) snapshot = mm_maze_grid_ref (mm_maze_get_grid (maze));
  g_autoptr (MmMazeGrid) longer = mm_test_draw_grid (".S.E");

  mm_maze_set_block (maze, (MmMazeCell){ 0, 0 }, MM_BLOCK_WALL);
  assert_log (log, "cells(0,0,1,1) ball ");
  g_assert_false (mm_maze_get_start (maze, NULL));
  g_assert_false (mm_maze_move (maze, MM_DIRECTION_RIGHT));
  mm_test_assert_drawing (snapshot, "S.E");

  mm_maze_set_grid (maze, longer);
  assert_log (log, "columns cells(0,0,1,4) ball ");
  mm_test_assert_cell (mm_maze_get_ball (maze), 0, 1);
}

static void
test_a_lattice_needs_its_posts_and_rooms (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("#####/S...E/#.#.#/#...#/#####");
  g_autoptr (MmMazeGrid) even = mm_test_draw_grid ("####/S..E/####");
  g_autoptr (MmMaze) maze = mm_maze_new (grid);

  g_assert_false (mm_maze_grid_is_lattice (even));
  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      MmMazeCell cell = mm_maze_grid_cell (grid, i);

      mm_maze_set_block (maze, cell,
                         grid->blocks[i] == MM_BLOCK_WALL ? MM_BLOCK_FREE : MM_BLOCK_WALL);
      g_assert_cmpint (mm_maze_is_lattice (maze), ==, cell.row % 2 != cell.column % 2);
      mm_maze_set_block (maze, cell, grid->blocks[i]);
      g_assert_true (mm_maze_is_lattice (maze));
    }
}

static void
test_the_size_limit_is_named (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (mm_maze_grid_check_size (10001, 10001, NULL));
  g_assert_false (mm_maze_grid_check_size (1, 10002, &error));
  g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE);
  g_assert_nonnull (g_strrstr (error->message, "10001"));
}

static void
test_an_order_has_each_direction_once (void)
{
  static const char *const wrong[] = { "", "up", "up,up,down,left", "up,right,down,left,up",
                                       "up,right,down,west" };
  g_autofree char *text = NULL;
  MmOrder order;

  g_assert_true (mm_order_parse ("Left, down,RIGHT ,up", &order));
  text = mm_order_to_string (order);
  g_assert_cmpstr (text, ==, "left,down,right,up");
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (mm_order_parse (wrong[i], &order));
}

static void
test_a_path_behaves_as_a_list_of_cells (void)
{
  g_autoptr (MmMazePath) path = mm_maze_path_new ((MmMazeCell){ 0, 0 });
  g_autoptr (GArray) cells = g_array_new (FALSE, TRUE, sizeof (MmMazeCell));
  MmRandom random;

  mm_random_init (&random, 1, 0);
  g_array_set_size (cells, 1);
  for (int round = 0; round < 200; round++)
    {
      g_autoptr (GVariant) moves = NULL;
      g_autoptr (MmMazePath) loaded = NULL;

      for (guint i = mm_random_below (&random, 300); i > 0; i--)
        {
          MmDirection way = mm_random_below (&random, MM_N_DIRECTIONS);
          MmMazeCell next =
              mm_maze_cell_step (g_array_index (cells, MmMazeCell, cells->len - 1), way);

          mm_maze_path_append (path, way);
          g_array_append_val (cells, next);
        }
      g_array_set_size (cells, 1 + mm_random_below (&random, cells->len));
      mm_maze_path_truncate (path, cells->len - 1);
      for (guint i = 0; i < cells->len; i++)
        g_assert_true (mm_maze_cell_equal (mm_maze_path_get_cell (path, i),
                                           g_array_index (cells, MmMazeCell, i)));

      moves = g_variant_ref_sink (mm_maze_path_serialize (path));
      loaded = mm_maze_path_deserialize ((MmMazeCell){ 0, 0 }, moves);
      mm_test_assert_same_path (path, loaded);
    }
}

static void
test_a_path_is_written_as_python (void)
{
  g_autoptr (MmMazePath) path = mm_maze_path_new ((MmMazeCell){ 10, 0 });
  g_autofree char *whole = NULL;
  g_autofree char *tail = NULL;

  mm_maze_path_append (path, MM_DIRECTION_UP);
  mm_maze_path_append (path, MM_DIRECTION_RIGHT);
  whole = mm_maze_path_to_string (path, 0);
  tail = mm_maze_path_to_string (path, 2);
  g_assert_cmpstr (whole, ==, "[(10, 0), (9, 0), (9, 1)]");
  g_assert_cmpstr (tail, ==, "[…, (9, 1)]");
}

static void
test_a_long_path_is_written_whole (void)
{
  g_autoptr (MmMazePath) path = mm_maze_path_new ((MmMazeCell){ 0, 0 });
  g_autoptr (GString) expected = g_string_new ("[(0, 0)");

  /* The text is made 1,024 cells at a time, so the lengths around multiples of that are tried. */
  for (guint cells = 2; cells <= 2049; cells++)
    {
      MmMazeCell end;

      mm_maze_path_append (path, cells % 3 == 0 ? MM_DIRECTION_DOWN : MM_DIRECTION_RIGHT);
      end = mm_maze_path_get_end (path);
      g_string_append_printf (expected, ", (%d, %d)", end.row, end.column);
      if ((cells + 1) % 1024 <= 2)
        {
          g_autofree char *text = mm_maze_path_to_string (path, 0);
          g_autofree char *closed = g_strconcat (expected->str, "]", NULL);

          g_assert_cmpstr (text, ==, closed);
        }
    }
}

static void
test_packing_loses_nothing (void)
{
  MmRandom random;

  mm_random_init (&random, 2, 0);
  for (int i = 0; i < 300; i++)
    {
      g_autoptr (MmMazeGrid) grid = mm_test_scatter_grid (&random, 9);
      g_autoptr (GVariant) packed = g_variant_ref_sink (mm_maze_pack (grid));
      g_autoptr (MmMazeGrid) unpacked = mm_maze_unpack (packed);

      g_assert_true (mm_maze_grid_equal (grid, unpacked));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/model/neighbours-follow-the-classroom-example",
                   test_neighbours_follow_the_classroom_example);
  g_test_add_func ("/maze/model/walls-and-edges-stop-the-ball", test_walls_and_edges_stop_the_ball);
  g_test_add_func ("/maze/model/an-action-signals-once", test_an_action_signals_once);
  g_test_add_func ("/maze/model/edits-spare-snapshots", test_edits_spare_snapshots);
  g_test_add_func ("/maze/model/a-lattice-needs-its-posts-and-rooms",
                   test_a_lattice_needs_its_posts_and_rooms);
  g_test_add_func ("/maze/model/the-size-limit-is-named", test_the_size_limit_is_named);
  g_test_add_func ("/maze/model/an-order-has-each-direction-once",
                   test_an_order_has_each_direction_once);
  g_test_add_func ("/maze/model/a-path-behaves-as-a-list-of-cells",
                   test_a_path_behaves_as_a_list_of_cells);
  g_test_add_func ("/maze/model/a-path-is-written-as-python", test_a_path_is_written_as_python);
  g_test_add_func ("/maze/model/a-long-path-is-written-whole", test_a_long_path_is_written_whole);
  g_test_add_func ("/maze/model/packing-loses-nothing", test_packing_loses_nothing);

  return g_test_run ();
}
