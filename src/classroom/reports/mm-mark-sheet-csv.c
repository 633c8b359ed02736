/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-csv.h"
#include "mm-mark-sheet.h"
#include "mm-text.h"

static char *
list_comments (const MmMarkSheet *marks)
{
  char *comments = g_strdup (marks->note);

  for (guint i = 0; i < marks->results->len; i++)
    {
      const MmCheckResult *result = marks->results->pdata[i];
      const char *comment = result->cause != NULL ? result->cause : result->actual;

      if (comment != NULL)
        mm_text_append (&comments, "%s: %s", result->id, comment);
    }

  return comments;
}

static void
append_row (GString *csv, const MmMarkSheet *marks, const GPtrArray *checks)
{
  g_autofree char *comments = list_comments (marks);
  guint out_of;
  guint score = mm_mark_sheet_get_score (marks, &out_of);

  mm_csv_append_text (csv, marks->file);
  g_string_append_c (csv, ',');
  mm_csv_append_text (csv, marks->pupil);
  g_string_append_printf (csv, ",%s", marks->exercise);
  for (guint i = 0; i < checks->len; i++)
    {
      const MmCheckResult *result = mm_mark_sheet_find (marks, checks->pdata[i]);

      g_string_append_printf (csv, ",%s",
                              result != NULL ? mm_check_status_get_name (result->status) : "");
    }

  /* A spreadsheet would take "2/3" for a date. */
  g_string_append_printf (csv, ",%u,%u,", score, out_of);
  mm_csv_append_text (csv, comments != NULL ? comments : "");
  g_string_append (csv, "\r\n");
}

GBytes *
mm_mark_sheet_to_csv (const GPtrArray *list)
{
  g_autoptr (GPtrArray) checks = mm_mark_sheet_list_checks (list);
  GString *csv = g_string_new (MM_CSV_BYTE_ORDER_MARK "file,pupil,exercise");

  for (guint i = 0; i < checks->len; i++)
    g_string_append_printf (csv, ",%s", (const char *) checks->pdata[i]);
  g_string_append (csv, ",score,out_of,comments\r\n");

  for (guint i = 0; i < list->len; i++)
    append_row (csv, list->pdata[i], checks);

  return g_string_free_to_bytes (csv);
}
