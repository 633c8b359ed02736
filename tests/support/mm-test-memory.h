/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Returns the most memory that this process has had resident, in bytes. */
double mm_test_get_peak_bytes (void);

/* Returns the bytes that this process has allocated and not freed. Only glibc can tell; elsewhere
 * it returns 0. */
double mm_test_get_allocated_bytes (void);

/* Calls @work with @data in a process of its own, and returns how far that raised its peak. */
double mm_test_measure_peak (void (*work) (gpointer data), gpointer data);
