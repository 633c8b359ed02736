/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cli.h"

G_BEGIN_DECLS

/* Each subcommand is defined in the file of the same name, and listed in main.c. */

extern const MmCliCommand mm_cli_mines_new;
extern const MmCliCommand mm_cli_mines_analyze;
extern const MmCliCommand mm_cli_mines_autoplay;
extern const MmCliCommand mm_cli_mines_info;
extern const MmCliCommand mm_cli_mines_convert;
extern const MmCliCommand mm_cli_maze_new;
extern const MmCliCommand mm_cli_maze_solve;
extern const MmCliCommand mm_cli_maze_check;
extern const MmCliCommand mm_cli_maze_convert;
extern const MmCliCommand mm_cli_maze_worksheet;

G_END_DECLS
