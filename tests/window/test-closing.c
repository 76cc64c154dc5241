/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Closes the window at awkward moments, with the pointer over it. Any warning fails the test. */
#include "support/shell.h"
#include "support/widgets.h"

static void
open_under_pointer (WindowFixture *fixture, const char *hand)
{
  /* The pointer of a new X server is in the middle of the screen. */
  g_settings_set_int (fixture->settings, "window-width", 1200);
  g_settings_set_int (fixture->settings, "window-height", 800);
  widgets_open (fixture, hand);
  widgets_wait_for_label (fixture->window, "* = 24");
  wait_until ((gtk_widget_get_state_flags (fixture->window) & GTK_STATE_FLAG_PRELIGHT) != 0);
  widgets_wait_for_frame (fixture->window);
}

static void
destroy_at_once (WindowFixture *fixture)
{
  gpointer pages = widgets_find (fixture->window, GTK_TYPE_STACK, 0);

  g_object_add_weak_pointer (pages, &pages);
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&fixture->window)));
  wait_until (pages == NULL);
  g_clear_object (&fixture->store);
}

/* Scrolling past the end starts a timer in GTK, which needs the window's frame clock. */
static void
test_while_scrolling (WindowFixture *fixture, gconstpointer data)
{
  g_autoptr (GListModel) controllers = NULL;
  gboolean handled = FALSE;

  if (gtk_get_minor_version () > 8)
    {
      g_test_skip ("After 4.8, GTK scrolls only for a real event");
      return;
    }
  open_under_pointer (fixture, "1 2 3 4 5 6");
  controllers = gtk_widget_observe_controllers (
      gtk_widget_get_parent (widgets_find (fixture->window, GTK_TYPE_LIST_VIEW, 0)));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller)
          && gtk_event_controller_get_propagation_phase (controller) == GTK_PHASE_BUBBLE)
        g_signal_emit_by_name (controller, "scroll", 0.0, -1.0, &handled);
    }
  g_assert_true (handled);
  destroy_at_once (fixture);
}

/* If the popover outlived its window, the timer of GTK's tooltip would look for its surface. */
static void
test_with_a_popover_open (WindowFixture *fixture, gconstpointer data)
{
  g_autofree char *point = NULL;
  GtkMenuButton *rules;
  GtkWidget *popover;
  graphene_rect_t button;

  open_under_pointer (fixture, "1 2 3 4");
  rules = widgets_find (fixture->window, GTK_TYPE_MENU_BUTTON, 0);
  gtk_menu_button_popup (rules);
  popover = GTK_WIDGET (gtk_menu_button_get_popover (rules));
  widgets_wait_for_frame (popover);
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (rules), fixture->window, &button));
  point = g_strdup_printf ("xdotool mousemove %.0f %.0f", button.origin.x, button.origin.y + 200);
  shell_assert (point, 0, "", NULL);
  wait_until ((gtk_widget_get_state_flags (popover) & GTK_STATE_FLAG_PRELIGHT) != 0);
  g_object_add_weak_pointer (G_OBJECT (popover), (gpointer *) &popover);
  destroy_at_once (fixture);
  wait_until (popover == NULL);
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  widgets_add_test ("/closing/while-scrolling", test_while_scrolling);
  widgets_add_test ("/closing/with-a-popover-open", test_with_a_popover_open);
  return g_test_run ();
}
