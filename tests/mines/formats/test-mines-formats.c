/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-format.h"
#include "mm-read-error.h"
#include "mm-test-mines.h"
#include "mm-test.h"

/* One small game, written out in each format. */
static const char *const replays[] = {
  "replays/small.avf",    "replays/small-v1.rmv", "replays/small-v2.rmv", "replays/small-v1.evf",
  "replays/small-v3.evf", "replays/small-v4.evf", "replays/small.rawvf",
};

static MmMinesDocument *
read_document (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  MmMinesDocument *document = mm_mines_document_read (bytes, &error);

  g_assert_no_error (error);
  return document;
}

static MmMinesDocument *
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = mm_test_bytes (text);

  return read_document (bytes);
}

static void
assert_written (const MmMinesDocument *document, const char *format, const char *expected)
{
  g_autoptr (GBytes) bytes =
      mm_mines_document_write (document, mm_mines_format_find (format), NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_refused (GBytes *bytes, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_mines_document_read (bytes, &error));
  g_assert_true (error->domain == MM_READ_ERROR);
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_every_replay_format_gives_the_same_game (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (replays); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_read_fixture (replays[i]);
      g_autoptr (MmMinesDocument) document = read_document (bytes);
      MmScore score = mm_metrics_score (document->record, NULL);

      g_assert_true (g_str_has_suffix (replays[i], document->format->name));
      g_assert_cmpstr (document->record->player, ==, "<b>Zoé</b>");
      g_assert_cmpint (score.result, ==, MM_RESULT_WON);
      g_assert_cmpuint (score.time_ms, ==, 1250);
      g_assert_true (score.left == 3 && score.right == 1 && score.chord == 2);
      assert_written (document, "text", "*o.*.\n.....\n.....\n");
    }
}

static void
test_a_replay_cut_anywhere_is_refused_or_still_whole (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (replays); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_read_fixture (replays[i]);

      for (gsize length = 16; length < g_bytes_get_size (bytes); length++)
        {
          g_autoptr (GBytes) part = g_bytes_new (g_bytes_get_data (bytes, NULL), length);
          g_autoptr (GError) error = NULL;
          g_autoptr (MmMinesDocument) document = mm_mines_document_read (part, &error);

          g_assert_cmpstr (mm_mines_format_recognize (part)->name, ==,
                           strrchr (replays[i], '.') + 1);
          if (document != NULL)
            g_assert_cmpint (mm_metrics_score (document->record, NULL).result, ==, MM_RESULT_WON);
          else
            g_assert_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID);
        }
    }
}

