/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CSV files of pyamaze. Each line gives a room, counted from 1, and a 1 for each open side:
 *
 *     cell,E,W,N,S
 *     "(1, 1)",0,0,0,1
 *
 * The first pass finds the size, and the second carves the rooms. */

#include "mm-text-readers.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-row-style.h"
#include "mm-table-layouts.h"
#include "mm-text.h"

#define MAX_TITLE_LINES 8
#define MAX_FIELDS 8
#define N_SIDES 4
#define ROOM_FIELD N_SIDES

static const char *const field_names[N_SIDES + 1] = { "e", "w", "n", "s", "cell" };
static const MmMazeCell steps[N_SIDES] = { { 0, 1 }, { 0, -1 }, { -1, 0 }, { 1, 0 } };

typedef struct
{
  MmTextSource *source;
  MmLines lines;
  char separator;
  int positions[N_SIDES + 1]; /* of each of field_names on a line */
} Reader;

typedef struct
{
  guint64 row;
  guint64 column;
  gboolean is_open[N_SIDES];
} Room;

static void
split_line (const Reader *self, MmTableLine fields[MAX_FIELDS])
{
  MmTableLine rest = { self->lines.text, self->lines.length, self->lines.text };

  for (int i = 0; i < MAX_FIELDS; i++)
    if (!mm_table_line_take_field (&rest, self->separator, &fields[i]))
      fields[i] = rest;
}

static gboolean
is_header (Reader *self)
{
  MmTableLine fields[MAX_FIELDS];
  guint found = 0;

  split_line (self, fields);
  for (int name = 0; name <= ROOM_FIELD; name++)
    for (int i = 0; i < MAX_FIELDS; i++)
      if (fields[i].length == strlen (field_names[name]) &&
          g_ascii_strncasecmp (fields[i].text, field_names[name], fields[i].length) == 0)
        {
          self->positions[name] = i;
          found |= 1U << name;
        }

  return found == (1U << (ROOM_FIELD + 1)) - 1;
}

static gboolean
find_header (Reader *self)
{
  while (mm_lines_next (&self->lines) && self->lines.number <= MAX_TITLE_LINES)
    for (const char *separator = ",;\t"; *separator != '\0' && self->lines.length < 200;
         separator++)
      {
        self->separator = *separator;
        if (is_header (self))
          return TRUE;
      }

  return FALSE;
}

static gboolean
next_room_line (Reader *self)
{
  while (mm_lines_next (&self->lines))
    if (!mm_table_line_is_empty (
            &(MmTableLine){ self->lines.text, self->lines.length, self->lines.text }))
      return TRUE;

  return FALSE;
}

static guint64
take_number (MmTableLine *field)
{
  guint64 number = 0;

  while (field->length > 0 && strchr ("(,; ", field->text[0]) != NULL)
    *field = mm_table_line_skip (*field, 1);
  for (; field->length > 0 && g_ascii_isdigit (field->text[0]);
       *field = mm_table_line_skip (*field, 1))
    number = MIN (number * 10 + (guint64) (field->text[0] - '0'), G_MAXUINT32);

  return number;
}

static gboolean
parse_room (Reader *self, Room *room, GError **error)
{
  MmTableLine fields[MAX_FIELDS];
  MmTableLine address;

  split_line (self, fields);
  address = fields[self->positions[ROOM_FIELD]];
  room->row = take_number (&address);
  room->column = take_number (&address);
  if (room->row == 0 || room->column == 0)
    return mm_text_source_fail (
        self->source, fields[self->positions[ROOM_FIELD]].place, error,
        _("A room such as “(1, 1)” was expected here. Rows and columns count from 1."));

  for (int side = 0; side < N_SIDES; side++)
    {
      MmTableLine field = fields[self->positions[side]];
      gboolean is_digit = field.length > 0 && (field.text[0] == '0' || field.text[0] == '1');

      if (!is_digit || (field.length > 1 && strspn (field.text + 1, ".,0") + 1 < field.length))
        return mm_text_source_fail (
            self->source, field.place, error,
            _("A side of a room is 1 if it is open, and 0 if it is a wall."));
      room->is_open[side] = field.text[0] == '1';
    }

  return mm_maze_grid_check_size (2 * room->row + 1, 2 * room->column + 1, error) &&
         mm_text_source_advance (self->source, self->lines.text, error);
}

static gboolean
carve_room (Reader *self, const Room *room, MmMazeGrid *grid, GError **error)
{
  MmMazeCell centre = { 2 * (int) room->row - 1, 2 * (int) room->column - 1 };

  if (mm_maze_grid_is_open (grid, centre))
    return mm_text_source_fail (self->source, self->lines.text, error,
                                _("This room is listed twice. Remove one of its lines."));
  mm_maze_grid_set (grid, centre, MM_BLOCK_FREE);

  for (int side = 0; side < N_SIDES; side++)
    {
      MmMazeCell door = { centre.row + steps[side].row, centre.column + steps[side].column };
      MmMazeCell neighbour = { door.row + steps[side].row, door.column + steps[side].column };

      if (mm_maze_grid_is_open (grid, neighbour) &&
          mm_maze_grid_is_open (grid, door) != room->is_open[side])
        return mm_text_source_fail (
            self->source, self->lines.text, error,
            _("This room and its neighbour disagree on the wall between them. Correct one of them."));
      if (room->is_open[side])
        mm_maze_grid_set (grid, door, MM_BLOCK_FREE);
    }

  return TRUE;
}

/* Returns a grid of walls for the rooms that follow the header. */
static MmMazeGrid *
measure_rooms (Reader self, GError **error)
{
  const char *header = self.lines.text;
  guint64 rows = 1;
  guint64 columns = 1;
  guint64 count = 0;
  Room room;

  for (; next_room_line (&self); count++)
    {
      if (!parse_room (&self, &room, error))
        return NULL;
      rows = MAX (rows, room.row);
      columns = MAX (columns, room.column);
    }

  if (count >= rows * columns)
    return mm_maze_grid_new (2 * (int) rows + 1, 2 * (int) columns + 1, MM_BLOCK_WALL);

  mm_text_source_fail (self.source, header, error,
                       _("The list lacks some of the %d × %d rooms. Give each room a line."),
                       (int) rows, (int) columns);
  return NULL;
}

gboolean
mm_room_list_read (MmTextSource *source, GPtrArray *mazes, GError **error)
{
  Reader self = { .source = source };
  g_autoptr (MmMazeGrid) grid = NULL;
  MmParsedMaze *maze;
  Room room;

  mm_lines_init (&self.lines, source->text, (gsize) (source->end - source->text));
  if (!find_header (&self))
    return TRUE;

  grid = measure_rooms (self, error);
  if (grid == NULL)
    return FALSE;

  while (next_room_line (&self))
    if (!parse_room (&self, &room, error) || !carve_room (&self, &room, grid, error))
      return FALSE;

  maze = mm_parsed_maze_new (g_steal_pointer (&grid));
  maze->thin_walls = TRUE;
  mm_parsed_maze_guess_ends (maze);
  g_ptr_array_add (mazes, maze);
  return TRUE;
}
