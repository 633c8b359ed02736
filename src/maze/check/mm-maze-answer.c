/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A program's output may hold the current cell, its neighbours, the path at each step and the
 * visited cells besides the final path. Each list is ranked by how much it looks like that path. */

#include "mm-maze-answer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-tuples.h"
#include "mm-read-error.h"
#include "mm-text.h"
#include "mm-topology.h"

/* No maze is drawn in so few lines. */
#define MAX_SHORT_LINES 2

/* What makes one list a likelier path than another, the weightiest first. */
typedef enum
{
  RANK_HAS_MOVE,  /* unlike a list of neighbours, which never touch each other */
  RANK_BRACKETED, /* unlike a trace of the current cell */
  RANK_ENDS,      /* how many of its two ends are the start or an exit */
  RANK_WALKABLE,  /* unlike a list of visited cells, if it has both ends */
  RANK_LENGTH,    /* if it lacks an end */
  RANK_LINE,      /* a result comes last */
  N_RANKS,
} RankPart;

/* How the text ends, leaving aside blank lines and the console's prompts. */
typedef struct
{
  guint lines;
  gboolean is_nothing; /* the last line shows None or an empty list */
  gboolean is_bare;    /* and gives it no name */
} Ending;

static gboolean
is_move (const MmMazeCell *cells, guint index)
{
  gint64 rows = (gint64) cells[index].row - cells[index - 1].row;
  gint64 columns = (gint64) cells[index].column - cells[index - 1].column;

  return ABS (rows) + ABS (columns) == 1;
}

static const MmMazeCell *
get_cells (const MmMazeTuples *tuples, const MmCellList *list)
{
  return &g_array_index (tuples->cells, MmMazeCell, list->first);
}

static gboolean
has_move (const MmMazeTuples *tuples, const MmCellList *list)
{
  for (guint i = 1; i < list->length; i++)
    if (is_move (get_cells (tuples, list), i))
      return TRUE;

  return FALSE;
}

static gboolean
is_walkable (const MmMazeGrid *grid, const MmMazeCell *cells, guint length)
{
  for (guint i = 1; i < length; i++)
    if (!is_move (cells, i) || !mm_maze_grid_is_open (grid, cells[i]))
      return FALSE;

  return TRUE;
}

/* A list that is backward has its ends too. */
static guint
count_ends (const MmMazeGrid *grid, const MmMazeCell *cells, guint length)
{
  MmBlock first = mm_maze_grid_get (grid, cells[0]);
  MmBlock last = mm_maze_grid_get (grid, cells[length - 1]);

  return (first == MM_BLOCK_START || last == MM_BLOCK_START) +
         (first == MM_BLOCK_EXIT || last == MM_BLOCK_EXIT);
}

static void
rank_list (const MmMazeTuples *tuples,
           const MmCellList *list,
           const MmMazeGrid *grid,
           guint rank[N_RANKS])
{
  const MmMazeCell *cells = get_cells (tuples, list);
  gboolean moves = has_move (tuples, list);
  guint ends = moves ? count_ends (grid, cells, list->length) : 0;

  rank[RANK_HAS_MOVE] = moves;
  rank[RANK_BRACKETED] = moves && list->bracketed;
  rank[RANK_ENDS] = ends;
  rank[RANK_WALKABLE] = ends == 2 && is_walkable (grid, cells, list->length);
  rank[RANK_LENGTH] = ends == 2 ? 0 : list->length;
  rank[RANK_LINE] = list->line;
}

static gboolean
ranks_lower (const guint a[N_RANKS], const guint b[N_RANKS])
{
  for (RankPart part = 0; part < N_RANKS; part++)
    if (a[part] != b[part])
      return a[part] < b[part];

  return FALSE;
}

static const MmCellList *
choose_list (const MmMazeTuples *tuples, const MmMazeGrid *grid)
{
  guint best_rank[N_RANKS] = { 0 };
  guint best = 0;

  for (guint i = 0; i < tuples->lists->len; i++)
    {
      guint rank[N_RANKS];

      rank_list (tuples, &g_array_index (tuples->lists, MmCellList, i), grid, rank);
      if (ranks_lower (rank, best_rank))
        continue;

      best = i;
      memcpy (best_rank, rank, sizeof rank);
    }

  return &g_array_index (tuples->lists, MmCellList, best);
}

