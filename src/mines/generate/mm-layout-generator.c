/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A no-guess layout is first sought by drawing random ones until one can be cleared, which makes
 * every such layout equally likely. Where that would take too long, because the board is dense or
 * large, a random layout is repaired instead. Either way the last thing done with a layout is to
 * clear it, untouched, from its first click.
 *
 * Budgets count steps and not time, so that a seed gives the same answer on every machine. A step
 * takes some tens of nanoseconds. */

#include "mm-layout-generator.h"

#include <glib/gi18n.h>

#include "mm-layout-repair.h"

/* Drawing gets this much work: several hundred Expert boards. */
#define DRAW_WORK 500000

/* It stops sooner if none of this many layouts could be played even half way. */
#define PILOT_DRAWS 100

/* Layouts of one grade are rarer, so both are multiplied by this when a grade is asked for. */
#define GRADE_EFFORT 10

/* The whole search gets a fixed amount of work, and some more for each cell. */
#define BASE_WORK 20000000
#define WORK_PER_CELL 300

G_DEFINE_QUARK (MmLayoutGeneratorError, mm_layout_generator_error)

typedef struct
{
  const MmLayoutGeneratorRequest *request;
  MmRandom *random;
  MmProgress *progress;
  MmSolvabilityCheck *check;
  MmGrade limit;
  guint64 max_work;
} Search;

static MmLayout *
draw_layout (const MmLayoutGeneratorRequest *request, MmRandom *random)
{
  return mm_layout_new_random (request->size, request->rule, request->start, random);
}

static gboolean
may_go_on (Search *self, guint64 max_work)
{
  guint64 work = self->check->grid->work;

  return work < max_work &&
         mm_progress_update (self->progress, (double) work / (double) self->max_work, NULL);
}

static gboolean
has_wanted_grade (const Search *self)
{
  return self->request->grade == MM_GRADE_NONE || self->request->grade == self->check->grade;
}

static MmLayout *
find_by_drawing (Search *self)
{
  MmBoardSize size = self->request->size;
  int n_safe = size.width * size.height - size.mines;
  guint effort = self->request->grade == MM_GRADE_NONE ? 1 : GRADE_EFFORT;
  guint64 max_work = (guint64) DRAW_WORK * effort;
  gboolean promising = FALSE;

  for (guint i = 0; (promising || i < PILOT_DRAWS * effort) && may_go_on (self, max_work); i++)
    {
      g_autoptr (MmLayout) layout = draw_layout (self->request, self->random);
      int remaining;

      mm_solvability_check_begin (self->check, layout);
      if (!mm_solvability_check_finish (self->check, self->limit, self->progress, NULL))
        return NULL;

      remaining = mm_solvability_check_count_remaining (self->check);
      if (remaining == 0 && has_wanted_grade (self))
        return g_steal_pointer (&layout);

      promising = promising || remaining <= n_safe / 2;
    }

  return NULL;
}

/* Returns a layout that the check has just cleared, of any grade up to the limit, or NULL. */
static MmLayout *
repair_one (Search *self)
{
  g_autoptr (MmLayout) layout = draw_layout (self->request, self->random);

  for (guint pass = 0; may_go_on (self, self->max_work); pass++)
    {
      mm_solvability_check_begin (self->check, layout);
      if (mm_layout_repair_pass (self->check, self->limit, pass, self->max_work, self->random,
                                 self->progress))
        return g_steal_pointer (&layout);

      mm_layout_unref (layout);
      layout = mm_solvability_check_create_layout (self->check);
    }

  return NULL;
}

static MmLayout *
find_by_repairing (Search *self)
{
  MmLayout *layout;

  while ((layout = repair_one (self)) != NULL && !has_wanted_grade (self))
    mm_layout_unref (layout);

  return layout;
}

static MmLayout *
generate_no_guess (const MmLayoutGeneratorRequest *request,
                   MmRandom *random,
                   MmProgress *progress,
                   GError **error)
{
  g_autoptr (MmSolvabilityCheck) check = mm_solvability_check_new (request->size);
  Search search = {
    .request = request,
    .random = random,
    .progress = progress,
    .check = check,
    .limit = request->grade == MM_GRADE_NONE ? MM_GRADE_HARD : request->grade,
    .max_work = BASE_WORK + (guint64) WORK_PER_CELL * request->size.width * request->size.height,
  };
  MmLayout *layout = find_by_drawing (&search);

  if (layout == NULL)
    layout = find_by_repairing (&search);

  if (layout == NULL && mm_progress_check (progress, error))
    g_set_error_literal (
        error, MM_LAYOUT_GENERATOR_ERROR, MM_LAYOUT_GENERATOR_ERROR_NOT_FOUND,
        request->grade == MM_GRADE_NONE
            ? _("No board that needs no guessing was found. Try fewer mines.")
            : _("No board of this grade that needs no guessing was found. Try another grade or number of mines."));

  return layout;
}

MmLayout *
mm_layout_generate (const MmLayoutGeneratorRequest *request,
                    MmRandom *random,
                    MmProgress *progress,
                    GError **error)
{
  g_return_val_if_fail (request->rule != MM_RULE_GIVEN, NULL);
  g_return_val_if_fail (mm_board_size_check (request->size, NULL), NULL);
  g_return_val_if_fail (
      mm_cell_is_within (request->start, request->size.width, request->size.height), NULL);

  if (request->rule == MM_RULE_NO_GUESS)
    return generate_no_guess (request, random, progress, error);

  return draw_layout (request, random);
}
