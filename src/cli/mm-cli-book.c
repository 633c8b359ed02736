/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-book.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-cli.h"

static char *per_page_option;
static char *paper_option;
static char *title;
static char *binding;
static char *answers;
static char *output;
static MmBookStyle flags;

const GOptionEntry mm_cli_book_options[] = {
  { "per-page", 0, 0, G_OPTION_ARG_STRING, &per_page_option, N_("Puzzles on a page (default: 1)"),
    "1|2|4|6" },
  { "paper", 0, 0, G_OPTION_ARG_STRING, &paper_option, N_("Paper size (default: a4)"),
    "a4|letter|a5|6x9|8.5x11" },
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_("The title at the head of each page"),
    N_("TEXT") },
  { "title-page", 0, 0, G_OPTION_ARG_NONE, &flags.title_page, N_("Begin with a title page"),
    NULL },
  { "binding", 0, 0, G_OPTION_ARG_STRING, &binding,
    N_("Millimetres added to the inner margins, for binding"), "MM" },
  { "answers", 0, 0, G_OPTION_ARG_STRING, &answers, N_("Size of the answer keys (default: full)"),
    "full|small|none" },
  { "no-name", 0, 0, G_OPTION_ARG_NONE, &flags.no_name_line, N_("Leave out the line for a name"),
    NULL },
  { "no-footer", 0, 0, G_OPTION_ARG_NONE, &flags.no_footer,
    N_("Leave out the footer, except for the page number"), NULL },
  { "no-colour", 0, 0, G_OPTION_ARG_NONE, &flags.monochrome, N_("Use only black and grey"), NULL },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), N_("OUT.pdf") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_output (GError **error)
{
  const char *dot = output != NULL ? strrchr (output, '.') : NULL;

  if (dot != NULL && g_ascii_strcasecmp (dot, ".pdf") == 0)
    return TRUE;

  return mm_cli_fail (error, _("This command needs %s."), _("-o OUT.pdf"));
}

static gboolean
read_title (MmBookStyle *style, GError **error)
{
  mm_cli_option_to_utf8 (&title);
  if (title == NULL)
    return TRUE;
  if (g_utf8_strlen (title, -1) > MM_BOOK_MAX_TITLE)
    return mm_cli_fail (error, _("The title is too long: the limit is %d characters."),
                        MM_BOOK_MAX_TITLE);

  g_strlcpy (style->title, g_strdelimit (title, "\t\n\r", ' '), sizeof style->title);
  return TRUE;
}

gboolean
mm_cli_book_get (MmBookStyle *style, int *per_page, MmPaper *paper, GError **error)
{
  static const char *const layouts[] = { "1", "2", "4", "6", NULL };
  static const char *const sizes[] = { "full", "small", "none", NULL };
  int layout;
  int sheet;
  int keys;

  *style = flags;
  if ((layout = mm_cli_parse_choice ("--per-page", per_page_option ?: layouts[0], layouts, error)) <
          0 ||
      (sheet = mm_cli_parse_choice ("--paper", paper_option ?: mm_paper_ids[0], mm_paper_ids,
                                    error)) < 0 ||
      (keys = mm_cli_parse_choice ("--answers", answers ?: sizes[0], sizes, error)) < 0 ||
      !mm_cli_parse_decimal ("--binding", binding ?: "0", 0, MM_BOOK_MAX_BINDING, &style->binding,
                             error))
    return FALSE;

  *per_page = g_ascii_digit_value (layouts[layout][0]);
  *paper = (MmPaper) sheet;
  style->answer_keys = (MmAnswerKeys) keys;

  return read_title (style, error) && check_output (error);
}

gboolean
mm_cli_book_write (GBytes *document, GError **error)
{
  return document != NULL && mm_cli_write (output, document, error);
}
