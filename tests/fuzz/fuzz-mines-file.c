/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every board, position and replay reader, and then every writer on what was read. */

#include "mm-fuzz.h"
#include "mm-metrics.h"
#include "mm-mines-format.h"

/* Larger boards only slow the search down. */
#define MAX_CELLS_TO_WRITE 4096

static gboolean
switches_question_marks (const MmRecord *record)
{
  gboolean seen[2] = { FALSE, FALSE };

  for (guint i = 0; i < record->moves->len; i++)
    if (mm_record_get_move (record, i)->kind == MM_MOVE_MARK)
      seen[mm_record_get_move (record, i)->question_marks] = TRUE;

  return seen[FALSE] && seen[TRUE];
}

/* Reads @bytes again with the symbols that a user could choose in the window. */
static void
check_corrections (GBytes *bytes, gsize choice)
{
  g_autoptr (GPtrArray) documents = mm_mines_read (bytes, NULL, NULL);
  GStrv alphabet = documents != NULL ? ((MmMinesDocument *) documents->pdata[0])->alphabet : NULL;
  gsize n_choices = alphabet != NULL ? g_strv_length (alphabet) + 1 : 0;
  g_autoptr (GPtrArray) corrected = NULL;
  MmMinesReadOptions options = { .has_mine_count = choice % 3 == 0,
                                 .mine_count = 2,
                                 .as_written = TRUE };

  if (alphabet == NULL)
    return;

  options.mine = alphabet[choice % n_choices];
  options.covered = alphabet[choice / n_choices % n_choices];
  corrected = mm_mines_read (bytes, &options, NULL);

  for (guint i = 0; corrected != NULL && i < corrected->len; i++)
    {
      const MmMinesDocument *document = corrected->pdata[i];

      g_assert_cmpint ((document->error != NULL) + (document->layout != NULL) +
                           (document->position != NULL),
                       ==, 1);
      g_assert_true (document->guesses == NULL || g_utf8_validate (document->guesses, -1, NULL));
    }
}

static void
check_round_trip (const MmMinesDocument *document, const MmMinesFormat *format)
{
  g_autoptr (GBytes) bytes = mm_mines_document_write (document, format, NULL);
  g_autoptr (MmMinesDocument) copy = bytes != NULL ? mm_mines_document_read (bytes, NULL) : NULL;

  if (bytes == NULL)
    return;

  g_assert_true (copy != NULL && copy->format == format);
  if (copy->layout != NULL)
    g_assert_true (mm_layout_get_fingerprint (copy->layout) ==
                   mm_layout_get_fingerprint (document->layout));

  /* A game in which question marks were switched is written with more right clicks. */
  if (copy->record != NULL && document->record != NULL &&
      !switches_question_marks (document->record))
    {
      MmScore before = mm_metrics_score (document->record, NULL);
      MmScore after = mm_metrics_score (copy->record, NULL);

      /* RAWVF rounds the pointer's positions to whole pixels, which changes its travel. */
      after.travel = before.travel;
      g_assert_cmpmem (&before, sizeof before, &after, sizeof after);
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmMinesDocument) document = mm_mines_document_read (bytes, &error);
  const MmLayout *layout = document != NULL ? document->layout : NULL;

  g_assert_true (document != NULL || g_utf8_validate (error->message, -1, NULL));
  check_corrections (bytes, size);
  if (layout == NULL || layout->size.width * layout->size.height > MAX_CELLS_TO_WRITE)
    return 0;

  g_assert_cmpint (mm_metrics_zini (layout), <=, mm_metrics_measure (layout).bbbv);
  for (const MmMinesFormat *const *format = mm_mines_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      check_round_trip (document, *format);

  return 0;
}
