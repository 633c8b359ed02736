/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the silhouette of a maze from a built-in outline, a picture or a word. */

#pragma once

#include "mm-maze-mask.h"

#define MM_SILHOUETTE_MAX_CHARACTERS 40
#define MM_SILHOUETTE_MAX_FILE_SIZE ((gsize) 64 << 20)
#define MM_N_OUTLINES 8

/* Return the name that --outline takes for outline number @index, and its translated name. */
const char *mm_outline_get_id (guint index);
const char *mm_outline_get_name (guint index);

/* Returns the outline called @id, which is never freed, or NULL. */
MmMazeMask *mm_silhouette_get_outline (const char *id);

/* Returns the letters of @text, which is UTF-8, in a bold font. Fails with MM_READ_ERROR. */
MmMazeMask *mm_silhouette_new_for_text (const char *text, GError **error);

/* Returns the dark, opaque part of the picture file in @bytes. Fails with MM_READ_ERROR. */
MmMazeMask *mm_silhouette_new_for_picture (GBytes *bytes, GError **error);
