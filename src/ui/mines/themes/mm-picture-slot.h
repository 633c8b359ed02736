/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-board-style.h"

/* Shows one picture of My Pictures. The player replaces it by dropping a file or by pressing the
 * slot, and removes it with a second button.
 *
 * The signal "finished" (const char *problem) follows each attempt. The problem is a translated
 * sentence, or NULL after a success. */
#define MM_TYPE_PICTURE_SLOT (mm_picture_slot_get_type ())
G_DECLARE_FINAL_TYPE (MmPictureSlot, mm_picture_slot, MM, PICTURE_SLOT, GtkWidget)

GtkWidget *mm_picture_slot_new (MmPictureRole role);
