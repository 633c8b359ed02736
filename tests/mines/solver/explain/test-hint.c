/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board.h"
#include "mm-hint-finder.h"
#include "mm-layout-generator.h"
#include "mm-odds.h"
#include "mm-test-logic.h"
#include "mm-test-mines.h"

typedef struct
{
  const char *name;
  const char *rows;
  int mines;
  MmCell cursor;
  MmHintKind kind;
  MmCell cell;
  guint n_numbers;
  const char *text;
} Example;

static const Example examples[] = {
  { "one-number-mine",
    "1#1##",
    2,
    { 0, 0 },
    MM_HINT_MINE,
    { 1, 0 },
    1,
    "The 1 at column 1, row 1 touches only 1 covered cell, so that cell is a mine. "
    "Flag the mine, or ask for another hint." },
  { "proved-flag",
    "1F1###",
    2,
    { 0, 0 },
    MM_HINT_SAFE,
    { 3, 0 },
    1,
    "The 1 at column 3, row 1 already has its mine, so the marked cell is safe." },
  { "nearest-first", "1F1####1F1", 3, { 9, 0 }, MM_HINT_SAFE, { 6, 0 }, 1, "*" },
  { "two-numbers-safe",
    "####/11##",
    2,
    { 2, 0 },
    MM_HINT_SAFE,
    { 2, 0 },
    2,
    "The 1 beside the marked cell still needs 1 mine, and the other * is safe." },
  { "two-numbers-mine",
    "####/13##",
    4,
    { 2, 0 },
    MM_HINT_MINE,
    { 2, 0 },
    2,
    "The 3 beside the marked cell still needs 3 mines, but * allows only 1 in * is a mine. Flag *" },
  { "wrong-flag", "1#1F##", 2, { 0, 0 }, MM_HINT_WRONG_FLAG, { 3, 0 }, 2, "This flag is wrong. *" },
  { "surplus-flag", "F1F##", 2, { 0, 0 }, MM_HINT_SURPLUS_FLAG, { 1, 0 }, 0, "*too many flags*" },
  { "mine-count", "#1##", 1, { 0, 0 }, MM_HINT_SAFE, { 3, 0 }, 1, "1 mine is left to find. *" },
  { "no-mine-left", "1F##", 1, { 0, 0 }, MM_HINT_SAFE, { 2, 0 }, 0, "Every mine is accounted *" },
  { "doubtful-flag",
    "F1#",
    1,
    { 0, 0 },
    MM_HINT_GUESS,
    { -1, -1 },
    0,
    "No cell is certainly safe. The marked cell is the best guess, with a risk of 50%." },
  { "first-move", "###/###", 1, { 0, 0 }, MM_HINT_GUESS, { -1, -1 }, 0, "Nothing is open yet. *" },
};

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (MmPosition) position = mm_test_sketch_position (example->rows, example->mines);
  g_autofree guint8 *flags = mm_test_sketch_flags (example->rows);
  g_autoptr (MmHint) hint = mm_hint_find (position, flags, example->cursor, NULL, NULL);

  g_test_message ("%d,%d: %s", hint->cell.x, hint->cell.y, hint->text);
  g_assert_cmpint (hint->kind, ==, example->kind);
  g_assert_true (example->cell.x < 0 || mm_cell_equal (hint->cell, example->cell));
  g_assert_cmpuint (hint->numbers->len, ==, example->n_numbers);
  g_assert_true (g_pattern_match_simple (example->text, hint->text));
  g_assert_true (hint->exact);
}

static guint64
to_set (const MmPosition *position, MmCell cell)
{
  return MM_TEST_CELL (cell.y * position->width + cell.x);
}

static gboolean
includes (MmTestCertain certain, const MmPosition *position, const MmHint *hint)
{
  return ((hint->kind == MM_HINT_MINE ? certain.mines : certain.safe) &
          to_set (position, hint->cell)) != 0;
}

/* @known has the flags that are proved right as mines. */
static void
assert_smallest_proof (const MmPosition *known, const MmHint *hint)
{
  MmTestCertain simpler = mm_test_find_certain_by (known, (int) hint->numbers->len - 1);
  guint64 numbers = 0;

  for (guint i = 0; i < hint->numbers->len; i++)
    numbers |= to_set (known, g_array_index (hint->numbers, MmCell, i));

  g_assert_true (includes (mm_test_find_certain (known, numbers, FALSE), known, hint));

  /* A large shape is shown whole, although a part of it, or a chain, may prove something too. */
  if (hint->numbers->len > 2 && hint->pattern != MM_PATTERN_CHAIN)
    return;

  g_assert_false (includes (simpler, known, hint));
  g_assert_cmpint (hint->grade, ==, MIN (hint->numbers->len, MM_GRADE_HARD));
  if (hint->kind != MM_HINT_WRONG_FLAG)
    g_assert_cmphex (simpler.safe, ==, 0);
}

