/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-day.h"

/* The option --date, which both games' "daily" commands take. */
extern const GOptionEntry mm_cli_date_options[];

/* Reads that option, or gives the local date without it. */
gboolean mm_cli_date_get (MmDay *day, GError **error);
