/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rows are made of few different characters, and prose of many. The lines with few letters are
 * therefore taken as a sample of the rows, and any line is then judged by how many of its letters
 * the sample lacks. Only the beginning of a long line is looked at. */

#include "mm-row-style.h"

#include <stdlib.h>
#include <string.h>

#include "mm-table-layouts.h"

#define SAMPLE_LINES 32
#define SEARCHED_LINES 400
#define SAMPLE_BYTES 512
#define PLAIN_ROW_BYTES 64

/* How a line compares with the rows. */
typedef struct
{
  gsize common;
  gsize foreign;
  int foreign_letters; /* different ones */
  gboolean has_word;   /* three letters together */
} Comparison;

static gboolean
is_counted (char byte)
{
  return !mm_is_filler (byte) && (byte & 0xc0) != 0x80;
}

static Comparison
compare (const MmRowStyle *self, const MmTableLine *line, gsize length)
{
  Comparison result = { 0 };
  gboolean seen[256] = { FALSE };
  int letters = 0;

  for (gsize at = 0; at < MIN (line->length, length); at++)
    {
      guint8 byte = (guint8) line->text[at];
      gboolean is_letter;

      if ((byte & 0xc0) == 0x80)
        continue;

      is_letter = byte < 0x80 ? g_ascii_isalpha (byte)
                              : g_unichar_isalpha (g_utf8_get_char (line->text + at));
      letters = is_letter ? letters + 1 : 0;
      result.has_word |= letters >= 3;

      if (self->common[byte])
        result.common++;
      else if (is_counted ((char) byte))
        {
          result.foreign++;
          result.foreign_letters += is_letter && (byte >= 0xe3 || !seen[byte]);
          seen[byte] = TRUE;
        }
    }

  return result;
}

/* Tells whether most words of @line are single cells, so that any other is a fault in a row. */
static gboolean
is_separated_row (const MmRowStyle *self, const MmTableLine *line)
{
  gsize length = MIN (line->length, SAMPLE_BYTES);
  gsize words = mm_table_line_count_words (line);
  gsize singles = 0;
  gsize cells = 0;

  for (gsize at = 0; at < length; at++)
    if (is_counted (line->text[at]) && (at == 0 || mm_is_filler (line->text[at - 1])))
      {
        gsize next = (gsize) (g_utf8_next_char (line->text + at) - line->text);
        gboolean is_single = next >= length || mm_is_filler (line->text[next]);

        singles += is_single;
        cells += is_single && self->common[(guint8) line->text[at]];
      }

  return (cells >= 2 && cells * 2 > words) ||
         (words == self->words && cells > 0 && singles + 1 == words && words >= 3);
}

static gboolean
has_few_letters (const MmTableLine *line)
{
  static const MmRowStyle no_rows = { 0 };
  Comparison found = compare (&no_rows, line, SAMPLE_BYTES);

  return found.foreign_letters < 3 || !found.has_word ||
         found.foreign > 12 * (gsize) found.foreign_letters;
}

/* Tells whether @line may be a size or a count, such as "7", "20 30" or "30x16x99". */
static gboolean
may_be_size (const MmTableLine *line)
{
  MmTableLine bare = mm_table_line_strip (*line);
  gsize words = mm_table_line_count_words (&bare);
  gsize digits = 0;
  gsize signs = 0;

  if (bare.length > 16 || line->text[0] == ' ' || words > 3 || !g_ascii_isdigit (bare.text[0]) ||
      !g_ascii_isdigit (bare.text[bare.length - 1]))
    return FALSE;

  for (gsize at = 0; at < bare.length; at++)
    {
      digits += g_ascii_isdigit (bare.text[at]);
      signs += g_ascii_tolower (bare.text[at]) == 'x';
    }

  return digits + signs + words - 1 == bare.length && signs <= 2 &&
         digits <= (words + signs == 1 ? 2 : 4 * (words + signs));
}

/* Fills @sample with the first lines that may be rows, and returns how many it found. */
static gsize
choose_sample (const MmTableLines *lines, const MmTableLine *sample[SAMPLE_LINES])
{
  enum
  {
    PLAIN,
    NUMBERS,
    WORDS
  };
  const MmTableLine *found[3][SAMPLE_LINES];
  gsize counts[3] = { 0, 0, 0 };
  gsize first = 0;
  gsize most_words = 0;
  gsize n = 0;
  int kind = PLAIN;

  for (gsize i = 0; i < MIN (lines->count, SEARCHED_LINES) && counts[PLAIN] < SAMPLE_LINES; i++)
    {
      const MmTableLine *line = &lines->items[i];

      if (mm_table_line_is_empty (line) || mm_table_line_is_underline (line))
        continue;

      kind = may_be_size (line) ? NUMBERS : has_few_letters (line) ? PLAIN : WORDS;
      if (counts[kind] < SAMPLE_LINES)
        found[kind][counts[kind]++] = line;
    }

  /* Rows may also be a few numbers each, or words such as True and False. Sizes and titles are then
   * among the first half of the lines of their kind. */
  if (counts[PLAIN] >= 3 || (counts[PLAIN] >= counts[WORDS] && counts[PLAIN] * 3 > counts[NUMBERS]))
    kind = PLAIN;
  else
    {
      kind = counts[WORDS] > counts[NUMBERS] ? WORDS : NUMBERS;
      first = counts[kind] / 2;
    }

  for (gsize i = first; i < counts[kind]; i++)
    most_words = MAX (most_words, mm_table_line_count_words (found[kind][i]));
  for (gsize i = first; i < counts[kind]; i++)
    if (kind != NUMBERS || mm_table_line_count_words (found[kind][i]) == most_words)
      sample[n++] = found[kind][i];

  return n;
}

