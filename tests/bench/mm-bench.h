/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the benchmarks written in C share. `measuring.py` does the same for those in Python. */

#pragma once

#include <glib.h>

/* Returns the CPU time that all threads of this process have used so far, in milliseconds. */
double mm_bench_get_cpu_ms (void);

/* Returns the value that @share of the samples do not exceed, so 0.5 gives the median and 0.99 the
 * 99th centile. It sorts @samples. */
double mm_bench_get_centile (double *samples, gsize n_samples, double share);

/* Prints "NAME: MEDIAN (LOWEST to HIGHEST, of N)", where @name_format makes the name. It sorts
 * @samples. */
void mm_bench_report (double *samples, gsize n_samples, const char *name_format, ...)
    G_GNUC_PRINTF (3, 4);
