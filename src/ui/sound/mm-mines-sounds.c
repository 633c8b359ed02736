/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-sounds.h"

#include "mm-mines-session.h"
#include "mm-sound.h"

struct _MmMinesSounds
{
  MmPageController parent_instance;
};

G_DEFINE_FINAL_TYPE (MmMinesSounds, mm_mines_sounds, MM_TYPE_PAGE_CONTROLLER)

static MmSound
choose_sound (MmGame *game)
{
  const MmRecord *record = mm_game_get_record (game);
  MmBoardState state = mm_board_get_state (mm_game_get_board (game));

  if (state == MM_BOARD_WON)
    return MM_SOUND_WIN;
  if (state == MM_BOARD_LOST)
    return MM_SOUND_THUD;

  /* After an undo, the record's last move is not the one that changed the board. */
  if (mm_game_can_redo (game) || record->moves->len == 0)
    return MM_SOUND_TICK;

  return mm_move_opens (mm_record_get_move (record, record->moves->len - 1)) ? MM_SOUND_DROP
                                                                             : MM_SOUND_TICK;
}

/* Replays and Play for Me can make many moves a second, so their moves are silent. */
static void
mm_mines_sounds_moved (MmPageController *controller)
{
  MmMinesMode mode = mm_mines_session_get_mode (controller->session);

  if (mode == MM_MINES_MODE_PLAYING || mode == MM_MINES_MODE_FINISHED)
    mm_sound_play (choose_sound (mm_mines_session_get_game (controller->session)));
}

static void
mm_mines_sounds_class_init (MmMinesSoundsClass *klass)
{
  klass->parent_class.moved = mm_mines_sounds_moved;
}

static void
mm_mines_sounds_init (MmMinesSounds *self)
{
}
