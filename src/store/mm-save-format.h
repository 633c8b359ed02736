/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The bytes of a saved game's "progress" file, which docs/saved-games.md describes. */

/* Returns the digest by which a progress file names @layout. Free it with g_free(). */
char *mm_save_format_digest (GBytes *layout);

/* @layout_digest is NULL for a game with no layout. */
GBytes *mm_save_format_encode (GVariant *progress, const char *layout_digest);

/* Returns the a{sv} progress and its @layout_digest, or NULL with MM_READ_ERROR. */
GVariant *mm_save_format_decode (GBytes *bytes, char **layout_digest, GError **error);

G_END_DECLS
