/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-order-button.h"

#include <string.h>

#include "mm-locale.h"
#include "mm-maze-cell.h"
#include "mm-settings.h"

#define N_ORDERS 24

/* Returns permutation number @rank of the four directions. Number 0 is the classroom's order. */
static MmOrder
get_order (guint rank)
{
  MmOrder order = MM_ORDER_CLASSROOM;
  guint group = N_ORDERS;

  for (guint i = 0; i < MM_N_DIRECTIONS; i++)
    {
      MmDirection *rest = order.directions + i;
      MmDirection chosen;

      group /= MM_N_DIRECTIONS - i;
      chosen = rest[rank / group];
      memmove (rest + 1, rest, rank / group * sizeof *rest);
      rest[0] = chosen;
      rank %= group;
    }

  return order;
}

static gboolean
setting_to_rank (GValue *value, GVariant *setting, gpointer data)
{
  MmOrder wanted;

  if (!mm_order_parse (g_variant_get_string (setting, NULL), &wanted))
    wanted = MM_ORDER_CLASSROOM;

  for (guint rank = 0; rank < N_ORDERS; rank++)
    {
      MmOrder order = get_order (rank);

      if (memcmp (&order, &wanted, sizeof order) == 0)
        g_value_set_uint (value, rank);
    }

  return TRUE;
}

static GVariant *
rank_to_setting (const GValue *value, const GVariantType *type, gpointer data)
{
  guint rank = g_value_get_uint (value);

  return rank < N_ORDERS ? g_variant_new_take_string (mm_order_to_string (get_order (rank))) : NULL;
}

GtkWidget *
mm_maze_order_button_new (void)
{
  static const char *const arrows[MM_N_DIRECTIONS] = { "↑", "→", "↓", "←" };
  GtkStringList *labels = gtk_string_list_new (NULL);
  GtkWidget *button;

  for (guint rank = 0; rank < N_ORDERS; rank++)
    {
      MmOrder order = get_order (rank);
      const MmDirection *ways = order.directions;
      g_autofree char *label =
          g_strjoin (" ", arrows[ways[0]], arrows[ways[1]], arrows[ways[2]], arrows[ways[3]], NULL);

      gtk_string_list_take (labels, mm_locale_keep_left_to_right (label));
    }

  button = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  g_settings_bind_with_mapping (mm_settings_get (), "maze-order", button, "selected",
                                G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY,
                                setting_to_rank, rank_to_setting, NULL, NULL);

  return button;
}
