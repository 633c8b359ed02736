/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-file-reading.h"

#include <glib/gi18n.h>

#include "mm-graph-format.h"
#include "mm-maze-file.h"
#include "mm-maze-picture.h"
#include "mm-read-error.h"
#include "mm-symbol-list.h"
#include "mm-table-reader.h"

/* The results of reading one text for both games. */
typedef struct
{
  MmMinesLikelihood likelihood;
  GError *board_error;
  GError *maze_error;
  gboolean is_certain_maze;
} Candidates;

static gboolean
is_unrecognized (const GError *error)
{
  return g_error_matches (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED);
}

/* Takes over @boards, which may be NULL with @error set, and chooses one. */
static MmMinesLikelihood
take_boards (MmFileReading *self, GPtrArray *boards, const MmFileRequest *request, GError **error)
{
  self->boards = boards;
  if (boards == NULL)
    return is_unrecognized (*error) ? MM_MINES_UNLIKELY : MM_MINES_POSSIBLE;

  mm_mines_choose (boards, request->board_name, &self->board_index, error);
  return ((MmMinesDocument *) boards->pdata[self->board_index])->likelihood;
}

/* Returns the symbols of the largest table in @source, or NULL. */
static GStrv
list_maze_symbols (MmTextSource *source)
{
  static const MmTableRules rules = { .check_size = mm_maze_grid_check_size };
  g_autoptr (GPtrArray) tables = mm_table_read (source, &rules, NULL);
  const MmSymbolGrid *largest = NULL;
  MmSymbolList list;

  for (guint i = 0; tables != NULL && i < tables->len; i++)
    if (largest == NULL || ((MmSymbolGrid *) tables->pdata[i])->rows > largest->rows)
      largest = tables->pdata[i];
  if (largest == NULL)
    return NULL;

  list = mm_symbol_list_for_grid (largest);
  return mm_symbol_list_dup_names (&list, largest);
}

/* Tells whether the text goes to the maze, once both games have read it. */
static gboolean
belongs_to_maze (const Candidates *found, const MmFileRequest *request)
{
  if (found->likelihood == MM_MINES_LIKELY)
    return request->page == MM_PAGE_ID_MAZE && request->preference == MM_GAME_PREFERRED &&
           found->maze_error == NULL;
  if (found->is_certain_maze)
    return TRUE;
  if (is_unrecognized (found->maze_error))
    return is_unrecognized (found->board_error);
  if (found->likelihood == MM_MINES_UNLIKELY)
    return found->maze_error == NULL || found->board_error != NULL ||
           request->page == MM_PAGE_ID_MAZE;

  return request->page == MM_PAGE_ID_MAZE;
}

static void
read_for_both_games (MmFileReading *self, MmTextSource *source, const MmFileRequest *request)
{
  Candidates found = { .likelihood = MM_MINES_UNLIKELY };
  gboolean is_board;
  gboolean is_maze = FALSE;

  if (mm_file_check_size (g_bytes_get_size (request->bytes), MM_MINES_FILE_LIMIT,
                          &found.board_error))
    found.likelihood = take_boards (
        self, mm_mines_read_source (source, &request->mines_options, &found.board_error), request,
        &found.board_error);

  is_board = found.likelihood == MM_MINES_CERTAIN ||
             (found.likelihood == MM_MINES_LIKELY && request->page != MM_PAGE_ID_MAZE &&
              found.board_error == NULL);
  if (!is_board)
    {
      self->mazes = mm_maze_read_source (source, &request->maze_symbols, &found.maze_error);
      found.is_certain_maze =
          self->mazes != NULL && ((MmParsedMaze *) self->mazes->pdata[0])->is_certain;
      is_maze = belongs_to_maze (&found, request);
    }

  self->page = is_maze ? MM_PAGE_ID_MAZE : MM_PAGE_ID_MINES;
  if (is_maze)
    self->suits_other_game = found.board_error == NULL &&
                             (!found.is_certain_maze || found.likelihood >= MM_MINES_LIKELY);
  else
    self->suits_other_game = self->mazes != NULL;

  self->error = is_maze ? found.maze_error : found.board_error;
  g_clear_error (is_maze ? &found.board_error : &found.maze_error);

  /* The maze's refusal alone would puzzle someone who is playing Minesweeper. */
  if (request->page != MM_PAGE_ID_MAZE && is_unrecognized (self->error))
    g_prefix_error (&self->error, "%s ", _("It is not a board, a position or a replay."));
}

