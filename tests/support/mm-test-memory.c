/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-test-memory.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

double
mm_test_get_peak_bytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024;
}

double
mm_test_get_allocated_bytes (void)
{
#ifdef __GLIBC__
  struct mallinfo2 info = mallinfo2 ();

  return (double) (info.uordblks + info.hblkhd);
#else
  return 0;
#endif
}

double
mm_test_measure_peak (void (*work) (gpointer data), gpointer data)
{
  double *shared =
      mmap (NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  int status = -1;
  double bytes;

  /* Memory that was freed but is still resident would be used again unseen. */
#ifdef __GLIBC__
  malloc_trim (0);
#endif

  if (fork () == 0)
    {
      double before = mm_test_get_peak_bytes ();

      work (data);
      *shared = mm_test_get_peak_bytes () - before;
      _exit (0);
    }
  wait (&status);
  g_assert_cmpint (status, ==, 0);

  bytes = *shared;
  munmap (shared, sizeof *shared);
  return bytes;
}
