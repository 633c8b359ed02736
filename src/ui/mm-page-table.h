/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"
#include "mm-file-reading.h"
#include "mm-help-topic.h"
#include "mm-page.h"
#include "mm-statistics-window.h"

/* The games come first in the table, and only they open files. The window builds any other page
 * when it first shows, so that it costs nothing at the start. */
#define MM_N_GAMES (MM_PAGE_ID_MAZE + 1)

/* The table of pages, with one row for each game and one for Learn. The application, the window and
 * the opener know the games only through it. The texts are marked with N_(). */
typedef struct
{
  const char *name; /* in --game, "win.game", the settings' keys and the folder of saved games */
  const char *title;
  const char *icon_name;
  GType (*get_type) (void);
  const MmHelpGuide *help;
  MmHistoryKind history_kind;

  /* The button and the window's action that read the latest file again for this game. */
  const char *open_as_label;
  const char *open_as_action;

  /* Shows a file that was read without error. Returns whether the bar offers another reading. */
  gboolean (*open) (MmPage *page, const MmFileRequest *request, MmFileReading *reading);

  /* Create the dialog that asks what a file's symbols mean, and copy its answers to @request. */
  MmDialog *(*create_symbols_dialog) (const MmFileReading *reading);
  void (*apply_symbols_dialog) (MmDialog *dialog, MmFileRequest *request);

  /* Optional. Lets @page show the games that the user picks in the Statistics window. */
  void (*connect_statistics) (MmPage *page, MmStatisticsWindow *statistics);

  /* The question before quitting loses edits, for a page that has has_unsaved_edits(). */
  const char *quit_question;
} MmPageInfo;

extern const MmPageInfo mm_page_table[MM_N_PAGES];

/* Returns the page called @name, which may be NULL, or MM_PAGE_ID_NONE. */
MmPageId mm_page_table_find (const char *name);
