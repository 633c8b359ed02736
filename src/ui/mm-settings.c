/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-settings.h"

static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema =
      system != NULL ? g_settings_schema_source_lookup (system, MM_APP_ID, TRUE) : NULL;
  g_autoptr (GSettingsSchemaSource) own = NULL;

  if (schema != NULL)
    return schema;

  own = g_settings_schema_source_new_from_directory (MM_DATA_DIR "/glib-2.0/schemas", NULL, FALSE,
                                                     NULL);
  return own != NULL ? g_settings_schema_source_lookup (own, MM_APP_ID, FALSE) : NULL;
}

GSettings *
mm_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The schema %s is not installed. In a build folder, use “meson devenv”.",
                 MM_APP_ID);

      settings = g_settings_new_full (schema, NULL, NULL);
    }

  return settings;
}
