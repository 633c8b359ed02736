/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game is stored as lines of "name=value". The body of its envelope is text, and not an a{sv} as
 * in a saved game, because GVariant allocates several times for each key that it reads and a
 * history can hold millions of them. To store something new, add a member to MmHistoryEntry and a
 * row to the table below; games that were stored without it read as 0. */

#include "mm-history-entry.h"

#include "mm-printable.h"
#include "mm-topology.h"

#define YEAR_9000 (G_GUINT64_CONSTANT (221845392000) * G_USEC_PER_SEC)

/* A member of MmHistoryEntry: a string, or a number of 32 or 64 bits that is never negative. */
typedef struct
{
  const char *name;
  gsize name_length;
  gsize offset;
  gsize size;
  guint64 maximum; /* IS_TEXT for a string */
} Field;

#define IS_TEXT 0
#define FIELD(name, member, maximum)                                                               \
  {                                                                                                \
    name, sizeof (name) - 1, offsetof (MmHistoryEntry, member),                                    \
        G_SIZEOF_MEMBER (MmHistoryEntry, member), maximum                                          \
  }

static const Field fields[] = {
  FIELD ("finished", finished_at, YEAR_9000),
  FIELD ("id", id, G_MAXUINT64),
  FIELD ("game", kind, MM_HISTORY_MAZE),
  FIELD ("result", score.result, MM_RESULT_LOST),
  FIELD ("assisted", assisted, TRUE),
  FIELD ("ms", score.time_ms, G_MAXUINT32),
  FIELD ("width", size.width, G_MAXUINT16),
  FIELD ("height", size.height, G_MAXUINT16),
  FIELD ("mines", size.mines, G_MAXINT),
  FIELD ("rule", rule, MM_N_RULES - 1),
  FIELD ("layout", fingerprint, G_MAXUINT64),
  FIELD ("3bv", score.bbbv, G_MAXINT),
  FIELD ("solved", score.solved_bbbv, G_MAXINT),
  FIELD ("left", score.left, G_MAXINT),
  FIELD ("right", score.right, G_MAXINT),
  FIELD ("chord", score.chord, G_MAXINT),
  FIELD ("effective", score.effective, G_MAXINT),
  FIELD ("marks", score.marks, G_MAXINT),
  FIELD ("travel", score.travel, G_MAXINT),
  FIELD ("moves", moves, G_MAXINT),
  FIELD ("shortest", shortest, G_MAXINT),
  FIELD ("rooms", has_rooms, TRUE),
  FIELD ("tiling", tiling, MM_N_TILINGS),
  FIELD ("room-count", n_rooms, G_MAXINT),
  FIELD ("fog", fogged, TRUE),
  FIELD ("day", day, MM_LAST_DAY),
  FIELD ("on-day", on_day, TRUE),
  FIELD ("retry", retry, TRUE),
  FIELD ("name", name, IS_TEXT),
  FIELD ("player", player, IS_TEXT),
};

static guint64
get_number (const MmHistoryEntry *self, const Field *field)
{
  return field->size == sizeof (guint64) ? G_STRUCT_MEMBER (guint64, self, field->offset)
                                         : G_STRUCT_MEMBER (guint32, self, field->offset);
}

/* Copies as many whole characters of @text as fit, with spaces in place of control characters. */
static void
copy_text (char *target, gsize target_size, const char *text, gsize length)
{
  const char *end;

  g_utf8_validate_len (text, MIN (length, target_size - 1), &end);
  memset (target, 0, target_size);
  for (int i = 0; i < end - text; i++)
    target[i] = (char) (g_ascii_iscntrl (text[i]) ? ' ' : text[i]);
}

