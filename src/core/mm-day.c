/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-day.h"

#include <glib/gi18n.h>

#include "mm-read-error.h"

MmDay
mm_day_today (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, (time_t) (g_get_real_time () / G_USEC_PER_SEC));
  return g_date_get_julian (&date);
}

gboolean
mm_day_parse (const char *text, MmDay *day, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (g_regex_match_simple ("^[0-9]{4}-[0-9]{2}-[0-9]{2}$", valid, G_REGEX_DOLLAR_ENDONLY, 0))
    {
      GDateYear year = g_ascii_strtoull (valid, NULL, 10);
      GDateMonth month = g_ascii_strtoull (valid + strlen ("YYYY-"), NULL, 10);
      GDateDay day_of_month = g_ascii_strtoull (valid + strlen ("YYYY-MM-"), NULL, 10);
      GDate date = { 0 };

      if (g_date_valid_dmy (day_of_month, month, year))
        {
          g_date_set_dmy (&date, day_of_month, month, year);
          *day = g_date_get_julian (&date);
          return TRUE;
        }
    }

  return mm_read_fail (error, MM_READ_ERROR_INVALID,
                       _("“%s” is not a date. Give a day that exists, as YYYY-MM-DD."), valid);
}

GDate
mm_day_to_date (MmDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return date;
}

char *
mm_day_to_iso (MmDay day)
{
  GDate date = mm_day_to_date (day);

  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

char *
mm_day_format (MmDay day, const char *format)
{
  GDate date = mm_day_to_date (day);
  g_autoptr (GDateTime) midnight = g_date_time_new_utc (
      g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date), 0, 0, 0);

  return g_date_time_format (midnight, format);
}

const char *
mm_day_get_short_format (void)
{
  /* Translators: a date in the codes of strftime. Keep the locale's own, unless that is long. */
  /* xgettext:no-c-format */
  return C_("short date", "%x");
}

char *
mm_day_describe (MmDay day)
{
  /* Translators: a date such as "Monday 4 January 2027", in the codes of strftime. */
  /* xgettext:no-c-format */
  return mm_day_format (day, _("%A %-d %B %Y"));
}

guint64
mm_day_get_seed (MmDay day)
{
  GDate date = mm_day_to_date (day);

  return (guint64) g_date_get_year (&date) * 10000 + (guint64) g_date_get_month (&date) * 100 +
         g_date_get_day (&date);
}
