/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every board, position and replay reader, and then every writer on what was read. */

#include "mm-fuzz.h"
#include "mm-metrics.h"
#include "mm-mines-format.h"

/* Larger boards only slow the search down. */
#define MAX_CELLS_TO_WRITE 4096

static void
check_round_trip (const MmMinesDocument *document, const MmMinesFormat *format)
{
  g_autoptr (GBytes) bytes = mm_mines_document_write (document, format, NULL);
  g_autoptr (MmMinesDocument) copy = bytes != NULL ? mm_mines_document_read (bytes, NULL) : NULL;

  if (bytes == NULL)
    return;

  g_assert_true (copy != NULL && copy->format == format);
  if (copy->record != NULL && document->record != NULL)
    {
      MmScore before = mm_metrics_score (document->record, NULL);
      MmScore after = mm_metrics_score (copy->record, NULL);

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
  if (layout == NULL || layout->size.width * layout->size.height > MAX_CELLS_TO_WRITE)
    return 0;

  g_assert_cmpint (mm_metrics_zini (layout), <=, mm_metrics_measure (layout).bbbv);
  for (const MmMinesFormat *const *format = mm_mines_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      check_round_trip (document, *format);

  return 0;
}
