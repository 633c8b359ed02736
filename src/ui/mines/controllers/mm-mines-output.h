/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

G_BEGIN_DECLS

/* Sends the board that shows to the clipboard, a file or the printer.
 * Actions: copy, save-as, print. */
#define MM_TYPE_MINES_EXPORTER (mm_mines_exporter_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesExporter, mm_mines_exporter, MM, MINES_EXPORTER, MmMinesPart)

G_END_DECLS
