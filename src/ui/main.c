/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-application.h"
#include "mm-locale.h"
#include "mm-printable.h"

int
main (int argc, char **argv)
{
  g_autoptr (MmApplication) application = NULL;

  mm_locale_init ();
  mm_printable_filter_stderr ();
  application = mm_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
