/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-grid-diagram.h"

/* Shows an MmGridDiagram as large as fits. A screen reader gets its rows of symbols.
 *
 * Signal: "cell-clicked" (int row, int column). */
#define MM_TYPE_DIAGRAM_VIEW (mm_diagram_view_get_type ())
G_DECLARE_FINAL_TYPE (MmDiagramView, mm_diagram_view, MM, DIAGRAM_VIEW, GtkDrawingArea)

/* Takes @diagram, which may be NULL. */
void mm_diagram_view_take (MmDiagramView *self, MmGridDiagram *diagram);
