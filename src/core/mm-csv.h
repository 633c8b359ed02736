/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Without this at the start, spreadsheets take a file for some older encoding than UTF-8. */
#define MM_CSV_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Appends the UTF-8 @text as a quoted field that a spreadsheet shows as text. */
void mm_csv_append_text (GString *csv, const char *text);
