/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

G_BEGIN_DECLS

/* What stands for a wall, the start and an exit in a file. Any of them may be NULL. When they are
 * imposed on a reader, NULL leaves one to be guessed and "" says that there is none. */
typedef struct
{
  char *wall;
  char *start;
  char *exit;
} MmMazeSymbols;

/* Frees the three strings and sets them to NULL. */
void mm_maze_symbols_clear (MmMazeSymbols *self);

/* Where a maze's start and exit came from. */
typedef enum
{
  MM_MAZE_ENDS_STATED,     /* the file marks them; one or both may be missing */
  MM_MAZE_ENDS_OPENINGS,   /* guessed: two gaps in the border */
  MM_MAZE_ENDS_FREE_CELLS, /* guessed: the first and last free cells */
} MmMazeEnds;

/* One maze of a file, and how it was read. */
typedef struct
{
  MmMazeGrid *grid;
  char *name;               /* its variable's name or its title; or NULL */
  MmMazeSymbols symbols;    /* those that the maze uses */
  GStrv alphabet;           /* every symbol that could be given another meaning; or NULL */
  gboolean symbols_guessed; /* FALSE for the classroom's digits, a legend or a fixed format */
  MmMazeEnds ends;
  gboolean thin_walls; /* the file draws walls thinner than the ways */
  gsize skipped_line;  /* the first that changes the maze in a way that was not followed; or 0 */
} MmMazeReading;

/* Returns a reading in which nothing was guessed. It takes over @grid. */
MmMazeReading *mm_maze_reading_new (MmMazeGrid *grid);
void mm_maze_reading_free (MmMazeReading *self);

/* Returns an empty array that frees the readings put in it. */
GPtrArray *mm_maze_readings_new (void);

/* Gives ends to a maze that has none: the single openings of the top and bottom rows, else the
 * first and last openings of the border, else the first and last free cells. */
void mm_maze_reading_guess_ends (MmMazeReading *self);

/* Returns translated sentences on what was guessed, such as "Read as walls #, start S, exit E.",
 * to free with g_free(); or NULL if nothing was. */
char *mm_maze_reading_describe (const MmMazeReading *self);

/* Returns a translated sentence on which ends @grid lacks, or NULL if it has both. */
const char *mm_maze_describe_missing_ends (const MmMazeGrid *grid);

/* Returns @symbol as a message shows it: itself, or a translated word if it is blank. */
const char *mm_maze_symbol_get_label (const char *symbol);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeReading, mm_maze_reading_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmMazeSymbols, mm_maze_symbols_clear)

G_END_DECLS
