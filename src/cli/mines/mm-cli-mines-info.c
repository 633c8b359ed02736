/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-mines-file.h"
#include "mm-cli.h"
#include "mm-rating.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_size (int width, int height, int mines)
{
  printf ("width: %d\nheight: %d\n", width, height);
  if (mines != MM_MINES_UNKNOWN_COUNT)
    printf ("mines: %d\n", mines);
}

static void
print_layout (const MmLayout *layout)
{
  MmLayoutMetrics metrics = mm_metrics_measure (layout);

  print_size (layout->size.width, layout->size.height, layout->size.mines);
  printf ("3bv: %d\nopenings: %d\nislands: %d\nzini: %d\n", metrics.bbbv, metrics.openings,
          metrics.islands, mm_metrics_zini (layout));
}

static void
print_record (const MmRecord *record)
{
  MmScore score = mm_metrics_score (record, NULL);
  char value[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("result: %s\ntime-ms: %u\n", mm_result_get_name (score.result), score.time_ms);
  printf ("left: %d\nright: %d\nchord: %d\n", score.left, score.right, score.chord);
  printf ("solved-3bv: %d\n", score.solved_bbbv);
  for (MmRating rating = 0; rating < MM_N_RATINGS; rating++)
    if (*mm_rating_write (rating, &score, record->layout->size, value) != '\0')
      printf ("%s: %s\n", mm_rating_get_key (rating), value);
  if (record->player != NULL)
    printf ("player: %s\n", record->player);
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmMinesDocument) document = mm_cli_read_mines (operands[0], error);
  const MmPosition *position;

  if (document == NULL)
    return MM_CLI_BAD_INPUT;

  position = document->position;
  printf ("format: %s\n", document->format->name);
  if (position != NULL)
    print_size (position->width, position->height, position->mine_count);
  if (document->layout != NULL)
    print_layout (document->layout);
  if (document->record != NULL)
    print_record (document->record);

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_mines_info = {
  .game = "mines",
  .name = "info",
  .operands = N_("FILE"),
  .n_operands = 1,
  .summary = N_("Measure a board or a replay"),
  .example = "game.avf",
  .options = { mm_cli_mines_input_options },
  .run = run,
};
