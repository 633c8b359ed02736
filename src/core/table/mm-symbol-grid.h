/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-text-source.h"

#define MM_TABLE_MAX_SIDE 10001 /* cells; a game may set a lower limit */

/* A symbol's code is its character if that is ASCII. Other characters, words and numbers of several
 * digits get the codes from 128 up as they are met. No symbol has the code 0. */
#define MM_N_SYMBOL_CODES 256
#define MM_SYMBOL_BLANK ' '

typedef struct
{
  gsize count;
  const char *places[2]; /* of its first two cells */
  char *name;            /* for codes from 128 up */
} MmGridSymbol;

/* Symbols whose meaning the file itself gives. A code of 0 is still to be found. */
typedef struct
{
  guint8 wall;
  guint8 floor;
  guint8 path;
  guint8 start;
  guint8 exit;
} MmTableLegend;

/* The numbers that stand above the rows: a count, a size, or a size and a count. What they mean is
 * for each game to say. */
typedef struct
{
  guint64 numbers[3];
  int n_numbers;
  const char *place;
} MmTableSize;

/* Numbers of blank columns and rows around a table. */
typedef struct
{
  int left;
  int right;
  int top;
  int bottom;
} MmTableMargins;

/* A table of symbols that do not mean anything yet. Every layout of text is read into one, a cell
 * at a time, and each game then gives the symbols their meaning. Empty fields and spaces between
 * characters are cells of MM_SYMBOL_BLANK. The indent that all rows share is not in the table. */
struct _MmSymbolGrid
{
  MmTextSource *source;
  guint8 *cells; /* codes, row after row */
  int rows;
  int columns;
  MmGridSymbol symbols[MM_N_SYMBOL_CODES];
  GError *error; /* why the table could not be read whole, or NULL */

  /* What stands around the rows. */
  char *name; /* the table's title, variable or key; or NULL */
  MmTableSize stated_size;
  MmTableLegend legend;
  const char *skipped_numbers; /* the first line of numbers that is neither a size nor a row */
  MmTableMargins margins; /* the blanks that were written around the table, and are not in it */
  gboolean thin_walls;    /* it was read by MmTableRules.scan_drawing */
  gboolean follows_empty_line; /* only empty lines part it from the table before it */

  /* For a literal in a program. */
  gboolean in_program;
  gboolean is_argument;        /* of a call whose result is not kept, as in a test */
  const char *skipped_change;  /* the first change in a loop, a condition or a function */
  const char *computed_change; /* the first top-level change that only running would show */

  /* Set by mm_symbol_grid_finish() if the rows differ in length. The blanks that pad the short
   * ones are not counted in `symbols`. */
  const char *odd_row;
  int odd_length;
  int usual_length;
  gboolean is_padded; /* a row is short even with the blanks that were written after it */

  /*< private >*/
  gsize size;
  gsize capacity;
  gsize row_start;
  gsize written_columns; /* the fewest that a row has, trailing blanks included */
  GArray *row_ends;
};

MmSymbolGrid *mm_symbol_grid_new (MmTextSource *source);
void mm_symbol_grid_free (MmSymbolGrid *self);

/* Makes room for @cells more cells at once. */
void mm_symbol_grid_reserve (MmSymbolGrid *self, gsize cells);

/* Returns the code of the symbol written as @text, where "1.0" is "1" and "" is the blank. Symbols
 * that are too long or too many to be a maze's share one code. */
guint8 mm_symbol_grid_intern (MmSymbolGrid *self, const char *text, gsize length);

/* Returns the symbol that @code stands for. Free it with g_free(). */
char *mm_symbol_grid_dup_name (const MmSymbolGrid *self, guint8 code);

/* Tells whether the current row is past the limit, so that ending it will fail. */
static inline gboolean
mm_symbol_grid_row_is_full (const MmSymbolGrid *self)
{
  return self->size - self->row_start > MM_TABLE_MAX_SIDE;
}

/* Adds a cell, written at @place, to the current row. */
static inline void
mm_symbol_grid_add (MmSymbolGrid *self, guint8 code, const char *place)
{
  MmGridSymbol *symbol = &self->symbols[code];

  if (G_UNLIKELY (self->size == self->capacity))
    mm_symbol_grid_reserve (self, self->size + 64);
  if (G_UNLIKELY (symbol->count < G_N_ELEMENTS (symbol->places)))
    symbol->places[symbol->count] = place;

  symbol->count++;
  self->cells[self->size++] = code;
}

/* Adds a cell for each character of @text, which was written at @place, until the row is full. */
void
mm_symbol_grid_add_packed (MmSymbolGrid *self, const char *text, gsize length, const char *place);

/* Notes that @count blanks were written after the last cell of the current row. */
void mm_symbol_grid_note_trailing_blanks (MmSymbolGrid *self, gsize count);

/* Ends the current row, whose text stops at @place. Fails past the limits, or if cancelled. */
gboolean mm_symbol_grid_end_row (MmSymbolGrid *self, const char *place, GError **error);

/* Makes the rows a rectangle at least @columns wide, padding them with blanks. */
void mm_symbol_grid_finish (MmSymbolGrid *self, int columns);

/* Moves the blank columns on the left of a finished grid to its `margins`. */
void mm_symbol_grid_remove_indent (MmSymbolGrid *self);

/* Puts blank cells around a finished grid, and clears its `margins`. */
void mm_symbol_grid_add_margins (MmSymbolGrid *self, MmTableMargins margins);

static inline guint8
mm_symbol_grid_get (const MmSymbolGrid *self, int row, int column)
{
  return self->cells[(gsize) row * (gsize) self->columns + (gsize) column];
}

/* Changes a cell of a finished grid. */
void mm_symbol_grid_set (MmSymbolGrid *self, int row, int column, guint8 code, const char *place);

/* Returns the number, from 1, of the line on which @row ends. */
gsize mm_symbol_grid_get_line (const MmSymbolGrid *self, int row);

/* Fails, naming the row, if the rows of a finished grid differed in length. */
gboolean mm_symbol_grid_check_rows (MmSymbolGrid *self, GError **error);

/* Fails with the grid's own `error`, or with MM_READ_ERROR_COMPUTED if the program changes the
 * table in a way that was not followed and the user has not asked for it as written. */
gboolean mm_symbol_grid_check_complete (const MmSymbolGrid *self, GError **error);

/* Returns a translated sentence that names the program's change or the line of numbers that was
 * left out, or NULL if nothing was. Free it with g_free(). */
char *mm_symbol_grid_describe_omission (const MmSymbolGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmSymbolGrid, mm_symbol_grid_free)
