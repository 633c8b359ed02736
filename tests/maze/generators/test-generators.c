/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-generator.h"
#include "mm-test-grids.h"
#include "mm-topology.h"

static MmMazeGrid *
generate (const char *id, int width, int height, int loops, guint64 seed)
{
  MmMazeRecipe recipe = { mm_maze_generator_find (id), width, height, loops, seed };

  g_assert_nonnull (recipe.generator);
  return mm_maze_generate (&recipe, NULL, NULL);
}

/* Asserts that every open block can be reached, and returns how many there are. */
static int
count_connected (const MmMazeGrid *grid)
{
  g_autofree int *moves = mm_test_flood (grid, mm_test_find_start (grid));
  int count = 0;

  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    {
      g_assert_true ((moves[i] >= 0) == (grid->blocks[i] != MM_BLOCK_WALL));
      count += moves[i] >= 0;
    }

  return count;
}

static int
count_dead_ends (const MmMazeGrid *grid)
{
  int count = 0;

  for (int row = 1; row < grid->rows; row += 2)
    for (int column = 1; column < grid->columns; column += 2)
      {
        int ways = 0;

        for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
          ways += mm_maze_grid_is_open (grid, mm_maze_cell_step ((MmMazeCell){ row, column }, way));
        count += ways == 1;
      }

  return count;
}

/* Connected rooms with one door fewer than rooms are a tree. The ends are the other two blocks. */
static void
assert_perfect (const char *id, int width, int height, guint64 seed)
{
  g_autoptr (MmMazeGrid) grid = generate (id, width, height, 0, seed);

  g_assert_cmpint (grid->rows, ==, 2 * height + 1);
  g_assert_cmpint (grid->columns, ==, 2 * width + 1);
  g_assert_true (mm_maze_grid_is_lattice (grid));
  g_assert_cmpint (mm_maze_grid_get (grid, (MmMazeCell){ 1, 0 }), ==, MM_BLOCK_START);
  g_assert_cmpint (mm_maze_grid_get (grid, (MmMazeCell){ 2 * height - 1, 2 * width }), ==,
                   MM_BLOCK_EXIT);
  g_assert_cmpint (count_connected (grid), ==, width * height + (width * height - 1) + 2);
}

static char *
get_checksum (const MmMazeGrid *grid)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, grid->blocks, mm_maze_grid_get_size (grid));
}

/* Returns how often each maze comes up in @count draws. */
static GHashTable *
tally (const char *id, int width, int height, guint count)
{
  GHashTable *counts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint seed = 0; seed < count; seed++)
    {
      g_autoptr (MmMazeGrid) grid = generate (id, width, height, 0, seed);
      GBytes *key = g_bytes_new (grid->blocks, mm_maze_grid_get_size (grid));
      guint before = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));

      g_hash_table_insert (counts, key, GUINT_TO_POINTER (before + 1));
    }

  return counts;
}

static double
chi_squared (GHashTable *counts, double expected)
{
  GHashTableIter iter;
  gpointer count;
  double sum = 0;

  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, NULL, &count))
    sum += (GPOINTER_TO_UINT (count) - expected) * (GPOINTER_TO_UINT (count) - expected) / expected;

  return sum;
}

static void
test_small_mazes_are_perfect_and_have_ends (void)
{
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    for (int width = 1; width <= 9; width++)
      for (int height = 1; height <= 9; height++)
        for (guint64 seed = 0; seed < 6; seed++)
          assert_perfect (mm_maze_generators[i]->id, width, height, seed);
}

static void
test_the_longest_sides_are_perfect (void)
{
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    for (int side = 1; side <= 3; side++)
      {
        assert_perfect (mm_maze_generators[i]->id, MM_MAZE_MAX_ROOMS, side, side);
        assert_perfect (mm_maze_generators[i]->id, side, MM_MAZE_MAX_ROOMS, side);
      }
}

/* With -m slow, it goes to the limit. */
static void
test_a_million_rooms_overflow_no_stack (void)
{
  int side = g_test_slow () ? MM_MAZE_MAX_ROOMS : 1000;

  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    assert_perfect (mm_maze_generators[i]->id, side, side, 1);
}