/* Returns the size of the hint's proof, or 0 if it has none or uses the mine count. */
static guint
check_against_brute_force (const MmPosition *position, guint64 flagged)
{
  MmTestCertain certain = mm_test_find_certain (position, MM_TEST_ALL_CELLS, TRUE);
  g_autoptr (MmPosition) known = mm_position_copy (position);
  g_autoptr (MmHint) hint = NULL;
  guint8 flags[64];

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    {
      flags[cell] = !mm_position_is_open (position, cell) && (flagged & MM_TEST_CELL (cell));
      if (flagged & certain.mines & MM_TEST_CELL (cell))
        known->cells[cell] = MM_POSITION_MINE;
    }

  hint = mm_hint_find_move (position, flags, MM_NO_CELL, NULL, NULL);
  g_assert_cmpint (hint->kind == MM_HINT_WRONG_FLAG, ==, (flagged & certain.safe) != 0);
  if (hint->kind == MM_HINT_GUESS)
    {
      g_assert_cmphex (certain.safe, ==, 0);
      return 0;
    }

  g_assert_true (includes (certain, position, hint));
  g_assert_cmpint (hint->kind == MM_HINT_WRONG_FLAG, ==,
                   (flagged & to_set (position, hint->cell)) != 0);
  if (!includes (mm_test_find_certain (known, MM_TEST_ALL_CELLS, FALSE), known, hint))
    return 0;

  assert_smallest_proof (known, hint);
  return hint->numbers->len;
}

static void
test_proofs_are_smallest (void)
{
  guint seen[5] = { 0 };

  for (guint seed = 0; seed < 1500; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmPosition) position = NULL;
      guint64 flagged = 0;
      guint size;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      position = mm_test_scatter_position (&random, &layout);
      for (int cell = 0; cell < mm_position_get_size (position); cell++)
        if (mm_random_below (&random, layout->cells[cell] == MM_LAYOUT_MINE ? 2 : 16) == 0)
          flagged |= MM_TEST_CELL (cell);

      size = check_against_brute_force (position, flagged);
      seen[MIN (size, G_N_ELEMENTS (seen) - 1)]++;
    }

  for (guint i = 0; i < G_N_ELEMENTS (seen); i++)
    g_assert_cmpuint (seen[i], >, 5);
}

static MmHint *
find_move (MmBoard *board, MmCell cursor)
{
  g_autoptr (MmPosition) position = mm_board_get_position (board);
  g_autofree guint8 *flags = g_malloc (mm_position_get_size (position));

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    flags[cell] = mm_board_get_tiles (board)[cell] == MM_TILE_FLAG;

  return mm_hint_find_move (position, flags, cursor, NULL, NULL);
}

static void
test_moves_clear_hard_boards (void)
{
  MmLayoutGeneratorRequest request = { { 16, 16, 55 }, MM_RULE_NO_GUESS, MM_GRADE_HARD, { 8, 8 } };

  for (guint seed = 0; seed < 10; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmBoard) board = NULL;
      MmCell cursor = request.start;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      layout = mm_layout_generate (&request, &random, NULL, NULL);
      board = mm_board_new_for_layout (layout);
      mm_board_reveal (board, cursor);
      while (!mm_board_is_finished (board))
        {
          g_autoptr (MmHint) hint = find_move (board, cursor);

          cursor = hint->cell;
          g_assert_cmpint (hint->kind, ==,
                           mm_layout_has_mine (layout, cursor) ? MM_HINT_MINE : MM_HINT_SAFE);
          g_assert_true (hint->kind == MM_HINT_MINE ? mm_test_cycle_mark (board, cursor, FALSE)
                                                    : mm_board_reveal (board, cursor));
        }
    }
}

static MmHint *
find_in_sketch (const char *rows, int mines)
{
  g_autoptr (MmPosition) position = mm_test_sketch_position (rows, mines);
  g_autofree guint8 *flags = mm_test_sketch_flags (rows);

  return mm_hint_find (position, flags, (MmCell){ 0, 0 }, NULL, NULL);
}

static void
test_shows_all_mines_of_a_number (void)
{
  g_autoptr (MmHint) hint = find_in_sketch ("#2#1##", 3);

  g_assert_cmpstr (hint->text, ==,
                   "The 2 at column 2, row 1 touches only 2 covered cells, so they are all mines. "
                   "Flag the mines, or ask for another hint.");
  g_assert_cmpuint (hint->mines->len, ==, 1);
  g_assert_true (mm_hint_shows_mine (hint, (MmCell){ 0, 0 }));
  g_assert_true (mm_hint_shows_mine (hint, (MmCell){ 2, 0 }));
  g_assert_false (mm_hint_shows_mine (hint, (MmCell){ 4, 0 }));
}

static void
test_count_names_unproved_flags (void)
{
  g_autoptr (MmHint) doubtful = find_in_sketch ("F1##", 1);

  g_assert_true (g_str_has_prefix (
      doubtful->text, "1 flag is not proved right, and does not count. 1 mine is left"));
}

