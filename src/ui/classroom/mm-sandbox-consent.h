/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-prompts.h"

/* If @error says that the sandbox cannot start, asks whether to do without it, and on a yes calls
 * @callback with @window. */
void mm_sandbox_consent_ask (GtkWindow *window, const GError *error, MmConfirmFunc callback);