static Ending
read_ending (const char *text)
{
  g_autofree char *last = NULL;
  const char *last_start = "";
  const char *value;
  Ending ending = { 0 };

  for (const char *at = text; *(at += strspn (at, " \t\r\n")) != '\0'; at += strcspn (at, "\n"))
    if (strncmp (at, ">>>", strlen (">>>")) != 0)
      {
        last_start = at;
        ending.lines++;
      }

  last = g_strchomp (g_strndup (last_start, strcspn (last_start, "\n")));
  value = strpbrk (last, "=:");
  ending.is_bare = value == NULL;
  value = value != NULL ? value + 1 + strspn (value + 1, " \t") : last;
  ending.is_nothing = g_str_equal (value, "None") || g_str_equal (value, "[]");

  return ending;
}

static char *
describe_choice (const MmCellList *list)
{
  return g_strdup_printf (
      ngettext (
          "The text holds several lists. The one checked has %'u cell and begins on line %u.",
          "The text holds several lists. The one checked has %'u cells and begins on line %u.",
          list->length),
      list->length, list->line);
}

static MmMazeAnswer *
read_room_numbers (const char *text, const MmMazeGrid *grid, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  g_autofree MmMazeCell *rooms = g_new0 (MmMazeCell, grid->n_rooms);
  const char *bracket = strrchr (text, '[');
  const char *at = bracket != NULL ? bracket + 1 : text;
  MmMazeAnswer *self;

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    rooms[mm_topology_get_number (grid, cell)] = cell;

  while (g_ascii_isdigit (*(at += strspn (at, ", \t\n"))))
    {
      guint64 number = g_ascii_strtoull (at, (char **) &at, 10);
      MmMazeCell cell =
          number < grid->n_rooms ? rooms[number] : (MmMazeCell){ -1, (int) MIN (number, G_MAXINT) };

      g_array_append_val (cells, cell);
    }

  if (cells->len == 0 || *at != (bracket != NULL ? ']' : '\0'))
    {
      g_set_error_literal (
          error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
          _("A path through this maze is a list of room numbers, such as [0, 1, 5]."));
      return NULL;
    }

  self = g_new0 (MmMazeAnswer, 1);
  self->cells = g_steal_pointer (&cells);
  return self;
}

static MmMazeAnswer *
read_tuples (const char *text, const MmMazeGrid *grid, GError **error)
{
  Ending ending = read_ending (text);
  g_autoptr (MmMazeTuples) tuples = mm_maze_tuples_parse (text, ending.is_nothing ? NULL : error);
  const MmCellList *list;
  MmMazeAnswer *self;

  if (tuples == NULL)
    {
      if (ending.is_nothing)
        g_set_error_literal (
            error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
            _("The function returned nothing: it found no path, or it lacks a “return”."));
      return NULL;
    }

  list = choose_list (tuples, grid);
  self = g_new0 (MmMazeAnswer, 1);
  self->cells = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MmMazeCell)),
                                     get_cells (tuples, list), list->length);
  if (tuples->lists->len > 1 || tuples->has_other_numbers)
    {
      self->line = list->line;
      self->note = describe_choice (list);
    }

  if (ending.is_nothing && ending.is_bare)
    mm_text_prepend (&self->note, _("The last line shows that the function returned nothing."));

  return self;
}

MmMazeAnswer *
mm_maze_answer_read (const char *text, const MmMazeGrid *grid, GError **error)
{
  return (grid->tiling != NULL ? read_room_numbers : read_tuples) (text, grid, error);
}

void
mm_maze_answer_free (MmMazeAnswer *self)
{
  g_array_unref (self->cells);
  g_free (self->note);
  g_free (self);
}

gboolean
mm_maze_answer_recognize (const char *text, gboolean expected)
{
  g_autoptr (MmMazeTuples) tuples = mm_maze_tuples_parse (text, NULL);
  Ending ending = read_ending (text);
  gboolean is_short = ending.lines <= MAX_SHORT_LINES && strstr (text, "[[") == NULL;

  if (tuples == NULL)
    return ending.is_nothing ? is_short || (expected && ending.is_bare)
                             : is_short && expected && strchr (text, '(') != NULL;

  /* Other numbers are likely to be a maze, in a program that has some pairs as well. */
  for (guint i = 0; expected && i < tuples->lists->len; i++)
    if (has_move (tuples, &g_array_index (tuples->lists, MmCellList, i)))
      return TRUE;

  return !tuples->has_other_numbers;
}
