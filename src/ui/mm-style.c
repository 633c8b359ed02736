/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The desktop's light or dark preference comes from the settings portal, which is called directly
 * here. GTK 4.8 does not read that preference, no version does on X11, and libportal 0.6 has no
 * call for it. The only library that does is libadwaita, which would replace the whole theme. */

#include "config.h"

#include "mm-style.h"

#include "mm-settings.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"

/* The values of the portal's color-scheme, and of GTK 4.20's GtkInterfaceColorScheme and
 * GtkInterfaceContrast. */
enum
{
  PORTAL_PREFERS_DARK = 1,
  GTK_SCHEME_DARK = 2,
  GTK_SCHEME_LIGHT = 3,
  GTK_CONTRAST_MORE = 2,
};

static gboolean desktop_prefers_dark;

static gboolean
has_gtk_setting (const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (gtk_settings_get_default ()), name) !=
         NULL;
}

/* Sets GTK's setting @name to @value, or for NULL gives it back to the desktop. A setting that was
 * never overridden is not touched, since that reloads the theme and would slow every start. */
static void
override_setting (const char *name, GValue *original, const GValue *value)
{
  GObject *settings = G_OBJECT (gtk_settings_get_default ());

  if (value != NULL)
    {
      if (!G_IS_VALUE (original))
        g_object_get_property (settings, name, original);
      g_object_set_property (settings, name, value);
    }
  else if (G_IS_VALUE (original))
    {
      /* Resetting brings back what the display says, but not what settings.ini did. */
      if (gdk_display_get_setting (gdk_display_get_default (), name, original))
        gtk_settings_reset_property (GTK_SETTINGS (settings), name);
      else
        g_object_set_property (settings, name, original);
      g_value_unset (original);
    }
}

/* Some desktops go dark by naming a theme, such as Yaru-dark, that has no light variant. */
static void
avoid_dark_theme (gboolean avoid)
{
  static GValue original;
  g_auto (GValue) light = G_VALUE_INIT;
  g_autofree char *theme = NULL;

  override_setting ("gtk-theme-name", &original, NULL);
  g_object_get (gtk_settings_get_default (), "gtk-theme-name", &theme, NULL);
  if (!avoid || theme == NULL ||
      !(g_str_has_suffix (theme, "-dark") || g_str_has_suffix (theme, "-Dark")))
    return;

  *strrchr (theme, '-') = '\0';
  g_value_set_string (g_value_init (&light, G_TYPE_STRING), theme);
  override_setting ("gtk-theme-name", &original, &light);
}

/* GTK 4.20's setting outranks the old one, but a desktop may still use the old one, which GTK reads
 * again only when it changes. So both are overridden, and the old one last. */
static void
apply_color_scheme (void)
{
  static GValue original_scheme;
  static GValue original_preference;
  g_autofree char *choice = g_settings_get_string (mm_settings_get (), "color-scheme");
  gboolean follows = g_str_equal (choice, "system");
  gboolean dark = follows ? desktop_prefers_dark : g_str_equal (choice, "dark");
  gboolean overrides = dark || !follows;
  GValue scheme = G_VALUE_INIT;
  GValue preference = G_VALUE_INIT;

  g_value_set_int (g_value_init (&scheme, G_TYPE_INT), dark ? GTK_SCHEME_DARK : GTK_SCHEME_LIGHT);
  g_value_set_boolean (g_value_init (&preference, G_TYPE_BOOLEAN), dark);

  if (has_gtk_setting ("gtk-interface-color-scheme"))
    override_setting ("gtk-interface-color-scheme", &original_scheme, overrides ? &scheme : NULL);
  override_setting ("gtk-application-prefer-dark-theme", &original_preference,
                    overrides ? &preference : NULL);
  avoid_dark_theme (!follows && !dark);
}

/* The portal's Read wraps its answer in one variant more than SettingChanged does. */
static void
take_portal_scheme (GVariant *wrapped)
{
  g_autoptr (GVariant) value = g_variant_ref (wrapped);

  while (g_variant_is_of_type (value, G_VARIANT_TYPE_VARIANT))
    {
      g_autoptr (GVariant) outer = value;

      value = g_variant_get_variant (outer);
    }

  desktop_prefers_dark = g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) &&
                         g_variant_get_uint32 (value) == PORTAL_PREFERS_DARK;
  apply_color_scheme ();
}

static void
on_portal_read (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) value = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;

  /* A desktop without a portal is a normal case. */
  if (value != NULL)
    take_portal_scheme (value);
}

static void
on_portal_changed (GDBusConnection *bus,
                   const char *sender,
                   const char *path,
                   const char *interface,
                   const char *signal,
                   GVariant *parameters,
                   gpointer data)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;

  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  if (g_str_equal (key, "color-scheme"))
    take_portal_scheme (value);
}

