/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"
#include "mm-save.h"

G_BEGIN_DECLS

/* Freezes @game. The layout is packed once, and shared by all the saves of that game. */
MmSave *mm_mines_save_freeze (MmGame *game);

/* Brings a frozen game back, checking all of it. Fails with MM_READ_ERROR_INVALID. Keys of
 * the progress that it does not know are ignored, so a caller may add its own. */
MmGame *mm_mines_save_thaw (const MmSave *save, GError **error);

G_END_DECLS