static void
read_text (MmFileReading *self, const MmFileRequest *request, MmProgress *progress)
{
  g_autoptr (MmTextSource) source = mm_text_source_new (request->bytes, progress, &self->error);

  if (source == NULL)
    {
      g_prefix_error (&self->error, "%s ", _("It is not a board, a replay, a maze or a picture."));
      return;
    }

  source->as_written = request->as_written;
  if (request->preference != MM_GAME_REQUIRED && !mm_graph_format_recognize (source))
    read_for_both_games (self, source, request);
  else if (request->page == MM_PAGE_ID_MAZE || request->preference != MM_GAME_REQUIRED)
    {
      self->page = MM_PAGE_ID_MAZE;
      self->mazes = mm_maze_read_source (source, &request->maze_symbols, &self->error);
    }
  else
    take_boards (self, mm_mines_read_source (source, &request->mines_options, &self->error),
                 request, &self->error);

  if (self->page == MM_PAGE_ID_MAZE &&
      g_error_matches (self->error, MM_READ_ERROR, MM_READ_ERROR_SYMBOL))
    self->maze_alphabet = list_maze_symbols (source);
}

MmFileRequest *
mm_file_request_copy (const MmFileRequest *self)
{
  MmFileRequest *copy = g_memdup2 (self, sizeof *self);
  const MmMazeSymbols *symbols = &self->maze_symbols;

  copy->file = self->file != NULL ? g_object_ref (self->file) : NULL;
  copy->bytes = self->bytes != NULL ? g_bytes_ref (self->bytes) : NULL;
  copy->name = g_strdup (self->name);
  copy->maze_symbols = (MmMazeSymbols){ g_strdup (symbols->wall), g_strdup (symbols->start),
                                        g_strdup (symbols->exit) };
  copy->mines_options.mine = g_strdup (self->mines_options.mine);
  copy->mines_options.covered = g_strdup (self->mines_options.covered);
  copy->board_name = g_strdup (self->board_name);

  return copy;
}

void
mm_file_request_free (MmFileRequest *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->name);
  mm_maze_symbols_clear (&self->maze_symbols);
  g_free (self->mines_options.mine);
  g_free (self->mines_options.covered);
  g_free (self->board_name);
  g_free (self);
}

MmFileReading *
mm_file_reading_new (MmFileRequest *request, MmProgress *progress, GError **error)
{
  MmFileReading *self;

  if (request->bytes == NULL)
    request->bytes =
        mm_file_read (request->file, MM_MAZE_MAX_FILE_SIZE, progress->cancellable, error);
  if (request->bytes == NULL)
    return NULL;

  self = g_new0 (MmFileReading, 1);
  if (!request->is_picture && mm_mines_format_recognize (request->bytes) != NULL)
    take_boards (self, mm_mines_read (request->bytes, NULL, &self->error), request, &self->error);
  else if (mm_maze_is_picture (request->bytes))
    {
      self->page = MM_PAGE_ID_MAZE;
      self->mazes = mm_maze_file_parse (request->bytes, NULL, progress, &self->error);
    }
  else if (request->is_picture)
    g_set_error_literal (&self->error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                         _("The picture is damaged, or in a format that cannot be read."));
  else
    read_text (self, request, progress);

  return self;
}

void
mm_file_reading_free (MmFileReading *self)
{
  g_clear_error (&self->error);
  g_clear_pointer (&self->boards, g_ptr_array_unref);
  g_clear_pointer (&self->mazes, g_ptr_array_unref);
  g_strfreev (self->maze_alphabet);
  g_free (self);
}

MmPageId
mm_file_reading_get_other_page (const MmFileReading *self)
{
  return self->page == MM_PAGE_ID_MAZE ? MM_PAGE_ID_MINES : MM_PAGE_ID_MAZE;
}

gboolean
mm_file_reading_is_correctable (const MmFileReading *self)
{
  if (self->page == MM_PAGE_ID_MAZE)
    return self->maze_alphabet != NULL;
  if (self->boards == NULL || ((MmMinesDocument *) self->boards->pdata[0])->alphabet == NULL)
    return FALSE;

  return self->error == NULL || self->boards->len > 1 ||
         g_error_matches (self->error, MM_READ_ERROR, MM_READ_ERROR_SYMBOL);
}

gboolean
mm_file_reading_is_incomplete (const MmFileReading *self)
{
  return self->page == MM_PAGE_ID_MINES &&
         mm_mines_document_lacks_count (self->boards->pdata[self->board_index]);
}
