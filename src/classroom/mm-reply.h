/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "mm-maze-cell.h"

/* These functions read what the runner answers. A pupil's program shares its process and could
 * write anything, so a member that is absent or of the wrong type is never an error. */

/* Returns the object that @line holds, or NULL. */
JsonObject *mm_reply_parse (const char *line);

/* Returns the member @name, or NULL. @self may be NULL here and below. */
JsonNode *mm_reply_get (JsonObject *self, const char *name);

int mm_reply_get_int (JsonObject *self, const char *name, int fallback);
const char *mm_reply_get_string (JsonObject *self, const char *name);
JsonObject *mm_reply_get_object (JsonObject *self, const char *name);

/* Returns a string as one printable line, to free with g_free(); or NULL. */
char *mm_reply_dup_line (JsonObject *self, const char *name);

/* Tells whether the member @name is the string @value. */
gboolean mm_reply_is (JsonObject *self, const char *name, const char *value);

/* These read an array: its length, which is 0 if there is none, and an object in it or NULL. */
guint mm_reply_count (JsonObject *self, const char *name);
JsonObject *mm_reply_get_element (JsonObject *self, const char *name, guint index);

/* Reads [row, column]. */
gboolean mm_reply_get_cell (JsonObject *self, const char *name, MmMazeCell *cell);

/* Returns a new array of the MmMazeCell in a list of [row, column], or NULL if there is no list. */
GArray *mm_reply_get_cells (JsonObject *self, const char *name);

/* Reads element @index of a list of [row, column, value]. */
gboolean
mm_reply_get_change (JsonObject *self, const char *name, guint index, MmMazeCell *cell, int *value);