static void
test_seeds_are_pinned (void)
{
  static const char *const pins[][3] = {
    { "backtracker", "b0e8f539e2929c2e689f9ab2ac490ca5", "8e337a04bd394610b7112ad172463b87" },
    { "prim", "56a0ee161249147a179fca0b4281e29b", "54605bb32c151d9076bda6f195177e37" },
    { "kruskal", "3777c650c8e7477ac977a0fa5ed90486", "8b4232c7c66330d48355803f9c6e98b1" },
    { "wilson", "b24eebcb8f58c4b120bed84ff29c0589", "77fc0c92741a4109315bd12c6d716ad2" },
    { "eller", "989683212418007b988373aa539b7519", "453b74c4c8ee1be8baff31b785fb8989" },
    { "hunt-and-kill", "a210d5cd86f0e10857a20c5c7f61931e", "f70a2b2ade17057116051d8e916ef9af" },
    { "division", "3b72732b6bf0100b13bc6f89ed267107", "1b031ca4a3d6c0f7f1a1ff5ca170251f" },
    { "sidewinder", "e569d8b3af2d393d2d0c0e3c2d57383e", "9d7ad467a663c1150b587a822f216a4f" },
  };

  g_assert_null (mm_maze_generators[G_N_ELEMENTS (pins)]);
  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autoptr (MmMazeGrid) perfect = generate (pins[i][0], 37, 23, 0, 2021);
      g_autoptr (MmMazeGrid) braided = generate (pins[i][0], 37, 23, 40, 2021);
      g_autofree char *perfect_sum = get_checksum (perfect);
      g_autofree char *braided_sum = get_checksum (braided);

      g_assert_cmpstr (perfect_sum, ==, pins[i][1]);
      g_assert_cmpstr (braided_sum, ==, pins[i][2]);
    }
}

/* Adds to @checksum the doors of a maze in the order in which they are opened. */
static void
add_build (GChecksum *checksum, const MmMazeRecipe *recipe)
{
  g_autoptr (MmMazeBuild) build = mm_maze_generate_recorded (recipe, NULL, NULL);
  g_autoptr (MmMazeGrid) unrecorded = mm_maze_generate (recipe, NULL, NULL);

  g_assert_true (mm_maze_grid_equal (build->finished, unrecorded));
  for (guint i = 0; i < build->doors->len; i++)
    {
      MmMazeDoor door = g_array_index (build->doors, MmMazeDoor, i);
      const guchar bytes[] = { (guchar) door.room.row, (guchar) door.room.column,
                               (guchar) door.port };

      g_checksum_update (checksum, bytes, sizeof bytes);
    }
}

static void
test_builds_of_every_shape_are_pinned (void)
{
  static const char *const pins[][2] = {
    { "backtracker", "6fa1dbdff8b60440b0248bdd70750a62" },
    { "prim", "9d9347fea17df597437cfc2cd358148f" },
    { "kruskal", "2d2a40c24047f1649ed5e2d3e1afc4d3" },
    { "wilson", "02172372b0a0d05cd4d8aa368ece8c42" },
    { "hunt-and-kill", "b9956ca7c6559baadbbf8a6837beebb4" },
  };
  static const MmMazeRecipe recipes[] = {
    { .width = 37, .height = 23 },
    { .width = 1, .height = 23 },
    { .width = 37, .height = 2 },
    { .width = 17, .height = 13, .weave = 50 },
    { .width = 17, .height = 13, .tiling = &mm_tiling_hex, .loops = 40 },
    { .width = 17, .height = 13, .tiling = &mm_tiling_triangle },
    { .width = 9, .tiling = &mm_tiling_circle },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

      for (gsize j = 0; j < G_N_ELEMENTS (recipes); j++)
        {
          MmMazeRecipe recipe = recipes[j];

          recipe.generator = mm_maze_generator_find (pins[i][0]);
          recipe.seed = 2021;
          add_build (checksum, &recipe);
        }
      g_assert_cmpstr (g_checksum_get_string (checksum), ==, pins[i][1]);
    }
}

static void
test_each_stream_is_another_maze (void)
{
  MmMazeRecipe recipe = { .width = 9, .height = 9, .seed = 5 };
  g_autoptr (MmMazeGrid) first = mm_maze_generate (&recipe, NULL, NULL);
  g_autoptr (MmMazeGrid) named = generate ("backtracker", 9, 9, 0, 5);
  g_autoptr (MmMazeGrid) second = NULL;

  recipe.stream = 1;
  second = mm_maze_generate (&recipe, NULL, NULL);
  g_assert_true (mm_maze_grid_equal (first, named));
  g_assert_false (mm_maze_grid_equal (first, second));
}

