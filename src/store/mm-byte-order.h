/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Turns @value, which may be floating, from this machine's byte order to that of the stored files,
 * which is little-endian, or back. Returns a new reference. */
static inline GVariant *
mm_convert_byte_order (GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);

  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_steal_pointer (&held) : g_variant_byteswap (held);
}

G_END_DECLS