/* @value ends at @end, where there is a line break. Returns FALSE if the field cannot hold it. */
static gboolean
set_field (MmHistoryEntry *self, const Field *field, const char *value, const char *end)
{
  guint64 number = 0;

  if (field->maximum == IS_TEXT)
    {
      copy_text (G_STRUCT_MEMBER_P (self, field->offset), field->size, value, end - value);
      return TRUE;
    }

  /* A history can hold millions of numbers, so they are read without a call for each. */
  for (const char *digit = value; digit < end; digit++)
    if (!g_ascii_isdigit (*digit) || !g_uint64_checked_mul (&number, number, 10) ||
        !g_uint64_checked_add (&number, number, *digit - '0'))
      return FALSE;

  if (field->size == sizeof (guint64))
    G_STRUCT_MEMBER (guint64, self, field->offset) = number;
  else
    G_STRUCT_MEMBER (guint32, self, field->offset) = (guint32) number;

  return value < end && number <= field->maximum;
}

/* Returns the field that @line names, or NULL. It looks from *@next onwards and wraps around, since
 * fields are written in the table's order. */
static const Field *
find_field (const char *line, gsize length, const Field **next)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const Field *field = *next;

      *next = field + 1 < fields + G_N_ELEMENTS (fields) ? field + 1 : fields;
      if (*line == *field->name && field->name_length < length && line[field->name_length] == '=' &&
          memcmp (field->name, line, field->name_length) == 0)
        return field;
    }

  return NULL;
}

void
mm_history_entry_set_name (MmHistoryEntry *self, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name != NULL ? name : "", -1);

  copy_text (self->name, sizeof self->name, valid, strlen (valid));
}

void
mm_history_entry_set_player (MmHistoryEntry *self, const char *player)
{
  g_autofree char *printable = g_strstrip (mm_text_make_printable (player));

  copy_text (self->player, sizeof self->player, printable, strlen (printable));
}

void
mm_history_entry_set_maze (MmHistoryEntry *self, const MmMazeGrid *grid)
{
  self->size = (MmBoardSize){ .width = grid->columns, .height = grid->rows };
  self->n_rooms = (int) grid->n_rooms;
  self->tiling = 0;
  for (int i = 0; i < MM_N_TILINGS; i++)
    if (mm_tilings[i] == grid->tiling)
      self->tiling = i + 1;
}

int
mm_history_entry_compare_category (const MmHistoryEntry *a, const MmHistoryEntry *b)
{
  const int differences[] = {
    (int) a->kind - (int) b->kind, a->tiling - b->tiling,           a->n_rooms - b->n_rooms,
    a->size.width - b->size.width, a->size.height - b->size.height, a->size.mines - b->size.mines,
    (int) a->rule - (int) b->rule, a->fogged - b->fogged,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i];

  return 0;
}

gboolean
mm_history_entry_is_valid (const MmHistoryEntry *self)
{
  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    if (field->maximum != IS_TEXT && get_number (self, field) > field->maximum)
      return FALSE;

  return self->score.result != MM_RESULT_UNFINISHED;
}

void
mm_history_entry_encode (const MmHistoryEntry *self, GString *text)
{
  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    {
      const char *value = G_STRUCT_MEMBER_P (self, field->offset);
      char number[sizeof "18446744073709551615"] = "";

      if (field->maximum != IS_TEXT)
        {
          if (get_number (self, field) != 0)
            g_snprintf (number, sizeof number, "%" G_GUINT64_FORMAT, get_number (self, field));
          value = number;
        }

      if (*value == '\0')
        continue;

      g_string_append (text, field->name);
      g_string_append_c (text, '=');
      g_string_append (text, value);
      g_string_append_c (text, '\n');
    }
}

gboolean
mm_history_entry_decode (MmHistoryEntry *self, const char *text, gsize size)
{
  const char *end = text + size;
  const Field *next_field = fields;

  *self = (MmHistoryEntry){ 0 };
  for (const char *line = text, *line_end; line < end; line = line_end + 1)
    {
      const Field *field;

      line_end = memchr (line, '\n', end - line);
      if (line_end == NULL)
        return FALSE;

      field = find_field (line, line_end - line, &next_field);
      if (field != NULL && !set_field (self, field, line + field->name_length + 1, line_end))
        return FALSE;
    }

  return TRUE;
}
