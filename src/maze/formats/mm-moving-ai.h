/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-text-source.h"

G_BEGIN_DECLS

/* If @source is a Moving AI map, adds its MmParsedMaze to @mazes; otherwise adds nothing. */
gboolean mm_moving_ai_read (MmTextSource *source, GPtrArray *mazes, GError **error);

G_END_DECLS
