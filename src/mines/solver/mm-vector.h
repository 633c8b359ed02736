/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A typed array that grows, for the loops where a call into GArray for each item would cost more
 * than the work itself. A zeroed one is empty; free its data with g_free(). */
#define MM_VECTOR(Type)                                                                            \
  struct                                                                                           \
  {                                                                                                \
    Type *data;                                                                                    \
    int len;                                                                                       \
    int capacity;                                                                                  \
  }

/* Adds @count uninitialised items and returns the first. Earlier items may move. */
#define mm_vector_grow(vector, count)                                                              \
  ((vector)->data = mm_vector_reserve ((vector)->data, &(vector)->capacity,                        \
                                       (vector)->len + (count), sizeof *(vector)->data),           \
   (vector)->len += (count), (vector)->data + (vector)->len - (count))

/* Replaces the content by @count uninitialised items, and returns the first. */
#define mm_vector_reset(vector, count) ((vector)->len = 0, mm_vector_grow (vector, count))

static inline gpointer
mm_vector_reserve (gpointer data, int *capacity, int needed, gsize item_size)
{
  if (G_LIKELY (needed < *capacity))
    return data;

  *capacity = needed + needed / 2 + 16;

  return g_realloc_n (data, *capacity, item_size);
}
