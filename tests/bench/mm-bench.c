/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double
mm_bench_get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static int
compare_samples (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
mm_bench_get_centile (double *samples, gsize n_samples, double share)
{
  double position = share * (double) (n_samples - 1);
  gsize below = (gsize) position;
  gsize above = MIN (below + 1, n_samples - 1);

  g_assert (n_samples > 0);
  qsort (samples, n_samples, sizeof *samples, compare_samples);

  return samples[below] + (position - (double) below) * (samples[above] - samples[below]);
}

void
mm_bench_report (double *samples, gsize n_samples, const char *name_format, ...)
{
  double median = mm_bench_get_centile (samples, n_samples, 0.5);
  g_autofree char *name = NULL;
  va_list arguments;

  va_start (arguments, name_format);
  name = g_strdup_vprintf (name_format, arguments);
  va_end (arguments);

  printf ("%s: %.4g (%.4g to %.4g, of %zu)\n", name, median, samples[0], samples[n_samples - 1],
          n_samples);
  fflush (stdout);
}
