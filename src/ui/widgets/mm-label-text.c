/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-label-text.h"

#include "mm-printable.h"

/* This limit, in characters, is well above the program's own sentences. */
#define MAX_SHOWN_LENGTH 1000

char *
mm_label_text_new (const char *text, glong max_length)
{
  g_autofree char *line = mm_text_make_printable (text);
  glong length = g_utf8_strlen (line, -1);
  glong kept_at_start = max_length / 2;
  glong kept_at_end = max_length - kept_at_start - 1;
  g_autofree char *start = NULL;

  if (length <= max_length)
    return g_steal_pointer (&line);

  start = g_utf8_substring (line, 0, kept_at_start);
  return g_strconcat (start, "…", g_utf8_offset_to_pointer (line, length - kept_at_end), NULL);
}

void
mm_label_show_text (GtkWidget *label, const char *text)
{
  g_autofree char *line = mm_label_text_new (text != NULL ? text : "", MAX_SHOWN_LENGTH);

  if (!g_str_equal (line, gtk_label_get_text (GTK_LABEL (label))))
    gtk_label_set_text (GTK_LABEL (label), line);
  gtk_widget_set_visible (label, *line != '\0');
}
