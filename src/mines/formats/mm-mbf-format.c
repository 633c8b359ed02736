/* SPDX-License-Identifier: GPL-3.0-or-later */

/* MBF and ABF: the width, the height and the number of mines, then each mine's column and row. */

#include "mm-mines-format-private.h"

#include <glib/gi18n.h>

#define MAX_SIDE 255
#define TELLING_MINES 8

static MmBoardSize
read_size (MmByteReader *reader)
{
  MmBoardSize size;

  size.width = mm_byte_reader_u8 (reader);
  size.height = mm_byte_reader_u8 (reader);
  size.mines = mm_byte_reader_u16 (reader);
  return size;
}

/* Text and pictures soon repeat a pair of bytes, or hold one that is off the board. */
static gboolean
begins_with_mines (MmByteReader reader, MmBoardSize size)
{
  g_autoptr (MmLayout) layout = NULL;

  size.mines = MIN (MIN (size.mines, TELLING_MINES), (int) MIN (reader.length / 2, G_MAXINT));
  layout = mm_mines_read_list (&reader, size, MM_MINE_LIST_XY_FROM_0, NULL);
  return layout != NULL;
}

static gboolean
begins_like_utf16 (MmBoardSize size)
{
  return MIN (size.width, size.height) == 0xfe && MAX (size.width, size.height) == 0xff;
}

gboolean
mm_mbf_is_whole (GBytes *bytes)
{
  MmByteReader reader = mm_byte_reader_for (bytes);
  MmBoardSize size = read_size (&reader);

  return !reader.overrun && reader.length == (gsize) 2 * size.mines &&
         size.mines < size.width * size.height &&
         (size.mines >> 8 < '\t' || begins_with_mines (reader, size));
}

static gboolean
recognize_mbf (GBytes *bytes)
{
  MmByteReader reader = mm_byte_reader_for (bytes);
  MmBoardSize size = read_size (&reader);

  /* One of the wrong length is still told from text by the high byte of its mine count. */
  return mm_mbf_is_whole (bytes) ||
         (size.mines > 0 && size.mines >> 8 < '\t' && size.mines < size.width * size.height &&
          !begins_like_utf16 (size) && begins_with_mines (reader, size));
}

static gboolean
read_mbf (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  MmByteReader reader = mm_byte_reader_for (bytes);
  MmBoardSize size = read_size (&reader);

  document->layout = mm_mines_read_list (&reader, size, MM_MINE_LIST_XY_FROM_0, error);
  if (document->layout != NULL && reader.length > 0)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The board does not hold the number of mines that the file states."));

  return document->layout != NULL;
}

static GBytes *
write_mbf (const MmMinesDocument *document, GError **error)
{
  const MmLayout *layout = document->layout;
  MmBoardSize size = layout->size;
  guint8 header[] = { size.width, size.height, size.mines >> 8, size.mines & 0xff };
  GByteArray *bytes;

  if (size.width > MAX_SIDE || size.height > MAX_SIDE)
    {
      g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_UNSUPPORTED,
                   _("An MBF file cannot hold a board of more than %d cells a side."), MAX_SIDE);
      return NULL;
    }

  bytes = g_byte_array_append (g_byte_array_new (), header, sizeof header);
  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      if (mm_layout_has_mine (layout, (MmCell){ x, y }))
        g_byte_array_append (bytes, (guint8[]){ x, y }, 2);

  return g_byte_array_free_to_bytes (bytes);
}

const MmMinesFormat mm_mines_format_mbf = {
  .name = "mbf",
  .title = N_("MBF board"),
  .extensions = { "mbf", "abf" },
  .recognize = recognize_mbf,
  .read = read_mbf,
  .write = write_mbf,
};
