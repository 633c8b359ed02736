/* SPDX-License-Identifier: GPL-3.0-or-later */

/* RAWVF, the text replay: `Key: value` lines, the board as rows of `*` and `0`, then an event a
 * line. Only the mouse's events are read; the others describe what the rules work out anyway. */

#include "mm-mines-format-private.h"
#include "mm-replay-import.h"
#include "mm-text.h"

#include <glib/gi18n.h>

#define MAX_NUMBER 999999999
#define ABSENT (-1)

typedef struct
{
  MmLines lines;
  char *line; /* the current one, stripped and NUL-terminated in place; NULL after the last */

  MmBoardSize size;
  int cell_size;
  gboolean has_version;
  gboolean has_other_rows; /* the header has a line without a key */
  gboolean question_marks;
  gboolean won;
  gboolean other_rules;
  const char *player;
} Rawvf;

/* Moves to the next line that is not blank. */
static void
next_line (Rawvf *self)
{
  while (mm_lines_next (&self->lines))
    {
      self->line = (char *) self->lines.text;
      self->line[self->lines.length] = '\0';
      if (*g_strstrip (self->line) != '\0')
        return;
    }

  self->line = NULL;
}

static Rawvf
begin (char *text, gsize length)
{
  Rawvf self = { .size = { ABSENT, ABSENT, ABSENT }, .cell_size = 16, .player = "" };

  mm_lines_init (&self.lines, text, length);
  next_line (&self);
  return self;
}

static gboolean
is (const char *text, const char *word)
{
  return g_ascii_strcasecmp (text, word) == 0;
}

static gboolean
is_row (const char *line)
{
  return line[strspn (line, "*0")] == '\0';
}

/* Returns where the number for @key goes, or NULL if it has none. */
static int *
find_number (Rawvf *self, const char *key)
{
  if (is (key, "Width"))
    return &self->size.width;
  if (is (key, "Height"))
    return &self->size.height;
  if (is (key, "Mines"))
    return &self->size.mines;
  return is (key, "SquareSize") ? &self->cell_size : NULL;
}

static gboolean
read_field (Rawvf *self, const char *key, const char *value, GError **error)
{
  int *field = find_number (self, key);
  gint64 number;

  if (field != NULL && *value != '\0')
    {
      if (!g_ascii_string_to_signed (value, 10, 0, MAX_NUMBER, &number, NULL))
        {
          mm_read_error_set_at (error, self->lines.number, 0,
                                /* Translators: %s is a keyword of the file, such as "Width". */
                                _("“%s” must be a whole number of up to nine digits."), key);
          return FALSE;
        }
      *field = (int) number;
    }
  else if (is (key, "Marks") || is (key, "QuestionMarks"))
    self->question_marks = is (value, "on");
  else if (is (key, "Status"))
    self->won = is (value, "won");
  else if (is (key, "Player"))
    self->player = value;

  self->has_version |= is (key, "RawVF_Version");
  self->other_rules |=
      (is (key, "Mode") && is (value, "cheat")) || (is (key, "Level") && is (value, "marathon"));
  return TRUE;
}

