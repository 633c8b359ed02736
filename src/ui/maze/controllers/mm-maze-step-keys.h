/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-hints.h"

G_BEGIN_DECLS

/* Lets keys pressed within @scope step what @guide plays. Page Up and Page Down, which presenters'
 * clickers send, step any playback. Left and Right step a paused search, and otherwise are left to
 * move the ball. */
void mm_maze_step_keys_attach (GtkWidget *scope, MmMazeHints *guide);

G_END_DECLS
