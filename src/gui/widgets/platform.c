/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/platform.h"

#ifdef G_OS_WIN32

#include <gdk/win32/gdkwin32.h>
#include <glib/gi18n.h>
#include <imm.h>
#include <mmsystem.h>
#endif

#define AWAKE_KEY "mk-awake"

gboolean
mk_platform_start (void)
{
#ifdef G_OS_WIN32
  /* With OpenGL, old drivers leave the window black outside what was redrawn. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
#endif
  /* Before 4.12, GTK loads an OpenGL driver as it starts, even when it is to draw with Cairo. */
  const gboolean needs_no_driver =
      gtk_check_version (4, 12, 0) != NULL && g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0;

  if (needs_no_driver)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
  gtk_disable_setlocale ();
  return gtk_init_check ();
}

void
mk_platform_prefer_dark (gboolean is_wished)
{
  /* GTK_INTERFACE_COLOR_SCHEME_DARK. From GTK 4.20, the older setting cannot be taken back. */
  static const int dark_scheme = 2;
  GtkSettings *settings = gtk_settings_get_default ();
  const gboolean has_scheme =
      g_object_class_find_property (G_OBJECT_GET_CLASS (settings), "gtk-interface-color-scheme")
      != NULL;
  const char *name =
      has_scheme ? "gtk-interface-color-scheme" : "gtk-application-prefer-dark-theme";

  if (is_wished)
    g_object_set (settings, name, has_scheme ? dark_scheme : TRUE, NULL);
  else
    gtk_settings_reset_property (settings, name);
}

gboolean
mk_platform_is_hidden (GdkToplevel *toplevel)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  const GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED;
#else
  const GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;
#endif

  return (gdk_toplevel_get_state (toplevel) & hidden) != 0;
}

gboolean
mk_platform_announce (GtkRoot *root, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr (GObject) context = G_OBJECT (gtk_accessible_get_at_context (GTK_ACCESSIBLE (root)));

  /* This stands in where no screen reader can be reached, as on Windows. It crashes in GTK 4.18. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
  return GTK_CHECK_VERSION (4, 14, 0);
}

#ifdef G_OS_WIN32

/* Pinyin would take the letters that are buzzers and cards. */
static void
follow_focus (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GtkWidget *focus = gtk_window_get_focus (window);

  if (surface != NULL)
    ImmAssociateContextEx (gdk_win32_surface_get_handle (surface), NULL,
                           GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus) ? IACE_DEFAULT : 0);
}

/* GTK would let the window run off a small screen. */
static void
fit_screen (GtkWindow *window)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (window));
  int width, height;
  RECT room;

  gtk_window_get_default_size (window, &width, &height);
  if (SystemParametersInfoW (SPI_GETWORKAREA, 0, &room, 0)
      && (width * scale > room.right - room.left || height * scale > room.bottom - room.top))
    gtk_window_maximize (window);
}

void
mk_platform_adopt_window (GtkWindow *window)
{
  fit_screen (window);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (follow_focus), NULL);
  follow_focus (window);
}

void
mk_platform_follow_system (void)
{
  /* Translators: the fonts for Windows, whose own 9 points are too small for a child. */
  const char *font = _ ("Segoe UI, DejaVu Sans, Microsoft YaHei, Noto Sans CJK SC 11");
  DWORD is_light = 1;
  DWORD size = sizeof is_light;

  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);

  RegGetValueW (HKEY_CURRENT_USER,
                L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL, &is_light, &size);
  mk_platform_prefer_dark (is_light == 0);
}

/* The bytes are the program's own, so they outlive the sound. */
void
mk_platform_play (gpointer owner, const char *resource)
{
  g_autoptr (GBytes) sound = g_resources_lookup_data (resource, 0, NULL);

  PlaySoundA (g_bytes_get_data (sound, NULL), NULL, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

void
mk_platform_keep_awake (GtkWindow *window, gboolean is_wished, const char *reason)
{
  SetThreadExecutionState (ES_CONTINUOUS | (is_wished ? ES_DISPLAY_REQUIRED : 0));
}

#else

void
mk_platform_adopt_window (GtkWindow *window)
{
}

void
mk_platform_follow_system (void)
{
}

void
mk_platform_play (gpointer owner, const char *resource)
{
  GtkMediaStream *sound = g_object_get_data (owner, resource);

  if (sound == NULL)
    {
      sound = gtk_media_file_new_for_resource (resource);
      g_object_set_data_full (owner, resource, sound, g_object_unref);
    }
  if (gtk_media_stream_get_error (sound) == NULL)
    gtk_media_stream_play (sound);
}

void
mk_platform_keep_awake (GtkWindow *window, gboolean is_wished, const char *reason)
{
  GtkApplication *application = gtk_window_get_application (window);
  const guint cookie = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (window), AWAKE_KEY));

  if (application == NULL || is_wished == (cookie != 0))
    return;
  if (!is_wished)
    gtk_application_uninhibit (application, cookie);
  g_object_set_data (
      G_OBJECT (window), AWAKE_KEY,
      GUINT_TO_POINTER (is_wished ? gtk_application_inhibit (application, window,
                                                             GTK_APPLICATION_INHIBIT_IDLE, reason)
                                  : 0));
}

#endif
