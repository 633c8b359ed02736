/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This file checks one function. The runner proposes bindings: functions, each with a way to pass
 * its arguments. The first binding that is right on every case passes the check. If there is none,
 * the likeliest one is reported with its smallest failing input. */

#include "mm-function-check.h"

#include <glib/gi18n.h>

#define MAX_BINDINGS 60

/* After a call has run out of time or memory, the others get this many times less time, and the
 * search for a wrong result ends after so many more of them. */
#define HASTE 20
#define MAX_RUNAWAYS 5
#define MIN_TIMEOUT 50

typedef struct
{
  const MmCheck *check;
  MmRunner *runner;
  GArray *cases; /* of MmCheckCase, the smallest first */
  MmCheckCase typical;
  guint n_runaways;
} Trial;

static const char *
explain_exception (const MmCheck *check, JsonObject *reply)
{
  if (mm_reply_is (reply, "status", "timeout") ||
      mm_reply_is (reply, "exception", "RecursionError") ||
      mm_reply_is (reply, "exception", "MemoryError"))
    return check->endless != NULL ? _(check->endless) : NULL;
  if (mm_reply_is (reply, "exception", "IndexError"))
    return check->out_of_range != NULL ? _(check->out_of_range) : NULL;
  if (mm_reply_is (reply, "exception", "NotImplementedError"))
    return _("The function is still to be written.");

  return NULL;
}

MmCheckResult *
mm_function_check_judge (const MmCheck *check, const MmCheckCase *input, JsonObject *reply)
{
  MmCheckResult *result = mm_check_result_new (check->id);

  result->input = mm_grid_diagram_copy (input->grid);
  result->picture = mm_grid_diagram_copy (input->grid);
  mm_check_result_read_reply (result, reply);
  if (result->status != MM_CHECK_PASS)
    result->cause = g_strdup (explain_exception (check, reply));
  else if (!check->judge (input, reply, result))
    result->status = MM_CHECK_FAIL;

  if (result->status == MM_CHECK_FAIL && result->cause == NULL &&
      g_strcmp0 (result->actual, "None") == 0)
    result->cause = g_strdup (_("The function returns nothing. Is a “return” missing?"));
  if (input->percent > 0)
    g_clear_pointer (&result->picture, mm_grid_diagram_free);

  return result;
}

static MmCheckResult *
try_case (Trial *trial, guint binding, const MmCheckCase *input, gboolean is_guess)
{
  g_autoptr (JsonObject) request = mm_check_case_to_request (input);
  g_autoptr (JsonObject) reply = NULL;
  int timeout = mm_runner_get_options (trial->runner)->timeout;

  if (is_guess || trial->n_runaways > 0)
    timeout = MAX (timeout / HASTE, MIN_TIMEOUT);

  reply = mm_runner_call (trial->runner, trial->check->id, binding, request, timeout);
  if (!is_guess &&
      (mm_reply_is (reply, "status", "timeout") || mm_reply_is (reply, "exception", "MemoryError")))
    trial->n_runaways++;

  return mm_function_check_judge (trial->check, input, reply);
}

/* Which kinds of input a binding has gone wrong on. */
typedef struct
{
  gboolean square;
  gboolean classroom;
  gboolean any_classroom_case;
} Failures;

static void
add_generalities (MmCheckResult *result, Failures failures)
{
  if (!failures.square)
    {
      g_free (result->cause);
      result->cause =
          g_strdup (_("It is right on square grids only. Are rows and columns swapped, "
                       "or is one length used for both?"));
    }

  if (failures.any_classroom_case && !failures.classroom)
    {
      g_free (result->remark);
      result->remark = g_strdup (_("It is right on lab1 and lab2, and wrong on other mazes."));
    }
}

static MmCheckResult *
try_all_cases (Trial *trial, guint binding)
{
  MmCheckResult *worst = mm_check_result_new (trial->check->id);
  gboolean is_isolated = trial->check->is_isolated;
  Failures failures = { FALSE };
  guint n_tried = 0;

  for (; n_tried < trial->cases->len && trial->n_runaways <= MAX_RUNAWAYS; n_tried++)
    {
      const MmCheckCase *input = &g_array_index (trial->cases, MmCheckCase, n_tried);
      g_autoptr (MmCheckResult) result = NULL;
      gboolean is_square = input->grid->rows == input->grid->columns;
      gboolean has_failed;

      /* Once a result is wrong, only a case that could change the remarks is worth a call. */
      if (worst->status == MM_CHECK_FAIL &&
          (input->is_classroom ? failures.classroom : failures.square || !is_square))
        continue;

      if (is_isolated || n_tried == 0)
        mm_runner_reset (trial->runner);
      result = try_case (trial, binding, input, FALSE);

      /* What earlier calls left in the program's globals is not held against it. */
      if (result->status < worst->status && !is_isolated && mm_runner_reset (trial->runner))
        {
          mm_check_result_free (result);
          result = try_case (trial, binding, input, FALSE);
          is_isolated = result->status == MM_CHECK_PASS;
        }

      has_failed = result->status != MM_CHECK_PASS;
      failures.any_classroom_case |= input->is_classroom;
      failures.classroom |= has_failed && input->is_classroom;
      failures.square |= has_failed && is_square;

      if (result->status < worst->status)
        {
          mm_check_result_free (worst);
          worst = g_steal_pointer (&result);
        }
      else if (worst->status == MM_CHECK_PASS && worst->remark == NULL)
        worst->remark = g_steal_pointer (&result->remark);
    }

  if (worst->status != MM_CHECK_PASS && n_tried == trial->cases->len)
    add_generalities (worst, failures);

  return worst;
}

