/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-mines-options.h"

#include <glib/gi18n.h>

#include "mm-cli.h"

#define MAX_JOBS 256

static char *level_name;
static char *width_text;
static char *height_text;
static char *mines_text;
static char *rule_name;
static char *seed_text;
static char *jobs_text;

const GOptionEntry mm_cli_mines_board_options[] = {
  { "level", 0, 0, G_OPTION_ARG_STRING, &level_name, N_("A standard size"),
    "beginner|intermediate|expert" },
  { "width", 0, 0, G_OPTION_ARG_STRING, &width_text, N_("Columns of a custom board"), "W" },
  { "height", 0, 0, G_OPTION_ARG_STRING, &height_text, N_("Rows of a custom board"), "H" },
  { "mines", 0, 0, G_OPTION_ARG_STRING, &mines_text, N_("Mines on a custom board"), "M" },

  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("The same seed gives the same boards"),
    "N" },
  G_OPTION_ENTRY_NULL,
};

const GOptionEntry mm_cli_mines_play_options[] = {
  { "rule", 0, 0, G_OPTION_ARG_STRING, &rule_name, N_("What the first click is promised"),
    "safe|opening|no-guess" },
  { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs_text,
    N_("Threads to use (default: one for each processor)"), "N" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
get_level (MmBoardSize *size, GError **error)
{
  const char *names[MM_N_LEVELS + 1] = { NULL };
  int choice;

  for (int i = 0; i < MM_N_LEVELS; i++)
    names[i] = mm_levels[i].name;

  choice = mm_cli_parse_choice ("--level", level_name, names, error);
  if (choice < 0)
    return FALSE;

  *size = mm_levels[choice].size;
  return TRUE;
}

static gboolean
get_size (MmBoardSize *size, GError **error)
{
  int n_custom = (width_text != NULL) + (height_text != NULL) + (mines_text != NULL);

  if (n_custom != (level_name == NULL ? 3 : 0))
    return mm_cli_fail (error, _("Give either --level, or all of --width, --height and --mines."));

  if (level_name != NULL)
    return get_level (size, error);

  return mm_cli_parse_number ("--width", width_text, MM_BOARD_MIN_NEW_SIDE, MM_BOARD_MAX_SIDE,
                              &size->width, error) &&
         mm_cli_parse_number ("--height", height_text, MM_BOARD_MIN_NEW_SIDE, MM_BOARD_MAX_SIDE,
                              &size->height, error) &&
         mm_cli_parse_number ("--mines", mines_text, 0, size->width * size->height - 1,
                              &size->mines, error);
}

static gboolean
get_rule (MmRule *rule, GError **error)
{
  const char *names[MM_RULE_GIVEN + 1] = { NULL };
  int choice = MM_RULE_OPENING;

  for (MmRule i = 0; i < MM_RULE_GIVEN; i++)
    names[i] = mm_rule_get_name (i);

  if (rule_name != NULL)
    choice = mm_cli_parse_choice ("--rule", rule_name, names, error);
  if (choice < 0)
    return FALSE;

  *rule = (MmRule) choice;
  return TRUE;
}

gboolean
mm_cli_mines_options_get (MmCliMinesOptions *options, GError **error)
{
  int jobs = (int) MIN (g_get_num_processors (), MAX_JOBS);

  if (!get_size (&options->size, error) || !get_rule (&options->rule, error) ||
      !mm_cli_parse_seed (seed_text, &options->seed, error) ||
      (jobs_text != NULL && !mm_cli_parse_number ("--jobs", jobs_text, 1, MAX_JOBS, &jobs, error)))
    return FALSE;

  options->has_rule = rule_name != NULL;
  options->jobs = (guint) jobs;
  return TRUE;
}
