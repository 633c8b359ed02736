/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-begun-days.h"

#define KEY "maze-begun-days"

gboolean
mm_begun_days_contain (GSettings *settings, MmDay day)
{
  g_auto (GStrv) dates = g_settings_get_strv (settings, KEY);
  g_autofree char *date = mm_day_to_iso (day);

  return g_strv_contains ((const char *const *) dates, date);
}

void
mm_begun_days_add (GSettings *settings, MmDay day)
{
  g_autoptr (GStrvBuilder) builder = NULL;
  g_autofree char *date = NULL;
  g_auto (GStrv) before = NULL;
  g_auto (GStrv) after = NULL;

  if (mm_begun_days_contain (settings, day))
    return;

  builder = g_strv_builder_new ();
  date = mm_day_to_iso (day);
  before = g_settings_get_strv (settings, KEY);
  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, date);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, KEY, (const char *const *) after);
}
