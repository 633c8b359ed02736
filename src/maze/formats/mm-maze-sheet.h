/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-source.h"

G_BEGIN_DECLS

/* A symbol's code is its character if that is ASCII. Other characters, words and numbers of several
 * digits get the codes from 128 up as they are met. No symbol has the code 0. */
#define MM_SHEET_N_CODES 256
#define MM_SHEET_BLANK ' '

typedef struct
{
  gsize count;
  const char *places[2]; /* of its first two cells */
  char *name;            /* for codes from 128 up */
} MmSheetSymbol;

/* Symbols whose meaning the file itself gives. A code of 0 is still to be found. */
typedef struct
{
  guint8 wall;
  guint8 floor;
  guint8 path;
  guint8 start;
  guint8 exit;
} MmSheetLegend;

/* A table of symbols that do not mean anything yet. Every text format is read into one, a cell at a
 * time, so that all of them share the rules that tell walls from floor and markers. */
struct _MmMazeSheet
{
  MmMazeSource *source;
  guint8 *cells; /* codes, row after row */
  int rows;
  int columns;
  MmSheetSymbol symbols[MM_SHEET_N_CODES];
  MmSheetLegend legend;
  gboolean thin_walls;
  char *title;

  /* Set by mm_maze_sheet_finish() if the rows differ in length. Padding is not counted as blanks.
   */
  const char *odd_row;
  int odd_length;
  int usual_length;

  /*< private >*/
  gsize size;
  gsize capacity;
  gsize row_start;
  GArray *row_ends;
};

MmMazeSheet *mm_maze_sheet_new (MmMazeSource *source);
void mm_maze_sheet_free (MmMazeSheet *self);

/* Makes room for @cells more cells at once. */
void mm_maze_sheet_reserve (MmMazeSheet *self, gsize cells);

/* Returns the code of the symbol written as @text, where "1.0" is "1" and "" is the blank. Symbols
 * that are too long or too many to be a maze's share one code. */
guint8 mm_maze_sheet_intern (MmMazeSheet *self, const char *text, gsize length);

/* Returns the symbol that @code stands for. Free it with g_free(). */
char *mm_maze_sheet_dup_name (const MmMazeSheet *self, guint8 code);

/* Tells whether the current row is past the limit, so that ending it will fail. */
static inline gboolean
mm_maze_sheet_row_is_full (const MmMazeSheet *self)
{
  return self->size - self->row_start > MM_MAZE_MAX_SIDE;
}

/* Adds a cell, written at @place, to the current row. */
static inline void
mm_maze_sheet_add (MmMazeSheet *self, guint8 code, const char *place)
{
  MmSheetSymbol *symbol = &self->symbols[code];

  if (G_UNLIKELY (self->size == self->capacity))
    mm_maze_sheet_reserve (self, self->size + 64);
  if (G_UNLIKELY (symbol->count < G_N_ELEMENTS (symbol->places)))
    symbol->places[symbol->count] = place;

  symbol->count++;
  self->cells[self->size++] = code;
}

/* Adds a cell for each character of @text, which was written at @place, until the row is full. */
void
mm_maze_sheet_add_packed (MmMazeSheet *self, const char *text, gsize length, const char *place);

/* Ends the current row, whose text stops at @place. Fails past the limits, or if cancelled. */
gboolean mm_maze_sheet_end_row (MmMazeSheet *self, const char *place, GError **error);

/* Makes the rows a rectangle at least @columns wide, padding them with blanks. */
void mm_maze_sheet_finish (MmMazeSheet *self, int columns);

/* Changes a cell of a finished sheet. */
void mm_maze_sheet_set (MmMazeSheet *self, MmMazeCell cell, guint8 code, const char *place);

/* Fails, naming the row, if the rows of a finished sheet differed in length. */
gboolean mm_maze_sheet_check_rows (MmMazeSheet *self, GError **error);

/* Floods from the first cell of @from through every symbol but @wall, and counts each one met. */
void mm_maze_sheet_flood (const MmMazeSheet *sheet,
                          guint8 from,
                          guint8 wall,
                          gsize met[MM_SHEET_N_CODES]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeSheet, mm_maze_sheet_free)

G_END_DECLS
