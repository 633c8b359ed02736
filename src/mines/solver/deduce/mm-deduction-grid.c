/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each cell keeps its neighbourhood as bit masks, so that deciding or opening a cell costs eight
 * small updates, and the rules for one and two numbers a few bit operations. A neighbour in
 * direction d sees the cell in direction 7 - d. */

#include "mm-deduction-grid.h"

#define SEEN_FROM(direction) (0x80 >> (direction))

#define LEFT_COLUMN 0x29
#define RIGHT_COLUMN 0x94
#define TOP_ROW 0x07
#define BOTTOM_ROW 0xe0

static void
draw_blank (MmDeductionGrid *self)
{
  int width = self->size.width;
  int height = self->size.height;

  for (int place = 0; place < self->n_places; place++)
    self->blank[place] = (MmDeductionCell){ .state = MM_DEDUCTION_MARGIN };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        int outside = (x == 0 ? LEFT_COLUMN : 0) | (x == width - 1 ? RIGHT_COLUMN : 0) |
                      (y == 0 ? TOP_ROW : 0) | (y == height - 1 ? BOTTOM_ROW : 0);

        self->blank[mm_deduction_grid_get_place (self, (MmCell){ x, y })] =
            (MmDeductionCell){ .state = MM_DEDUCTION_UNKNOWN, .unknown = ~outside };
      }
}

/* Spreads a mask over rows of eight bits, with its centre in the middle of a 7 × 7 square. */
static guint64
spread (guint mask)
{
  return (guint64) (mask & TOP_ROW) << 18 | (guint64) (mask & 0x08) << 23 |
         (guint64) (mask & 0x10) << 24 | (guint64) (mask & BOTTOM_ROW) << 29;
}

static guint8
gather (guint64 square)
{
  return (square >> 18 & TOP_ROW) | (square >> 23 & 0x08) | (square >> 24 & 0x10) |
         (square >> 29 & BOTTOM_ROW);
}

/* Returns where the cells of @mask lie as seen from the cell that is @distance bits after their
 * centre in the square. A rotation serves for both signs, and no cell is near enough to an end to
 * wrap round. */
static guint8
shift_mask (guint8 mask, int distance)
{
  guint64 square = spread (mask);

  return gather (square >> (distance & 63) | square << (-distance & 63));
}

static MmCell
get_partner_step (int index)
{
  int square = index + (index >= MM_DEDUCTION_GRID_N_PARTNERS / 2);

  return (MmCell){ square % 5 - 2, square / 5 - 2 };
}

MmDeductionGrid *
mm_deduction_grid_new (MmBoardSize size)
{
  MmDeductionGrid *self = g_new0 (MmDeductionGrid, 1);
  int stride = size.width + 2; /* one row's right margin is the next row's left */

  self->size = size;
  self->stride = stride;
  self->n_places = (size.height + 4) * stride + 2;
  mm_neighbors_get_offsets (stride, self->offsets);
  for (int i = 0; i < MM_DEDUCTION_GRID_N_PARTNERS; i++)
    self->partner_offsets[i] = get_partner_step (i).y * stride + get_partner_step (i).x;
  self->cells = g_new (MmDeductionCell, self->n_places);
  self->blank = g_new (MmDeductionCell, self->n_places);
  for (int i = 0; i < MM_DEDUCTION_GRID_N_QUEUES; i++)
    self->queues[i].places = g_new (int, self->n_places);

  draw_blank (self);
  mm_deduction_grid_reset (self);
  return self;
}

MmDeductionGrid *
mm_deduction_grid_new_for_position (const MmPosition *position)
{
  MmDeductionGrid *self = mm_deduction_grid_new (
      (MmBoardSize){ position->width, position->height, position->mine_count });
  const guint8 *shown = position->cells;

  for (int y = 0; y < position->height; y++)
    for (int x = 0; x < position->width; x++, shown++)
      {
        int place = mm_deduction_grid_get_place (self, (MmCell){ x, y });

        if (*shown == MM_POSITION_MINE)
          mm_deduction_grid_decide (self, place, TRUE);
        else if (*shown != MM_POSITION_COVERED)
          mm_deduction_grid_open (self, place, *shown);
      }

  return self;
}

