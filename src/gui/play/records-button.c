/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/records-button.h"

#include "gui/model/settings.h"
#include "gui/play/clock.h"
#include "gui/widgets/widget-utils.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

struct _MkRecordsButton
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkGrid *table;
  GtkToggleButton *reset_toggle;
  GtkLabel *solved[MK_N_LEVELS];
  GtkLabel *best[MK_N_LEVELS];

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (MkRecordsButton, mk_records_button, GTK_TYPE_BOX)

static void
show_records (MkRecordsButton *self)
{
  MkRecords records = mk_settings_load_records (self->settings);
  /* Translators: how many hands in a row were won. */
  g_autofree char *streak = g_strdup_printf (_ ("Streak %u"), records.streak);

  gtk_menu_button_set_label (self->button, streak);
  mk_widget_set_accessible_name (self->button, streak);
  for (int level = 0; level < MK_N_LEVELS; level++)
    {
      const MkLevelRecord *record = &records.levels[level];
      g_autofree char *solved = g_strdup_printf ("%u", record->solved);
      g_autofree char *best = mk_clock_face_format (record->best_ms);

      gtk_label_set_text (self->solved[level], solved);
      gtk_label_set_text (self->best[level], record->best_ms != 0 ? best : "–");
    }
}

void
mk_records_button_bind (MkRecordsButton *self, GSettings *settings)
{
  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::records", G_CALLBACK (show_records), self,
                           G_CONNECT_SWAPPED);
  show_records (self);
}

static void
withdraw_question (MkRecordsButton *self)
{
  gtk_toggle_button_set_active (self->reset_toggle, FALSE);
}

static void
reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkRecordsButton *self = MK_RECORDS_BUTTON (widget);

  g_settings_reset (self->settings, "records");
  gtk_widget_grab_focus (GTK_WIDGET (self->reset_toggle));
  withdraw_question (self);
}

static GtkLabel *
add_cell (MkRecordsButton *self, const char *text, int column, int row)
{
  GtkLabel *cell = GTK_LABEL (gtk_label_new (text));

  gtk_label_set_xalign (cell, column == 0 ? 0 : 1);
  gtk_grid_attach (self->table, GTK_WIDGET (cell), column, row, 1, 1);
  return cell;
}

static void
mk_records_button_finalize (GObject *object)
{
  g_clear_object (&MK_RECORDS_BUTTON (object)->settings);
  G_OBJECT_CLASS (mk_records_button_parent_class)->finalize (object);
}

static void
mk_records_button_class_init (MkRecordsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_records_button_finalize;

  gtk_widget_class_install_action (widget_class, "records.reset", NULL, reset);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/records-button"));
  gtk_widget_class_bind_template_child (widget_class, MkRecordsButton, button);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsButton, table);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsButton, reset_toggle);
  gtk_widget_class_bind_template_callback (widget_class, withdraw_question);
}

static void
mk_records_button_init (MkRecordsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (add_cell (self, _ ("Solved"), 1, 0)), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (add_cell (self, _ ("Best time"), 2, 0)), "heading");
  for (int level = 0; level < MK_N_LEVELS; level++)
    {
      add_cell (self, mk_word_level ((MkLevel) level), 0, level + 1);
      self->solved[level] = add_cell (self, NULL, 1, level + 1);
      self->best[level] = add_cell (self, NULL, 2, level + 1);
    }
}
