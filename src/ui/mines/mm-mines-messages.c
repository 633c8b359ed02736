/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-messages.h"

#include <glib/gi18n.h>

void
mm_mines_say (MmPageController *controller, MmStatusBarKind kind, const char *text)
{
  mm_status_bar_say (controller->bar, kind, text);
  if (mm_mines_session_get_shown_game (controller->session) == NULL)
    mm_status_bar_add_button (controller->bar, _("Close"), "win.show-game");
}

void
mm_mines_show_hint (MmPageController *controller, MmHint *hint)
{
  if (hint->kind == MM_HINT_MINE)
    mm_mines_session_note_shown_mine (controller->session, hint->cell);
  for (guint i = 0; i < hint->mines->len; i++)
    mm_mines_session_note_shown_mine (controller->session, g_array_index (hint->mines, MmCell, i));

  mm_board_view_take_hint (controller->view, hint);
}
