/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-sprite.h"

#include <math.h>

MmSprite
mm_sprite_for_probability (double probability, gboolean exact)
{
  int percent = (int) lround (probability * 100);

  if (exact && (probability <= 0 || probability >= 1))
    return MM_SPRITE_ODDS + percent;

  return (exact ? MM_SPRITE_ODDS : MM_SPRITE_ESTIMATE) + CLAMP (percent, 1, 99);
}

int
mm_sprite_get_percentage (MmSprite sprite)
{
  return (int) sprite - (sprite < MM_SPRITE_ESTIMATE ? MM_SPRITE_ODDS : MM_SPRITE_ESTIMATE);
}