void
mm_deduction_grid_free (MmDeductionGrid *self)
{
  for (int i = 0; i < MM_DEDUCTION_GRID_N_QUEUES; i++)
    g_free (self->queues[i].places);
  g_free (self->blank);
  g_free (self->cells);
  g_free (self);
}

void
mm_deduction_grid_reset (MmDeductionGrid *self)
{
  memcpy (self->cells, self->blank, self->n_places * sizeof (MmDeductionCell));
  for (int i = 0; i < MM_DEDUCTION_GRID_N_QUEUES; i++)
    self->queues[i].length = 0;

  self->n_unknown = self->size.width * self->size.height;
  self->mines_left = self->size.mines;
}

static inline void
settle (MmDeductionGrid *self, int place, int mine)
{
  MmDeductionCell *cells = self->cells;
  int stride = self->stride;

  for (int direction = 0; direction < 8; direction++)
    {
      MmDeductionCell *neighbor = cells + place + mm_neighbors_get_offset (stride, direction);

      neighbor->unknown &= ~SEEN_FROM (direction);
      neighbor->needed = (gint8) (neighbor->needed - mine);
    }

  for (guint numbers = cells[place].numbers; numbers != 0;)
    {
      int number = mm_deduction_grid_take_neighbor (self, place, &numbers);

      mm_place_stack_offer (&self->queues[MM_GRADE_EASY], MM_GRADE_EASY, number, &cells[number],
                            cells[number].unknown != 0);
    }

  self->n_unknown--;
  self->mines_left -= mine;
  self->work++;
}

static inline void
open_safe_cell (MmDeductionGrid *self, int place, int number)
{
  self->cells[place].state = MM_DEDUCTION_OPEN;
  mm_deduction_grid_set_active (self, place, TRUE);
  mm_deduction_grid_renumber (self, place, number);
}

void
mm_deduction_grid_decide (MmDeductionGrid *self, int place, gboolean mine)
{
  settle (self, place, mine);
  self->cells[place].state = mine ? MM_DEDUCTION_MINE : MM_DEDUCTION_SAFE;
  if (!mine)
    mm_deduction_grid_enqueue (self, MM_GRADE_NONE, place);
}

void
mm_deduction_grid_apply (MmDeductionGrid *self, int number, MmFinding finding)
{
  for (guint safe = finding.safe; safe != 0;)
    mm_deduction_grid_decide (self, mm_deduction_grid_take_neighbor (self, number, &safe), FALSE);
  for (guint mines = finding.mines; mines != 0;)
    mm_deduction_grid_decide (self, mm_deduction_grid_take_neighbor (self, number, &mines), TRUE);
}

void
mm_deduction_grid_open (MmDeductionGrid *self, int place, int number)
{
  if (self->cells[place].state == MM_DEDUCTION_UNKNOWN)
    settle (self, place, FALSE);

  open_safe_cell (self, place, number);
}

gboolean
mm_deduction_grid_step_easy (MmDeductionGrid *self)
{
  for (int number; (number = mm_deduction_grid_dequeue (self, MM_GRADE_EASY)) != 0;)
    {
      MmFinding finding;

      if (!mm_deduction_cell_is_constraint (&self->cells[number]))
        continue;

      finding = mm_deduction_cell_deduce (&self->cells[number]);
      if ((finding.safe | finding.mines) != 0)
        {
          mm_deduction_grid_apply (self, number, finding);
          return TRUE;
        }

      mm_deduction_grid_enqueue (self, MM_GRADE_MEDIUM, number);
    }

  return FALSE;
}

/* Dealing a no-guess board spends half of its time here, so every call is inlined. The compiler may
 * only do that to a public function that is declared G_GNUC_INTERNAL. "restrict" tells it that
 * writing to a cell leaves the grid's own fields unchanged. */
__attribute__ ((flatten)) void
mm_deduction_grid_play_easy (MmDeductionGrid *restrict self)
{
  do
    for (int place; (place = mm_deduction_grid_dequeue (self, MM_GRADE_NONE)) != 0;)
      if (self->cells[place].state == MM_DEDUCTION_SAFE)
        open_safe_cell (self, place, mm_mask_sizes[self->cells[place].example_mines]);
  while (self->n_unknown != self->mines_left && mm_deduction_grid_step_easy (self));
}

