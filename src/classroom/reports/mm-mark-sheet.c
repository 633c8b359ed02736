/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mark-sheet.h"

#include <glib/gi18n.h>

#include "mm-printable.h"
#include "mm-submission.h"

static const struct
{
  const char *name;
  const char *title;
} statuses[] = {
  [MM_CHECK_MISSING] = { "missing", NC_("check", "Missing") },
  [MM_CHECK_FAIL] = { "fail", NC_("check", "Wrong") },
  [MM_CHECK_ERROR] = { "error", NC_("check", "Error") },
  [MM_CHECK_TIMEOUT] = { "timeout", NC_("check", "Too slow") },
  [MM_CHECK_PASS] = { "pass", NC_("check", "Right") },
};

const char *
mm_check_status_get_name (MmCheckStatus status)
{
  return statuses[status].name;
}

const char *
mm_check_status_get_title (MmCheckStatus status)
{
  return g_dpgettext2 (NULL, "check", statuses[status].title);
}

MmCheckResult *
mm_check_result_new (const char *id)
{
  MmCheckResult *self = g_new0 (MmCheckResult, 1);

  self->id = id;
  self->status = MM_CHECK_PASS;
  return self;
}

void
mm_check_result_free (MmCheckResult *self)
{
  g_clear_pointer (&self->input, mm_grid_diagram_free);
  g_clear_pointer (&self->picture, mm_grid_diagram_free);
  g_free (self->function);
  g_free (self->call);
  g_free (self->expected);
  g_free (self->actual);
  g_free (self->code);
  g_free (self->cause);
  g_free (self->remark);
  g_free (self);
}

void
mm_check_result_read_reply (MmCheckResult *self, JsonObject *reply)
{
  self->call = mm_reply_dup_line (reply, "call");
  if (mm_reply_is (reply, "status", "ok"))
    {
      self->actual = mm_reply_dup_line (reply, "text");
      return;
    }

  self->status = mm_reply_is (reply, "status", "timeout") ? MM_CHECK_TIMEOUT : MM_CHECK_ERROR;
  self->line = MAX (mm_reply_get_int (reply, "line", 0), 0);
  self->code = mm_reply_dup_line (reply, "code");
  self->actual = mm_reply_dup_line (reply, "message");
  if (self->actual == NULL)
    self->actual = g_strdup (self->status == MM_CHECK_TIMEOUT ? _("It did not finish in time.")
                                                              : _("Python stopped unexpectedly."));
}

static void
add_line (GStrvBuilder *lines, char *line)
{
  g_strv_builder_add (lines, line);
  g_free (line);
}

GStrv
mm_check_result_describe (const MmCheckResult *self)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  if (self->call != NULL)
    add_line (lines, g_strdup_printf (_("Call: %s"), self->call));
  if (self->expected != NULL)
    add_line (lines, g_strdup_printf (_("Expected: %s"), self->expected));
  if (self->actual != NULL)
    add_line (lines, g_strdup_printf (_("Result: %s"), self->actual));
  if (self->line > 0 && self->code != NULL)
    add_line (lines, g_strdup_printf (_("Line %d: %s"), self->line, self->code));
  if (self->cause != NULL)
    g_strv_builder_add (lines, self->cause);
  if (self->remark != NULL)
    g_strv_builder_add (lines, self->remark);

  return g_strv_builder_end (lines);
}

MmMarkSheet *
mm_mark_sheet_new (const char *path, const char *root)
{
  g_autofree char *name = g_filename_display_name (path);
  MmMarkSheet *self = g_new0 (MmMarkSheet, 1);

  self->path = g_strdup (path);
  self->file = mm_text_make_printable (name);
  self->pupil = mm_submission_get_pupil (path, root);
  self->results = g_ptr_array_new_with_free_func ((GDestroyNotify) mm_check_result_free);
  self->functions = g_new0 (char *, 1);
  return self;
}

void
mm_mark_sheet_free (MmMarkSheet *self)
{
  if (self == NULL)
    return;

  g_free (self->path);
  g_free (self->file);
  g_free (self->pupil);
  g_ptr_array_unref (self->results);
  g_free (self->note);
  g_strfreev (self->functions);
  g_free (self);
}

MmCheckResult *
mm_mark_sheet_find (const MmMarkSheet *self, const char *id)
{
  for (guint i = 0; i < self->results->len; i++)
    if (g_str_equal (((MmCheckResult *) self->results->pdata[i])->id, id))
      return self->results->pdata[i];

  return NULL;
}

guint
mm_mark_sheet_get_score (const MmMarkSheet *self, guint *out_of)
{
  guint score = 0;

  *out_of = 0;
  for (guint i = 0; i < self->results->len; i++)
    {
      const MmCheckResult *result = self->results->pdata[i];

      score += result->status == MM_CHECK_PASS;
      *out_of += !result->optional || result->status != MM_CHECK_MISSING;
    }

  return score;
}

GPtrArray *
mm_mark_sheet_list_checks (const GPtrArray *list)
{
  GPtrArray *ids = g_ptr_array_new ();

  for (guint i = 0; i < list->len; i++)
    {
      const MmMarkSheet *marks = list->pdata[i];

      for (guint k = 0; k < marks->results->len; k++)
        {
          const MmCheckResult *result = marks->results->pdata[k];

          if (!g_ptr_array_find_with_equal_func (ids, result->id, g_str_equal, NULL))
            g_ptr_array_add (ids, (gpointer) result->id);
        }
    }

  return ids;
}