static void
test_damage_is_named (void)
{
  static const struct
  {
    const char *file;
    gsize offset;
    guint8 byte;
    const char *cause;
  } cases[] = {
    { "replays/small.mbf", 3, 3, "cut short" },
    { "replays/small.mbf", 3, 1, "number of mines" },
    { "replays/small.mbf", 6, 0, "listed twice" },
    { "replays/small.mbf", 6, 5, "outside the board" },
    { "replays/small.avf", 8, 200, "cut short" },
    { "replays/small.avf", 10, 0, "outside the board" },
    { "replays/small-v1.rmv", 5, 3, "Version 3 of the RMV" },
    { "replays/small-v1.rmv", 22, 255, "cut short" },
    { "replays/small-v4.evf", 0, 5, "Version 5 of the EVF" },
    { "replays/small-v4.evf", 6, 3, "number of mines" },
    { "replays/small-v4.evf", 7, 0, "no size" },
    { "replays/small-v4.evf", 7, 9, "do not win" },
    { "replays/small-v4.evf", 9, 11, "other rules" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GByteArray *array = g_bytes_unref_to_array (mm_test_read_fixture (cases[i].file));
      g_autoptr (GBytes) bytes = NULL;

      array->data[cases[i].offset] = cases[i].byte;
      bytes = g_byte_array_free_to_bytes (array);
      assert_refused (bytes, cases[i].cause);
    }
}

static void
test_bad_text_is_named (void)
{
  static const char *const cases[][2] = {
    { "", "not a Minesweeper" },
    { "*..\n.x.\n", "Line 2, column 2" },
    { "*..\n..\n...\n", "Line 2, column 3: This row has 2 cells" },
    { "o*o.\n", "more than one start" },
    { "**\n**\n", "from 0 to 3" },
    { "Width: 99999\nHeight: 99999\nMines: 1\nBoard:\n", "1000" },
    { "Width: 1000\nHeight: 1000\nMines: 1\nBoard:\n", "cut short" },
    { "RawVF_Version: 6\nWidth: many\n", "Line 2: “Width”" },
    { "Width: 2\nMines: 1\nBoard:\n*0\n", "“Height”" },
    { "Width: 2\nHeight: 1\nMines: 1\nBoard:\n*00\n", "Line 5" },
    { "Width: 2\nHeight: 1\nMines: 0\nBoard:\n*0\n", "number of mines" },
    { "Width: 2\nHeight: 1\nMines: 1\nMode: Cheat\nBoard:\n*0\n", "other rules" },
    { "Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n0.1 lc (4", "Line 6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_bytes (cases[i][0]);

      assert_refused (bytes, cases[i][1]);
    }
}

static void
test_a_text_board_reads_as_people_save_it (void)
{
  static const char *const variants[] = {
    "*o.\n..*",
    "\xef\xbb\xbf*O.\r\n..*\r\n",
    "My favourite board\n\n  *o.  \n  ..*\n\nGood luck!\n",
    "* o .\n. . *\n",
    "*;o;.\n.;.;*\n;;\n",
    "\"*\", \"o\", \".\"\n\".\", \".\", \"*\"\n",
    "*o.\n\n..*\n\n",
    "*o.\n..*\n\no.*\n..*\n\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_bytes (variants[i]);
      g_autoptr (MmMinesDocument) document = read_document (bytes);

      g_assert_true (document->format == mm_mines_format_find ("text"));
      assert_written (document, "text", "*o.\n..*\n");
    }
}

static void
test_rawvf_has_shift_clicks_negative_times_and_odd_names (void)
{
  g_autoptr (MmMinesDocument) document = read_text (
      "PLAYER: a\x81\x40\x07z\nwidth : 4\nHEIGHT:1\nmines: 2\nSquareSize: 10\n*..*\n*00*\n"
      "-0.5 rc (0 0)\n-0.4 rr (0 0)\n-0.1 LC (19 0)\n-0,05 lr (19 0)\n"
      "1 sc (19 0)\n1.2345 lr (19 0)\n");
  MmScore score = mm_metrics_score (document->record, NULL);

  g_assert_cmpstr (document->record->player, ==, "a丂 z");
  g_assert_true (score.result == MM_RESULT_WON && score.chord == 1);
  g_assert_cmpuint (score.time_ms, ==, 1284);
}

static void
test_mazes_are_not_claimed (void)
{
  static const char *const mazes[] = {
    "111\n203\n111\n", "*****\n*   *\n*****\n",  "***\nS.E\n***\n",   "* * *\n*****\n",
    "#.#\n...\n",      "lab = [[1, 0], [2, 3]]", "\x89PNG\r\n\x1a\n", "+-+\n| |\n+-+\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mazes); i++)
    {
      g_autoptr (GBytes) bytes = mm_test_bytes (mazes[i]);
      g_autoptr (GPtrArray) documents = mm_mines_read (bytes, NULL, NULL);

      g_test_message ("maze %zu", i);
      g_assert_null (mm_mines_format_recognize (bytes));
      if (documents != NULL)
        g_assert_cmpint (((MmMinesDocument *) documents->pdata[0])->likelihood, <, MM_MINES_LIKELY);
    }
}

static MmMinesDocument *
write_and_read (const MmMinesDocument *document, const char *name)
{
  const MmMinesFormat *format = mm_mines_format_for_output (name, NULL);
  g_autoptr (GBytes) bytes = mm_mines_document_write (document, format, NULL);
  MmMinesDocument *copy = read_document (bytes);

  g_assert_true (copy->format == format);
  return copy;
}

/* A game in which question marks were switched gains a right click for each flag that was removed
 * while they were off. Apart from those, the moves are the same. */
static void
assert_same_game (const MmRecord *copy, const MmRecord *original)
{
  g_autoptr (MmBoard) board = mm_board_new_for_layout (original->layout);
  g_autoptr (MmRecord) expected = mm_record_new (original->layout);
  gboolean question_marks = FALSE;

  for (guint i = 0; i < original->moves->len; i++)
    question_marks |= mm_record_get_move (original, i)->question_marks;

  for (guint i = 0; i < original->moves->len; i++)
    {
      MmMove move = *mm_record_get_move (original, i);
      gboolean marks = move.kind == MM_MOVE_MARK && !move.wasted;
      gboolean cleared_flag =
          marks && mm_board_get_tile (board, move.cell) == MM_TILE_FLAG && !move.question_marks;

      mm_board_play (board, &move);
      move.question_marks = marks && question_marks;
      g_array_append_val (expected->moves, move);
      if (cleared_flag && question_marks)
        g_array_append_val (expected->moves, move);
    }

  mm_test_assert_same_moves (copy, expected);
}

static void
test_what_is_written_reads_back (void)
{
  MmRandom random;

  mm_random_init (&random, 8, 0);
  for (int round = 0; round < 300; round++)
    {
      g_autoptr (MmLayout) layout = mm_test_random_layout (&random, round < 10 ? 255 : 12);
      g_autoptr (MmGame) game = mm_test_use_time (mm_game_new_for_layout (layout));
      MmMinesDocument document = { NULL, layout, (MmRecord *) mm_game_get_record (game) };
      g_autoptr (MmMinesDocument) text = write_and_read (&document, "a.txt");
      g_autoptr (MmMinesDocument) mbf = write_and_read (&document, "a.MBF");
      g_autoptr (MmMinesDocument) rawvf = NULL;

      g_assert_true (mm_cell_equal (text->layout->start, layout->start));
      g_assert_true (mm_layout_get_fingerprint (text->layout) ==
                     mm_layout_get_fingerprint (layout));
      g_assert_true (mm_layout_get_fingerprint (mbf->layout) == mm_layout_get_fingerprint (layout));

      mm_test_play_randomly (game, &random, 100);
      rawvf = write_and_read (&document, "a.rawvf");
      assert_same_game (rawvf->record, document.record);
    }
}

static char *
export_moves (const MmMove *moves, guint n_moves)
{
  g_autoptr (MmMinesDocument) board = read_text ("*..\n..*\n");
  g_autoptr (GBytes) bytes = NULL;

  board->record = mm_record_new (board->layout);
  g_array_append_vals (board->record->moves, moves, n_moves);
  bytes = mm_mines_document_write (board, mm_mines_format_find ("rawvf"), NULL);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_rawvf_clicks_well_off_the_board (void)
{
  g_autofree char *text =
      export_moves (&(MmMove){ .kind = MM_MOVE_MARK, .cell = MM_NO_CELL, .wasted = TRUE }, 1);

  g_assert_nonnull (strstr (text, "rc 0 0 (-24 -24)"));
}

static void
test_rawvf_never_switches_question_marks (void)
{
  const MmMove without = { .kind = MM_MOVE_MARK, .cell = { 0, 0 } };
  const MmMove with = { .kind = MM_MOVE_MARK, .cell = { 1, 0 }, .question_marks = TRUE };
  g_autofree char *text = export_moves ((MmMove[]){ without, without, with, with }, 4);
  g_autoptr (MmMinesDocument) copy = read_text (text);
  g_autoptr (MmBoard) board = mm_record_create_board (copy->record, copy->record->moves->len);

  g_assert_null (strstr (text, " mt "));
  g_assert_cmpint (mm_board_get_tile (board, without.cell), ==, MM_TILE_COVERED);
  g_assert_cmpint (mm_board_get_tile (board, with.cell), ==, MM_TILE_QUESTION);
}

static void
test_evf_without_a_rule_is_read (void)
{
  GByteArray *array = g_bytes_unref_to_array (mm_test_read_fixture ("replays/small-v4.evf"));
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (MmMinesDocument) document = NULL;

  array->data[8] = array->data[9] = 0xff;
  bytes = g_byte_array_free_to_bytes (array);
  document = read_document (bytes);
  g_assert_cmpint (mm_metrics_score (document->record, NULL).result, ==, MM_RESULT_WON);
}

static void
test_a_format_refuses_what_it_cannot_hold (void)
{
  g_autofree char *row = g_strnfill (256, '.');
  g_autoptr (MmMinesDocument) wide = read_text (row);
  g_autoptr (MmMinesDocument) board = read_text ("*o.*\n");
  g_autoptr (MmMinesDocument) position = write_and_read (board, "a.mine");

  assert_written (position, "mine", "4x1x2\nH1HH\n");
  g_assert_null (mm_mines_document_write (position, mm_mines_format_find ("text"), NULL));
  g_assert_null (mm_mines_document_write (wide, mm_mines_format_find ("mbf"), NULL));
  g_assert_null (mm_mines_format_for_output ("a.avf", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines-formats/every-replay-format-gives-the-same-game",
                   test_every_replay_format_gives_the_same_game);
  g_test_add_func ("/mines-formats/a-replay-cut-anywhere-is-refused-or-still-whole",
                   test_a_replay_cut_anywhere_is_refused_or_still_whole);
  g_test_add_func ("/mines-formats/damage-is-named", test_damage_is_named);
  g_test_add_func ("/mines-formats/bad-text-is-named", test_bad_text_is_named);
  g_test_add_func ("/mines-formats/a-text-board-reads-as-people-save-it",
                   test_a_text_board_reads_as_people_save_it);
  g_test_add_func ("/mines-formats/rawvf-has-shift-clicks-negative-times-and-odd-names",
                   test_rawvf_has_shift_clicks_negative_times_and_odd_names);
  g_test_add_func ("/mines-formats/mazes-are-not-claimed", test_mazes_are_not_claimed);
  g_test_add_func ("/mines-formats/what-is-written-reads-back", test_what_is_written_reads_back);
  g_test_add_func ("/mines-formats/rawvf-clicks-well-off-the-board",
                   test_rawvf_clicks_well_off_the_board);
  g_test_add_func ("/mines-formats/rawvf-never-switches-question-marks",
                   test_rawvf_never_switches_question_marks);
  g_test_add_func ("/mines-formats/evf-without-a-rule-is-read", test_evf_without_a_rule_is_read);
  g_test_add_func ("/mines-formats/a-format-refuses-what-it-cannot-hold",
                   test_a_format_refuses_what_it_cannot_hold);

  return g_test_run ();
}