/* A 3 × 3 grid has 192 spanning trees. With 191 degrees of freedom, a uniform generator passes 257
 * once in a thousand times. Kruskal's is close to uniform, and shows that the test has power. */
static void
test_wilson_is_uniform (void)
{
  g_autoptr (GHashTable) wilson = tally ("wilson", 3, 3, 192 * 200);
  g_autoptr (GHashTable) kruskal = tally ("kruskal", 3, 3, 192 * 200);

  g_assert_cmpuint (g_hash_table_size (wilson), ==, 192);
  g_assert_cmpfloat (chi_squared (wilson, 200), <, 257);
  g_assert_cmpuint (g_hash_table_size (kruskal), ==, 192);
  g_assert_cmpfloat (chi_squared (kruskal, 200), >, 257);
}

/* The share of dead ends is known for these algorithms, and tells each from the others. */
static void
test_each_algorithm_has_its_texture (void)
{
  static const struct
  {
    const char *id;
    double percent;
  } textures[] = {
    { "backtracker", 10.0 }, { "prim", 35.7 }, { "kruskal", 30.6 }, { "wilson", 29.5 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (textures); i++)
    {
      g_autoptr (MmMazeGrid) grid = generate (textures[i].id, 300, 300, 0, 1);

      g_assert_cmpfloat_with_epsilon (count_dead_ends (grid) / 900.0, textures[i].percent, 0.5);
    }
}

static void
test_loops_open_dead_ends (void)
{
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    {
      g_autoptr (MmMazeGrid) none = generate (mm_maze_generators[i]->id, 60, 50, 0, 3);
      g_autoptr (MmMazeGrid) half = generate (mm_maze_generators[i]->id, 60, 50, 50, 3);
      g_autoptr (MmMazeGrid) all = generate (mm_maze_generators[i]->id, 60, 50, 100, 3);
      g_autoptr (MmMazeGrid) corridor = generate (mm_maze_generators[i]->id, 2, 1, 100, 3);

      g_assert_cmpfloat_with_epsilon ((double) count_dead_ends (half) / count_dead_ends (none), 0.5,
                                      0.13);
      g_assert_cmpint (count_dead_ends (all), ==, 0);
      g_assert_cmpint (count_connected (all), >, count_connected (half));
      g_assert_true (mm_maze_grid_is_lattice (all));
      mm_test_assert_drawing (corridor, "#####/S...E/#####");
    }
}

static void
test_cancelling_gives_no_maze (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MmProgress progress = { cancellable };

  g_cancellable_cancel (cancellable);
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    {
      MmMazeRecipe recipe = { mm_maze_generators[i], 100, 100, 50 };
      g_autoptr (GError) error = NULL;

      g_assert_null (mm_maze_generate (&recipe, &progress, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/generators/small-mazes-are-perfect-and-have-ends",
                   test_small_mazes_are_perfect_and_have_ends);
  g_test_add_func ("/maze/generators/the-longest-sides-are-perfect",
                   test_the_longest_sides_are_perfect);
  g_test_add_func ("/maze/generators/a-million-rooms-overflow-no-stack",
                   test_a_million_rooms_overflow_no_stack);
  g_test_add_func ("/maze/generators/seeds-are-pinned", test_seeds_are_pinned);
  g_test_add_func ("/maze/generators/builds-of-every-shape-are-pinned",
                   test_builds_of_every_shape_are_pinned);
  g_test_add_func ("/maze/generators/each-stream-is-another-maze",
                   test_each_stream_is_another_maze);
  g_test_add_func ("/maze/generators/wilson-is-uniform", test_wilson_is_uniform);
  g_test_add_func ("/maze/generators/each-algorithm-has-its-texture",
                   test_each_algorithm_has_its_texture);
  g_test_add_func ("/maze/generators/loops-open-dead-ends", test_loops_open_dead_ends);
  g_test_add_func ("/maze/generators/cancelling-gives-no-maze", test_cancelling_gives_no_maze);

  return g_test_run ();
}
