/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-view.h"
#include "mm-page-controller.h"

G_BEGIN_DECLS

/* Shows @text on the bar, with a Close button if a replay or a position hides the game. */
void mm_mines_say (MmPageController *controller, MmStatusBarKind kind, const char *text);

G_END_DECLS
