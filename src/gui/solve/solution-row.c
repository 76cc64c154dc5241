/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/solution-row.h"

#include "gui/solve/solution-item.h"
#include "gui/widgets/shrink-layout.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"

#include <glib/gi18n.h>

struct _MkSolutionRow
{
  GtkBox parent_instance;

  GtkImage *arrow;
  GtkLabel *sum;
  GtkLabel *notes;
  GtkLabel *steps;

  MkSolutionItem *item; /* while it is bound */
};

G_DEFINE_FINAL_TYPE (MkSolutionRow, mk_solution_row, GTK_TYPE_BOX)

static void
show_steps (MkSolutionRow *self)
{
  gboolean is_open = self->item->is_open;
  g_auto (GStrv) steps =
      is_open ? mk_notation_steps (&self->item->explanation.sum, MK_POWERS_RAISED) : NULL;
  g_autofree char *lines = is_open ? g_strjoinv ("\n", steps) : NULL;

  mk_label_show_text (self->steps, lines);
  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
}

static char *
write_notes (const MkSolutionItem *item)
{
  const MkSteps steps = mk_expression_get_steps (&item->explanation.sum);
  const int key = item->explanation.key_step;
  g_autofree char *step =
      key != MK_NO_STEP ? mk_notation_operation (&steps.at[key], MK_POWERS_RAISED) : NULL;

  if (step == NULL)
    return g_strdup (item->needs_fractions ? _ ("One card is the target · needs fractions")
                                           : _ ("One card is the target"));
  /* Translators: %s is a step such as “3 × 8”. */
  return item->needs_fractions ? g_strdup_printf (_ ("Last step %s · needs fractions"), step)
                               : g_strdup_printf (_ ("Last step %s"), step);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, g_object_new (MK_TYPE_SOLUTION_ROW, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *list_item)
{
  MkSolutionRow *self = MK_SOLUTION_ROW (gtk_list_item_get_child (list_item));
  MkSolutionItem *item = gtk_list_item_get_item (list_item);
  g_autofree char *equation = mk_notation_equation (&item->explanation.sum, MK_POWERS_TYPED);
  g_autofree char *notes = write_notes (item);

  self->item = item;
  gtk_label_set_text (self->sum, equation);
  gtk_label_set_text (self->notes, notes);
  mk_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), equation);
  show_steps (self);
  g_signal_connect_swapped (item, "toggled", G_CALLBACK (show_steps), self);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *list_item)
{
  MkSolutionRow *self = MK_SOLUTION_ROW (gtk_list_item_get_child (list_item));

  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->item), self);
}

GtkListItemFactory *
mk_solution_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);
  return factory;
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget),
                          gtk_label_get_text (MK_SOLUTION_ROW (widget)->sum));
}

static void
mk_solution_row_class_init (MkSolutionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MK_TYPE_SHRINK_LAYOUT);
  gtk_widget_class_install_action (widget_class, "solution.copy", NULL, copy);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("solve/solution-row"));
  gtk_widget_class_bind_template_child (widget_class, MkSolutionRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, MkSolutionRow, sum);
  gtk_widget_class_bind_template_child (widget_class, MkSolutionRow, notes);
  gtk_widget_class_bind_template_child (widget_class, MkSolutionRow, steps);
}

static void
mk_solution_row_init (MkSolutionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
