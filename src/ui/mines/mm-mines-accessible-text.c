/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-accessible-text.h"

#include <glib/gi18n.h>

static const char *const sprite_names[] = {
  [MM_SPRITE_OPEN] = NC_("cell", "empty"),
  [MM_SPRITE_COVERED] = NC_("cell", "covered"),
  [MM_SPRITE_FLAG] = NC_("cell", "flag"),
  [MM_SPRITE_QUESTION] = NC_("cell", "question mark"),
  [MM_SPRITE_MINE] = NC_("cell", "mine"),
  [MM_SPRITE_HIT] = NC_("cell", "exploded mine"),
  [MM_SPRITE_WRONG_FLAG] = NC_("cell", "wrong flag"),
};

static char *
name_sprite (MmSprite sprite)
{
  if (sprite == MM_SPRITE_ODDS)
    return g_strdup (C_("cell", "covered, safe"));
  if (sprite >= MM_SPRITE_ESTIMATE)
    return g_strdup_printf (C_("cell", "covered, risk about %d%%"),
                            mm_sprite_get_percentage (sprite));
  if (sprite > MM_SPRITE_ODDS)
    return g_strdup_printf (C_("cell", "covered, risk %d%%"), mm_sprite_get_percentage (sprite));
  if (sprite > MM_SPRITE_OPEN && sprite < MM_SPRITE_COVERED)
    return g_strdup_printf ("%d", sprite - MM_SPRITE_OPEN);

  return g_strdup (g_dpgettext2 (NULL, "cell", sprite_names[sprite]));
}

static gboolean
is_outlined (const MmHint *hint, MmCell cell)
{
  for (guint i = 0; hint != NULL && i < hint->numbers->len; i++)
    if (mm_cell_equal (cell, g_array_index (hint->numbers, MmCell, i)))
      return TRUE;

  return FALSE;
}

char *
mm_mines_accessible_text (const MmBoardScene *look, MmCell cell)
{
  MmBoardScene released = *look;
  g_autofree char *content = NULL;

  released.pressed = (MmCellRect){ 0 };
  content = look->hidden ? g_strdup (C_("cell", "hidden"))
                         : name_sprite (mm_board_scene_get (&released, cell));

  if (is_outlined (look->hint, cell))
    /* Translators: a number that a hint relies on, for a screen reader. */
    return g_strdup_printf (_("Column %d, row %d: %s, outlined"), cell.x + 1, cell.y + 1, content);

  /* Translators: a cell for a screen reader; %s is a number, or a word such as "flag". */
  return g_strdup_printf (_("Column %d, row %d: %s"), cell.x + 1, cell.y + 1, content);
}
