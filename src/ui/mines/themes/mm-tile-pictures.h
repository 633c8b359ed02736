/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mm-board-style.h"
#include "mm-progress.h"

/* The pictures of the theme My Pictures. They are kept as small PNG files in the user's data
 * folder, so they outlast the files that they came from. The signal "changed" follows any change.
 */
#define MM_TYPE_TILE_PICTURES (mm_tile_pictures_get_type ())
G_DECLARE_FINAL_TYPE (MmTilePictures, mm_tile_pictures, MM, TILE_PICTURES, GObject)

/* Returns the application's pictures, which the caller does not own. */
MmTilePictures *mm_tile_pictures_get_default (void);

/* Returns @theme in @variant, with the pictures if it uses them. It lasts until they change. */
MmBoardStyle
mm_tile_pictures_get_style (MmTilePictures *self, const MmBoardTheme *theme, MmTheme variant);

/* Reads the picture in @file and returns a small copy as a PNG, or NULL. It may run in a thread,
 * and @progress may be NULL. */
GBytes *mm_tile_pictures_convert (GFile *file, MmProgress *progress, GError **error);

/* Stores @png, from mm_tile_pictures_convert(), as the picture for @role. NULL removes the picture.
 * A failure changes nothing. */
gboolean
mm_tile_pictures_set (MmTilePictures *self, MmPictureRole role, GBytes *png, GError **error);
