/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the regular lattice under a line drawing, from its first lines. Vertical strokes and posts
 * give the columns of the lattice, and horizontal strokes give its lines. A drawing with a few
 * strokes out of line still gets a lattice, so that the scan can point at them. */

#include "mm-drawing-lattice.h"

#include <string.h>

#define SAMPLE_LINES 64
#define SAMPLE_COLUMNS 1000
#define MAX_PITCH 12
#define MAX_MARKER_LINES 2
#define MAX_LINE_LENGTH ((gsize) MAX_PITCH * 5001)
#define FIRST_BOX_CHARACTER 0x2500

/* What a line of the drawing holds. */
typedef struct
{
  GArray *characters;
  gsize first; /* the columns of its first and last characters */
  gsize last;
  gsize horizontal;
  gsize underscores;
  gsize bars;
  gsize boxes;
  gsize half_lines;
  gsize posts;
  gsize others;
} Line;

static void
line_clear (gpointer line)
{
  g_clear_pointer (&((Line *) line)->characters, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, line_clear)

static Line
measure_line (const MmTableLine *text, gunichar post)
{
  Line line = { .characters = g_array_new (FALSE, FALSE, sizeof (gunichar)), .first = G_MAXSIZE };

  mm_drawing_decode_line (text, line.characters);
  for (gsize column = 0; column < line.characters->len; column++)
    {
      gunichar character = mm_drawing_get_character (line.characters, column);
      MmStrokes strokes = mm_character_get_strokes (character);

      if (character == ' ')
        continue;

      line.first = MIN (line.first, column);
      line.last = column;
      line.horizontal += (strokes & MM_STROKE_HORIZONTAL) != 0;
      line.underscores += character == '_';
      line.bars += character == '|';
      line.boxes += strokes != 0 && character >= FIRST_BOX_CHARACTER;
      line.half_lines += strokes != 0 && (strokes & (strokes - 1)) == 0;
      line.posts += strokes == 0 && character == post;
      line.others += strokes == 0 && character != post;
    }

  return line;
}

static gboolean
has_strokes (const MmTableLine *text)
{
  g_auto (Line) line = measure_line (text, '+');

  return line.horizontal + line.bars + line.boxes + line.posts > 0;
}

static gboolean
is_on_post_column (const MmDrawingLattice *self, const Line *line, gsize column)
{
  gunichar character = mm_drawing_get_character (line->characters, column);

  return (mm_character_get_strokes (character) & MM_STROKE_VERTICAL) != 0 ||
         (character == self->post && line->horizontal > 0 && line->bars == 0);
}

/* The top line must be a wall of horizontal strokes and posts, with little else. */
static gboolean
read_top_line (MmDrawingLattice *self, const MmTableLine *text)
{
  g_auto (Line) guess = measure_line (text, '+');
  g_auto (Line) top = { 0 };
  gunichar first = mm_drawing_get_character (guess.characters, guess.first);
  gboolean has_corners = first == mm_drawing_get_character (guess.characters, guess.last) &&
                         mm_character_get_strokes (first) == 0;

  self->post = has_corners && guess.posts == 0 ? first : '+';
  top = measure_line (text, self->post);
  self->underscores = top.underscores * 2 > top.horizontal;

  for (gsize at = top.first; at < MIN (text->length, 4); at++)
    if (strchr (",;\t", text->text[at]) != NULL && !self->underscores)
      return FALSE;

  return top.horizontal * 6 > top.last - top.first && top.others <= 2 && top.bars <= 2;
}

static gboolean
find_sides (MmDrawingLattice *self, const GArray *sample)
{
  const Line *top = &g_array_index (sample, Line, 0);
  gboolean has_corners =
      is_on_post_column (self, top, top->first) && is_on_post_column (self, top, top->last);
  gsize verticals = 0;

  self->left = G_MAXSIZE;
  for (const Line *line = top; line < top + sample->len; line++)
    for (gsize column = 0; column < line->characters->len; column++)
      if (is_on_post_column (self, line, column))
        {
          self->left = MIN (self->left, column);
          self->right = MAX (self->right, column);
          verticals += line->bars + line->boxes > 0;
        }

  if (has_corners)
    {
      self->left = top->first;
      self->right = top->last;
    }

  return verticals > 0 && self->left < self->right;
}

/* Returns the share of the vertical strokes and posts that stand on the lattice with @pitch. */
static double
rate_pitch (const MmDrawingLattice *self, const GArray *sample, gsize pitch)
{
  gsize counts[2] = { 0, 0 };

  for (guint i = 0; i < sample->len; i++)
    for (gsize column = self->left; column <= MIN (self->right, self->left + SAMPLE_COLUMNS);
         column++)
      if (is_on_post_column (self, &g_array_index (sample, Line, i), column))
        counts[(column - self->left) % pitch == 0]++;

  return (double) counts[1] / (double) (counts[0] + counts[1]);
}

static gboolean
has_every_post (const MmDrawingLattice *self, const Line *top, gsize pitch)
{
  for (gsize column = self->left; column <= self->right; column += pitch)
    if (mm_drawing_get_character (top->characters, column) != self->post)
      return FALSE;

  return TRUE;
}

/* Tells whether each horizontal wall reaches from post to post, if they are @pitch apart. */
static gboolean
has_whole_walls (const MmDrawingLattice *self, const GArray *sample, gsize pitch)
{
  for (guint i = 0; i < sample->len; i++)
    for (gsize post = self->left; post < MIN (self->right, self->left + SAMPLE_COLUMNS);
         post += pitch)
      {
        const GArray *characters = g_array_index (sample, Line, i).characters;
        gboolean has_stroke = FALSE;
        gboolean has_gap = FALSE;

        for (gsize column = post + 1; column < post + pitch; column++)
          {
            gunichar character = mm_drawing_get_character (characters, column);

            has_stroke |= mm_character_get_strokes (character) != 0;
            has_gap |= character == ' ';
          }
        if (has_stroke && has_gap)
          return FALSE;
      }

  return TRUE;
}

static gsize
find_column_pitch (const MmDrawingLattice *self, const GArray *sample)
{
  const Line *top = &g_array_index (sample, Line, 0);
  double best_share = self->underscores || top->posts + top->boxes == 0 ? 0 : 0.84;
  gsize best = 0;

  for (gsize pitch = MAX_PITCH; pitch >= 2; pitch--)
    {
      double share = (self->right - self->left) % pitch == 0 ? rate_pitch (self, sample, pitch) : 0;

      if (share == 1 && ((top->posts > 2 && has_every_post (self, top, pitch)) ||
                         has_whole_walls (self, sample, pitch)))
        return pitch;

      if (share > best_share)
        {
          best_share = share;
          best = pitch;
        }
    }

  /* Half lines can draw a maze with no column between its posts. Without them, such box characters
   * are blocks of wall with the corridors between them. */
  for (guint i = 0; i < sample->len && best_share < 1; i++)
    if (g_array_index (sample, Line, i).half_lines > 0 && best == 0)
      return 1;

  return best;
}

static gboolean
has_same_bars (const Line *a, const Line *b)
{
  for (gsize column = 0; column < MAX (a->characters->len, b->characters->len); column++)
    if ((mm_drawing_get_character (a->characters, column) == '|') !=
        (mm_drawing_get_character (b->characters, column) == '|'))
      return FALSE;

  return TRUE;
}

static gboolean
fits_line_pitch (const MmDrawingLattice *self, const GArray *sample, gsize pitch)
{
  for (guint i = 1; i < sample->len; i++)
    {
      const Line *line = &g_array_index (sample, Line, i);
      gboolean is_level = line->horizontal + line->half_lines > 0 ||
                          (line->posts > 1 && line->bars == 0 && self->every_post);

      if (i % pitch != 0 && is_level)
        return FALSE;

      /* The lines of one row of rooms have the same vertical walls. */
      if (pitch > 1 && i % pitch != 1 && (self->underscores || i % pitch != 0) &&
          !has_same_bars (line, line - 1))
        return FALSE;
    }

  return TRUE;
}

static gsize
find_line_pitch (const MmDrawingLattice *self, const GArray *sample)
{
  const Line *top = &g_array_index (sample, Line, 0);
  gsize height = self->bottom - self->top;
  gboolean can_be_compact = self->underscores || top->boxes > 0;

  /* Where posts are left out, tall rooms cannot be told from open ones, and 2 is the usual pitch.
   */
  for (gsize i = 0; i < 3; i++)
    {
      gsize pitch = self->every_post ? 4 - i : 2 + i;

      if (height % pitch == 0 && (!self->underscores || height > pitch) &&
          fits_line_pitch (self, sample, pitch))
        return pitch;
    }

  if (can_be_compact)
    return 1;

  /* A drawing that begins properly has lost or gained a line, which the scan reports. */
  return top[1].horizontal == 0 || top->posts == 0 ? 2 : 0;
}

MmStrokes
mm_box_character_get_strokes (gunichar character)
{
  /* A hexadecimal MmStrokes for each character of Unicode's block "Box Drawing". */
  static const char box_strokes[] =
      "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
      "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

  if (character == 0x2014 /* em dash */)
    return MM_STROKE_HORIZONTAL;

  return character - FIRST_BOX_CHARACTER < sizeof box_strokes - 1
             ? (MmStrokes) g_ascii_xdigit_value (box_strokes[character - FIRST_BOX_CHARACTER])
             : 0;
}

void
mm_drawing_decode_line (const MmTableLine *line, GArray *characters)
{
  const char *end = line->text + line->length;
  guint count = 0;
  gunichar *decoded;

  g_array_set_size (characters, (guint) MIN (line->length, MAX_LINE_LENGTH));
  decoded = (gunichar *) (gpointer) characters->data;
  for (const char *at = line->text; at < end && count < MAX_LINE_LENGTH; count++)
    if ((guint8) *at < 0x80)
      {
        decoded[count] = *at == '\t' ? ' ' : (gunichar) *at;
        at++;
      }
    else
      {
        decoded[count] = g_unichar_isspace (g_utf8_get_char (at)) ? ' ' : g_utf8_get_char (at);
        at = g_utf8_next_char (at);
      }
  g_array_set_size (characters, count);
}

gboolean
mm_drawing_lattice_find (MmDrawingLattice *self, const MmTableLines *lines)
{
  g_autoptr (GArray) sample = g_array_new (FALSE, FALSE, sizeof (Line));

  *self = (MmDrawingLattice){ .bottom = lines->count - 1 };
  while (self->top < MIN (self->bottom, MAX_MARKER_LINES) &&
         !has_strokes (&lines->items[self->top]))
    self->top++;
  if (self->top == self->bottom || !read_top_line (self, &lines->items[self->top]))
    return FALSE;

  while (self->bottom > self->top + 1 && lines->count - self->bottom <= MAX_MARKER_LINES &&
         !has_strokes (&lines->items[self->bottom]))
    self->bottom--;

  g_array_set_clear_func (sample, line_clear);
  for (gsize i = self->top; i <= self->bottom && sample->len < SAMPLE_LINES; i++)
    {
      Line line = measure_line (&lines->items[i], self->post);

      g_array_append_val (sample, line);
    }

  if (!find_sides (self, sample) || (self->column_pitch = find_column_pitch (self, sample)) == 0)
    return FALSE;

  self->every_post = !self->underscores && g_array_index (sample, Line, 0).posts > 2 &&
                     has_every_post (self, &g_array_index (sample, Line, 0), self->column_pitch);
  self->line_pitch = find_line_pitch (self, sample);
  return self->line_pitch > 0;
}
