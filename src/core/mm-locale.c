/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

#define RIGHT_TO_LEFT_MARK "\u200f"

void
mm_locale_init (void)
{
  const char *directory = g_getenv ("MM_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, directory != NULL ? directory : MM_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

gboolean
mm_locale_is_right_to_left (void)
{
  /* Translators: write "rtl" if your language runs from right to left, and otherwise "ltr". */
  return g_str_equal (C_("text direction", "ltr"), "rtl");
}

/* Isolates would do the same, but mm_text_make_printable() does not let them through. */
char *
mm_locale_keep_left_to_right (const char *text)
{
  if (!mm_locale_is_right_to_left () || *text == '\0')
    return g_strdup (text);

  return g_strconcat (RIGHT_TO_LEFT_MARK MM_LEFT_TO_RIGHT_MARK, text,
                      MM_LEFT_TO_RIGHT_MARK RIGHT_TO_LEFT_MARK, NULL);
}

const char *
mm_locale_get_list_separator (void)
{
  /* Translators: this stands between the items of a list. */
  return C_("list", ", ");
}
