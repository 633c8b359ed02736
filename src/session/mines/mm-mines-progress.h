/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-session.h"

/* How far a game has come. */
typedef struct
{
  int cleared_percent; /* of the safe cells; 100 only when none is left */
  int cells_left;      /* the safe cells that are still covered */
  guint clicks;        /* so far, including wasted ones */
} MmMinesProgress;

/* Measures the board that @session shows. */
MmMinesProgress mm_mines_get_progress (MmMinesSession *session);