/* Follows hints as a player does who never flags, and returns how many used the mine count. */
static int
play_without_flags (MmBoard *board, MmCell cursor)
{
  const MmLayout *layout = mm_board_get_layout (board);
  int width = layout->size.width;
  g_autofree guint8 *marks = g_malloc0_n (width, layout->size.height);
  int n_counts = 0;

  mm_board_reveal (board, cursor);
  while (!mm_board_is_finished (board))
    {
      g_autoptr (MmPosition) position = mm_board_get_position (board);
      g_autoptr (MmHint) hint = mm_hint_find (position, marks, cursor, NULL, NULL);
      const char *count = strstr (hint->text, "as found. ");

      cursor = hint->cell;
      g_assert_cmpint (hint->kind, ==,
                       mm_layout_has_mine (layout, cursor) ? MM_HINT_MINE : MM_HINT_SAFE);
      g_assert_cmpint (marks[cursor.y * width + cursor.x], ==, MM_HINT_MARK_NONE);
      if (hint->kind == MM_HINT_MINE)
        marks[cursor.y * width + cursor.x] = MM_HINT_MARK_SHOWN;
      else
        mm_board_reveal (board, cursor);

      for (guint i = 0; i < hint->mines->len; i++)
        {
          MmCell mine = g_array_index (hint->mines, MmCell, i);

          g_assert_true (mm_layout_has_mine (layout, mine));
          marks[mine.y * width + mine.x] = MM_HINT_MARK_SHOWN;
        }

      /* A number that "already has" its mines must be seen to have them. */
      if (hint->kind == MM_HINT_SAFE && hint->grade == MM_GRADE_EASY)
        {
          MmCell number = g_array_index (hint->numbers, MmCell, 0);

          g_assert_cmpuint (hint->mines->len, ==, position->cells[number.y * width + number.x]);
        }

      /* The mines that show and those said to be left make up the whole count. */
      if (count != NULL)
        {
          g_assert_cmpint (hint->mines->len +
                               g_ascii_strtoll (count + strlen ("as found. "), NULL, 10),
                           ==, layout->size.mines);
          n_counts++;
        }
    }

  return n_counts;
}

static void
test_hints_move_on_without_flags (void)
{
  MmLayoutGeneratorRequest request = { { 9, 9, 20 }, MM_RULE_NO_GUESS, MM_GRADE_HARD, { 4, 4 } };
  int n_counts = 0;

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmBoard) board = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      layout = mm_layout_generate (&request, &random, NULL, NULL);
      board = mm_board_new_for_layout (layout);
      n_counts += play_without_flags (board, request.start);
    }

  g_assert_cmpint (n_counts, >, 5);
}

/* A lattice of numbers, each among eight covered cells, ties a whole area into one knot. */
static void
test_partial_is_not_exact (void)
{
  g_autoptr (MmPosition) position = mm_position_new (61, 61, 0);
  g_autoptr (MmHint) hint = NULL;

  /* Mines in every fourth column give each number 3, and could as well lie in rows. */
  position->mine_count = 15 * position->height;
  for (int y = 1; y < position->height; y += 2)
    for (int x = 1; x < position->width; x += 2)
      position->cells[y * position->width + x] = 3;

  hint = mm_hint_find (position, NULL, MM_NO_CELL, NULL, NULL);
  g_assert_cmpint (hint->kind, ==, MM_HINT_GUESS);
  g_assert_false (hint->exact);
  g_assert_nonnull (strstr (hint->text, "estimated"));
}

static void
test_fails_with_the_cause (void)
{
  g_autoptr (MmPosition) finished = mm_test_sketch_position ("1#1", 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_hint_find (finished, NULL, MM_NO_CELL, NULL, &error));
  g_assert_error (error, MM_ODDS_ERROR, MM_ODDS_ERROR_FINISHED);
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_assert_null (mm_hint_find (finished, NULL, MM_NO_CELL, &(MmProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strconcat ("/hint/explains/", examples[i].name, NULL);

      g_test_add_data_func (path, &examples[i], test_example);
    }
  g_test_add_func ("/hint/proofs-are-smallest", test_proofs_are_smallest);
  g_test_add_func ("/hint/moves-clear-hard-boards", test_moves_clear_hard_boards);
  g_test_add_func ("/hint/shows-all-mines-of-a-number", test_shows_all_mines_of_a_number);
  g_test_add_func ("/hint/count-names-unproved-flags", test_count_names_unproved_flags);
  g_test_add_func ("/hint/moves-on-without-flags", test_hints_move_on_without_flags);
  g_test_add_func ("/hint/partial-is-not-exact", test_partial_is_not_exact);
  g_test_add_func ("/hint/fails-with-the-cause", test_fails_with_the_cause);
  return g_test_run ();
}
