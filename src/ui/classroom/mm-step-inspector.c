/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-step-inspector.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-layout-util.h"
#include "mm-locale.h"
#include "mm-printable.h"
#include "mm-text-scrollbar.h"
#include "mm-text.h"

#define MAX_LINE_LENGTH 300
#define WRAP_INDENT 96 /* pixels */
#define MAX_LINES 5000
#define OUTPUT_SHOWN 4000 /* the last so many characters */

struct _MmStepInspector
{
  GtkBox parent_instance;

  GtkTextView *source;
  GtkTextView *stack;
  GtkTextView *variables;
  GtkTextView *output;
  GtkLabel *stack_title;

  int line; /* the one that has the arrow, from 1; or 0 */
};

G_DEFINE_FINAL_TYPE (MmStepInspector, mm_step_inspector, GTK_TYPE_BOX)

static gboolean
has_right_to_left_letter (const char *text)
{
  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    {
      GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (next));

      if (script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW)
        return TRUE;
    }

  return FALSE;
}

/* Appends a line of @code, with marks that keep it from left to right. A text view takes a line's
 * direction from its first letter, even one in a comment, or else from the keyboard. */
static void
append_code (GString *text, const char *code)
{
  if (!mm_locale_is_right_to_left () && !has_right_to_left_letter (code))
    {
      g_string_append (text, code);
      return;
    }

  g_string_append (text, MM_LEFT_TO_RIGHT_MARK);
  for (const char *next = code; *next != '\0'; next++)
    {
      /* The numbers that follow an Arabic string would otherwise be reversed with it. */
      if (*next == '"' || *next == '\'')
        g_string_append (text, MM_LEFT_TO_RIGHT_MARK);
      g_string_append_c (text, *next);
    }
}

/* Shows a pupil's @text as plain lines. If @numbered, each begins with room for the arrow. */
static void
set_text (GtkTextView *view, const char *text, gsize length, gboolean numbered)
{
  g_autoptr (GString) shown = g_string_new (NULL);
  MmLines lines;

  mm_lines_init (&lines, text, length);
  while (mm_lines_next (&lines) && lines.number <= MAX_LINES)
    {
      g_autoptr (GString) line = g_string_new_len (lines.text, MIN (lines.length, MAX_LINE_LENGTH));
      g_autofree char *printable = NULL;

      g_string_replace (line, "\t", "    ", 0);
      printable = mm_text_make_printable (line->str);
      if (lines.number > 1)
        g_string_append_c (shown, '\n');
      if (numbered)
        g_string_append_printf (shown, " %3zu ", lines.number);
      append_code (shown, printable);
    }

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), shown->str, -1);
}

/* Replaces the first character of @line, and returns whether that line exists. */
static gboolean
set_gutter (GtkTextBuffer *buffer, int line, const char *symbol)
{
  GtkTextIter start, end;

  if (line < 1 || !gtk_text_buffer_get_iter_at_line (buffer, &start, line - 1))
    return FALSE;

  end = start;
  gtk_text_iter_forward_char (&end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, symbol, -1);
  return TRUE;
}

static void
mark_line (MmStepInspector *self, int line, gboolean is_fault)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->source);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (buffer, &start, &end);
  set_gutter (buffer, self->line, " ");
  self->line = set_gutter (buffer, line, "→") ? line : 0;
  if (self->line == 0)
    return;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line - 1);
  gtk_text_buffer_get_iter_at_line (buffer, &end, line);
  gtk_text_buffer_apply_tag_by_name (buffer, is_fault ? "fault" : "running", &start, &end);
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_text_view_scroll_to_mark (self->source, gtk_text_buffer_get_insert (buffer), 0.1, FALSE, 0,
                                0);
}

