/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-page-table.h"

#include <glib/gi18n.h>

#include "mm-learn-page.h"
#include "mm-maze-opener.h"
#include "mm-maze-page.h"
#include "mm-maze-symbols-dialog.h"
#include "mm-mines-opener.h"
#include "mm-mines-page.h"
#include "mm-mines-symbols-dialog.h"

static gboolean
open_board (MmPage *page, const MmFileRequest *request, MmFileReading *reading)
{
  return mm_mines_opener_open (page, reading->boards, reading->board_index, request->name,
                               request->board_name != NULL, reading->suits_other_game);
}

static MmDialog *
create_board_dialog (const MmFileReading *reading)
{
  return MM_DIALOG (mm_mines_symbols_dialog_new (reading->boards, reading->board_index));
}

static void
apply_board_dialog (MmDialog *dialog, MmFileRequest *request)
{
  MmMinesSymbolsDialog *symbols = MM_MINES_SYMBOLS_DIALOG (dialog);

  g_free (request->board_name);
  request->board_name = g_strdup (mm_mines_symbols_dialog_get_name (symbols));
  mm_mines_symbols_dialog_update_options (symbols, &request->mines_options);
}

static void
connect_board_statistics (MmPage *page, MmStatisticsWindow *statistics)
{
  const GConnectFlags swapped = G_CONNECT_SWAPPED;

  g_signal_connect_object (statistics, "replay", G_CALLBACK (mm_page_present), page, swapped);
  g_signal_connect_object (statistics, "replay", G_CALLBACK (mm_mines_page_replay), page, swapped);
  g_signal_connect_object (statistics, "retry", G_CALLBACK (mm_page_present), page, swapped);
  g_signal_connect_object (statistics, "retry", G_CALLBACK (mm_mines_page_retry), page, swapped);
}

static gboolean
open_maze (MmPage *page, const MmFileRequest *request, MmFileReading *reading)
{
  MmMazeDocument *document =
      mm_maze_document_new (request->bytes, g_steal_pointer (&reading->mazes), request->as_written,
                            reading->suits_other_game);

  MM_PAGE_GET_CLASS (page)->open (page, document, request->name);
  return reading->suits_other_game;
}

static MmDialog *
create_maze_dialog (const MmFileReading *reading)
{
  return MM_DIALOG (mm_maze_symbols_dialog_new_for_alphabet (reading->maze_alphabet));
}

static void
apply_maze_dialog (MmDialog *dialog, MmFileRequest *request)
{
  mm_maze_symbols_clear (&request->maze_symbols);
  mm_maze_symbols_dialog_get_symbols (MM_MAZE_SYMBOLS_DIALOG (dialog), &request->maze_symbols);
}

/* clang-format off */
const MmPageInfo mm_page_table[MM_N_PAGES] = {
  [MM_PAGE_ID_MINES] = {
    .name = "mines",
    .title = N_("Mines"),
    .icon_name = "mm-mines-symbolic",
    .get_type = mm_mines_page_get_type,
    .help = &mm_help_guide_mines,
    .history_kind = MM_HISTORY_MINES,
    .open_as_label = N_("Open as Board"),
    .open_as_action = "open-as-board",
    .open = open_board,
    .create_symbols_dialog = create_board_dialog,
    .apply_symbols_dialog = apply_board_dialog,
    .connect_statistics = connect_board_statistics,
  },
  [MM_PAGE_ID_MAZE] = {
    .name = "maze",
    .title = N_("Maze"),
    .icon_name = "mm-maze-symbolic",
    .get_type = mm_maze_page_get_type,
    .help = &mm_help_guide_maze,
    .history_kind = MM_HISTORY_MAZE,
    .open_as_label = N_("Open as Maze"),
    .open_as_action = "open-as-maze",
    .open = open_maze,
    .create_symbols_dialog = create_maze_dialog,
    .apply_symbols_dialog = apply_maze_dialog,
    .quit_question = N_("Quit and lose the edited maze?"),
  },
  [MM_PAGE_ID_LEARN] = {
    .name = "learn",
    .title = N_("Learn"),
    .icon_name = "mm-learn-symbolic",
    .get_type = mm_learn_page_get_type,
    .help = &mm_help_guide_mines,
    .history_kind = MM_HISTORY_MINES,
  },
};
/* clang-format on */

MmPageId
mm_page_table_find (const char *name)
{
  for (MmPageId id = 0; id < MM_N_PAGES; id++)
    if (g_strcmp0 (name, mm_page_table[id].name) == 0)
      return id;

  return MM_PAGE_ID_NONE;
}
