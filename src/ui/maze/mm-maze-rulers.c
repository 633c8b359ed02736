/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-rulers.h"

#define PADDING 4

typedef struct
{
  MmGridView *view;
  GtkSnapshot *snapshot;
  const MmMazeScene *scene;
  PangoLayout *layout;
  int gutter;
} Rulers;

static GdkRGBA
to_rgba (MmColor color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, alpha };
}

static graphene_size_t
set_number (PangoLayout *layout, int number)
{
  char text[16];
  int width, height;

  g_snprintf (text, sizeof text, "%d", number);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  return GRAPHENE_SIZE_INIT ((float) width, (float) height);
}

/* Returns the least of 1, 2, 5, 10, 20 and so on that is at least @blocks. */
static int
get_interval (double blocks)
{
  for (int decade = 1;; decade *= 10)
    if (blocks <= decade * 5)
      return decade * (blocks <= decade ? 1 : blocks <= decade * 2 ? 2 : 5);
}

static void
write_number (const Rulers *self, int number, double x, double y)
{
  graphene_size_t size = set_number (self->layout, number);
  GdkRGBA color = to_rgba (self->scene->palette->text, 1);

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot,
                          &GRAPHENE_POINT_INIT ((float) round (x - size.width / 2),
                                                (float) round (y - size.height / 2)));
  gtk_snapshot_append_layout (self->snapshot, self->layout, &color);
  gtk_snapshot_restore (self->snapshot);
}

static void
write_ruler (const Rulers *self, gboolean horizontal, int first, int count)
{
  GtkWidget *widget = GTK_WIDGET (self->view);
  graphene_point_t origin = mm_grid_view_get_origin (self->view);
  double scale = gtk_widget_get_scale_factor (widget);
  graphene_size_t widest = set_number (self->layout, first + count);
  double room = horizontal ? widest.width + PADDING : widest.height;
  int interval = get_interval (room * scale / self->scene->pitch.odd);
  float gutter = (float) self->gutter;
  float edge = (horizontal ? origin.y : origin.x) - gutter;

  /* When the maze's edge is scrolled out of view, the ruler stays on screen, over the maze. */
  if (edge < 0)
    {
      GdkRGBA background = to_rgba (self->scene->palette->floor, 0.9F);

      edge = 0;
      gtk_snapshot_append_color (
          self->snapshot, &background,
          &GRAPHENE_RECT_INIT (0, 0, horizontal ? (float) gtk_widget_get_width (widget) : gutter,
                               horizontal ? gutter : (float) gtk_widget_get_height (widget)));
    }

  for (int i = (first + interval - 1) / interval * interval; i < first + count; i += interval)
    {
      double centre = mm_maze_scene_get_centre (self->scene, i) / scale;

      if (horizontal)
        write_number (self, i, origin.x + centre, edge + gutter / 2);
      else
        write_number (self, i, edge + gutter / 2, origin.y + centre);
    }
}

int
mm_maze_rulers_measure (MmGridView *view, const MmMazeGrid *grid)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), NULL);
  graphene_size_t size = set_number (layout, grid->rows);

  return (int) MAX (size.width, size.height) + 2 * PADDING;
}

void
mm_maze_rulers_snapshot (MmGridView *view, GtkSnapshot *snapshot, const MmMazeScene *scene)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), NULL);
  Rulers rulers = { view, snapshot, scene, layout, mm_maze_rulers_measure (view, scene->grid) };
  GdkRectangle cells = mm_grid_view_get_visible_cells (view);

  if (cells.width <= 0 || cells.height <= 0)
    return;

  write_ruler (&rulers, FALSE, cells.y, cells.height);
  write_ruler (&rulers, TRUE, cells.x, cells.width);
}
