/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-spoken-text.h"

#include <glib/gi18n.h>

#include "mm-locale.h"

static gboolean
ends_sentence (const GString *text)
{
  gunichar last = g_utf8_get_char (g_utf8_prev_char (text->str + text->len));

  return g_utf8_strchr (".!?:…。！？：؟", -1, last) != NULL;
}

void
mm_spoken_add_sentence (GString *text, const char *sentence)
{
  if (sentence == NULL || *sentence == '\0')
    return;

  if (text->len == 0)
    {
      g_string_append (text, sentence);
    }
  else if (ends_sentence (text))
    {
      g_string_append_printf (text, " %s", sentence);
    }
  else
    {
      /* A synthesiser may take a full stop before a small letter for an abbreviation. */
      g_string_append (text, ". ");
      g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (sentence)));
      g_string_append (text, g_utf8_next_char (sentence));
    }
}

void
mm_spoken_add_printf (GString *text, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  mm_spoken_add_sentence (text, sentence);
}

void
mm_spoken_add_item (GString *list, const char *item)
{
  if (list->len > 0)
    g_string_append (list, mm_locale_get_list_separator ());
  g_string_append (list, item);
}

void
mm_spoken_add_item_printf (GString *list, const char *format, ...)
{
  g_autofree char *item = NULL;
  va_list arguments;

  va_start (arguments, format);
  item = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  mm_spoken_add_item (list, item);
}

void
mm_spoken_add_size (GString *list, int columns, int rows)
{
  mm_spoken_add_item_printf (list, ngettext ("%d column", "%d columns", columns), columns);
  mm_spoken_add_item_printf (list, ngettext ("%d row", "%d rows", rows), rows);
}

void
mm_spoken_add_time (GString *text, gint64 elapsed_ms)
{
  g_autoptr (GString) time = g_string_new (NULL);
  int minutes = (int) (elapsed_ms / 60000);
  int seconds = (int) (elapsed_ms / 1000 % 60);

  if (minutes > 0)
    mm_spoken_add_item_printf (time, ngettext ("%d minute", "%d minutes", minutes), minutes);
  if (seconds > 0 || minutes == 0)
    mm_spoken_add_item_printf (time, ngettext ("%d second", "%d seconds", seconds), seconds);

  /* Translators: for a screen reader; %s is such as "2 minutes, 5 seconds". */
  mm_spoken_add_printf (text, _("Time: %s"), time->str);
}
