/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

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

/* What the user says about how a file is to be read. */
typedef struct
{
  MmMazeSymbols symbols;
  gboolean as_written; /* see MmTextSource */
} MmMazeReadOptions;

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
  char *other_wall;    /* the floor's symbol, if it could sensibly be the wall instead; or NULL */
  gboolean has_further_symbols; /* some were guessed to be more wall or more floor */
  GArray *visited;              /* the MmMazeCell of each 4 that a pupil's program wrote; or NULL */
  char *left_out; /* translated sentences on what was left out, added or assumed; or NULL */

  /* The file shows that it is a maze and no Minesweeper board: it has markers, a legend, line art
   * or a wall all round, or it is a picture or a map. */
  gboolean is_certain;
} MmParsedMaze;

/* Returns a reading in which nothing was guessed. It takes over @grid. */
MmParsedMaze *mm_parsed_maze_new (MmMazeGrid *grid);
void mm_parsed_maze_free (MmParsedMaze *self);

/* Returns an empty array that frees the readings put in it. */
GPtrArray *mm_parsed_mazes_new (void);

/* Gives ends to a maze that has none: the single openings of the top and bottom rows, else the
 * first and last openings of the border, else the first and last free cells. */
void mm_parsed_maze_guess_ends (MmParsedMaze *self);

/* Returns translated sentences on what was guessed, such as "Read as walls #, start S, exit E.",
 * to free with g_free(); or NULL if nothing was. */
char *mm_parsed_maze_describe (const MmParsedMaze *self);

/* Returns a translated sentence on which ends @grid lacks, or NULL if it has both. */
const char *mm_maze_describe_missing_ends (const MmMazeGrid *grid);

/* Sets the MM_READ_ERROR_UNRECOGNIZED of a file that is nothing like a maze. Returns FALSE. */
gboolean mm_maze_fail_unrecognized (GError **error);

/* Returns @symbol as a message shows it: itself, or a translated word if it is blank. */
const char *mm_maze_symbol_get_label (const char *symbol);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmParsedMaze, mm_parsed_maze_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmMazeSymbols, mm_maze_symbols_clear)
