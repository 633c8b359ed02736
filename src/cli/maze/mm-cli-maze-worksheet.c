/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mm-cli-book.h"
#include "mm-cli-maze-input.h"
#include "mm-cli-maze-recipe.h"
#include "mm-worksheet.h"

/* In points. */
#define MIN_WALL_WIDTH 0.1
#define MAX_WALL_WIDTH 20

static MmWorksheet worksheet;
static char *count;
static char *wall_width;

static const GOptionEntry entries[] = {
  { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_("Number of mazes to generate"), "N" },
  { "grow", 0, 0, G_OPTION_ARG_NONE, &worksheet.grow,
    N_("Go from small, easy mazes to hard ones of the full size"), NULL },
  { "wall-width", 0, 0, G_OPTION_ARG_STRING, &wall_width, N_("Width of the walls, in points"),
    "PT" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return mm_maze_grid_equal (a, b);
}

static gboolean
read_own_mazes (char **files, GPtrArray *own, GError **error)
{

  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (MmParsedMaze) maze = mm_cli_maze_read (*file, FALSE, error);

      if (maze == NULL)
        return FALSE;

      if (g_ptr_array_find_with_equal_func (own, maze->grid, are_equal, NULL))
        mm_cli_print_note (*file, _("This maze was already given, so it is printed only once."),
                           NULL);
      else
        g_ptr_array_add (own, mm_maze_grid_ref (maze->grid));
    }

  return TRUE;
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_maze_grid_unref);
  g_autoptr (MmMazeRecipe) recipe = NULL;
  g_autoptr (MmCliProgressBar) bar = NULL;
  g_autoptr (GBytes) document = NULL;
  g_autofree char *repeats = NULL;
  MmPaper paper;

  /* With maze files and no --count, nothing is generated. */
  if ((count != NULL || *operands == NULL) &&
      (!mm_cli_parse_number ("--count", count, 1, MM_WORKSHEET_MAX_COUNT, &worksheet.count,
                             error) ||
       (recipe = mm_cli_maze_recipe_get (MM_WORKSHEET_MAX_ROOMS, MM_WORKSHEET_MAX_RINGS, error)) ==
           NULL))
    return MM_CLI_BAD_INPUT;

  if (recipe != NULL)
    worksheet.recipe = *recipe;
  worksheet.own = own;

  if ((wall_width != NULL &&
       !mm_cli_parse_decimal ("--wall-width", wall_width, MIN_WALL_WIDTH, MAX_WALL_WIDTH,
                              &worksheet.wall_width, error)) ||
      !mm_cli_book_get (&worksheet.style, &worksheet.per_page, &paper, error) ||
      !read_own_mazes (operands, own, error) ||
      !mm_worksheet_choose_mazes (&worksheet, NULL, error))
    return MM_CLI_BAD_INPUT;

  repeats = mm_worksheet_describe_repeats (&worksheet);
  if (repeats != NULL)
    g_printerr ("%s\n", repeats);

  bar = mm_cli_progress_bar_new ();
  document =
      mm_worksheet_write_pdf (&worksheet, paper, mm_cli_progress_bar_get_progress (bar), error);

  return mm_cli_book_write (document, error) ? MM_CLI_DONE : MM_CLI_BAD_INPUT;
}

const MmCliCommand mm_cli_maze_worksheet = {
  .game = "maze",
  .name = "worksheet",
  .operands = N_("[FILE…]"),
  .n_optional = MM_WORKSHEET_MAX_COUNT,
  .summary = N_("Make pages of mazes to hand out, and their answer keys"),
  .example = "--count 8 --width 12 --height 15 --per-page 4 -o mazes.pdf",
  .options = { entries, mm_cli_maze_recipe_options, mm_cli_book_options },
  .describe_options = mm_cli_maze_recipe_describe_options,
  .run = run,
};
