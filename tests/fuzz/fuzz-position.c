/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-advisor.h"
#include "mm-fuzz.h"
#include "mm-position-format.h"

/* Larger positions are slow to solve, and take no other path. */
#define MOST_CELLS_TO_SOLVE 200

static void
check_advice (const MmPosition *position)
{
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();
  double mines = 0;
  MmAdvice advice;

  if (!mm_advisor_choose (advisor, position, &advice, NULL, NULL))
    return;

  g_assert_cmpint (position->cells[advice.cell], ==, MM_POSITION_COVERED);
  g_assert_cmpfloat (advice.risk, <, 1);

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    mines += mm_odds_get (mm_advisor_get_odds (advisor), cell);
  if (mm_odds_is_exact (mm_advisor_get_odds (advisor)))
    g_assert_cmpfloat_with_epsilon (mines, position->mine_count, 1e-9);
}

static void
read_stream (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (MmPositionReader) reader = mm_position_reader_new (stream, NULL);
  g_autoptr (GError) error = NULL;
  MmMinesDocument *document;
  int count = 0;

  for (; (document = mm_position_reader_next (reader, &error)) != NULL; count++)
    {
      g_assert_nonnull (document->position);
      mm_mines_document_free (document);
    }

  g_assert_true (count > 0 || error != NULL);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmPosition) position = mm_position_read (bytes, &error);
  g_autoptr (GBytes) written = NULL;
  g_autoptr (MmPosition) again = NULL;

  read_stream (bytes);
  g_assert_true ((position == NULL) == (error != NULL));
  if (position == NULL)
    return 0;

  written = mm_position_write (position);
  again = mm_position_read (written, NULL);
  g_assert_cmpmem (again->cells, mm_position_get_size (again), position->cells,
                   mm_position_get_size (position));

  if (mm_position_get_size (position) <= MOST_CELLS_TO_SOLVE)
    check_advice (position);

  return 0;
}
