/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-table-lines.h"

/* The directions in which a character's lines leave its centre. */
typedef enum
{
  MM_STROKE_UP = 1,
  MM_STROKE_RIGHT = 2,
  MM_STROKE_DOWN = 4,
  MM_STROKE_LEFT = 8,
  MM_STROKE_VERTICAL = MM_STROKE_UP | MM_STROKE_DOWN,
  MM_STROKE_HORIZONTAL = MM_STROKE_LEFT | MM_STROKE_RIGHT,
} MmStrokes;

/* Where the posts of a line drawing are. A post is a corner between rooms, drawn or not. Columns
 * are counted in characters. */
typedef struct
{
  gsize top; /* the index of the drawing's first line; the lines above hold only markers */
  gsize bottom;
  gsize left; /* the column of the left wall */
  gsize right;
  gsize column_pitch;   /* the distance from one post to the next */
  gsize line_pitch;     /* 1 if the rooms have no lines of their own */
  gunichar post;        /* what a post is drawn with, besides box characters */
  gboolean every_post;  /* every post is drawn, even where no wall meets it */
  gboolean underscores; /* the horizontal walls lie at the foot of the rooms' lines */
} MmDrawingLattice;

/* Returns the strokes of a box character or an em dash; 0 for any other. */
MmStrokes mm_box_character_get_strokes (gunichar character);

/* Returns the strokes of a dash, a bar, an underscore or a box character; 0 for any other. */
static inline MmStrokes
mm_character_get_strokes (gunichar character)
{
  static const guint8 ascii[128] = { ['-'] = MM_STROKE_HORIZONTAL,
                                     ['_'] = MM_STROKE_HORIZONTAL,
                                     ['='] = MM_STROKE_HORIZONTAL,
                                     ['|'] = MM_STROKE_VERTICAL };

  return character < 128 ? ascii[character] : mm_box_character_get_strokes (character);
}

/* Replaces the contents of @characters, an array of gunichar, with the characters of @line. */
void mm_drawing_decode_line (const MmTableLine *line, GArray *characters);

/* Returns the character at @column of a decoded line, which is a space past its end. */
static inline gunichar
mm_drawing_get_character (const GArray *characters, gsize column)
{
  return column < characters->len ? g_array_index (characters, gunichar, column) : ' ';
}

/* Finds the lattice of @lines. Returns FALSE if they are not a line drawing. */
gboolean mm_drawing_lattice_find (MmDrawingLattice *self, const MmTableLines *lines);
