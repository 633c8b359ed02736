/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"
#include "mm-worksheet.h"

/* Sets up worksheets, with a preview of any page. Signals: "accepted" to print them, and
 * "save" to save them as a PDF; after either, the dialog closes. */
#define MM_TYPE_WORKSHEET_DIALOG (mm_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmWorksheetDialog, mm_worksheet_dialog, MM, WORKSHEET_DIALOG, MmDialog)

MmWorksheetDialog *mm_worksheet_dialog_new (const MmWorksheet *worksheet, MmPaper paper);

MmWorksheet mm_worksheet_dialog_get_worksheet (MmWorksheetDialog *self);
MmPaper mm_worksheet_dialog_get_paper (MmWorksheetDialog *self);
