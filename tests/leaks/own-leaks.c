/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK leaks an event now and then, depending on timing, and it is built without frame pointers, so
 * no suppression can name it. Linked into a program that is compiled with -finstrument-functions,
 * these hooks turn LeakSanitizer off on the main thread while none of the program's functions but
 * main() is running. What the program allocates, itself or through a library, is still checked. */

#include <stdbool.h>

int main (int argc, char **argv);
void __lsan_disable (void);
void __lsan_enable (void);
void __cyg_profile_func_enter (void *function, void *caller);
void __cyg_profile_func_exit (void *function, void *caller);

static __thread bool under_main;
static __thread int depth; /* not counting main() */

void
__cyg_profile_func_enter (void *function, void *caller)
{
  if (function == (void *) main)
    {
      under_main = true;
      __lsan_disable ();
    }
  else if (under_main && depth++ == 0)
    __lsan_enable ();
}

void
__cyg_profile_func_exit (void *function, void *caller)
{
  if (function == (void *) main)
    {
      under_main = false;
      __lsan_enable ();
    }
  else if (under_main && --depth == 0)
    __lsan_disable ();
}
