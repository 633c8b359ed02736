/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-search.h"
#include "mm-test-grids.h"

#define SHOWN (MM_SEARCH_MARK_FRONTIER | MM_SEARCH_MARK_VISITED | MM_SEARCH_MARK_PATH)

static MmMazeSearch *
search_from_start (MmMazeGrid *grid, const MmMazeMethod *method, MmOrder order)
{
  return mm_maze_search_new (grid, method, mm_test_find_start (grid), order, NULL, NULL);
}

static MmOrder
shuffle_order (MmRandom *random)
{
  MmOrder order = { 0 };

  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    {
      guint32 place = mm_random_below (random, way + 1);

      order.directions[way] = order.directions[place];
      order.directions[place] = way;
    }

  return order;
}

/* Asserts the marks, drawn as * for the path, v for visited and f for the frontier. */
static void
assert_marks (const MmMazeGrid *grid, const MmMazeSearch *search, const char *drawing)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      if (i > 0 && i % grid->columns == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, ".fvv****"[mm_maze_search_get_marks (search)[i] & SHOWN]);
    }

  g_assert_cmpstr (text->str, ==, drawing);
}

static guint
count_visited (const MmMazeGrid *grid, const MmMazeSearch *search)
{
  guint count = 0;

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    count += (mm_maze_search_get_marks (search)[i] & MM_SEARCH_MARK_VISITED) != 0;

  return count;
}

static void
assert_consistent (const MmMazeGrid *grid, const MmMazeSearch *search)
{
  const guint8 *marks = mm_maze_search_get_marks (search);
  const MmMazePath *path = mm_maze_search_get_path (search);
  guint on_path = 0;

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      g_assert_true (grid->blocks[i] != MM_BLOCK_WALL || !(marks[i] & SHOWN));
      on_path += (marks[i] & MM_SEARCH_MARK_PATH) != 0;
    }

  g_assert_cmpuint (on_path, ==, mm_maze_path_get_moves (path) + 1);
  for (guint i = 0; i < on_path; i++)
    g_assert_true (marks[mm_maze_grid_index (grid, mm_maze_path_get_cell (path, i))] &
                   MM_SEARCH_MARK_PATH);
}

/* Seeks, and asserts that the reported area holds every change. */
static void
seek (const MmMazeGrid *grid, MmMazeSearch *search, guint step)
{
  const guint8 *marks = mm_maze_search_get_marks (search);
  g_autofree guint8 *before = g_memdup2 (marks, mm_maze_grid_get_size (grid));
  MmArea area = mm_maze_search_seek (search, step);
  MmArea grown = area;

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    if (marks[i] != before[i])
      mm_area_add (&grown, mm_maze_grid_cell (grid, i));

  g_assert_cmpmem (&grown, sizeof grown, &area, sizeof area);
  g_assert_cmpuint (mm_maze_search_get_step (search), ==, step);
  assert_consistent (grid, search);
}

static void
assert_seeking_matches_stepping (const MmMazeGrid *grid, MmMazeSearch *search, MmRandom *random)
{
  g_autoptr (GByteArray) frames = g_byte_array_new ();
  const guint8 *marks = mm_maze_search_get_marks (search);
  guint length = mm_maze_search_get_length (search);
  gsize size = mm_maze_grid_get_size (grid);

  for (guint step = 0; step <= length; step++)
    {
      seek (grid, search, step);
      g_byte_array_append (frames, marks, size);
    }

  for (int i = 0; i < 20; i++)
    {
      guint step = i % 5 == 1 ? length : mm_random_below (random, length + 1);

      seek (grid, search, step);
      g_assert_cmpmem (marks, size, frames->data + step * size, size);
    }
}

static void
test_any_step_looks_the_same_however_it_is_reached (void)
{
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (int i = 0; i < 900; i++)
    {
      g_autoptr (MmMazeGrid) grid = mm_test_scatter_grid (&random, 12);
      g_autoptr (MmMazeSearch) search =
          search_from_start (grid, mm_maze_methods[i % MM_MAZE_N_METHODS], shuffle_order (&random));

      assert_seeking_matches_stepping (grid, search, &random);
    }
}

/* This also holds the fast shortest path to its plain version. */
static void
test_the_last_step_is_what_solving_gives (void)
{
  MmRandom random;

  mm_random_init (&random, 2, 0);
  for (int i = 0; i < 3000; i++)
    {
      const MmMazeMethod *method = mm_maze_methods[i % 2 ? 0 : i / 2 % MM_MAZE_N_METHODS];
      g_autoptr (MmMazeGrid) grid = mm_test_scatter_grid (&random, 24);
      g_autoptr (MmMazeSearch) search = search_from_start (grid, method, MM_ORDER_CLASSROOM);
      g_autoptr (MmMazeSolution) solution =
          mm_maze_solve (grid, method, mm_test_find_start (grid), MM_ORDER_CLASSROOM, NULL, NULL);

      mm_maze_search_seek (search, G_MAXUINT);
      g_assert_cmpint (mm_maze_search_get_solution (search)->outcome, ==, solution->outcome);
      g_assert_cmpuint (count_visited (grid, search), ==, solution->visited);
      if (solution->path != NULL)
        mm_test_assert_same_path (mm_maze_search_get_path (search), solution->path);
    }
}

