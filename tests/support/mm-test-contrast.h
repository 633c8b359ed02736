/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Returns the contrast ratio that WCAG defines, from 1 to 21, of two colours written 0xRRGGBB. */
double mm_test_contrast (guint32 first, guint32 second);
