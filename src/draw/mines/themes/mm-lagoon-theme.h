/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-palette.h"

/* Lagoon's colours, which My Pictures also uses. */
extern const MmBoardPalette mm_lagoon_light;
extern const MmBoardPalette mm_lagoon_dark;
