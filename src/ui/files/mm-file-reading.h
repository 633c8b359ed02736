/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-format.h"
#include "mm-parsed-maze.h"

/* Reads a file for both games and decides which of them it belongs to. It uses no widget, and runs
 * in a thread. */

/* The rows of mm_page_table. */
typedef enum
{
  MM_PAGE_ID_NONE = -1,
  MM_PAGE_ID_MINES,
  MM_PAGE_ID_MAZE,
  MM_PAGE_ID_LEARN,
  MM_N_PAGES,
} MmPageId;

/* How much the user has said about the game that a file is for. */
typedef enum
{
  MM_GAME_SHOWING,   /* nothing; this game is merely the one that shows */
  MM_GAME_PREFERRED, /* the file opens in this game if it can */
  MM_GAME_REQUIRED,  /* the other game is not tried */
} MmGamePreference;

/* What to read, and what the user has said about it. It owns its fields. */
typedef struct
{
  GFile *file; /* to load the bytes from, if they are NULL */
  GBytes *bytes;
  char *name;          /* the file's, or NULL for a paste */
  gboolean is_picture; /* it was pasted as one */

  MmPageId page;
  MmGamePreference preference;
  gboolean as_written;
  MmMazeSymbols maze_symbols;
  MmMinesReadOptions mines_options;
  char *board_name; /* which of several boards, or NULL for the default */
} MmFileRequest;

MmFileRequest *mm_file_request_copy (const MmFileRequest *self);
void mm_file_request_free (MmFileRequest *self);

typedef struct
{
  MmPageId page;             /* the game that the file belongs to */
  gboolean suits_other_game; /* it can be opened there too */
  GError *error;             /* why it cannot be opened in the chosen game, or NULL */

  GPtrArray *boards; /* of MmMinesDocument; it may be set with an error, or be NULL */
  guint board_index;
  GPtrArray *mazes;    /* of MmParsedMaze, or NULL */
  GStrv maze_alphabet; /* the symbols of a maze that was refused for one of them, or NULL */
} MmFileReading;

/* Reads @request, loading its bytes first if necessary. Returns NULL only if loading fails. */
MmFileReading *mm_file_reading_new (MmFileRequest *request, MmProgress *progress, GError **error);
void mm_file_reading_free (MmFileReading *self);

/* Returns the game that the file was not given to. */
MmPageId mm_file_reading_get_other_page (const MmFileReading *self);

/* Returns whether the user can correct the reading by saying what the file's symbols mean. */
gboolean mm_file_reading_is_correctable (const MmFileReading *self);

/* Returns whether the file was read, but cannot be shown until the user has given more details. */
gboolean mm_file_reading_is_incomplete (const MmFileReading *self);
