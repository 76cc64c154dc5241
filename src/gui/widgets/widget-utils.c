/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/widget-utils.h"

#include "text/table.h"

#include <glib/gi18n.h>

void
mk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
mk_widget_set_accessible_name (gpointer widget, const char *name)
{
  /* A button's own label would win, even an empty one. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
mk_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
mk_label_set_markup (GtkLabel *label, const char *markup)
{
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *text = NULL;

  pango_parse_markup (markup, -1, 0, &attributes, &text, NULL, NULL);
  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}

void
mk_widget_add_classes (GtkWidget *widget, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes, " ", -1);

  for (char **name = names; *name != NULL; name++)
    if (**name != '\0')
      gtk_widget_add_css_class (widget, *name);
}

GtkWidget *
mk_box_new (GtkOrientation orientation, const char *classes)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  mk_widget_add_classes (box, classes);
  return box;
}

GtkWidget *
mk_label_new (const char *text, const char *classes)
{
  const gboolean is_centred = strstr (classes, "centred") != NULL;
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "xalign", is_centred ? 0.5 : 0.0,
                    "justify", is_centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);

  mk_widget_add_classes (label, classes);
  return label;
}

gpointer
mk_box_add (gpointer box, gpointer child)
{
  gtk_box_append (box, child);
  return child;
}

GtkWidget *
mk_box_add_button (gpointer box, const char *label, const char *action, const char *classes)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER,
                                    "focus-on-click", FALSE, NULL);

  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  mk_widget_add_classes (button, classes);
  return mk_box_add (box, button);
}

void
mk_box_clear (gpointer box)
{
  while (gtk_widget_get_first_child (box) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (box));
}

GtkWidget *
mk_menu_button_new (GMenu *menu, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "menu-model", menu, "tooltip-text", name, "valign",
                                    GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  mk_widget_add_classes (button, "chip more");
  mk_widget_set_accessible_name (button, name);
  g_object_unref (menu);
  return button;
}

GtkWidget *
mk_scroller_new (GtkWidget *child)
{
  return g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable", FALSE,
      "vexpand", TRUE, "child",
      GTK_IS_SCROLLABLE (child)
          ? child
          : g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL),
      NULL);
}

void
mk_widget_tell (gpointer widget, const char *message, gboolean is_trouble)
{
  gtk_widget_activate_action (widget, "win.tell", "(sb)", message, is_trouble);
}

static void
on_response (GtkWindow *dialog, int response, GClosure *confirmed)
{
  GValue sender = G_VALUE_INIT;

  g_value_init_from_instance (&sender, dialog);
  g_closure_ref (confirmed);
  gtk_window_destroy (dialog);
  if (response == GTK_RESPONSE_ACCEPT)
    g_closure_invoke (confirmed, NULL, 1, &sender, NULL);
  g_closure_unref (confirmed);
  g_value_unset (&sender);
}

void
mk_widget_confirm (gpointer widget, const char *question, const char *details, const char *verb,
                   GCallback confirmed)
{
  GtkWidget *dialog = gtk_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (widget)), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
      GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", question);
  GClosure *closure = g_cclosure_new_object_swap (confirmed, widget);

  g_closure_set_marshal (closure, g_cclosure_marshal_VOID__VOID);
  g_closure_sink (g_closure_ref (closure));
  g_object_set_data_full (G_OBJECT (dialog), "mk-confirmed", closure,
                          (GDestroyNotify) g_closure_unref);
  gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (dialog), "%s", details);
  gtk_dialog_add_button (GTK_DIALOG (dialog), _ ("Cancel"), GTK_RESPONSE_CANCEL);
  gtk_widget_add_css_class (gtk_dialog_add_button (GTK_DIALOG (dialog), verb, GTK_RESPONSE_ACCEPT),
                            "destructive-action");
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_CANCEL);
  mk_widget_set_accessible_name (dialog, question);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), closure);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
mk_widget_copy_table (gpointer widget, const GPtrArray *table)
{
  g_autofree char *text = mk_table_write_tabs (table);
  g_autofree char *html = mk_table_write_html (table);
  g_autoptr (GBytes) bytes = g_bytes_new (html, strlen (html));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_typed (G_TYPE_STRING, text),
                                gdk_content_provider_new_for_bytes ("text/html", bytes) },
      2);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  mk_widget_tell (widget, _ ("Copied. Paste it into a document or a spreadsheet."), FALSE);
}

gboolean
mk_widget_may_animate (GtkWidget *widget)
{
  gboolean enabled = FALSE;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &enabled, NULL);
  return enabled;
}

void
mk_widget_add_page_key (GtkWidget *widget, const char *keys, GtkShortcutFunc callback, int value)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      controller,
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys),
                                       gtk_callback_action_new (callback, NULL, NULL), "i", value));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
}

GtkWidget *
mk_keycap_new (const char *key)
{
  return g_object_new (GTK_TYPE_LABEL, "label", key, "css-name", "keycap", "halign",
                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
get_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

gboolean
mk_widget_is_typing (GtkWidget *widget)
{
  return GTK_IS_TEXT (get_focus (widget)) || GTK_IS_TEXT_VIEW (get_focus (widget));
}

gboolean
mk_widget_has_lost_focus (GtkWidget *widget)
{
  GtkWidget *focus = get_focus (widget);

  return focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus);
}
