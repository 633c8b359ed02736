/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-label-text.h"

#include "mm-printable.h"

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
