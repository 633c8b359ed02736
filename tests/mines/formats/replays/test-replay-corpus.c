/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-metrics.h"
#include "mm-mines-format.h"
#include "mm-test-mines.h"
#include "mm-test.h"

/* The table has the headers' times. These two count from the first press, not its release. */
static int
get_time_offset (const char *name)
{
  return g_str_has_prefix (name, "rawvf/02") || g_str_has_prefix (name, "rawvf/14") ? 10 : 0;
}

static void
check_export (const MmMinesDocument *document)
{
  g_autoptr (GBytes) bytes =
      mm_mines_document_write (document, mm_mines_format_find ("rawvf"), NULL);
  g_autoptr (MmMinesDocument) copy = mm_mines_document_read (bytes, NULL);

  mm_test_assert_same_moves (document->record, copy->record);
}

static void
check_figures (char **fields, const MmMinesDocument *document)
{
  MmBoardSize size = document->layout->size;
  MmLayoutMetrics metrics = mm_metrics_measure (document->layout);
  MmScore score = document->record ? mm_metrics_score (document->record, NULL) : (MmScore){ 0 };
  const gint64 figures[] = {
    size.width,
    size.height,
    size.mines,
    metrics.bbbv,
    (gint64) score.time_ms + get_time_offset (fields[0]),
    score.result == MM_RESULT_WON,
    score.left,
    score.right,
    score.chord,
    metrics.openings,
  };

  g_assert_cmpuint (g_strv_length (fields), >, G_N_ELEMENTS (figures));
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    if (*fields[i + 1] != '\0')
      g_assert_cmpint (figures[i], ==, g_ascii_strtoll (fields[i + 1], NULL, 10));
}

static void
check_row (const char *folder, const char *row)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", -1);
  g_autofree char *path = g_build_filename (folder, fields[0], NULL);
  g_autoptr (GBytes) bytes = mm_test_read (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmMinesDocument) document = mm_mines_document_read (bytes, &error);

  g_test_message ("%s", fields[0]);
  g_assert_no_error (error);
  g_assert_true (g_str_has_prefix (fields[0], document->format->name));
  check_figures (fields, document);
  if (document->record != NULL)
    check_export (document);
}

static void
test_every_file_gives_its_known_figures (void)
{
  g_autofree char *folder = mm_test_corpus_path ("mines");
  g_autofree char *path = NULL;
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  if (folder == NULL)
    return;

  path = g_build_filename (folder, "expected.tsv", NULL);
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  rows = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), >, 1);
  for (char **row = rows + 1; *row != NULL; row++)
    check_row (folder, *row);
}

static int
check_unclaimed (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int count = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes = mm_test_read (path);
      g_autoptr (GPtrArray) documents = mm_mines_read (bytes, NULL, NULL);

      g_test_message ("%s", path);
      g_assert_null (mm_mines_format_recognize (bytes));
      if (documents != NULL)
        g_assert_cmpint (((MmMinesDocument *) documents->pdata[0])->likelihood, <, MM_MINES_LIKELY);
    }

  return count;
}

static void
test_no_maze_is_claimed (void)
{
  g_autofree char *root = mm_test_corpus_path ("mazes");
  g_autoptr (GDir) dir = NULL;
  int count = 0;

  if (root == NULL)
    return;

  dir = g_dir_open (root, 0, NULL);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *folder = g_build_filename (root, name, NULL);

      count += check_unclaimed (folder);
    }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/replay-corpus/every-file-gives-its-known-figures",
                   test_every_file_gives_its_known_figures);
  g_test_add_func ("/replay-corpus/no-maze-is-claimed", test_no_maze_is_claimed);

  return g_test_run ();
}
