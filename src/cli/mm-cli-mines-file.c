/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-mines-file.h"

#include "mm-cli.h"

MmMinesDocument *
mm_cli_read_mines (const char *argument, GError **error)
{
  g_autoptr (GBytes) bytes = mm_cli_read (argument, MM_MINES_FILE_LIMIT, error);
  MmMinesDocument *document;

  if (bytes == NULL)
    return NULL;

  document = mm_mines_document_read (bytes, error);
  if (document == NULL)
    mm_cli_blame_file (error, argument);

  return document;
}
