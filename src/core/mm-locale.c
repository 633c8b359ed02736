/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
mm_locale_init (void)
{
  const char *directory = g_getenv ("MM_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, directory != NULL ? directory : MM_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