static MmCheckResult *
try_typical_case (Trial *trial, guint binding, gboolean is_guess)
{
  mm_runner_reset (trial->runner);
  return try_case (trial, binding, &trial->typical, is_guess);
}

/* How likely a binding is to be the intended one, by its result on the typical case. One that
 * passes the wrong arguments usually raises. */
typedef enum
{
  RATING_NONE,
  RATING_RAISES,
  RATING_RUNS,
  RATING_RIGHT,
} Rating;

static Rating
rate (const MmCheckResult *typical)
{
  if (typical->status == MM_CHECK_PASS)
    return RATING_RIGHT;

  return typical->status == MM_CHECK_ERROR ? RATING_RAISES : RATING_RUNS;
}

static MmCheckResult *
choose_binding (Trial *trial, JsonObject *found)
{
  g_autoptr (MmCheckResult) best = NULL;
  Rating best_rating = RATING_NONE;

  for (guint i = 0; i < MIN (mm_reply_count (found, "bindings"), MAX_BINDINGS); i++)
    {
      gboolean is_named =
          mm_reply_get_int (mm_reply_get_element (found, "bindings", i), "named", 0);
      g_autoptr (MmCheckResult) result = try_typical_case (trial, i, !is_named);
      Rating rating = rate (result);

      if (rating == RATING_RIGHT)
        {
          mm_check_result_free (result);
          trial->n_runaways = MIN (trial->n_runaways, 1);
          result = try_all_cases (trial, i);
        }

      result->binding = i;
      if (result->status == MM_CHECK_PASS)
        return g_steal_pointer (&result);
      if (rating > best_rating &&
          (is_named || (rating == RATING_RIGHT && trial->check->is_distinctive)))
        {
          g_clear_pointer (&best, mm_check_result_free);
          best = g_steal_pointer (&result);
          best_rating = rating;
        }
    }

  /* It is wrong on the typical case, and there may be a smaller one. */
  if (best != NULL && best_rating != RATING_RIGHT)
    {
      g_autoptr (MmCheckResult) smaller = NULL;

      trial->n_runaways = MIN (trial->n_runaways, 1);
      smaller = try_all_cases (trial, best->binding);
      smaller->binding = best->binding;
      if (smaller->status <= best->status)
        return g_steal_pointer (&smaller);
    }

  return g_steal_pointer (&best);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return mm_grid_diagram_get_size (((const MmCheckCase *) a)->grid) -
         mm_grid_diagram_get_size (((const MmCheckCase *) b)->grid);
}

static void
clear_case (gpointer input)
{
  mm_grid_diagram_free (((MmCheckCase *) input)->grid);
}

MmCheckResult *
mm_function_check_report_missing (const MmCheck *check, MmRunner *runner)
{
  GHashTable *functions = mm_runner_get_options (runner)->functions;
  const char *wanted = functions != NULL ? g_hash_table_lookup (functions, check->id) : NULL;
  MmCheckResult *result = mm_check_result_new (check->id);

  result->status = MM_CHECK_MISSING;
  result->optional = check->optional;
  /* Translators: %s is a function of an exercise, such as "depart(lab)". */
  result->cause = g_strdup_printf (_("Nothing was found that stands for %s."),
                                   wanted != NULL ? wanted : check->function);
  if (check->optional)
    result->remark = g_strdup (_("It is left out of the score."));

  return result;
}

MmCheckResult *
mm_function_check_run (const MmCheck *check, MmRunner *runner, gboolean rows_first)
{
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (MmCheckCase));
  g_autoptr (JsonObject) found = mm_runner_find (runner, check->id);
  Trial trial = { .check = check, .runner = runner, .cases = cases };
  MmCheckResult *result;

  g_array_set_clear_func (cases, clear_case);
  check->add_cases (cases);
  for (guint i = 0; i < cases->len; i++)
    g_array_index (cases, MmCheckCase, i).rows_first = rows_first;
  trial.typical = g_array_index (cases, MmCheckCase, 0);
  g_array_sort (cases, compare_sizes);

  result = choose_binding (&trial, found);
  if (result == NULL)
    return mm_function_check_report_missing (check, runner);

  result->rows_first = rows_first;
  result->function =
      mm_reply_dup_line (mm_reply_get_element (found, "bindings", result->binding), "name");
  return result;
}