/* One turn of the loop in a pupil's program. Returns FALSE when it ends. */
static gboolean
step_as_pupil (const MmMazeGrid *grid, guint8 *visited, GArray *list, MmOrder order)
{
  MmMazeCell cell = g_array_index (list, MmMazeCell, list->len - 1);

  if (mm_maze_grid_get (grid, cell) == MM_BLOCK_EXIT)
    return FALSE;

  visited[mm_maze_grid_index (grid, cell)] = TRUE;
  for (int i = 0; i < MM_N_DIRECTIONS; i++)
    {
      MmMazeCell next = mm_maze_cell_step (cell, order.directions[i]);

      if (mm_maze_grid_is_open (grid, next) && !visited[mm_maze_grid_index (grid, next)])
        {
          g_array_append_val (list, next);
          return TRUE;
        }
    }

  g_array_set_size (list, list->len - 1);
  return list->len > 0;
}

static void
test_depth_first_holds_the_pupils_list (void)
{
  MmRandom random;

  mm_random_init (&random, 3, 0);
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (MmMazeGrid) grid = mm_test_scatter_grid (&random, 10);
      MmOrder order = shuffle_order (&random);
      g_autoptr (MmMazeSearch) search =
          search_from_start (grid, &mm_maze_method_depth_first, order);
      g_autofree guint8 *visited = g_malloc0 (mm_maze_grid_get_size (grid));
      g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
      MmMazeCell start = mm_test_find_start (grid);
      guint step = 0;

      g_array_append_val (list, start);
      do
        {
          const MmMazePath *path;

          mm_maze_search_seek (search, step++);
          path = mm_maze_search_get_path (search);
          g_assert_cmpuint (mm_maze_path_get_moves (path) + 1, ==, list->len);
          for (guint j = 0; j < list->len; j++)
            g_assert_true (mm_maze_cell_equal (mm_maze_path_get_cell (path, j),
                                               g_array_index (list, MmMazeCell, j)));
        }
      while (step_as_pupil (grid, visited, list, order));

      g_assert_cmpuint (step, ==, mm_maze_search_get_length (search) + 1);
    }
}

static void
test_path_visited_and_frontier_are_distinct (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("#.##/#.##/S..E");
  g_autoptr (MmMazeSearch) search =
      search_from_start (grid, &mm_maze_method_depth_first, MM_ORDER_CLASSROOM);

  assert_marks (grid, search, "..../..../*f..");
  mm_maze_search_seek (search, 4);
  assert_marks (grid, search, ".v../.*../**f.");
  mm_test_assert_cell (mm_maze_search_get_cell (search), 1, 1);
  mm_maze_search_seek (search, G_MAXUINT);
  assert_marks (grid, search, ".v../.v../****");
  mm_test_assert_drawing (grid, "#.##/#.##/S..E");
}

static void
test_dead_ends_are_filled_first (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("#.#.#/#.#.#/S...E");
  g_autoptr (MmMazeSearch) search =
      search_from_start (grid, mm_maze_method_find ("dead-end-filling"), MM_ORDER_CLASSROOM);

  assert_marks (grid, search, ".f.f./...../*....");
  mm_maze_search_seek (search, 4);
  assert_marks (grid, search, ".v.v./.v.*./v....");
}

static void
test_one_step_changes_a_small_area (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_winding_grid (201);
  g_autoptr (MmMazeSearch) search =
      search_from_start (grid, &mm_maze_method_depth_first, MM_ORDER_CLASSROOM);
  MmArea area;

  seek (grid, search, 10000);
  area = mm_maze_search_seek (search, 9999);
  g_assert_cmpint (area.rows * area.columns, <=, 4);
  g_assert_cmpint (mm_maze_search_seek (search, 9999).rows, ==, 0);
}

static void
test_from_a_wall_nothing_is_visited (void)
{
  g_autoptr (MmMazeGrid) grid = mm_test_draw_grid ("#.E");
  g_autoptr (MmMazeSearch) search = mm_maze_search_new (
      grid, &mm_maze_method_depth_first, (MmMazeCell){ 0, 0 }, MM_ORDER_CLASSROOM, NULL, NULL);

  g_assert_cmpuint (mm_maze_search_get_length (search), ==, 0);
  g_assert_cmpuint (count_visited (grid, search), ==, 0);
  g_assert_null (mm_maze_search_get_solution (search)->path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/search/any-step-looks-the-same-however-it-is-reached",
                   test_any_step_looks_the_same_however_it_is_reached);
  g_test_add_func ("/maze/search/the-last-step-is-what-solving-gives",
                   test_the_last_step_is_what_solving_gives);
  g_test_add_func ("/maze/search/depth-first-holds-the-pupils-list",
                   test_depth_first_holds_the_pupils_list);
  g_test_add_func ("/maze/search/path-visited-and-frontier-are-distinct",
                   test_path_visited_and_frontier_are_distinct);
  g_test_add_func ("/maze/search/dead-ends-are-filled-first", test_dead_ends_are_filled_first);
  g_test_add_func ("/maze/search/one-step-changes-a-small-area",
                   test_one_step_changes_a_small_area);
  g_test_add_func ("/maze/search/from-a-wall-nothing-is-visited",
                   test_from_a_wall_nothing_is_visited);

  return g_test_run ();
}
