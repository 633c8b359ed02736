/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What people usually mean by a symbol, whatever maze it is in. */
typedef struct
{
  int rank;          /* of two markers, the lower is the start; 0 if it is not a known marker */
  gboolean solid;    /* it is so plainly a wall that it is one even where the border is open */
  gboolean obstacle; /* beside another wall symbol, it is more often a wall than floor */
  gboolean floor;
  gboolean item;   /* it is something that lies on the floor, such as a coin */
  gboolean mark;   /* it is a dot or an arrow, which is never a wall */
  gboolean trace;  /* it can mark a path on the floor */
  gboolean stroke; /* it is one of several that draw walls together */
} MmSymbolConventions;

/* The rank of a marker that is not known. A lone marker of a lower rank is a start. */
#define MM_RANK_UNKNOWN 6

/* Looks up @symbol, in either letter case. */
MmSymbolConventions mm_symbol_get_conventions (const char *symbol);
