/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mm-day.h"

/* The history holds only the mazes that were finished, so the settings list the days in whose daily
 * maze the ball has moved. */
gboolean mm_begun_days_contain (GSettings *settings, MmDay day);
void mm_begun_days_add (GSettings *settings, MmDay day);
