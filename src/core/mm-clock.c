/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-clock.h"

#include <glib/gi18n.h>
#include <langinfo.h>

static gint64
read_microseconds (const MmClock *self, gint64 now)
{
  return self->accumulated + (self->running ? MAX (now - self->started_at, 0) : 0);
}

void
mm_clock_reset (MmClock *self, gint64 elapsed_ms)
{
  *self = (MmClock){ .accumulated = elapsed_ms * G_TIME_SPAN_MILLISECOND };
}

void
mm_clock_start (MmClock *self, gint64 now)
{
  if (self->running)
    return;

  self->started_at = now;
  self->running = TRUE;
}

void
mm_clock_stop (MmClock *self, gint64 now)
{
  self->accumulated = read_microseconds (self, now);
  self->running = FALSE;
}

gint64
mm_clock_read (const MmClock *self, gint64 now)
{
  return read_microseconds (self, now) / G_TIME_SPAN_MILLISECOND;
}

char *
mm_clock_format (gint64 elapsed_ms)
{
  gint64 total = elapsed_ms / 1000;
  int seconds = (int) (total % 60);
  int minutes = (int) (total / 60 % 60);

  if (total < 3600)
    return g_strdup_printf ("%d:%02d", minutes, seconds);

  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", total / 3600, minutes, seconds);
}

char *
mm_clock_format_precise (gint64 elapsed_ms)
{
  gint64 hundredths = elapsed_ms / 10;
  g_autofree char *whole = NULL;

  if (hundredths < 10000)
    /* Translators: a duration in seconds, such as "41.27 s", with a no-break space. */
    return g_strdup_printf (_("%.2f s"), (double) hundredths / 100);

  whole = mm_clock_format (elapsed_ms);
  return g_strdup_printf ("%s%s%02d", whole, nl_langinfo (RADIXCHAR), (int) (hundredths % 100));
}
