/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board.h"

struct _MmBoard
{
  GObject parent_instance;

  MmField field; /* its layout is owned here */

  /* What observers were last told. */
  MmBoardState announced_state;
  int announced_flags;
};

G_DEFINE_ENUM_TYPE (MmBoardState,
                    mm_board_state,
                    G_DEFINE_ENUM_VALUE (MM_BOARD_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (MM_BOARD_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (MM_BOARD_WON, "won"),
                    G_DEFINE_ENUM_VALUE (MM_BOARD_LOST, "lost"))

G_DEFINE_FINAL_TYPE (MmBoard, mm_board, G_TYPE_OBJECT)

enum
{
  PROP_FLAG_COUNT = 1,
  PROP_STATE,
  N_PROPS
};

enum
{
  SIGNAL_CELLS_CHANGED,
  SIGNAL_FINISHED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static gboolean
is_final (MmBoardState state)
{
  return state == MM_BOARD_WON || state == MM_BOARD_LOST;
}

/* Tells observers of all that has happened to the field since the last call. */
static void
announce (MmBoard *self)
{
  g_autoptr (MmBoard) alive = g_object_ref (self);
  MmField *field = &self->field;
  MmCellRect changes = mm_field_take_changes (field);
  gboolean new_state = field->state != self->announced_state;
  gboolean new_flags = field->n_flags != self->announced_flags;
  gboolean finished = new_state && is_final (field->state);

  /* The end of a game shows the mines, wherever they are. */
  if (finished || (new_state && is_final (self->announced_state)))
    changes = (MmCellRect){ 0, 0, field->size.width, field->size.height };

  self->announced_state = field->state;
  self->announced_flags = field->n_flags;

  if (changes.width > 0)
    g_signal_emit (alive, signals[SIGNAL_CELLS_CHANGED], 0, &changes);
  if (new_flags)
    g_object_notify_by_pspec (G_OBJECT (alive), properties[PROP_FLAG_COUNT]);
  if (new_state)
    g_object_notify_by_pspec (G_OBJECT (alive), properties[PROP_STATE]);
  if (finished)
    g_signal_emit (alive, signals[SIGNAL_FINISHED], 0);
}

static void
mm_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const MmField *field = &MM_BOARD (object)->field;

  switch (id)
    {
    case PROP_FLAG_COUNT:
      g_value_set_int (value, field->n_flags);
      break;
    case PROP_STATE:
      g_value_set_enum (value, (int) field->state);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_board_finalize (GObject *object)
{
  MmBoard *self = MM_BOARD (object);

  g_clear_pointer (&self->field.layout, mm_layout_unref);
  mm_field_clear (&self->field);

  G_OBJECT_CLASS (mm_board_parent_class)->finalize (object);
}

static void
mm_board_class_init (MmBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mm_board_get_property;
  object_class->finalize = mm_board_finalize;

  properties[PROP_FLAG_COUNT] = g_param_spec_int ("flag-count", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, MM_TYPE_BOARD_STATE, MM_BOARD_READY, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CELLS_CHANGED] =
      g_signal_new ("cells-changed", MM_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", MM_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_board_init (MmBoard *self)
{
}

MmBoard *
mm_board_new (MmBoardSize size)
{
  MmBoard *self;

  g_return_val_if_fail (size.width > 0 && size.width <= MM_BOARD_MAX_SIDE, NULL);
  g_return_val_if_fail (size.height > 0 && size.height <= MM_BOARD_MAX_SIDE, NULL);

  self = g_object_new (MM_TYPE_BOARD, NULL);
  mm_field_init (&self->field, size);
  return self;
}

MmBoard *
mm_board_new_for_layout (MmLayout *layout)
{
  MmBoard *self = mm_board_new (layout->size);

  mm_board_lay (self, layout);
  return self;
}

MmBoard *
mm_board_new_for_position (const MmPosition *position)
{
  MmBoard *self =
      mm_board_new ((MmBoardSize){ position->width, position->height, position->mine_count });
  MmField *field = &self->field;

  for (int i = 0; i < mm_position_get_size (position); i++)
    if (mm_position_is_open (position, i))
      field->tiles[i] = position->cells[i];
    else if (position->cells[i] == MM_POSITION_MINE)
      {
        field->tiles[i] = MM_TILE_FLAG;
        field->n_flags++;
      }

  field->state = MM_BOARD_PLAYING;
  self->announced_state = field->state;
  self->announced_flags = field->n_flags;
  return self;
}

void
mm_board_lay (MmBoard *self, MmLayout *layout)
{
  g_return_if_fail (MM_IS_BOARD (self));
  g_return_if_fail (!is_final (self->field.state));
  g_return_if_fail (mm_board_size_equal (layout->size, self->field.size));

  mm_layout_ref (layout);
  g_clear_pointer (&self->field.layout, mm_layout_unref);
  self->field.layout = layout;
}

MmLayout *
mm_board_get_layout (MmBoard *self)
{
  return self->field.layout;
}

MmBoardSize
mm_board_get_size (MmBoard *self)
{
  return self->field.size;
}

int
mm_board_get_flag_count (MmBoard *self)
{
  return self->field.n_flags;
}

MmBoardState
mm_board_get_state (MmBoard *self)
{
  return self->field.state;
}

gboolean
mm_board_is_finished (MmBoard *self)
{
  return is_final (self->field.state);
}

gboolean
mm_board_contains (MmBoard *self, MmCell cell)
{
  return mm_cell_is_within (cell, self->field.size.width, self->field.size.height);
}

MmTile
mm_board_get_tile (MmBoard *self, MmCell cell)
{
  g_return_val_if_fail (mm_board_contains (self, cell), MM_TILE_COVERED);

  return self->field.tiles[cell.y * self->field.size.width + cell.x];
}

const guint8 *
mm_board_get_tiles (MmBoard *self)
{
  return self->field.tiles;
}

MmPosition *
mm_board_get_position (MmBoard *self)
{
  MmBoardSize size = self->field.size;
  MmPosition *position = mm_position_new (size.width, size.height, size.mines);
  const guint8 *tiles = self->field.tiles;
  guint8 *cells = position->cells;

  for (int i = 0; i < size.width * size.height; i++)
    cells[i] = mm_tile_is_number (tiles[i]) ? tiles[i] : MM_POSITION_COVERED;

  return position;
}

gboolean
mm_board_is_first_reveal (MmBoard *self, const MmMove *move)
{
  return move->kind == MM_MOVE_REVEAL && self->field.state == MM_BOARD_READY &&
         mm_board_contains (self, move->cell) &&
         mm_tile_can_be_revealed (mm_board_get_tile (self, move->cell));
}

int
mm_board_list_targets (MmBoard *self, const MmMove *move, MmCell targets[8])
{
  return mm_field_list_targets (&self->field, move, targets);
}

gboolean
mm_board_reveal (MmBoard *self, MmCell cell)
{
  return mm_board_play (self, &(MmMove){ .kind = MM_MOVE_REVEAL, .cell = cell });
}

gboolean
mm_board_play (MmBoard *self, const MmMove *move)
{
  g_return_val_if_fail (MM_IS_BOARD (self), FALSE);

  if (!mm_field_play (&self->field, move))
    return FALSE;

  announce (self);
  return TRUE;
}

void
mm_board_play_all (MmBoard *self, const MmMove *moves, guint n_moves)
{
  g_return_if_fail (MM_IS_BOARD (self));

  for (guint i = 0; i < n_moves; i++)
    mm_field_play (&self->field, &moves[i]);

  announce (self);
}

/* Playing again from the start opens each cell at most once, so it costs about one large flood,
 * and going back needs no copies of the board. */
void
mm_board_restore (MmBoard *self, const MmMove *moves, guint n_moves)
{
  g_auto (MmField) replayed = { 0 };

  g_return_if_fail (MM_IS_BOARD (self));

  mm_field_init (&replayed, self->field.size);
  replayed.layout = self->field.layout;
  for (guint i = 0; i < n_moves; i++)
    mm_field_play (&replayed, &moves[i]);

  mm_field_assign (&self->field, &replayed);
  announce (self);
}
