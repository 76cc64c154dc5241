/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/window.h"

#include "gui/app/full-screen.h"
#include "gui/app/zoom.h"
#include "gui/class/class-page.h"
#include "gui/play/play-page.h"
#include "gui/solve/solve-page.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/worksheet-dialog.h"

struct _MkWindow
{
  GtkApplicationWindow parent_instance;

  GtkWidget *menu_button;
  GtkWidget *content;
  GtkStack *pages; /* of boxes, each of which gets its page when that is first shown */

  MkStore *store;
  MkZoom zoom;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (MkWindow, mk_window, GTK_TYPE_APPLICATION_WINDOW)

static gboolean
is_on (MkWindow *self, const char *page)
{
  return g_str_equal (gtk_stack_get_visible_child_name (self->pages), page);
}

static MkPage *
build_page (MkWindow *self)
{
  MkPage *page;

  if (is_on (self, "solve"))
    return mk_solve_page_new (mk_store_get_puzzle (self->store));
  if (is_on (self, "class"))
    return mk_class_page_new (mk_store_get_classroom (self->store),
                              mk_store_get_settings (self->store));
  page = mk_play_page_new (mk_store_get_play (self->store));
  g_signal_connect_swapped (page, "solutions-wanted", G_CALLBACK (mk_window_solve), self);
  return page;
}

static MkPage *
get_page (MkWindow *self)
{
  GtkWidget *bin = gtk_stack_get_visible_child (self->pages);

  if (gtk_widget_get_first_child (bin) == NULL)
    gtk_box_append (GTK_BOX (bin), GTK_WIDGET (build_page (self)));
  return MK_PAGE (gtk_widget_get_first_child (bin));
}

static void
note_solutions (MkWindow *self)
{
  if (is_on (self, "solve"))
    mk_store_note_solutions_seen (self->store);
}

static void
on_page_changed (MkWindow *self)
{
  mk_page_set_wide (get_page (self), self->zoom.is_wide);
  /* A page that is still loading takes the focus later. GTK would put it in a field till then. */
  if (!gtk_widget_grab_focus (GTK_WIDGET (get_page (self)))
      && !gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->menu_button);
  note_solutions (self);
}

static void
take_zoom (MkWindow *self, MkZoom zoom)
{
  g_autofree char *class_name = g_strdup_printf ("zoom-%d", zoom.percent);

  gtk_widget_set_css_classes (self->content,
                              (const char *[]){ class_name, zoom.is_wide ? "wide" : NULL, NULL });
  self->zoom = zoom;
}

static void
fit (gpointer data)
{
  MkWindow *self = data;

  self->fit_source = 0;
  take_zoom (self, mk_zoom_for_size (gtk_widget_get_width (data), gtk_widget_get_height (data)));
  mk_page_set_wide (get_page (self), self->zoom.is_wide);
}

static void
mk_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MkWindow *self = MK_WINDOW (widget);
  const MkZoom zoom = mk_zoom_for_size (width, height);

  GTK_WIDGET_CLASS (mk_window_parent_class)->size_allocate (widget, width, height, baseline);
  /* Sizes must not change during an allocation. */
  if (self->fit_source == 0
      && (zoom.percent != self->zoom.percent || zoom.is_wide != self->zoom.is_wide))
    self->fit_source = g_idle_add_once (fit, self);
}

