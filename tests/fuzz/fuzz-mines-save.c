/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A saved Minesweeper game. The input is its progress, with the layout under the key "mines".
 * Whatever resumes must be playable, and must resume again afterwards. */

#include "mm-fuzz.h"
#include "mm-mines-save.h"

static void
play_on (MmGame *game)
{
  g_autoptr (MmSave) save = NULL;
  g_autoptr (MmGame) again = NULL;

  mm_game_set_paused (game, FALSE);
  mm_game_redo (game);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_PRESS, 0.5, 0.5);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_RELEASE, 0.5, 0.5);
  mm_game_undo (game);
  mm_game_abandon (game);

  save = mm_mines_save_encode (game);
  again = mm_mines_save_decode (save, NULL);
  g_assert_nonnull (again);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GVariant) progress =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, bytes, FALSE));
  g_autoptr (GVariant) mines =
      g_variant_lookup_value (progress, "mines", G_VARIANT_TYPE_BYTESTRING);
  g_autoptr (GBytes) layout = mines != NULL ? g_variant_get_data_as_bytes (mines) : NULL;
  g_autoptr (MmSave) save = mm_save_new (layout, progress);
  g_autoptr (MmGame) game = mm_mines_save_decode (save, NULL);

  if (game != NULL)
    play_on (game);

  return 0;
}