static void
follow_portal (GDBusConnection *bus)
{
  g_dbus_connection_signal_subscribe (bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged",
                                      PORTAL_PATH, APPEARANCE, G_DBUS_SIGNAL_FLAGS_NONE,
                                      on_portal_changed, NULL, NULL);
  g_dbus_connection_call (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "Read",
                          g_variant_new ("(ss)", APPEARANCE, "color-scheme"),
                          G_VARIANT_TYPE ("(v)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_portal_read,
                          NULL);
}

static gboolean
names_high_contrast (const char *theme)
{
  return theme != NULL && (strstr (theme, "HighContrast") != NULL ||
                           strstr (theme, "-hc") != NULL || strstr (theme, ":hc") != NULL);
}

static gboolean
is_high_contrast (GtkSettings *settings)
{
  g_autofree char *theme = NULL;
  int contrast = 0;

  g_object_get (settings, "gtk-theme-name", &theme, NULL);
  if (has_gtk_setting ("gtk-interface-contrast"))
    g_object_get (settings, "gtk-interface-contrast", &contrast, NULL);

  return contrast == GTK_CONTRAST_MORE || names_high_contrast (theme) ||
         names_high_contrast (g_getenv ("GTK_THEME"));
}

/* Only the colour of the text tells, since GTK_THEME darkens a theme without changing a setting. */
static gboolean
is_dark (GtkWidget *widget)
{
  GtkStyleContext *context = gtk_widget_get_style_context (widget);
  GdkRGBA text;

  /* The named colour is preferred because it does not fade when the window is in the background. */
  if (!gtk_style_context_lookup_color (context, "theme_fg_color", &text))
    gtk_style_context_get_color (context, &text);

  return 0.30 * text.red + 0.59 * text.green + 0.11 * text.blue > 0.5;
}

/* Loads the named colours that go with GTK's theme, if they are not the ones in use. */
static void
update_colors (GtkCssProvider *provider)
{
  static const char *const resources[MM_N_THEMES] = {
    [MM_THEME_LIGHT] = "/mm/colors/light.css",
    [MM_THEME_DARK] = "/mm/colors/dark.css",
    [MM_THEME_HIGH_CONTRAST] = "/mm/colors/high-contrast.css",
    [MM_THEME_HIGH_CONTRAST_DARK] = "/mm/colors/high-contrast-dark.css",
  };
  static const char *loaded;
  g_autoptr (GtkWidget) probe = g_object_ref_sink (g_object_new (GTK_TYPE_BOX, NULL));
  const char *resource = resources[mm_style_get_theme (probe)];

  if (resource != loaded)
    gtk_css_provider_load_from_resource (provider, resource);
  loaded = resource;
}

/* Returns a new provider, which the display owns. */
static GtkCssProvider *
add_provider (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return provider;
}

void
mm_style_start (GApplication *application)
{
  GDBusConnection *bus = g_application_get_dbus_connection (application);
  GtkCssProvider *colors = add_provider ();

  gtk_css_provider_load_from_resource (add_provider (), "/mm/style.css");
  g_signal_connect_object (gtk_settings_get_default (), "notify", G_CALLBACK (update_colors),
                           colors, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_signal_connect (mm_settings_get (), "changed::color-scheme", G_CALLBACK (apply_color_scheme),
                    NULL);
  apply_color_scheme ();
  update_colors (colors);
  if (bus != NULL)
    follow_portal (bus);
}

MmTheme
mm_style_get_theme (GtkWidget *widget)
{
  if (is_high_contrast (gtk_widget_get_settings (widget)))
    return is_dark (widget) ? MM_THEME_HIGH_CONTRAST_DARK : MM_THEME_HIGH_CONTRAST;

  return is_dark (widget) ? MM_THEME_DARK : MM_THEME_LIGHT;
}

static void
append_ring (GtkSnapshot *snapshot, const GskRoundedRect *outline, float width, GdkRGBA color)
{
  gtk_snapshot_append_border (snapshot, outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

void
mm_style_snapshot_cursor (GtkSnapshot *snapshot, MmTheme theme, const GdkRectangle *cell)
{
  static const GdkRGBA ink = { 0.10F, 0.11F, 0.15F, 1 };
  static const GdkRGBA paper = { 1, 1, 1, 1 };
  gboolean dark = theme == MM_THEME_DARK || theme == MM_THEME_HIGH_CONTRAST_DARK;
  float width = cell->width < 40 ? 2 : 3;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT ((float) cell->x, (float) cell->y,
                                               (float) cell->width, (float) cell->height);
  float grow = cell->width < 10 ? 5 : 1;
  GskRoundedRect outline;

  /* Two rings of opposite tones show on any cell. */
  graphene_rect_inset (&bounds, -grow, -grow);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, bounds.size.width / 6);
  append_ring (snapshot, &outline, width + 1, dark ? ink : paper);
  append_ring (snapshot, &outline, width, dark ? paper : ink);
}
