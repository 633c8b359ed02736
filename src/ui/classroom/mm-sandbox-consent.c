/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-sandbox-consent.h"

#include <glib/gi18n.h>

#include "mm-sandbox.h"

void
mm_sandbox_consent_ask (GtkWindow *window, const GError *error, MmConfirmFunc callback)
{
  g_autofree char *detail = NULL;

  if (!g_error_matches (error, MM_SANDBOX_ERROR, MM_SANDBOX_ERROR_UNAVAILABLE))
    return;

  detail = g_strjoin (" ", _("A program could then read, change or delete all your files."),
                      error->message, NULL);
  mm_prompt_confirm (GTK_WIDGET (window), _("Run Without the Sandbox?"), detail, _("_Run Anyway"),
                     callback, window);
}