MkWindow *
mk_window_new (GtkApplication *application, MkStore *store)
{
  const GSettingsBindFlags once_then_save = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET
                                            | G_SETTINGS_BIND_GET_NO_CHANGES
                                            | G_SETTINGS_BIND_NO_SENSITIVITY;
  MkWindow *self = g_object_new (MK_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = mk_store_get_settings (store);
  g_autoptr (GPropertyAction) page =
      g_property_action_new ("page", self->pages, "visible-child-name");

  self->store = g_object_ref (store);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (page));
  g_settings_bind (settings, "window-width", self, "default-width", once_then_save);
  g_settings_bind (settings, "window-height", self, "default-height", once_then_save);
  g_settings_bind (settings, "window-maximized", self, "maximized", once_then_save);
  g_settings_bind (settings, "page", self->pages, "visible-child-name", once_then_save);
  take_zoom (self, mk_zoom_for_size (g_settings_get_int (settings, "window-width"),
                                     g_settings_get_int (settings, "window-height")));

  g_signal_connect_object (mk_store_get_puzzle (store), "changed", G_CALLBACK (note_solutions),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  on_page_changed (self);
  return self;
}

const MkPuzzle *
mk_window_get_puzzle (MkWindow *self)
{
  g_return_val_if_fail (MK_IS_WINDOW (self), NULL);
  return mk_puzzle_model_get (mk_store_get_puzzle (self->store));
}

void
mk_window_solve (MkWindow *self, const MkPuzzle *puzzle)
{
  g_return_if_fail (MK_IS_WINDOW (self));
  mk_puzzle_model_set (mk_store_get_puzzle (self->store), puzzle);
  gtk_stack_set_visible_child_name (self->pages, "solve");
}

static MkSession *
go_to_play (MkWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "play");
  return mk_play_model_get_session (mk_store_get_play (self->store));
}

void
mk_window_play (MkWindow *self, const MkPuzzle *puzzle)
{
  g_return_if_fail (MK_IS_WINDOW (self));
  mk_session_play_hand (go_to_play (self), puzzle);
}

static void
play_hand (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_window_play (MK_WINDOW (widget), mk_window_get_puzzle (MK_WINDOW (widget)));
}

static void
teach (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_session_start_tutorial (go_to_play (MK_WINDOW (widget)));
}

static void
open_worksheet (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkWindow *self = MK_WINDOW (widget);
  MkPuzzleModel *model = is_on (self, "play")
                             ? mk_play_model_get_puzzle (mk_store_get_play (self->store))
                             : mk_store_get_puzzle (self->store);

  gtk_window_present (
      GTK_WINDOW (mk_worksheet_dialog_new (GTK_WINDOW (self), mk_puzzle_model_get (model))));
}

static void
open_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MK_TEMPLATE ("app/shortcuts"));
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  g_object_set (shortcuts, "transient-for", widget, "section-name",
                gtk_stack_get_visible_child_name (MK_WINDOW (widget)->pages), NULL);
  gtk_window_present (shortcuts);
}

static void
mk_window_dispose (GObject *object)
{
  MkWindow *self = MK_WINDOW (object);

  /* Taking the stack apart changes its page, which is not a choice to keep. */
  if (self->store != NULL)
    {
      /* GTK's tooltip can keep a window's actions, and this one would keep the pages. Their timers
       * would then go off with no window, and no frame clock. */
      g_action_map_remove_action (G_ACTION_MAP (self), "page");
      g_settings_unbind (self->pages, "visible-child-name");
      g_signal_handlers_disconnect_by_data (self->pages, self);
      g_signal_handlers_disconnect_by_data (mk_store_get_puzzle (self->store), self);
    }
  g_clear_handle_id (&self->fit_source, g_source_remove);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (mk_window_parent_class)->dispose (object);
}

static void
mk_window_class_init (MkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_window_dispose;
  widget_class->size_allocate = mk_window_size_allocate;

  gtk_widget_class_install_action (widget_class, "win.play-hand", NULL, play_hand);
  gtk_widget_class_install_action (widget_class, "win.how-to-play", NULL, teach);
  gtk_widget_class_install_action (widget_class, "win.worksheet", NULL, open_worksheet);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, open_shortcuts);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("app/window"));
  gtk_widget_class_bind_template_child (widget_class, MkWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MkWindow, content);
  gtk_widget_class_bind_template_child (widget_class, MkWindow, pages);
}

static void
mk_window_init (MkWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mk_full_screen_add_escape (GTK_WINDOW (self));
}
