/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"
#include "mm-parsed-maze.h"

/* A file or a paste that has been read, with the mazes in it. */
typedef struct _MmMazeDocument MmMazeDocument;

/* Takes over @mazes, which were read from @bytes. With @could_be_board, the bar offers
 * "win.open-as-board" once the maze shows. */
MmMazeDocument *mm_maze_document_new (GBytes *bytes,
                                      GPtrArray *mazes,
                                      gboolean as_written,
                                      gboolean could_be_board);
void mm_maze_document_free (gpointer document);

/* Loads a document into the session. It lets the user choose among the document's mazes, says in
 * the bar how the maze was read, and offers to correct that. Actions: read-as, choose-maze. */
#define MM_TYPE_MAZE_OPENER (mm_maze_opener_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeOpener, mm_maze_opener, MM, MAZE_OPENER, MmPageController)

/* Takes over @document. @file_name is NULL for a paste. */
void mm_maze_opener_open (MmMazeOpener *self, MmMazeDocument *document, const char *file_name);
