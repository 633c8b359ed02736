/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "mm-cli.h"
#include "mm-file.h"
#include "mm-locale.h"
#include "mm-printable.h"
#include "mm-text.h"

#define PROGRAM "mines-and-mazes-cli"

static const MmCliCommand *const commands[] = {
  &mm_cli_mines_new,
  &mm_cli_mines_daily,
  &mm_cli_mines_analyze,
  &mm_cli_mines_hint,
  &mm_cli_mines_drill,
  &mm_cli_mines_review,
  &mm_cli_mines_autoplay,
  &mm_cli_mines_info,
  &mm_cli_mines_convert,
  &mm_cli_mines_worksheet,
  &mm_cli_mines_mark,
  &mm_cli_mines_starter,
  &mm_cli_maze_new,
  &mm_cli_maze_daily,
  &mm_cli_maze_info,
  &mm_cli_maze_solve,
  &mm_cli_maze_check,
  &mm_cli_maze_convert,
  &mm_cli_maze_worksheet,
  &mm_cli_maze_run,
  &mm_cli_maze_mark,
  &mm_cli_maze_starter,
  NULL,
};

static const MmCliCommand *
find_command (const char *game, const char *name)
{
  for (gsize i = 0; commands[i] != NULL; i++)
    if (g_str_equal (commands[i]->game, game) && g_str_equal (commands[i]->name, name))
      return commands[i];

  return NULL;
}

static char *
describe_commands (void)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _("Usage: %s GAME COMMAND …"), PROGRAM);
  g_string_append (text, "\n\n");
  for (gsize i = 0; commands[i] != NULL; i++)
    g_string_append_printf (text, "  %-5s %-10s %s\n", commands[i]->game, commands[i]->name,
                            _(commands[i]->summary));
  g_string_append_printf (text, "\n%s\n",
                          _("Add --help to a command for its options and an example."));

  return g_string_free (text, FALSE);
}

static MmCliStatus
run_command (const MmCliCommand *command, char **words, GError **error)
{
  const char *synopsis = command->operands != NULL ? _(command->operands) : NULL;
  g_autoptr (GOptionContext) context = g_option_context_new (synopsis);
  g_autofree char *name = g_strjoin (" ", PROGRAM, command->game, command->name, NULL);
  g_autofree char *example =
      g_strdup_printf ("%s\n  %s %s\n", _("Example:"), name, command->example);
  g_auto (GStrv) arguments = g_strdupv (words);
  g_auto (GStrv) operands = NULL;
  const GOptionEntry entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (name);
  g_option_context_set_summary (context, _(command->summary));
  g_option_context_set_description (context, example);
  g_option_context_add_main_entries (context, entries, NULL);
  if (command->describe_options != NULL)
    command->describe_options ();
  for (gsize i = 0; i < G_N_ELEMENTS (command->options) && command->options[i] != NULL; i++)
    g_option_context_add_main_entries (context, command->options[i], NULL);

  if (!g_option_context_parse_strv (context, &arguments, error))
    return MM_CLI_BAD_INPUT;

  if (operands == NULL)
    operands = g_new0 (char *, 1);
  if (g_strv_length (operands) > command->n_operands + command->n_optional)
    {
      g_autofree char *extra =
          g_filename_display_name (operands[command->n_operands + command->n_optional]);

      mm_cli_set_error (error, _("Unexpected argument “%s”."), extra);
      return MM_CLI_BAD_INPUT;
    }
  if (g_strv_length (operands) < command->n_operands)
    {
      mm_cli_set_error (error, _("This command needs %s."), synopsis);
      return MM_CLI_BAD_INPUT;
    }

  return command->run (operands, error);
}

static MmCliStatus
run_without_command (int argc, char **argv)
{
  g_autofree char *usage = NULL;
  MmLines lines;

  if (argc == 2 && g_str_equal (argv[1], "--version"))
    {
      g_print ("%s %s\n", PROGRAM, MM_VERSION);
      return MM_CLI_DONE;
    }

  usage = describe_commands ();
  if (argc > 1 && (g_str_equal (argv[argc - 1], "--help") || g_str_equal (argv[argc - 1], "-h")))
    {
      g_print ("%s", usage);
      return MM_CLI_DONE;
    }

  if (argc > 1)
    g_printerr ("%s: %s\n", PROGRAM, _("There is no such command."));

  mm_lines_init (&lines, usage, strlen (usage));
  while (mm_lines_next (&lines))
    g_printerr ("%.*s\n", (int) lines.length, lines.text);

  return MM_CLI_BAD_INPUT;
}

/* Makes the C library keep freed blocks of a few megabytes, so that the next stage of the work can
 * use them again. Otherwise it returns them to the kernel, and each new page costs a fault. */
static void
reuse_freed_memory (void)
{
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 16 * MM_MEBIBYTE);
  mallopt (M_TRIM_THRESHOLD, 32 * MM_MEBIBYTE);
#endif
}

int
main (int argc, char **argv)
{
  const MmCliCommand *command = argc > 2 ? find_command (argv[1], argv[2]) : NULL;
  g_autoptr (GError) error = NULL;
  MmCliStatus status;

  reuse_freed_memory ();
  mm_locale_init ();
  mm_printable_filter_stderr ();

  status =
      command != NULL ? run_command (command, argv + 2, &error) : run_without_command (argc, argv);
  if (error != NULL)
    g_printerr ("%s: %s\n", PROGRAM, error->message);

  if (fflush (stdout) != 0 || ferror (stdout))
    {
      g_printerr ("%s: %s: %s\n", PROGRAM, _("standard output"), g_strerror (errno));
      return MM_CLI_BAD_INPUT;
    }

  return (int) status;
}
