/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-hint-finder.h"

#include <glib/gi18n.h>

#include "mm-advisor.h"
#include "mm-explainer.h"
#include "mm-hint-text.h"
#include "mm-text.h"

static MmCell
get_cell (const MmPosition *position, int index)
{
  return (MmCell){ index % position->width, index / position->width };
}

static gboolean
has_surplus_flags (const MmPosition *position, const guint8 *flags, int index)
{
  int neighbors[8];
  int n_flags = 0;

  if (!mm_position_is_open (position, index))
    return FALSE;

  for (int i = mm_position_get_neighbors (position, index, neighbors); i-- > 0;)
    n_flags += flags[neighbors[i]] == MM_HINT_MARK_FLAG;

  return n_flags > position->cells[index];
}

static MmHint *
find_surplus_flag (const MmPosition *position, const guint8 *flags, MmCell cursor)
{
  int best_distance = G_MAXINT;
  MmCell best = MM_NO_CELL;
  MmHint *hint;

  for (int index = 0; flags != NULL && index < mm_position_get_size (position); index++)
    if (has_surplus_flags (position, flags, index))
      {
        MmCell cell = get_cell (position, index);
        int distance = ABS (cell.x - cursor.x) + ABS (cell.y - cursor.y);

        if (distance < best_distance)
          best = cell;
        best_distance = MIN (best_distance, distance);
      }

  if (best_distance == G_MAXINT)
    return NULL;

  hint = mm_hint_new (MM_HINT_SURPLUS_FLAG, best);
  hint->grade = MM_GRADE_EASY;
  hint->text = g_strdup (_("The marked number touches too many flags: at least one is wrong."));
  return hint;
}

static MmHint *
find_wrong_flag (MmExplainer *explainer, MmCell cursor)
{
  MmHint *hint = mm_explainer_explain (explainer, MM_EXPLAIN_WRONG_FLAGS, cursor);

  if (hint == NULL)
    return NULL;

  hint->kind = MM_HINT_WRONG_FLAG;
  mm_text_prepend (&hint->text, _("This flag is wrong."));
  return hint;
}

static MmHint *
find_guess (const MmPosition *position, gboolean complete, MmProgress *progress, GError **error)
{
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();
  MmAdvice advice;
  MmHint *hint;

  if (!mm_advisor_choose (advisor, position, &advice, progress, error))
    return NULL;

  hint = mm_hint_new (MM_HINT_GUESS, get_cell (position, advice.cell));
  hint->risk = advice.risk;
  hint->exact = complete && mm_odds_is_exact (mm_advisor_get_odds (advisor));
  if (advice.reason == MM_ADVICE_FIRST_MOVE)
    hint->text = g_strdup (_("Nothing is open yet. The marked cell is a good place to start."));
  else
    hint->text = mm_hint_text_guess (hint->risk, hint->exact);

  return hint;
}

static MmHint *
find (const MmPosition *position,
      const guint8 *flags,
      MmCell cursor,
      gboolean must_be_move,
      MmProgress *progress,
      GError **error)
{
  g_autoptr (MmExplainer) explainer = mm_explainer_new (position, flags, progress, error);
  MmHint *hint;

  if (explainer == NULL)
    return NULL;

  hint = find_wrong_flag (explainer, cursor);
  if (hint == NULL && !must_be_move)
    hint = find_surplus_flag (position, flags, cursor);
  if (hint == NULL)
    hint = mm_explainer_explain (explainer, MM_EXPLAIN_NEXT_STEPS, cursor);
  if (hint == NULL)
    hint = find_guess (position, mm_explainer_is_complete (explainer), progress, error);
  else if (hint->kind == MM_HINT_MINE && !must_be_move)
    mm_text_append (&hint->text,
                    ngettext ("Flag the mine, or ask for another hint.",
                              "Flag the mines, or ask for another hint.", hint->mines->len + 1));

  return hint;
}

MmHint *
mm_hint_find (const MmPosition *position,
              const guint8 *flags,
              MmCell cursor,
              MmProgress *progress,
              GError **error)
{
  return find (position, flags, cursor, FALSE, progress, error);
}

MmHint *
mm_hint_find_move (const MmPosition *position,
                   const guint8 *flags,
                   MmCell cursor,
                   MmProgress *progress,
                   GError **error)
{
  return find (position, flags, cursor, TRUE, progress, error);
}

MmHint *
mm_hint_find_simplest (const MmPosition *position, MmProgress *progress, GError **error)
{
  g_autoptr (MmExplainer) explainer = mm_explainer_new (position, NULL, progress, error);
  MmHint *hint;

  if (explainer == NULL)
    return NULL;

  hint = mm_explainer_explain (explainer, MM_EXPLAIN_ANY_CELL, MM_NO_CELL);
  return hint != NULL
             ? hint
             : find_guess (position, mm_explainer_is_complete (explainer), progress, error);
}

guint8 *
mm_hint_list_marks (MmBoard *board)
{
  const guint8 *tiles = mm_board_get_tiles (board);
  int count = mm_board_get_size (board).width * mm_board_get_size (board).height;
  guint8 *flags = g_malloc (count);

  for (int i = 0; i < count; i++)
    flags[i] = tiles[i] == MM_TILE_FLAG ? MM_HINT_MARK_FLAG : MM_HINT_MARK_NONE;

  return flags;
}
