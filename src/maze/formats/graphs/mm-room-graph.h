/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-topology.h"

/* A maze as a file lists it: rooms by their centres, and doors by the numbers of their two rooms.
 */
typedef struct
{
  const MmTiling *tiling;
  const MmPoint *rooms;
  guint n_rooms;        /* at least 2 */
  const guint32 *doors; /* two numbers for each, which are all below n_rooms */
  guint n_doors;
  guint start;
  guint exit;
} MmRoomGraph;

/* Finds the cell of each room, and returns the maze. Except in a circle, the centres may be shifted
 * and scaled. Fails with MM_READ_ERROR if the rooms or the doors do not fit the tiling. */
MmMazeGrid *mm_room_graph_lay_out (const MmRoomGraph *self, GError **error);
