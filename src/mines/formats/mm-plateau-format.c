/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads and writes the `plateau` of the Python lab: a list of columns, in which each cell is a
 * dictionary such as {"mine": False, "etat": -1}. Only the mines are read. */

#include "mm-mines-format-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-file.h"
#include "mm-program-lexer.h"
#include "mm-text.h"

/* The list is looked for this far into a file. */
#define HEAD_SIZE MM_MEBIBYTE

/* This matches from the outer bracket to the end of a first cell that is not computed. */
#define SPACE "(?:\\s|#.*\\n)*+"
#define FIRST_CELL                                                                                 \
  "\\[" SPACE "\\[" SPACE "\\{[^{}]{0,200}?([\"'])mine\\1\\s*:\\s*([Tt]rue|[Ff]alse|0|1)\\s*"      \
  "(,[^{}]{0,200})?\\}\\s*[],]"

static const char *
find_list (const char *text)
{
  g_autoptr (GRegex) first_cell = g_regex_new (FIRST_CELL, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (first_cell, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      const char *line;
      int start;

      g_match_info_fetch_pos (match, 0, &start, NULL);
      for (line = text + start; line > text && line[-1] != '\n' && line[-1] != '#';)
        line--;
      if (line == text || line[-1] != '#')
        return text + start;
    }

  return NULL;
}

static gboolean
recognize_plateau (GBytes *bytes)
{
  gsize size = MIN (g_bytes_get_size (bytes), HEAD_SIZE);
  g_autoptr (GBytes) head = g_bytes_new_from_bytes (bytes, 0, size);
  g_autofree char *text = NULL;

  if (size == 0 || memchr (g_bytes_get_data (head, NULL), '{', size) == NULL)
    return FALSE;

  text = mm_text_decode (head, &size, NULL);
  return text != NULL && find_list (text) != NULL;
}

/* Reads from a dictionary's opening brace to its closing one. Returns whether it is a mine, or -1
 * if it does not say. */
static int
read_cell (MmToken *token)
{
  gboolean follows_key = FALSE;
  int is_mine = -1;

  if (!mm_token_is (token, "{"))
    return -1;

  do
    {
      mm_token_next_inside (token);
      if (follows_key && mm_token_is (token, "True true 1 False false 0"))
        is_mine = mm_token_is (token, "True true 1");
      if (token->kind == MM_TOKEN_STRING)
        follows_key = token->end - token->text == 6 && strncmp (token->text + 1, "mine", 4) == 0;
      else if (!mm_token_is (token, ":"))
        follows_key = FALSE;
    }
  while (token->kind != MM_TOKEN_END && token->kind != MM_TOKEN_OPEN &&
         token->kind != MM_TOKEN_CLOSE);

  return mm_token_is (token, "}") ? is_mine : -1;
}

/* Moves to the next item of a list. Returns FALSE at its closing bracket. */
static gboolean
next_item (MmToken *token)
{
  mm_token_next_inside (token);
  if (mm_token_is (token, ","))
    mm_token_next_inside (token);

  return !mm_token_is (token, "]");
}

static gboolean
read_columns (MmToken token, GByteArray *cells, int *width, int *height, GError **error)
{
  for (*width = 0; next_item (&token); ++*width)
    {
      gboolean is_list = mm_token_is (&token, "[");
      int length = 0;

      for (; !is_list || next_item (&token); length++)
        {
          int is_mine = is_list ? read_cell (&token) : -1;

          if (is_mine < 0)
            return mm_read_fail (
                error, MM_READ_ERROR_INVALID,
                _("plateau[%d][%d] is not a dictionary whose “mine” is True or False."), *width,
                length);
          if (!mm_board_size_check ((MmBoardSize){ *width + 1, length + 1, 0 }, error))
            return FALSE;
          g_byte_array_append (cells, &(guint8){ (guint8) is_mine }, 1);
        }

      if (*width > 0 && length != *height)
        return mm_read_fail (error, MM_READ_ERROR_INVALID,
                             _("plateau[%d] is not as long as plateau[0]."), *width);
      *height = length;
    }

  return mm_board_size_check ((MmBoardSize){ *width, *height, 0 }, error);
}

static gboolean
read_plateau (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  g_autofree guint8 *mines = NULL;
  gsize length;
  g_autofree char *text = mm_text_decode (bytes, &length, error);
  const char *list = text != NULL ? find_list (text) : NULL;
  int width = 0, height = 0;

  if (list == NULL)
    return text != NULL && mm_mines_fail_unrecognized (error);
  if (!read_columns ((MmToken){ MM_TOKEN_OPEN, MM_SYNTAX_PYTHON, list, list + 1 }, cells, &width,
                     &height, error))
    return FALSE;

  mines = g_malloc (cells->len);
  for (int x = 0; x < width; x++)
    for (int y = 0; y < height; y++)
      mines[y * width + x] = cells->data[x * height + y];

  document->layout = mm_layout_new_checked (width, height, mines, MM_NO_CELL, error);
  return document->layout != NULL;
}

static GBytes *
write_plateau (const MmMinesDocument *document, GError **error)
{
  const MmLayout *layout = document->layout;
  GString *text = g_string_new ("plateau = [\n");

  for (int x = 0; x < layout->size.width; x++)
    {
      for (int y = 0; y < layout->size.height; y++)
        {
          g_string_append (text, y == 0 ? "    [" : y % 3 == 0 ? ",\n     " : ", ");
          g_string_append (text, mm_layout_has_mine (layout, (MmCell){ x, y })
                                     ? "{\"mine\": True, \"etat\": -1}"
                                     : "{\"mine\": False, \"etat\": -1}");
        }
      g_string_append (text, "],\n");
    }

  return g_string_free_to_bytes (g_string_append (text, "]\n"));
}

const MmMinesFormat mm_mines_format_plateau = {
  .name = "plateau",
  .title = N_("Python plateau"),
  .extensions = { "py" },
  .recognize = recognize_plateau,
  .read = read_plateau,
  .write = write_plateau,
};