/* Reads up to the board's first row. Some writers leave out the `Board:` before it. */
static gboolean
read_header (Rawvf *self, GError **error)
{
  for (; self->line != NULL && !is_row (self->line); next_line (self))
    {
      char *colon = strchr (self->line, ':');

      self->has_other_rows |= colon == NULL;
      if (colon == NULL)
        continue;

      *colon = '\0';
      if (is (g_strchomp (self->line), "Board"))
        {
          next_line (self);
          break;
        }
      if (!read_field (self, self->line, g_strchug (colon + 1), error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
recognize_rawvf (GBytes *bytes)
{
  g_autoptr (GBytes) head = mm_mines_get_head (bytes);
  gsize length;
  g_autofree char *text = mm_mines_decode (head, &length);
  Rawvf self;

  if (text == NULL)
    return FALSE;

  self = begin (text, length);
  read_header (&self, NULL);

  /* A text board may have the same header, but its rows are in other symbols. */
  return self.has_version ||
         (self.size.mines != ABSENT && (self.size.width != ABSENT || self.size.height != ABSENT) &&
          (self.line != NULL || !self.has_other_rows));
}

static gboolean
check_header (const Rawvf *self, GError **error)
{
  if (self->size.width == ABSENT || self->size.height == ABSENT || self->size.mines == ABSENT)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         /* Translators: the quoted keywords stay in English. */
                         _("The replay must give its “Width”, “Height” and “Mines”."));

  return self->other_rules ? mm_mines_fail_other_rules (error)
                           : mm_board_size_check (self->size, error);
}

static MmLayout *
read_layout (Rawvf *self, GError **error)
{
  gsize n_bytes = ((gsize) self->size.width * self->size.height + 7) / 8;
  g_autofree guint8 *bits = g_malloc0 (n_bytes);
  int width = self->size.width;

  for (int y = 0; y < self->size.height; y++, next_line (self))
    {
      if (self->line == NULL)
        {
          mm_mines_fail_truncated (error);
          return NULL;
        }
      if (!is_row (self->line) || strlen (self->line) != (gsize) width)
        {
          mm_read_error_set_at (error, self->lines.number, 0,
                                _("Expected a row of “*” and “0” whose length is %d."), width);
          return NULL;
        }

      for (int x = 0, i = y * width; x < width; x++, i++)
        bits[i / 8] |= (self->line[x] == '*') << (7 - i % 8);
    }

  return mm_layout_unpack (self->size, bits, n_bytes, MM_NO_CELL, error);
}

/* Reads the seconds at *@cursor, as a decimal so that no millisecond is lost to rounding. */
static gboolean
parse_time (const char **cursor, gint64 *time_ms)
{
  gboolean negative = **cursor == '-';
  const char *next = *cursor + negative;
  gint64 total = 0;

  if (!g_ascii_isdigit (*next))
    return FALSE;

  for (; g_ascii_isdigit (*next); next++)
    total = MIN (total * 10 + (*next - '0'), MAX_NUMBER);
  total *= 1000;
  if (*next == '.' || *next == ',')
    for (gint64 unit = 100; g_ascii_isdigit (*++next); unit /= 10)
      total += (*next - '0') * unit;

  *time_ms = negative ? -total : total;
  *cursor = next;
  return TRUE;
}

static gboolean
parse_coordinate (const char **cursor, int *coordinate)
{
  char *end;
  gint64 number = g_ascii_strtoll (*cursor, &end, 10);
  gboolean found = end != *cursor;

  *coordinate = (int) CLAMP (number, -MAX_NUMBER, MAX_NUMBER);
  *cursor = end + strspn (end, " \t,");
  return found;
}

/* Reads the pixel in brackets. The column and row before it are wrong for negative pixels. */
static gboolean
parse_pixel (const char *text, int *x, int *y)
{
  const char *cursor = strchr (text, '(');

  if (cursor == NULL)
    return FALSE;

  cursor++;
  return parse_coordinate (&cursor, x) && parse_coordinate (&cursor, y) && *cursor == ')';
}

static gboolean
begins_with_code (const char *text, const char *code)
{
  return g_ascii_strncasecmp (text, code, 2) == 0 && !g_ascii_isalpha (text[2]);
}

static gboolean
read_event (Rawvf *self, MmReplayImport *import, GError **error)
{
  /* In the order of MmMouseEvent, then the left press with Shift. */
  static const char *const codes[] = { "mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc" };
  const char *cursor = self->line;
  gint64 time_ms;
  gsize code = 0;
  int x;
  int y;

  if (!parse_time (&cursor, &time_ms))
    return TRUE;

  cursor += strspn (cursor, " \t");
  import->mouse.question_marks ^= begins_with_code (cursor, "mt");
  while (code < G_N_ELEMENTS (codes) && !begins_with_code (cursor, codes[code]))
    code++;
  if (code == G_N_ELEMENTS (codes))
    return TRUE;

  if (!parse_pixel (cursor, &x, &y))
    {
      mm_read_error_set_at (error, self->lines.number, 0,
                            _("The mouse event lacks its position, such as “(97 12)”."));
      return FALSE;
    }

  if (code > MM_MOUSE_MIDDLE_RELEASE)
    mm_replay_import_shift_press (import, time_ms, x, y);
  else
    mm_replay_import_feed (import, time_ms, code, x, y);
  return TRUE;
}

static gboolean
read_rawvf (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  g_auto (MmReplayImport) import = { 0 };
  g_autoptr (MmLayout) layout = NULL;
  gsize length;
  g_autofree char *text = mm_mines_decode (bytes, &length);
  Rawvf self;

  if (text == NULL)
    return mm_mines_fail_unrecognized (error);

  self = begin (text, length);
  if (!read_header (&self, error) || !check_header (&self, error))
    return FALSE;

  layout = read_layout (&self, error);
  if (layout == NULL ||
      !mm_replay_import_begin (&import, layout, self.cell_size, self.question_marks, error))
    return FALSE;

  import.record->player = mm_mines_clean_name (self.player);
  for (; self.line != NULL; next_line (&self))
    if (!read_event (&self, &import, error))
      return FALSE;

  return mm_replay_import_finish (&import, self.won, document, error);
}

const MmMinesFormat mm_mines_format_rawvf = {
  .name = "rawvf",
  .title = N_("RAWVF replay"),
  .extensions = { "rawvf" },
  .recognize = recognize_rawvf,
  .read = read_rawvf,
  .write = mm_rawvf_write,
};
