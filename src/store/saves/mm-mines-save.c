/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-save.h"

#include "mm-position-format.h"
#include "mm-read-error.h"
#include "mm-record-codec.h"

#include <glib/gi18n.h>

#define PACKED_LAYOUT_KEY "mm-packed-layout"
#define PACKED_FROM_KEY "mm-packed-from"

/* A game's mines seldom change, so the game keeps them packed from one save to the next. */
static GBytes *
get_packed_layout (MmGame *game)
{
  MmLayout *layout = mm_game_get_record (game)->layout;
  GObject *object = G_OBJECT (game);
  const MmLayout *packed = g_object_get_data (object, PACKED_FROM_KEY);

  if (layout != packed &&
      (packed == NULL || memcmp (layout->cells, packed->cells,
                                 (gsize) layout->size.width * layout->size.height) != 0))
    {
      g_object_set_data_full (object, PACKED_FROM_KEY, mm_layout_ref (layout),
                              (GDestroyNotify) mm_layout_unref);
      g_object_set_data_full (object, PACKED_LAYOUT_KEY, mm_layout_pack (layout),
                              (GDestroyNotify) g_bytes_unref);
    }

  return g_object_get_data (object, PACKED_LAYOUT_KEY);
}

MmSave *
mm_mines_save_encode (MmGame *game)
{
  MmGameState state = mm_game_get_state (game);
  GVariantDict dict;

  g_variant_dict_init (&dict, NULL);
  mm_record_encode (state.record, state.setup.size, &dict);
  g_variant_dict_insert_value (&dict, "undone", mm_moves_encode (state.undone, state.setup.size));
  g_variant_dict_insert (&dict, "id", "t", state.id);
  g_variant_dict_insert (&dict, "rule", "u", state.setup.rule);
  g_variant_dict_insert (&dict, "grade", "i", state.setup.grade);
  g_variant_dict_insert (&dict, "seed", "t", state.seed);
  g_variant_dict_insert (&dict, "elapsed-ms", "x", state.elapsed_ms);
  g_variant_dict_insert (&dict, "result", "u", state.result);
  g_variant_dict_insert (&dict, "started", "b", state.started);
  g_variant_dict_insert (&dict, "assisted", "b", state.assisted);
  g_variant_dict_insert (&dict, "paused", "b", state.paused);
  if (state.setup.day != 0)
    g_variant_dict_insert (&dict, "day", "u", state.setup.day);
  if (state.name != NULL)
    g_variant_dict_insert (&dict, "name", "s", state.name);

  return mm_save_new (get_packed_layout (game), g_variant_dict_end (&dict));
}

static gboolean
read_fields (GVariantDict *dict, MmGameState *state)
{
  g_variant_dict_lookup (dict, "day", "u", &state->setup.day);

  return g_variant_dict_lookup (dict, "rule", "u", &state->setup.rule) &&
         g_variant_dict_lookup (dict, "grade", "i", &state->setup.grade) &&
         g_variant_dict_lookup (dict, "seed", "t", &state->seed) &&
         g_variant_dict_lookup (dict, "elapsed-ms", "x", &state->elapsed_ms) &&
         g_variant_dict_lookup (dict, "result", "u", &state->result) &&
         g_variant_dict_lookup (dict, "started", "b", &state->started) &&
         g_variant_dict_lookup (dict, "assisted", "b", &state->assisted) &&
         g_variant_dict_lookup (dict, "paused", "b", &state->paused);
}

static gboolean
is_consistent (const MmGameState *state)
{
  const MmRecord *record = state->record;
  gboolean needs_layout = mm_rule_has_fixed_layout (state->setup.rule) || state->started;

  return state->setup.rule < MM_N_RULES && state->result <= MM_RESULT_LOST &&
         (state->setup.rule == MM_RULE_DAILY) == (state->setup.day != 0) &&
         state->setup.day <= MM_LAST_DAY && state->setup.grade >= 0 &&
         (record->layout != NULL || !needs_layout) &&
         state->elapsed_ms >= mm_record_get_duration (record) && state->elapsed_ms <= G_MAXUINT32;
}

