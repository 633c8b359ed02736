/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-guessing-choice.h"

#include <glib/gi18n.h>

#include "mm-game-settings.h"
#include "mm-settings.h"
#include "mm-wrap-box.h"

static const char *
describe_rule (MmRule rule)
{
  return mm_rule_is_classic (rule) ? _("Some boards cannot be cleared without luck")
                                   : mm_rule_get_description (rule);
}

/* Strict and Coach have no button here, so the line names them. */
static void
update_description (GtkLabel *label)
{
  MmRule rule = mm_game_settings_get_rule (mm_settings_get ());
  g_autofree char *named =
      g_strjoin (" · ", mm_rule_get_title (rule), mm_rule_get_description (rule), NULL);

  gtk_label_set_text (
      label, rule == MM_RULE_STRICT || rule == MM_RULE_COACH ? named : describe_rule (rule));
}

static void
add_choice (MmWrapBox *choices, const char *title, const char *name, MmRule rule)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", title, "use-underline", TRUE,
                                    "hexpand", TRUE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.guessing");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  describe_rule (rule), -1);
  mm_wrap_box_append (choices, button);
}

GtkWidget *
mm_guessing_choice_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *description = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F,
                                         "max-width-chars", 46, "margin-start", 4, NULL);
  MmWrapBox *choices = g_object_new (MM_TYPE_WRAP_BOX, NULL);

  /* Translators: the kind of game in which a guess can lose. */
  add_choice (choices, C_("guessing", "C_lassic"), "classic", MM_RULE_OPENING);
  add_choice (choices, _("_No Guessing"), "no-guess", MM_RULE_NO_GUESS);
  add_choice (choices, _("_Forgiving"), "forgiven", MM_RULE_FORGIVEN);

  gtk_widget_add_css_class (description, "dim-label");
  g_signal_connect_object (mm_settings_get (), "changed::mines-rule",
                           G_CALLBACK (update_description), description, G_CONNECT_SWAPPED);
  update_description (GTK_LABEL (description));

  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _("Guessing"), -1);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (choices));
  gtk_box_append (GTK_BOX (box), description);

  return box;
}
