/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Leads from a game to the Learn page, with the actions "review" and "lesson". */
#define MM_TYPE_MINES_LEARN_LINKS (mm_mines_learn_links_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesLearnLinks,
                      mm_mines_learn_links,
                      MM,
                      MINES_LEARN_LINKS,
                      MmPageController)
