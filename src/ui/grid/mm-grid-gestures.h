/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-view.h"

G_BEGIN_DECLS

/* Makes Ctrl + wheel and a pinch zoom @view, and a press focus it. */
void mm_grid_gestures_add (MmGridView *view);

/* Makes a drag with mouse @button pan @view. */
void mm_grid_gestures_add_pan (MmGridView *view, guint button);

G_END_DECLS
