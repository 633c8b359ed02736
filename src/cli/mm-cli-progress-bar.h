/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-progress.h"

G_BEGIN_DECLS

/* A progress bar on standard error. It appears only on a terminal, once the work has lasted long
 * enough to need one, and is wiped when freed. */
typedef struct _MmCliProgressBar MmCliProgressBar;

MmCliProgressBar *mm_cli_progress_bar_new (void);
void mm_cli_progress_bar_free (MmCliProgressBar *self);

/* Returns the progress that the bar shows, for the work to update. It belongs to @self. */
MmProgress *mm_cli_progress_bar_get_progress (MmCliProgressBar *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmCliProgressBar, mm_cli_progress_bar_free)

G_END_DECLS
