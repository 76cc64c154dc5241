/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/window.h"

#include "gui/model/settings.h"
#include "gui/play/play-page.h"
#include "gui/solve/solve-page.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/worksheet-dialog.h"

/* The room that the pages need at normal size, side by side and stacked. */
#define WIDE_WIDTH 780
#define WIDE_HEIGHT 540
#define TALL_WIDTH 400
#define TALL_HEIGHT 700

/* In per cent. The style sheet has a class for each. */
static const int zooms[] = { 100, 115, 130, 150, 175, 200, 250, 300, 380 };

struct _MkWindow
{
  GtkApplicationWindow parent_instance;

  GtkWidget *content;
  GtkStack *pages;
  MkSolvePage *solve_page;
  GtkBox *play_bin;
  MkPlayPage *play_page; /* built when it is first shown */

  GSettings *settings;
  MkPuzzleModel *model;
  gboolean is_wide;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (MkWindow, mk_window, GTK_TYPE_APPLICATION_WINDOW)

static void
fit_to (MkWindow *self, int width, int height)
{
  int most;
  int zoom = zooms[0];
  g_autofree char *class_name = NULL;

  self->is_wide = width >= WIDE_WIDTH && width > height;
  most = self->is_wide ? MIN (100 * width / WIDE_WIDTH, 100 * height / WIDE_HEIGHT)
                       : MIN (100 * width / TALL_WIDTH, 100 * height / TALL_HEIGHT);
  for (gsize i = 0; i < G_N_ELEMENTS (zooms) && zooms[i] <= most; i++)
    zoom = zooms[i];

  class_name = g_strdup_printf ("zoom-%d", zoom);
  if (!gtk_widget_has_css_class (self->content, class_name))
    gtk_widget_set_css_classes (self->content, (const char *[]){ class_name, NULL });
  mk_solve_page_set_wide (self->solve_page, self->is_wide);
  if (self->play_page != NULL)
    mk_play_page_set_wide (self->play_page, self->is_wide);
}

static void
fit (gpointer data)
{
  MkWindow *self = data;

  self->fit_source = 0;
  fit_to (self, gtk_widget_get_width (data), gtk_widget_get_height (data));
}

static void
mk_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MkWindow *self = MK_WINDOW (widget);

  GTK_WIDGET_CLASS (mk_window_parent_class)->size_allocate (widget, width, height, baseline);
  /* Sizes must not change during an allocation. */
  if (self->fit_source == 0)
    self->fit_source = g_idle_add_once (fit, self);
}

static void
go_to_solve (MkWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "solve");
}

static void
on_page_changed (MkWindow *self)
{
  gboolean is_play = gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->play_bin);

  if (is_play && self->play_page == NULL)
    {
      self->play_page = mk_play_page_new (self->model, self->settings);
      mk_play_page_set_wide (self->play_page, self->is_wide);
      g_signal_connect_swapped (self->play_page, "hand-chosen", G_CALLBACK (go_to_solve), self);
      gtk_box_append (self->play_bin, GTK_WIDGET (self->play_page));
    }
  gtk_widget_grab_focus (is_play ? GTK_WIDGET (self->play_page) : GTK_WIDGET (self->solve_page));
}

static void
save_puzzle (MkWindow *self)
{
  mk_settings_save_puzzle (self->settings, mk_puzzle_model_get (self->model));
}

MkWindow *
mk_window_new (GtkApplication *application, GSettings *settings, const MkPuzzle *puzzle)
{
  const GSettingsBindFlags once_then_save =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES;
  MkWindow *self = g_object_new (MK_TYPE_WINDOW, "application", application, NULL);
  MkPuzzle stored = mk_settings_load_puzzle (settings);
  g_autoptr (GPropertyAction) page =
      g_property_action_new ("page", self->pages, "visible-child-name");

  self->settings = g_object_ref (settings);
  self->model = mk_puzzle_model_new (puzzle != NULL ? puzzle : &stored);
  mk_solve_page_bind (self->solve_page, self->model);
  g_signal_connect_object (self->model, "changed", G_CALLBACK (save_puzzle), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (page));
  if (puzzle != NULL)
    {
      save_puzzle (self);
      g_settings_set_string (settings, "page", "solve");
    }

  g_settings_bind (settings, "window-width", self, "default-width", once_then_save);
  g_settings_bind (settings, "window-height", self, "default-height", once_then_save);
  g_settings_bind (settings, "window-maximized", self, "maximized", once_then_save);
  g_settings_bind (settings, "page", self->pages, "visible-child-name", once_then_save);
  fit_to (self, g_settings_get_int (settings, "window-width"),
          g_settings_get_int (settings, "window-height"));
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  on_page_changed (self);
  return self;
}

const MkPuzzle *
mk_window_get_puzzle (MkWindow *self)
{
  return mk_puzzle_model_get (self->model);
}

void
mk_window_solve (MkWindow *self, const MkPuzzle *puzzle)
{
  go_to_solve (self);
  mk_puzzle_model_set (self->model, puzzle);
}

static void
open_worksheet (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_window_present (GTK_WINDOW (
      mk_worksheet_dialog_new (GTK_WINDOW (widget), mk_window_get_puzzle (MK_WINDOW (widget)))));
}

static void
open_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MK_TEMPLATE ("app/shortcuts"));
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (widget));
  gtk_window_present (shortcuts);
}

static void
mk_window_dispose (GObject *object)
{
  MkWindow *self = MK_WINDOW (object);

  /* Taking the stack apart changes its page, which is not a choice to keep. */
  if (self->settings != NULL)
    {
      g_settings_unbind (self->pages, "visible-child-name");
      g_signal_handlers_disconnect_by_data (self->pages, self);
      g_signal_handlers_disconnect_by_data (self->model, self);
    }
  g_clear_handle_id (&self->fit_source, g_source_remove);
  g_clear_object (&self->settings);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (mk_window_parent_class)->dispose (object);
}

static void
mk_window_class_init (MkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_window_dispose;
  widget_class->size_allocate = mk_window_size_allocate;

  gtk_widget_class_install_action (widget_class, "win.worksheet", NULL, open_worksheet);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, open_shortcuts);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");

  g_type_ensure (MK_TYPE_SOLVE_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("app/window"));
  gtk_widget_class_bind_template_child (widget_class, MkWindow, content);
  gtk_widget_class_bind_template_child (widget_class, MkWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MkWindow, solve_page);
  gtk_widget_class_bind_template_child (widget_class, MkWindow, play_bin);
}

static void
mk_window_init (MkWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
