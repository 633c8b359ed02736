/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-format.h"

G_BEGIN_DECLS

/* The `write` of the RAWVF format. A bare board gives a replay with no events. */
GBytes *mm_rawvf_write (const MmMinesDocument *document, GError **error);

G_END_DECLS
