/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli.h"
#include "mm-drill.h"
#include "mm-position-format.h"

static char *pattern_key;
static char *count_text;
static char *seed_text;
static char *all_keys;

static GOptionEntry entries[] = {
  { "pattern", 0, 0, G_OPTION_ARG_STRING, &pattern_key, NULL, N_("KEY") },
  { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_("How many positions to deal"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("The same seed gives the same boards"),
    "N" },
  G_OPTION_ENTRY_NULL,
};

static void
describe_options (void)
{
  const char *keys[MM_N_PATTERNS] = { NULL };

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    keys[pattern - MM_PATTERN_FIRST] = mm_pattern_get_key (pattern);

  all_keys = g_strjoinv (", ", (char **) keys);
  entries[0].description = all_keys;
}

static gboolean
get_pattern (MmPattern *pattern, GError **error)
{
  if (pattern_key == NULL)
    return mm_cli_fail (error, _("%s takes one of: %s."), "--pattern", all_keys);

  *pattern = mm_pattern_find (pattern_key);
  if (*pattern == MM_PATTERN_NONE)
    return mm_cli_fail (error, _("There is no pattern “%s”. The patterns are: %s."), pattern_key,
                        all_keys);

  return TRUE;
}

static void
print_drill (MmPattern pattern, guint64 seed, int index)
{
  g_autoptr (MmDrill) drill = NULL;
  g_autoptr (GBytes) text = NULL;
  MmRandom random;

  mm_random_init (&random, seed, index);
  drill = mm_drill_new (pattern, FALSE, &random);
  text = mm_position_write (drill->position);
  fwrite (g_bytes_get_data (text, NULL), 1, g_bytes_get_size (text), stdout);
  putchar ('\n');
}

static MmCliStatus
run (char **operands, GError **error)
{
  MmPattern pattern = MM_PATTERN_NONE;
  guint64 seed;
  int count = 1;

  if (!get_pattern (&pattern, error) || !mm_cli_parse_seed (seed_text, &seed, error) ||
      (count_text != NULL &&
       !mm_cli_parse_number ("--count", count_text, 1, G_MAXINT, &count, error)))
    return MM_CLI_BAD_INPUT;

  for (int i = 0; i < count && !ferror (stdout); i++)
    print_drill (pattern, seed, i);

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_mines_drill = {
  .game = "mines",
  .name = "drill",
  .summary = N_("Deal positions in which a pattern is the simplest way forward"),
  .example = "--pattern 1-2-1 --count 10 --seed 7",
  .options = { entries },
  .describe_options = describe_options,
  .run = run,
};
