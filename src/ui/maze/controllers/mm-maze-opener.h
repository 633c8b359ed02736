/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page.h"
#include "mm-parsed-maze.h"

G_BEGIN_DECLS

/* A file that has been read, and the mazes in it. */
typedef struct _MmMazeDocument MmMazeDocument;

/* Takes over @mazes, which were read from @bytes. With @could_be_board, the bar offers
 * "win.open-as-board" once the maze shows. */
MmMazeDocument *mm_maze_document_new (GBytes *bytes,
                                      GPtrArray *mazes,
                                      gboolean as_written,
                                      gboolean could_be_board);
void mm_maze_document_free (gpointer document);

/* Takes a document to the page: lets the user choose among its mazes, says in the bar how the maze
 * was read, and offers to correct that through the page's action "read-as", which it adds. */
#define MM_TYPE_MAZE_OPENER (mm_maze_opener_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeOpener, mm_maze_opener, MM, MAZE_OPENER, GObject)

/* Makes @grid, which is borrowed and may lack an end, the page's maze. @name may be NULL. It is
 * called again after each correction. */
typedef void (*MmMazeOpenedFunc) (MmPage *page,
                                  MmMazeGrid *grid,
                                  const char *name,
                                  gboolean thin_walls);

/* @page must drop the opener when it is disposed. */
MmMazeOpener *mm_maze_opener_new (MmPage *page, MmMazeOpenedFunc opened);

/* Takes over @document. @file_name is NULL for a paste. */
void mm_maze_opener_open (MmMazeOpener *self, MmMazeDocument *document, const char *file_name);

/* Returns the cells that the file marks as visited, as MmMazeCell, or NULL. Call it from the
 * MmMazeOpenedFunc. */
const GArray *mm_maze_opener_get_visited (MmMazeOpener *self);

/* Forgets the document, once the page's maze has been edited or replaced by other means. Calls from
 * within the MmMazeOpenedFunc are ignored. */
void mm_maze_opener_forget (MmMazeOpener *self);

G_END_DECLS
