/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-mines-file.h"
#include "mm-cli.h"
#include "mm-review.h"

static void
print_risk (const char *key, double risk)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  /* Only what is certain may read as 1. */
  printf (" %s=%s", key,
          g_ascii_formatd (buffer, sizeof buffer, "%.4g", risk == 1 ? 1 : MIN (risk, 0.9999)));
}

static void
print_item (const MmReviewItem *item)
{
  printf ("%s time-ms=%u", mm_review_kind_get_key (item->kind), item->time_ms);
  if (item->cell.x >= 0)
    printf (" cell=%d,%d", item->cell.x, item->cell.y);

  if (item->kind == MM_REVIEW_HESITATION)
    printf (" wait-ms=%u", item->wait_ms);
  if (item->kind == MM_REVIEW_WASTED_CLICKS)
    printf (" clicks=%u", item->n_clicks);
  if (item->has_risk)
    print_risk (item->exact ? "risk" : "estimated-risk", item->risk);
  if (item->has_risk && item->best_risk > 0)
    print_risk ("lowest-risk", item->best_risk);
  if (item->hint != NULL)
    printf (" pattern=%s %s=%d,%d", mm_pattern_get_key (item->hint->pattern),
            item->hint->kind == MM_HINT_MINE ? "mine" : "safe", item->hint->cell.x,
            item->hint->cell.y);

  printf ("%s\n", item->lost ? " result=lost" : "");
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmMinesDocument) document = mm_cli_read_mines (operands[0], error);
  g_autoptr (MmCliProgressBar) bar = NULL;
  g_autoptr (MmReview) review = NULL;

  if (document == NULL)
    return MM_CLI_BAD_INPUT;
  if (document->record == NULL)
    {
      mm_cli_set_error (error, _("This is not a replay, so it has no moves to review."));
      mm_cli_prefix_error (error, operands[0]);
      return MM_CLI_BAD_INPUT;
    }

  bar = mm_cli_progress_bar_new ();
  review = mm_review_new (document->record, mm_cli_progress_bar_get_progress (bar), error);
  g_clear_pointer (&bar, mm_cli_progress_bar_free);
  if (review == NULL)
    return MM_CLI_BAD_INPUT;

  for (guint i = 0; i < review->items->len; i++)
    print_item (mm_review_get_item (review, i));

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_mines_review = {
  .game = "mines",
  .name = "review",
  .operands = N_("FILE"),
  .n_operands = 1,
  .summary = N_("List a replay’s guesses, wrong flags, hesitations and wasted clicks"),
  .example = "game.avf",
  .options = { mm_cli_mines_input_options },
  .run = run,
};
