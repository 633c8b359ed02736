/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-list.h"

struct _MmHistoryItem
{
  GObject parent_instance;

  GArray *entries;
  guint index;
};

G_DEFINE_FINAL_TYPE (MmHistoryItem, mm_history_item, G_TYPE_OBJECT)

static void
mm_history_item_finalize (GObject *object)
{
  g_array_unref (MM_HISTORY_ITEM (object)->entries);

  G_OBJECT_CLASS (mm_history_item_parent_class)->finalize (object);
}

static void
mm_history_item_class_init (MmHistoryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_history_item_finalize;
}

static void
mm_history_item_init (MmHistoryItem *self)
{
}

const MmHistoryEntry *
mm_history_item_get_entry (MmHistoryItem *self)
{
  return &g_array_index (self->entries, MmHistoryEntry, self->index);
}

struct _MmHistoryList
{
  GObject parent_instance;

  GArray *entries;
  GArray *indices;
  GPtrArray *items; /* cached, because a selection identifies its item by the pointer */
};

static GType
get_item_type (GListModel *model)
{
  return MM_TYPE_HISTORY_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return MM_HISTORY_LIST (model)->indices->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  MmHistoryList *self = MM_HISTORY_LIST (model);

  if (position >= self->indices->len)
    return NULL;

  if (self->items->pdata[position] == NULL)
    {
      MmHistoryItem *item = g_object_new (MM_TYPE_HISTORY_ITEM, NULL);

      item->entries = g_array_ref (self->entries);
      item->index = g_array_index (self->indices, guint, position);
      self->items->pdata[position] = item;
    }

  return g_object_ref (self->items->pdata[position]);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MmHistoryList,
                               mm_history_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
mm_history_list_finalize (GObject *object)
{
  MmHistoryList *self = MM_HISTORY_LIST (object);

  for (guint i = 0; i < self->items->len; i++)
    g_clear_object (&self->items->pdata[i]);
  g_ptr_array_unref (self->items);
  g_array_unref (self->indices);
  g_array_unref (self->entries);

  G_OBJECT_CLASS (mm_history_list_parent_class)->finalize (object);
}

static void
mm_history_list_class_init (MmHistoryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_history_list_finalize;
}

static void
mm_history_list_init (MmHistoryList *self)
{
  self->indices = g_array_new (FALSE, FALSE, sizeof (guint));
  self->items = g_ptr_array_new ();
}

MmHistoryList *
mm_history_list_new (const GArray *entries, MmHistoryKind kind, MmGamesFilter *filter)
{
  MmHistoryList *self = g_object_new (MM_TYPE_HISTORY_LIST, NULL);

  self->entries = g_array_ref ((GArray *) entries);
  for (guint i = entries->len; i-- > 0;)
    if (g_array_index (entries, MmHistoryEntry, i).kind == kind &&
        mm_games_filter_accepts (filter, &g_array_index (entries, MmHistoryEntry, i)))
      g_array_append_val (self->indices, i);
  g_ptr_array_set_size (self->items, (int) self->indices->len);

  return self;
}
