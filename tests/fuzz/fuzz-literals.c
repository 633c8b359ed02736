/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tables in programs. Each must be a full rectangle or carry an error, and every place that it
 * names must lie in the text. */

#include "mm-literal-reader.h"
#include "mm-read-error.h"

static gboolean
check_size (guint64 rows, guint64 columns, GError **error)
{
  gboolean fits = rows <= 200 && columns <= 200;

  if (!fits)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE, "The table is too large.");
  return fits;
}

static void
check_table (const MmSymbolGrid *grid)
{
  const char *places[] = { grid->computed_change, grid->skipped_change };

  g_assert_true (grid->name == NULL || g_utf8_validate (grid->name, -1, NULL));
  g_assert_true (grid->error == NULL || g_utf8_validate (grid->error->message, -1, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    g_assert_true (places[i] == NULL ||
                   (places[i] >= grid->source->text && places[i] <= grid->source->end));

  for (int i = 0; grid->error == NULL && i < grid->rows * grid->columns; i++)
    {
      g_autofree char *symbol = mm_symbol_grid_dup_name (grid, grid->cells[i]);

      g_assert_true (symbol != NULL && g_utf8_validate (symbol, -1, NULL));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const MmTableRules rules = { check_size };
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (MmTextSource) source = mm_text_source_new (bytes, NULL, NULL);
  g_autoptr (GPtrArray) grids =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_symbol_grid_free);
  g_autoptr (GError) error = NULL;

  if (source == NULL)
    return 0;

  source->rules = &rules;
  if (!mm_literals_read (source, grids, &error))
    g_assert_nonnull (error);
  for (guint i = 0; i < grids->len; i++)
    check_table (grids->pdata[i]);

  return 0;
}
