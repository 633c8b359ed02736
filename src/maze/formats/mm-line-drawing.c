/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lines of posts and lines of cells in turn, as micromouse contests write them:
 *
 *     +--+--+
 *     |S    |
 *     +--+  +
 *
 * Each line is a row of blocks. A post's column is a block, and so is all the text between two. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-line-drawing.h"
#include "mm-maze-grid.h"

#define MAX_PITCH 8
#define WALL_NAME "+-|"

typedef struct
{
  char post;
  gsize indent;
  gsize pitch;
  gsize width; /* in characters, from the first post to the last */
} Frame;

static gboolean
has_bar (const MmTableLines *lines)
{
  for (gsize i = 1; i < lines->count; i += 2)
    if (memchr (lines->items[i].text, '|', lines->items[i].length) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
find_frame (const MmTableLines *lines, Frame *frame)
{
  const MmTableLine *top = &lines->items[0];
  const char *end = top->text + top->length;
  const char *first = top->text + strspn (top->text, " \t");
  const char *second;

  if (lines->count < 3 || first >= end || strchr ("+oO", *first) == NULL || end[-1] != *first ||
      (second = memchr (first + 1, *first, (gsize) (end - first - 1))) == NULL)
    return FALSE;

  *frame = (Frame){ *first, mm_table_lines_get_indent (lines),
                    (gsize) g_utf8_pointer_to_offset (first, second),
                    (gsize) g_utf8_pointer_to_offset (first, end) };

  /* In art whose walls happen to be "+" or "o", the second line has some too. */
  return frame->pitch >= 2 && frame->pitch <= MAX_PITCH && strchr (",;\t", first[1]) == NULL &&
         has_bar (lines) &&
         lines->items[1].text[MIN (frame->indent, lines->items[1].length)] != *first;
}

/* Of the symbols between two posts, a marker prevails over a path's trace, and both over a wall. */
static int
get_priority (guint8 code, guint8 wall)
{
  if (code == MM_SYMBOL_BLANK)
    return 0;
  if (code == wall)
    return 1;

  return strchr (".*ox", code) != NULL ? 2 : 3;
}

static gboolean
scan_row (MmSymbolGrid *table, const MmTableLine *line, const Frame *frame, GError **error)
{
  const char *end = line->text + line->length;
  const char *at = line->text + MIN (frame->indent, line->length);
  gboolean has_posts = table->rows % 2 == 0;
  guint8 wall = table->legend.wall;
  guint8 block = MM_SYMBOL_BLANK;
  const char *block_place = line->place;
  gsize column = 0;

  for (gsize phase = 0; column < frame->width && (at < end || !has_posts); column++)
    {
      const char *place = line->place + (at - line->text);
      const char *next = at < end ? g_utf8_next_char (at) : at;
      guint8 code =
          at < end ? mm_symbol_grid_intern (table, at, (gsize) (next - at)) : MM_SYMBOL_BLANK;
      gboolean is_post = code == (guint8) frame->post && (has_posts || phase == 0);

      if (phase != 0 && (is_post || code == '|'))
        break;
      if (is_post || code == '|' || code == '-')
        code = wall;

      if (phase <= 1 || get_priority (code, wall) > get_priority (block, wall))
        {
          block = code;
          block_place = place;
        }
      if (phase == 0 || phase == frame->pitch - 1)
        mm_symbol_grid_add (table, block, block_place);

      phase = phase + 1 < frame->pitch ? phase + 1 : 0;
      at = next;
    }

  if (at < end)
    return mm_text_source_fail (table->source, line->place + (at - line->text), error,
                                _ ("This character is out of line with the other rows."));
  if (column < frame->width ||
      (has_posts && memchr (line->text, frame->post, line->length) == NULL))
    return mm_text_source_fail (table->source, line->place + line->length, error,
                                _ ("A whole line of posts was expected here."));

  return mm_symbol_grid_end_row (table, line->place + line->length, error);
}

gboolean
mm_line_drawing_scan (const MmTableLines *lines, MmSymbolGrid *table, GError **error)
{
  const MmTableLine *last = &lines->items[lines->count - 1];
  Frame frame;

  if (!find_frame (lines, &frame))
    return TRUE;
  if (!mm_maze_grid_check_size (lines->count, frame.width / frame.pitch * 2 + 1, error))
    return FALSE;

  table->thin_walls = TRUE;
  table->legend.wall = mm_symbol_grid_intern (table, WALL_NAME, strlen (WALL_NAME));

  for (gsize i = 0; i < lines->count; i++)
    if (!scan_row (table, &lines->items[i], &frame, error))
      return FALSE;

  if (lines->count % 2 == 0)
    return mm_text_source_fail (table->source, last->place + last->length, error,
                                _ ("A whole line of posts was expected here."));

  return TRUE;
}
