/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-mines-session.h"

G_BEGIN_DECLS

/* A table of the figures of a finished game or a replay. They would tell a player too much any
 * sooner, so until then it shows dashes. */
#define MM_TYPE_MINES_FIGURES (mm_mines_figures_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesFigures, mm_mines_figures, MM, MINES_FIGURES, GtkBox)

/* Call it once. @table has a game. */
void mm_mines_figures_set_table (MmMinesFigures *self, MmMinesTable *table);

G_END_DECLS
