/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-opener.h"

#include <glib/gi18n.h>

#include "mm-label-text.h"

/* Returns the sentences on how the document at @index was read, or NULL if there is none. */
static char *
describe (const GPtrArray *documents, guint index)
{
  const MmMinesDocument *document = documents->pdata[index];
  g_autofree char *choice = mm_mines_describe_choice (documents, index);
  const char *sentences[] = { document->guesses, document->left_out, choice };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (sentences[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentences[i]);

  return g_string_free (text, text->len == 0);
}

static void
say_opened (MmStatusBar *bar, const char *file_name)
{
  g_autofree char *name =
      file_name != NULL ? mm_label_text_new (file_name, MM_LABEL_NAME_LENGTH) : NULL;
  g_autofree char *text =
      name != NULL ? g_strdup_printf (_("Opened “%s”."), name) : g_strdup (_("Pasted a board."));

  mm_status_bar_say (bar, MM_STATUS_BAR_INFO, text);
}

gboolean
mm_mines_opener_open (MmPage *page,
                      const GPtrArray *documents,
                      guint index,
                      const char *file_name,
                      gboolean was_corrected,
                      gboolean could_be_maze)
{
  MmMinesDocument *document = documents->pdata[index];
  MmMinesDocument *shown = g_new0 (MmMinesDocument, 1);
  MmStatusBar *bar = mm_page_get_bar (page);
  g_autofree char *remarks = describe (documents, index);
  gboolean is_board = document->layout != NULL;
  gboolean can_correct = document->guesses != NULL || documents->len > 1 || was_corrected;

  shown->format = document->format;
  shown->layout = is_board ? mm_layout_ref (document->layout) : NULL;
  shown->record = g_steal_pointer (&document->record);
  shown->position = document->position != NULL ? mm_position_copy (document->position) : NULL;
  MM_PAGE_GET_CLASS (page)->open (page, shown, file_name);

  if (remarks == NULL && !can_correct && !could_be_maze)
    return FALSE;

  /* The page has its own message for a position, and for a board with a start. */
  if (is_board && !mm_layout_has_start (document->layout))
    say_opened (bar, file_name);
  if (remarks != NULL)
    mm_status_bar_set_detail (bar, remarks, remarks);
  if (can_correct)
    mm_status_bar_add_button (bar, _("Correct…"), "win.correct-reading");

  /* A position has a Close button too, and only two buttons fit a narrow window. */
  if (could_be_maze && (is_board || !can_correct))
    mm_status_bar_add_button (bar, _("Open as Maze"), "win.open-as-maze");

  return can_correct || could_be_maze;
}
