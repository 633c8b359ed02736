/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

GSettings *
mm_test_settings_new (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_BUILT, "..", "data", NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) ids = NULL;

  g_assert_nonnull (source);
  g_settings_schema_source_list_schemas (source, FALSE, &ids, NULL);
  schema = g_settings_schema_source_lookup (source, ids[0], FALSE);

  return g_settings_new_full (schema, backend, NULL);
}
