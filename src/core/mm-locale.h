/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Adopts the user's locale and the project's catalogues. An uninstalled program finds them through
 * the MM_LOCALE_DIR environment variable. Call it first in main(). */
void mm_locale_init (void);
