/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-format-private.h"

#include <glib/gi18n.h>

#include "mm-text.h"

#define HEAD_LENGTH 8192
#define MAX_NAME_CHARACTERS 64

GPtrArray *
mm_mines_documents_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mm_mines_document_free);
}

const char *
mm_mines_parse_size_line (const char *text, MmBoardSize *size)
{
  int *const numbers[] = { &size->width, &size->height, &size->mines };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      guint64 number;
      char *end;

      if (i > 0 && g_ascii_tolower (*text++) != 'x')
        return NULL;

      text += strspn (text, " \t");
      if (!g_ascii_isdigit (*text))
        return NULL;

      number = g_ascii_strtoull (text, &end, 10);
      *numbers[i] = (int) MIN (number, G_MAXINT);
      text = end + strspn (end, " \t");
    }

  return strcspn (text, "\r\n") == 0 ? text : NULL;
}

GBytes *
mm_mines_get_head (GBytes *bytes)
{
  return g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), HEAD_LENGTH));
}

char *
mm_mines_decode (GBytes *bytes, gsize *length)
{
  /* Players' names are mostly Chinese or Western. GB2312 is strict enough to be tried first. */
  static const char *const encodings[] = { "UTF-8", "GB2312", "WINDOWS-1252", "GB18030", NULL };

  return mm_text_decode_from (bytes, encodings, length, NULL);
}

char *
mm_mines_clean_name (const char *text)
{
  g_autoptr (GString) name = g_string_new (NULL);
  const char *next = text;

  for (int i = 0; i < MAX_NAME_CHARACTERS && *next != '\0'; i++, next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);
      gboolean shows = g_unichar_isprint (character) && !g_unichar_isspace (character);

      g_string_append_unichar (name, shows ? character : ' ');
    }

  return *g_strstrip (name->str) != '\0' ? g_strdup (name->str) : NULL;
}

char *
mm_mines_decode_name (const void *data, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, length > 0 ? strnlen (data, length) : 0);
  g_autofree char *text = mm_mines_decode (bytes, NULL);

  return text != NULL ? mm_mines_clean_name (text) : NULL;
}

static gboolean
place_mine (guint8 *mines, MmBoardSize size, MmCell cell, GError **error)
{
  if (!mm_cell_is_within (cell, size.width, size.height))
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The mine in column %d, row %d lies outside the board."), cell.x + 1,
                         cell.y + 1);

  if (mines[cell.y * size.width + cell.x])
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The mine in column %d, row %d is listed twice."), cell.x + 1,
                         cell.y + 1);

  mines[cell.y * size.width + cell.x] = TRUE;
  return TRUE;
}

MmLayout *
mm_mines_read_list (MmByteReader *reader, MmBoardSize size, MmMineList order, GError **error)
{
  MmByteReader list = mm_byte_reader_take (reader, (gsize) 2 * size.mines);
  g_autofree guint8 *mines = NULL;

  if (reader->overrun)
    {
      mm_mines_fail_truncated (error);
      return NULL;
    }
  if (!mm_board_size_check (size, error))
    return NULL;

  mines = g_malloc0_n (size.width, size.height);
  while (list.length > 0)
    {
      int first = mm_byte_reader_u8 (&list);
      int second = mm_byte_reader_u8 (&list);
      MmCell cell = order == MM_MINE_LIST_XY_FROM_0 ? (MmCell){ first, second }
                                                    : (MmCell){ second - 1, first - 1 };

      if (!place_mine (mines, size, cell, error))
        return NULL;
    }

  return mm_layout_new (size.width, size.height, mines, MM_NO_CELL);
}

gboolean
mm_mines_fail_unrecognized (GError **error)
{
  return mm_read_fail (
      error, MM_READ_ERROR_UNRECOGNIZED,
      _("This is not a Minesweeper board, position or replay in a known format."));
}

gboolean
mm_mines_fail_truncated (GError **error)
{
  return mm_read_fail (error, MM_READ_ERROR_INVALID,
                       _("The file is cut short: it ends before all that it promises."));
}

gboolean
mm_mines_fail_version (const char *format, int version, GError **error)
{
  return mm_read_fail (error, MM_READ_ERROR_UNSUPPORTED,
                       /* Translators: %s is the name of a file format, such as "EVF". */
                       _("Version %d of the %s format is not supported."), version, format);
}

gboolean
mm_mines_fail_event (int code, GError **error)
{
  return mm_read_fail (error, MM_READ_ERROR_UNSUPPORTED,
                       _("The replay holds an event of an unsupported kind (code %d)."), code);
}

gboolean
mm_mines_fail_other_rules (GError **error)
{
  return mm_read_fail (error, MM_READ_ERROR_UNSUPPORTED,
                       _("The replay was played in a mode with other rules."));
}
