/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Disjoint sets (union-find) in an array, where each element holds its parent or itself. */

#pragma once

#include <glib.h>

/* Returns @count elements, each in a set of its own. Free it with g_free(). */
static inline guint32 *
mm_sets_new (gsize count)
{
  guint32 *parents = g_new (guint32, count);

  for (guint32 i = 0; i < count; i++)
    parents[i] = i;

  return parents;
}

static inline guint32
mm_sets_find (guint32 *parents, guint32 element)
{
  while (parents[element] != element)
    element = parents[element] = parents[parents[element]];

  return element;
}

/* Merges the sets of @a and @b, and returns FALSE if they were one already. A parent never comes
 * after its child. */
static inline gboolean
mm_sets_join (guint32 *parents, guint32 a, guint32 b)
{
  a = mm_sets_find (parents, a);
  b = mm_sets_find (parents, b);
  parents[MAX (a, b)] = MIN (a, b);

  return a != b;
}
