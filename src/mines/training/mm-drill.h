/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-shape-finder.h"

#define MM_DRILL_SIDE 9

/* A drill has at least this many open cells, so that it looks like part of a game. */
#define MM_DRILL_MIN_OPEN 16

/* A position in which one pattern is the simplest way forward. */
typedef struct
{
  MmPattern pattern;
  MmLayout *layout;

  /* The mines that single numbers prove are MM_POSITION_MINE, except for those that an
   * MM_PATTERN_ALL_MINES drill asks for. */
  MmPosition *position;

  MmShapeMatch match; /* where the pattern lies; its shape is NULL if the pattern has none */
} MmDrill;

/* Deals a drill of @pattern, which depends on the arguments alone. With @needs_safe_cell, even a
 * pattern that proves only mines leads on to a safe cell, so it can be played without flags. */
MmDrill *mm_drill_new (MmPattern pattern, gboolean needs_safe_cell, MmRandom *random);
void mm_drill_free (MmDrill *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmDrill, mm_drill_free)
