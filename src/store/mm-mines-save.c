/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-save.h"

#include "mm-read-error.h"
#include "mm-record-codec.h"

#include <glib/gi18n.h>

#define PACKED_LAYOUT_KEY "mm-packed-layout"

/* A game's mines never change once they are laid, so the game keeps them packed. */
static GBytes *
get_packed_layout (MmGame *game)
{
  const MmLayout *layout = mm_game_get_record (game)->layout;

  if (layout != NULL && g_object_get_data (G_OBJECT (game), PACKED_LAYOUT_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (game), PACKED_LAYOUT_KEY, mm_layout_pack (layout),
                            (GDestroyNotify) g_bytes_unref);

  return g_object_get_data (G_OBJECT (game), PACKED_LAYOUT_KEY);
}

MmSave *
mm_mines_save_freeze (MmGame *game)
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

  return mm_save_new (get_packed_layout (game), g_variant_dict_end (&dict));
}

static gboolean
read_fields (GVariantDict *dict, MmGameState *state)
{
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
  gboolean needs_layout = state->setup.rule == MM_RULE_GIVEN || state->started;

  return state->setup.rule < MM_N_RULES && state->result <= MM_RESULT_LOST &&
         state->setup.grade >= 0 && (record->layout != NULL || !needs_layout) &&
         state->elapsed_ms >= mm_record_get_duration (record) && state->elapsed_ms <= G_MAXUINT32;
}

MmGame *
mm_mines_save_thaw (const MmSave *save, GError **error)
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
                           _ ("The saved Minesweeper game is incomplete or inconsistent."));
      return NULL;
    }

  /* A save of version 1 has no id, so its game gets a new one. */
  g_variant_dict_lookup (dict, "id", "t", &state.id);

  return mm_game_new_from_state (&state);
}
