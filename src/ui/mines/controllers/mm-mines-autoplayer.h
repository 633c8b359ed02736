/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Plays for the player, a move at a time with its reason, or until stopped.
 * Actions: autoplay-step, autoplay, autoplay-stop. */
#define MM_TYPE_MINES_AUTOPLAYER (mm_mines_autoplayer_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesAutoplayer,
                      mm_mines_autoplayer,
                      MM,
                      MINES_AUTOPLAYER,
                      MmPageController)
