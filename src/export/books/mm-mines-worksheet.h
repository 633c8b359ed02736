/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-book.h"
#include "mm-pencil-puzzle.h"

/* A printable set of Minesweeper puzzles for a pencil, followed by their answer keys. */
typedef struct
{
  MmBoardSize size;
  MmGrade grade;
  guint64 seed;
  int count;
  int per_page;
  MmBookStyle style;
} MmMinesWorksheet;

/* Returns every page as a PDF document. Fails with MM_LAYOUT_GENERATOR_ERROR if there are not that
 * many different puzzles, or as mm_book_write_pdf() does. */
GBytes *mm_mines_worksheet_write_pdf (const MmMinesWorksheet *self,
                                      MmPaper paper,
                                      MmProgress *progress,
                                      GError **error);