static void
show_output (MmStepInspector *self, const char *output, int n_printed)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->output);
  glong count = CLAMP (n_printed, 0, g_utf8_strlen (output, -1));
  const char *start = g_utf8_offset_to_pointer (output, MAX (count - OUTPUT_SHOWN, 0));
  GtkTextIter last_line;

  set_text (self->output, start, g_utf8_offset_to_pointer (output, count) - start, FALSE);
  gtk_text_buffer_get_iter_at_line (buffer, &last_line,
                                    gtk_text_buffer_get_line_count (buffer) - 1);
  gtk_text_buffer_place_cursor (buffer, &last_line);
  gtk_text_view_scroll_mark_onscreen (self->output, gtk_text_buffer_get_insert (buffer));
}

/* Adds a titled text view that is at least @height tall, and returns it. */
static GtkTextView *
add_pane (MmStepInspector *self, const char *title, int height)
{
  GtkWidget *pane = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE,
                                  "accepts-tab", FALSE, "left-margin", 6, "top-margin", 4, NULL);
  GtkScrolledWindow *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", view, "min-content-height", height, "hexpand", TRUE,
      "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  GtkWidget *frame = g_object_new (GTK_TYPE_BOX, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_text_view_set_wrap_mode (GTK_TEXT_VIEW (view), GTK_WRAP_WORD_CHAR);
  gtk_widget_add_css_class (label, "heading");
  gtk_widget_add_css_class (frame, "code");
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_box_append (GTK_BOX (pane), label);
  gtk_box_append (GTK_BOX (frame), GTK_WIDGET (scroller));
  gtk_box_append (GTK_BOX (frame),
                  mm_text_scrollbar_new (gtk_scrolled_window_get_vadjustment (scroller)));
  mm_widget_keep_left_to_right (frame);
  gtk_box_append (GTK_BOX (pane), frame);
  gtk_box_append (GTK_BOX (self), pane);
  return GTK_TEXT_VIEW (view);
}

static GtkWidget *
get_pane (GtkTextView *view)
{
  return gtk_widget_get_parent (gtk_widget_get_ancestor (GTK_WIDGET (view), GTK_TYPE_BOX));
}

static void
set_expands (GtkTextView *view, gboolean expands)
{
  gtk_widget_set_vexpand (gtk_widget_get_parent (GTK_WIDGET (view)), expands);
}

static void
mm_step_inspector_class_init (MmStepInspectorClass *klass)
{
}

static void
mm_step_inspector_init (MmStepInspector *self)
{
  GtkTextBuffer *buffer;

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->source = add_pane (self, _("Program"), 140);
  self->stack = add_pane (self, _("Call Stack"), 58);
  self->variables = add_pane (self, _("Variables"), 92);
  self->output = add_pane (self, _("Output"), 44);
  self->stack_title = GTK_LABEL (gtk_widget_get_first_child (get_pane (self->stack)));
  set_expands (self->source, TRUE);
  gtk_text_view_set_indent (self->source, -WRAP_INDENT);

  /* Both colours are translucent, so that they suit a light theme and a dark one. */
  buffer = gtk_text_view_get_buffer (self->source);
  gtk_text_buffer_create_tag (buffer, "running", "paragraph-background", "rgba(255,196,0,0.35)",
                              NULL);
  gtk_text_buffer_create_tag (buffer, "fault", "paragraph-background", "rgba(224,27,36,0.3)", NULL);
}

void
mm_step_inspector_set_source (MmStepInspector *self, const char *source)
{
  self->line = 0;
  set_text (self->source, source != NULL ? source : "", source != NULL ? strlen (source) : 0, TRUE);
  gtk_widget_set_visible (get_pane (self->source), source != NULL);
  gtk_widget_set_visible (get_pane (self->output), source != NULL);
  set_expands (self->stack, source == NULL);
}

void
mm_step_inspector_show (MmStepInspector *self,
                        const MmProgramStep *step,
                        const char *output,
                        gboolean is_fault)
{
  g_autofree char *title = g_strdup_printf (_("Call Stack (depth %d)"), step->depth);

  mark_line (self, step->line, is_fault);
  gtk_label_set_text (self->stack_title, step->depth > 0 ? title : _("Call Stack"));
  set_text (self->stack, step->stack, strlen (step->stack), FALSE);
  set_text (self->variables, step->variables, strlen (step->variables), FALSE);
  show_output (self, output != NULL ? output : "", step->n_printed);
}
