/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-text-source.h"

G_BEGIN_DECLS

/* If @source lists rooms and their doors as pyamaze does, adds its MmParsedMaze to @mazes;
 * otherwise adds nothing. */
gboolean mm_room_list_read (MmTextSource *source, GPtrArray *mazes, GError **error);

G_END_DECLS
