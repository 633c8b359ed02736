/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* These functions put together the text that a screen reader says. */

/* Appends @sentence to @text, with a full stop between them if @text does not end in one. Does
 * nothing if @sentence is NULL or empty. */
void mm_spoken_add_sentence (GString *text, const char *sentence);
void mm_spoken_add_printf (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Appends @item to @list, after a comma unless it is the first. */
void mm_spoken_add_item (GString *list, const char *item);
void mm_spoken_add_item_printf (GString *list, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Appends the two items of a size, such as "30 columns, 16 rows". */
void mm_spoken_add_size (GString *list, int columns, int rows);

/* Appends a sentence such as "Time: 2 minutes, 5 seconds". */
void mm_spoken_add_time (GString *text, gint64 elapsed_ms);