MmGame *
mm_mines_save_decode (const MmSave *save, GError **error)
{
  g_autoptr (GVariantDict) dict = g_variant_dict_new (save->progress);
  g_autoptr (GArray) undone = g_array_new (FALSE, FALSE, sizeof (MmMove));
  MmGameState state = { .undone = undone };
  g_autoptr (MmRecord) record = mm_record_decode (dict, save->layout, &state.setup.size);

  state.record = record;
  if (record == NULL || !read_fields (dict, &state) || !is_consistent (&state) ||
      !mm_moves_decode (dict, "undone", state.setup.size, undone))
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                           _("The saved Minesweeper game is incomplete or inconsistent."));
      return NULL;
    }

  /* A save of version 1 has no id, so its game gets a new one. */
  g_variant_dict_lookup (dict, "id", "t", &state.id);
  g_variant_dict_lookup (dict, "name", "&s", &state.name);

  return mm_game_new_from_state (&state);
}

/* The save has only one layout file, so a second game carries its mines among its keys. */
static GVariant *
encode_previous (MmGame *game)
{
  g_autoptr (MmSave) save = mm_mines_save_encode (game);
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (save->progress);

  if (save->layout != NULL)
    mm_dict_insert_bytes (&dict, "mines", save->layout);

  return g_variant_dict_end (&dict);
}

static MmGame *
decode_previous (GVariant *value, GError **error)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (value);
  g_autoptr (GBytes) mines = mm_dict_lookup_bytes (&dict, "mines");

  return mm_mines_save_decode (&(MmSave){ .layout = mines, .progress = value }, error);
}

void
mm_mines_save_contents_clear (MmMinesSaveContents *self)
{
  g_clear_object (&self->game);
  g_clear_object (&self->previous);
  g_clear_pointer (&self->replay, mm_record_free);
  g_clear_pointer (&self->position, mm_position_free);
}

MmSave *
mm_mines_save_encode_all (const MmMinesSaveContents *contents)
{
  g_autoptr (MmSave) save = mm_mines_save_encode (contents->game);
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (save->progress);

  if (contents->previous != NULL)
    g_variant_dict_insert_value (&dict, "previous", encode_previous (contents->previous));

  if (contents->replay != NULL)
    {
      g_variant_dict_insert_value (&dict, "replay", mm_record_encode_replay (contents->replay));
      g_variant_dict_insert (&dict, "replay-ms", "x", contents->replay_ms);
    }
  else if (contents->position != NULL)
    {
      g_autoptr (GBytes) text = mm_position_write (contents->position);

      mm_dict_insert_bytes (&dict, "position", text);
    }

  return mm_save_new (save->layout, g_variant_dict_end (&dict));
}

gboolean
mm_mines_save_decode_all (const MmSave *save, MmMinesSaveContents *contents, GError **error)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (save->progress);
  g_autoptr (GVariant) previous =
      g_variant_dict_lookup_value (&dict, "previous", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariant) replay =
      g_variant_dict_lookup_value (&dict, "replay", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GBytes) position = mm_dict_lookup_bytes (&dict, "position");

  contents->game = mm_mines_save_decode (save, error);
  if (contents->game == NULL)
    return FALSE;

  if (previous != NULL)
    {
      contents->previous = decode_previous (previous, error);
      if (contents->previous == NULL)
        return FALSE;
    }

  if (replay != NULL)
    {
      contents->replay = mm_record_decode_replay (replay);
      g_variant_dict_lookup (&dict, "replay-ms", "x", &contents->replay_ms);
      contents->replay_ms = CLAMP (contents->replay_ms, G_MININT32, (gint64) G_MAXUINT32);
    }
  else if (position != NULL)
    {
      contents->position = mm_position_read (position, NULL);
    }

  return TRUE;
}
