/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-style.h"

#include "mm-symbols.h"

const MmBoardTheme *const mm_board_themes[] = {
  &mm_lagoon_theme, &mm_slate_theme, &mm_classic_theme, &mm_pictures_theme, NULL,
};

const MmBoardTheme *
mm_board_theme_find (const char *id)
{
  for (int i = 0; mm_board_themes[i] != NULL; i++)
    if (g_str_equal (mm_board_themes[i]->id, id))
      return mm_board_themes[i];

  return mm_board_themes[0];
}

MmBoardStyle
mm_board_style_get (const MmBoardTheme *theme, MmTheme variant, cairo_surface_t *const *pictures)
{
  static cairo_surface_t *const no_pictures[MM_N_PICTURES] = { NULL };
  gboolean dark = variant == MM_THEME_DARK || variant == MM_THEME_HIGH_CONTRAST_DARK;

  if (variant == MM_THEME_HIGH_CONTRAST || variant == MM_THEME_HIGH_CONTRAST_DARK)
    theme = &mm_contrast_theme;

  return (MmBoardStyle){ .theme = theme,
                         .palette = dark ? theme->dark : theme->light,
                         .pictures = pictures != NULL ? pictures : no_pictures };
}

MmBackgroundKind
mm_board_style_get_background (const MmBoardStyle *self, MmSprite sprite)
{
  gboolean sea = self->theme->has_coastline;

  switch (sprite)
    {
    case MM_SPRITE_PRESSED:
      return MM_BACKGROUND_PRESSED;
    case MM_SPRITE_FLAG:
    case MM_SPRITE_QUESTION:
      return sea ? MM_BACKGROUND_OPEN : MM_BACKGROUND_COVERED;
    case MM_SPRITE_MINE:
    case MM_SPRITE_HIT:
      return sea ? MM_BACKGROUND_COVERED : MM_BACKGROUND_OPEN;
    case MM_SPRITE_WRONG_FLAG:
    case MM_SPRITE_STAR:
      return MM_BACKGROUND_OPEN;
    default:
      return mm_sprite_is_open (sprite) ? MM_BACKGROUND_OPEN : MM_BACKGROUND_COVERED;
    }
}

MmColor
mm_board_style_get_water (const MmBoardStyle *self, double position)
{
  const MmBoardPalette *palette = self->palette;

  if (self->theme->has_coastline)
    return mm_color_mix (palette->covered, palette->covered_end, position);

  /* Without its edges, a grey tile would look too much like an open cell. */
  return mm_color_mix (palette->covered, palette->shadow, 0.4);
}

MmColor
mm_board_style_get_color (const MmBoardStyle *self, MmSprite sprite)
{
  const MmBoardPalette *palette = self->palette;

  if (sprite >= MM_SPRITE_ODDS)
    return mm_symbol_get_risk_color (mm_sprite_get_percentage (sprite));

  switch (sprite)
    {
    case MM_SPRITE_OPEN:
      return palette->open;
    case MM_SPRITE_COVERED:
      return mm_board_style_get_water (self, 0.5);
    case MM_SPRITE_FLAG:
      return palette->flag;
    case MM_SPRITE_QUESTION:
      return mm_color_mix (palette->covered, palette->ink, 0.4);
    case MM_SPRITE_PRESSED:
      return palette->pressed;
    case MM_SPRITE_MINE:
      return palette->mine;
    case MM_SPRITE_HIT:
      return palette->hit;
    case MM_SPRITE_WRONG_FLAG:
      return mm_color_mix (palette->open, palette->deadly, 0.5);
    case MM_SPRITE_STAR:
      return self->theme == &mm_paper_theme ? palette->ink : MM_STAR_TILE_COLOR;
    case MM_SPRITE_SAFE:
      return self->theme == &mm_paper_theme ? palette->ink : mm_symbol_get_risk_color (0);
    default:
      return mm_color_mix (palette->open, palette->numbers[sprite - 1], 0.45);
    }
}

void
mm_board_style_draw_icon (const MmBoardStyle *self, cairo_t *cr, MmSprite sprite, int size)
{
  cairo_save (cr);
  self->theme->draw_symbol (self, cr, sprite, size, 1);
  cairo_restore (cr);
}
