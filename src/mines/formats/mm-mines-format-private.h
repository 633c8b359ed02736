/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-byte-reader.h"
#include "mm-mines-format.h"
#include "mm-read-error.h"
#include "mm-table-lines.h"

/* The formats that mm_mines_formats lists, and the functions that their readers share. */

extern const MmMinesFormat mm_mines_format_avf;
extern const MmMinesFormat mm_mines_format_evf;
extern const MmMinesFormat mm_mines_format_mbf;
extern const MmMinesFormat mm_mines_format_mine;
extern const MmMinesFormat mm_mines_format_plateau;
extern const MmMinesFormat mm_mines_format_rawvf;
extern const MmMinesFormat mm_mines_format_rmv;
extern const MmMinesFormat mm_mines_format_text;

/* Tells whether @bytes has exactly the length that its first bytes give, read as an MBF header. MBF
 * has no signature, so the other formats without one decline a file that passes this test. */
gboolean mm_mbf_is_whole (GBytes *bytes);

/* Returns an empty array that frees the documents put in it. */
GPtrArray *mm_mines_documents_new (void);

/* Reads a line such as "30x16x99", which begins a `.mine` file. Returns the end of the line, or
 * NULL if @text begins with any other line. */
const char *mm_mines_parse_size_line (const char *text, MmBoardSize *size);

/* Returns the first few kilobytes of @bytes. */
GBytes *mm_mines_get_head (GBytes *bytes);

/* Converts text from a replay to UTF-8, trying the encodings that are common for players' names.
 * Returns NULL if none of them fits. */
char *mm_mines_decode (GBytes *bytes, gsize *length);

/* Returns a player's name as one short line, or NULL if it is empty. */
char *mm_mines_clean_name (const char *text);

/* As mm_mines_clean_name(), for the bytes of a name in a binary replay. */
char *mm_mines_decode_name (const void *data, gsize length);

typedef enum
{
  MM_MINE_LIST_XY_FROM_0,
  MM_MINE_LIST_YX_FROM_1,
} MmMineList;

/* Reads the mines of a board of @size, two bytes each. */
MmLayout *
mm_mines_read_list (MmByteReader *reader, MmBoardSize size, MmMineList order, GError **error);

/* Each of these sets @error and returns FALSE. */
gboolean mm_mines_fail_unrecognized (GError **error);
gboolean mm_mines_fail_truncated (GError **error);
gboolean mm_mines_fail_version (const char *format, int version, GError **error);
gboolean mm_mines_fail_event (int code, GError **error);
gboolean mm_mines_fail_other_rules (GError **error);

/* The MmTableRules.scan_drawing of Minesweeper. It reads the layouts that only boards have: cells
 * in square brackets, rows inside a frame, and packed rows with blanks among their cells. */
gboolean mm_board_drawing_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

/* Writes @document as RAWVF. A board without a record gives a replay with no events. */
GBytes *mm_rawvf_write (const MmMinesDocument *document, GError **error);
