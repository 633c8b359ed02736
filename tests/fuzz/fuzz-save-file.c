/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-envelope.h"
#include "mm-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *digest = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) progress = mm_envelope_unwrap_dict (bytes, &digest, &error);

  g_assert_true ((progress == NULL) != (error == NULL));
  g_assert_true (digest == NULL || strchr (digest, '/') == NULL);

  return 0;
}
