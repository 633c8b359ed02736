/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes the text board: rows of `*` for a mine, `.` for a safe cell and `o` for the start. It is
 * read like any other table of symbols, by mm-mines-reader.c. */

#include "mm-mines-format-private.h"

#include <glib/gi18n.h>

static GBytes *
write_text (const MmMinesDocument *document, GError **error)
{
  const MmLayout *layout = document->layout;
  int width = layout->size.width;
  gsize length = (gsize) (width + 1) * layout->size.height;
  char *text = g_malloc (length);
  char *next = text;

  for (int y = 0; y < layout->size.height; y++)
    {
      for (int x = 0; x < width; x++)
        *next++ = mm_layout_has_mine (layout, (MmCell){ x, y }) ? '*' : '.';
      *next++ = '\n';
    }

  if (mm_layout_has_start (layout))
    text[layout->start.y * (width + 1) + layout->start.x] = 'o';

  return g_bytes_new_take (text, length);
}

const MmMinesFormat mm_mines_format_text = {
  .name = "text",
  .title = N_("Text board"),
  .extensions = { "txt" },
  .write = write_text,
};