void
mm_deduction_grid_forget (MmDeductionGrid *self, int place)
{
  MmDeductionCell *entry = &self->cells[place];
  int mine = entry->state == MM_DEDUCTION_MINE;
  int mines_round = 0;

  for (int direction = 0; direction < 8; direction++)
    {
      MmDeductionCell *neighbor = &self->cells[place + self->offsets[direction]];

      neighbor->unknown |= SEEN_FROM (direction);
      neighbor->numbers &= ~SEEN_FROM (direction);
      neighbor->needed = (gint8) (neighbor->needed + mine);
      mines_round += neighbor->state == MM_DEDUCTION_MINE;
    }

  entry->state = MM_DEDUCTION_UNKNOWN;
  entry->needed = (gint8) -mines_round;
  self->n_unknown++;
  self->mines_left += mine;
}

void
mm_deduction_grid_renumber (MmDeductionGrid *self, int place, int change)
{
  MmDeductionCell *entry = &self->cells[place];

  entry->needed = (gint8) (entry->needed + change);
  mm_place_stack_offer (&self->queues[MM_GRADE_EASY], MM_GRADE_EASY, place, entry,
                        entry->unknown != 0);
}

void
mm_deduction_grid_set_active (MmDeductionGrid *self, int number, gboolean active)
{
  MmDeductionCell *entry = &self->cells[number];
  int stride = self->stride;

  for (int direction = 0; direction < 8; direction++)
    {
      MmDeductionCell *neighbor = entry + mm_neighbors_get_offset (stride, direction);

      if (active)
        neighbor->numbers |= SEEN_FROM (direction);
      else
        neighbor->numbers &= ~SEEN_FROM (direction);
    }
}

void
mm_deduction_grid_flip_example (MmDeductionGrid *self, int place)
{
  MmDeductionCell *entry = &self->cells[place];
  int stride = self->stride;

  entry->example ^= 1;
  for (int direction = 0; direction < 8; direction++)
    entry[mm_neighbors_get_offset (stride, direction)].example_mines ^= SEEN_FROM (direction);
}

guint
mm_deduction_grid_find_partners (const MmDeductionGrid *self, int number)
{
  guint square = 0;

  for (guint rest = self->cells[number].unknown; rest != 0; rest &= rest - 1)
    {
      int direction = __builtin_ctz (rest);

      square |= mm_mask_place_in_square (self->cells[number + self->offsets[direction]].numbers,
                                         direction);
    }

  /* The middle of the square is @number itself, which has no index. */
  return (square & 0xfff) | (square >> 13 << 12);
}

/* If one number needs so many more mines than the other that they fill all the cells that it has
 * to itself, then all of the other's mines lie in the shared cells. Two numbers prove no more. */
gboolean
mm_deduction_grid_compare (const MmDeductionGrid *self,
                           int number,
                           int index,
                           MmFinding *own,
                           MmFinding *other)
{
  const MmDeductionCell *first = &self->cells[number];
  const MmDeductionCell *second = &self->cells[mm_deduction_grid_get_partner (self, number, index)];
  MmCell step = get_partner_step (index);
  int distance = step.y * 8 + step.x;
  guint8 shared = first->unknown & shift_mask (second->unknown, -distance);
  int n_only_first = mm_mask_sizes[first->unknown] - mm_mask_sizes[shared];
  int n_only_second = mm_mask_sizes[second->unknown] - mm_mask_sizes[shared];
  int surplus = first->needed - second->needed;
  guint8 only_first;
  guint8 only_second;

  if ((surplus != n_only_first && -surplus != n_only_second) || shared == 0 ||
      n_only_first + n_only_second == 0)
    return FALSE;

  only_first = first->unknown & ~shared;
  only_second = second->unknown & ~shift_mask (shared, distance);
  if (surplus == n_only_first)
    {
      *own = (MmFinding){ .mines = only_first };
      *other = (MmFinding){ .safe = only_second };
    }
  else
    {
      *own = (MmFinding){ .safe = only_first };
      *other = (MmFinding){ .mines = only_second };
    }

  return TRUE;
}
