/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-theme.h"

/* The content of How to Play, which each game supplies. */

/* The size of every picture, in the units of the context that it is drawn on. */
#define MM_HELP_PICTURE_WIDTH 120
#define MM_HELP_PICTURE_HEIGHT 90

typedef struct
{
  const char *title;     /* marked with N_() */
  const char *text;      /* likewise */
  gconstpointer picture; /* may be NULL */
} MmHelpTopic;

/* How to play one game. */
typedef struct
{
  const MmHelpTopic *topics;
  gsize n_topics;
  void (*draw) (cairo_t *cr, MmTheme theme, gconstpointer picture);
} MmHelpGuide;

extern const MmHelpGuide mm_help_guide_mines;
extern const MmHelpGuide mm_help_guide_maze;
