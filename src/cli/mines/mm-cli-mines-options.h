/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-level.h"

/* What the commands that deal boards have in common. */
typedef struct
{
  MmBoardSize size;
  MmRule rule;
  gboolean has_rule; /* FALSE if --rule was left out, and @rule is MM_RULE_OPENING */
  guint64 seed;
  guint jobs;
} MmCliMinesOptions;

/* The options --level, --width, --height, --mines and --seed. */
extern const GOptionEntry mm_cli_mines_board_options[];

/* The options --rule and --jobs. */
extern const GOptionEntry mm_cli_mines_play_options[];

/* Checks and returns their values, once the command line has been parsed. */
gboolean mm_cli_mines_options_get (MmCliMinesOptions *options, GError **error);
