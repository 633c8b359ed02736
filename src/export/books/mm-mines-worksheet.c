/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-worksheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mm-layout-generator.h"
#include "mm-locale.h"
#include "mm-theme.h"

/* The search for a new puzzle ends after this many repeats in a row. */
#define MAX_ATTEMPTS 200

/* A puzzle is drawn with cells of this size, and then scaled. */
#define CELL 20.0
#define DIGIT_BASELINE 14.4
#define CLUE_TINT 0xeeeeee

static void
draw_mine (cairo_t *cr, double x, double y)
{
  mm_color_set_source (cr, 0x000000, 1);
  cairo_arc (cr, x, y, CELL * 0.22, 0, 2 * G_PI);
  cairo_fill (cr);

  for (int spike = 0; spike < 8; spike++)
    {
      cairo_move_to (cr, x, y);
      cairo_line_to (cr, x + CELL * 0.33 * cos (spike * G_PI / 4),
                     y + CELL * 0.33 * sin (spike * G_PI / 4));
    }
  cairo_set_line_width (cr, CELL * 0.07);
  cairo_stroke (cr);
}

static void
draw_cell (const MmPencilPuzzle *puzzle, int cell, gboolean answer, cairo_t *cr)
{
  int row = cell / puzzle->clues->width;
  double x = cell % puzzle->clues->width * CELL;
  double y = row * CELL;

  if (mm_position_is_open (puzzle->clues, cell))
    {
      const char digit[] = { (char) ('0' + puzzle->clues->cells[cell]), '\0' };

      mm_color_set_source (cr, CLUE_TINT, 1);
      cairo_rectangle (cr, x, y, CELL, CELL);
      cairo_fill (cr);
      mm_book_draw_text (cr, MM_BOOK_TEXT_CAPTION, digit, x + CELL / 2, y + DIGIT_BASELINE, 0.5);
    }
  else if (answer && puzzle->answer->cells[cell] == MM_LAYOUT_MINE)
    draw_mine (cr, x + CELL / 2, y + CELL / 2);
}

static void
draw_lines (MmBoardSize size, cairo_t *cr)
{
  for (int x = 1; x < size.width; x++)
    {
      cairo_move_to (cr, x * CELL, 0);
      cairo_rel_line_to (cr, 0, size.height * CELL);
    }
  for (int y = 1; y < size.height; y++)
    {
      cairo_move_to (cr, 0, y * CELL);
      cairo_rel_line_to (cr, size.width * CELL, 0);
    }

  mm_color_set_source (cr, 0x000000, 1);
  cairo_set_line_width (cr, 0.4);
  cairo_stroke (cr);
  cairo_rectangle (cr, 0, 0, size.width * CELL, size.height * CELL);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_puzzle (gconstpointer puzzles, int index, gboolean answer, cairo_t *cr, cairo_rectangle_t slot)
{
  const MmPencilPuzzle *puzzle = ((const GPtrArray *) puzzles)->pdata[index];
  MmBoardSize size = puzzle->answer->size;
  cairo_rectangle_t area = mm_book_fit (slot, (double) size.width / size.height);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  g_autofree char *mines =
      g_strdup_printf (ngettext ("%d mine", "%d mines", size.mines), size.mines);
  double start = mm_locale_is_right_to_left () ? 1 : 0;
  double end = 1 - start;

  mm_book_draw_text (cr, MM_BOOK_TEXT_CAPTION, number, area.x + start * area.width, area.y - 4,
                     start);
  mm_book_draw_text (cr, MM_BOOK_TEXT_LABEL, mines, area.x + end * area.width, area.y - 4, end);

  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, area.width / size.width / CELL, area.width / size.width / CELL);
  for (int cell = 0; cell < size.width * size.height; cell++)
    draw_cell (puzzle, cell, answer, cr);
  draw_lines (size, cr);
  cairo_restore (cr);
}

static GPtrArray *
make_puzzles (const MmMinesWorksheet *self, MmProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) puzzles =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_pencil_puzzle_free);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  MmRandom random;

  mm_random_init (&random, self->seed, 0);
  for (int attempts = 0; (int) puzzles->len < self->count; attempts++)
    {
      g_autoptr (MmPencilPuzzle) puzzle = NULL;

      if (attempts > MAX_ATTEMPTS)
        {
          g_set_error (error, MM_LAYOUT_GENERATOR_ERROR, MM_LAYOUT_GENERATOR_ERROR_NOT_FOUND,
                       _("There are not %d different puzzles of this size."), self->count);
          return NULL;
        }

      if (!mm_progress_check (progress, error) ||
          (puzzle = mm_pencil_puzzle_new (self->size, self->grade, &random, error)) == NULL)
        return NULL;

      if (g_hash_table_add (seen, mm_layout_pack (puzzle->answer)))
        {
          g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
          attempts = 0;
        }
    }

  return g_steal_pointer (&puzzles);
}

GBytes *
mm_mines_worksheet_write_pdf (const MmMinesWorksheet *self,
                              MmPaper paper,
                              MmProgress *progress,
                              GError **error)
{
  g_autoptr (GPtrArray) puzzles = make_puzzles (self, progress, error);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);
  /* Translators: at the foot of a printed page of Minesweeper puzzles; %s is a number. */
  g_autofree char *footer = g_strdup_printf (
      _("A number counts the mines in the eight cells round it. Mines lie only in white cells. Seed %s"),
      seed);
  MmBook book = {
    .style = &self->style,
    /* Translators: the title of printed pages of Minesweeper puzzles. */
    .usual_title = _("Find the Mines"),
    .footer = footer,
    .count = self->count,
    .per_page = self->per_page,
    .aspect = (double) self->size.width / self->size.height,
    .draw = draw_puzzle,
    .data = puzzles,
  };

  return puzzles != NULL ? mm_book_write_pdf (&book, paper, progress, error) : NULL;
}