static int
compare_lengths (const void *a, const void *b)
{
  gsize first = mm_table_line_strip (**(const MmTableLine *const *) a).length;
  gsize second = mm_table_line_strip (**(const MmTableLine *const *) b).length;

  return (first > second) - (first < second);
}

MmRowStyle
mm_row_style_sample (const MmTableLines *lines)
{
  const MmTableLine *sample[SAMPLE_LINES];
  gsize n = choose_sample (lines, sample);
  MmRowStyle self = { .indent = G_MAXSIZE, .has_spoilers = mm_spoiler_rows_match (lines) };
  gsize counts[256] = { 0 };
  gsize total = 0;
  MmTableLine typical;
  gsize digits = 0;
  gsize unusual = 0;

  if (n == 0)
    return self;

  qsort (sample, n, sizeof (gpointer), compare_lengths);
  typical = mm_table_line_strip (*sample[n / 2]);
  self.length = (gsize) g_utf8_strlen (typical.text, (gssize) typical.length);
  self.words = mm_table_line_count_words (sample[n / 2]);

  for (gsize i = 0; i < n; i++)
    {
      const MmTableLine *line = sample[i];

      /* A line that is far shorter than the others, such as a large size, is no sample. */
      if (line->length * 4 < self.length && g_ascii_isdigit (line->text[0]))
        continue;

      self.indent = MIN (self.indent, (gsize) (mm_table_line_strip (*line).text - line->text));
      unusual += mm_table_line_count_words (line) != self.words;
      for (gsize at = 0; at < MIN (line->length, SAMPLE_BYTES); at++)
        if (is_counted (line->text[at]))
          {
            counts[(guint8) line->text[at]]++;
            total++;
          }
    }

  self.ragged = unusual > 0;
  for (int byte = 0; byte < 256; byte++)
    {
      self.occurs[byte] = counts[byte] >= 2;
      self.common[byte] = self.occurs[byte] && counts[byte] * 20 >= total;
      digits += g_ascii_isdigit (byte) ? counts[byte] : 0;
    }
  self.has_digits = digits * 10 > total;

  return self;
}

gboolean
mm_row_style_is_prose (const MmRowStyle *self, const MmTableLine *line)
{
  Comparison found;

  if (self->has_spoilers)
    return !mm_spoiler_rows_match (&(MmTableLines){ line, 1 });

  found = compare (self, line, PLAIN_ROW_BYTES);
  if (found.foreign == 0 && found.common > 0)
    return FALSE;

  found = compare (self, line, SAMPLE_BYTES);
  if (is_separated_row (self, line))
    return FALSE;

  if (found.foreign_letters >= (found.has_word ? 3 : 4))
    return found.foreign * 3 >= found.common;

  /* The line is too short to tell by its letters, as "Maze" is above rows of True and False. */
  return found.foreign_letters >= 1 && found.foreign >= 2 && found.foreign >= found.common &&
         mm_table_line_strip (*line).length * 2 < self->length &&
         (found.has_word || found.foreign > found.common + 2 ||
          (found.foreign > found.common + 1 && mm_table_line_count_words (line) == 1));
}

MmTableLine
mm_table_line_strip (MmTableLine line)
{
  gsize before = 0;

  while (line.length > 0 && mm_is_filler (line.text[line.length - 1]))
    line.length--;
  while (before < line.length && mm_is_filler (line.text[before]))
    before++;

  return mm_table_line_skip (line, before);
}

gsize
mm_table_line_count_words (const MmTableLine *line)
{
  gsize words = 0;

  for (gsize at = 0; at < MIN (line->length, SAMPLE_BYTES); at++)
    words += !mm_is_filler (line->text[at]) && (at == 0 || mm_is_filler (line->text[at - 1]));

  return words;
}

gboolean
mm_table_line_is_empty (const MmTableLine *line)
{
  MmTableLine bare = mm_table_line_strip (*line);

  return bare.length == 0 || (bare.length >= 3 && strncmp (bare.text, "```", 3) == 0);
}

gboolean
mm_table_line_is_underline (const MmTableLine *line)
{
  MmTableLine bare = mm_table_line_strip (*line);

  return bare.length >= 3 && strchr ("-=~_", bare.text[0]) != NULL &&
         memcmp (bare.text, bare.text + 1, bare.length - 1) == 0;
}
