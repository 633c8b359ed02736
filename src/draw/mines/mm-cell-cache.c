/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A cell's image is the colour of the water, a background layer and a symbol layer. Drawing a layer
 * from vectors is slow and stacking layers is fast, so the layers are kept in a hash table, and the
 * finished images in a small table where a new image replaces whichever one has the same hash. */

#include "mm-cell-cache.h"

#include <math.h>
#include <string.h>

#include "mm-glyphs.h"
#include "mm-symbols.h"

#define IMAGE_BYTES (512 * 1024)
#define LAYER_BYTES (2048 * 1024)
#define MIN_IMAGES 32
#define MIN_LAYERS 64
#define SYMBOL_LAYER (1u << 31)

G_STATIC_ASSERT (sizeof (MmCellKey) == sizeof (guint64));

typedef struct
{
  guint64 key;
  cairo_surface_t *image;
  const guint32 *pixels;
} Slot;

struct MmCellCache
{
  MmBoardStyle style;
  int size;
  GHashTable *layers;
  guint max_layers;
  Slot *slots;
  guint n_slots;
};

MmCellCache *
mm_cell_cache_new (const MmBoardStyle *style, int size)
{
  MmCellCache *self = g_new (MmCellCache, 1);
  int bytes = 4 * size * size;

  self->style = *style;
  self->size = size;
  self->layers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  self->max_layers = MAX (LAYER_BYTES / bytes, MIN_LAYERS);
  self->n_slots = CLAMP (IMAGE_BYTES / bytes, MIN_IMAGES, 512);
  self->slots = g_new0 (Slot, self->n_slots);

  return self;
}

void
mm_cell_cache_free (MmCellCache *self)
{
  for (guint i = 0; i < self->n_slots; i++)
    g_clear_pointer (&self->slots[i].image, cairo_surface_destroy);
  g_free (self->slots);
  g_hash_table_unref (self->layers);
  g_free (self);
}

/* Makes the layer @id the source of @cr. If it is new, returns a context to draw it with. */
static cairo_t *
use_layer (MmCellCache *self, cairo_t *cr, guint id)
{
  cairo_surface_t *layer = g_hash_table_lookup (self->layers, GUINT_TO_POINTER (id));
  cairo_t *blank = NULL;

  if (layer == NULL)
    {
      if (g_hash_table_size (self->layers) >= self->max_layers)
        g_hash_table_remove_all (self->layers);

      layer = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->size, self->size);
      g_hash_table_insert (self->layers, GUINT_TO_POINTER (id), layer);
      blank = cairo_create (layer);
    }

  cairo_set_source_surface (cr, layer, 0, 0);
  return blank;
}

static void
paint_background (MmCellCache *self, cairo_t *cr, MmBackground background, int shade)
{
  guint id = background.kind | background.odd << 2 | background.edges << 4 | background.water << 8;
  cairo_t *blank;

  mm_color_set_source (cr, mm_board_style_get_water (&self->style, shade / (MM_N_SHADES - 1.0)), 1);
  cairo_paint (cr);

  blank = use_layer (self, cr, id);
  if (blank != NULL)
    self->style.theme->draw_background (&self->style, blank, background, self->size);
  g_clear_pointer (&blank, cairo_destroy);
  cairo_paint (cr);
}

static void
paint_symbol (MmCellCache *self, cairo_t *cr, MmSprite sprite, int step)
{
  cairo_t *blank = use_layer (self, cr, SYMBOL_LAYER | step << 8 | sprite);

  if (blank != NULL)
    self->style.theme->draw_symbol (&self->style, blank, sprite, self->size,
                                    (double) step / MM_EFFECT_STEPS);
  g_clear_pointer (&blank, cairo_destroy);
  cairo_paint (cr);
}

/* Paints what is left of a cell's cover, which shrinks from a square to a drop. */
static void
paint_cover (MmCellCache *self, cairo_t *cr, int shade, double progress)
{
  double side = self->size * pow (1 - progress, 3);
  double start = (self->size - side) / 2;

  cairo_save (cr);
  mm_glyph_add_box (cr, start, start, side, side, MIN (side / 2, self->size * (0.2 + progress)));
  cairo_clip (cr);
  paint_background (self, cr, (MmBackground){ .kind = MM_BACKGROUND_COVERED, .water = 0xff },
                    shade);
  cairo_restore (cr);
}

static void
paint_cell (MmCellCache *self, cairo_t *cr, MmCellKey key)
{
  double progress = (double) key.frame.step / MM_EFFECT_STEPS;
  int step = MM_EFFECT_STEPS;

  paint_background (self, cr, key.background, key.shade);

  if (key.frame.effect == MM_EFFECT_SHAKE)
    {
      cairo_translate (cr, key.frame.step, 0);
    }
  else if (key.frame.effect == MM_EFFECT_GLOW)
    {
      mm_glyph_add_box (cr, 1, 1, self->size - 2, self->size - 2, self->size * 0.26);
      mm_color_set_source (cr, MM_STAR_COLOR, 0.5 * sin (progress * G_PI));
      cairo_fill (cr);
    }
  else if (key.frame.effect == MM_EFFECT_APPEAR && mm_sprite_is_open (key.sprite))
    {
      paint_cover (self, cr, key.shade, progress);
      step = 0;
    }
  else if (key.frame.effect == MM_EFFECT_APPEAR)
    {
      step = (guint8) key.frame.step;
    }

  /* A mine keeps its flag until its star pops. */
  if (key.sprite == MM_SPRITE_STAR && step == 0)
    paint_symbol (self, cr, MM_SPRITE_FLAG, MM_EFFECT_STEPS);
  else if (key.sprite != MM_SPRITE_OPEN && key.sprite != MM_SPRITE_COVERED)
    paint_symbol (self, cr, key.sprite, step);
}

const guint32 *
mm_cell_cache_get (MmCellCache *self, MmCellKey key)
{
  guint64 bits;
  Slot *slot;
  cairo_t *cr;

  memcpy (&bits, &key, sizeof bits);
  slot =
      &self->slots[((bits * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 32) * self->n_slots >> 32];
  if (G_LIKELY (slot->key == bits && slot->image != NULL))
    return slot->pixels;

  if (slot->image == NULL)
    slot->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->size, self->size);
  cr = cairo_create (slot->image);
  paint_cell (self, cr, key);
  cairo_destroy (cr);
  cairo_surface_flush (slot->image);
  slot->key = bits;
  slot->pixels = (const guint32 *) cairo_image_surface_get_data (slot->image);

  return slot->pixels;
}
