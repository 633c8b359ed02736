/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The options that the two worksheet commands share. */

#pragma once

#include "mm-book.h"

extern const GOptionEntry mm_cli_book_options[];

/* Checks and returns their values, once the command line has been parsed. */
gboolean mm_cli_book_get (MmBookStyle *style, int *per_page, MmPaper *paper, GError **error);

/* Writes @document, which may be NULL with *@error set, to the file that -o names. */
gboolean mm_cli_book_write (GBytes *document, GError **error);
