/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cli.h"
#include "mm-marker.h"

/* What the commands that run a pupil's program have in common. */

/* The options --timeout, --function and --no-sandbox. */
extern const GOptionEntry mm_cli_program_options[];

/* Checks and returns their values, for a program of @game. They last until the command ends. */
gboolean mm_cli_program_get_options (MmGridDiagramKind game, MmRunOptions *options, GError **error);

/* Reads the program in the file @argument. The error names it. */
MmSubmission *mm_cli_program_read (const char *argument, GError **error);

/* Adds to @error the option that gets past it, if there is one. Returns MM_CLI_BAD_INPUT. */
MmCliStatus mm_cli_program_fail (GError **error);

/* Explains @result on standard error, with its grid in characters. */
void mm_cli_program_explain (const MmCheckResult *result);
