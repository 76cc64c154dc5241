/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/records-card.h"

#include "gui/progress/summary.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/widget-utils.h"
#include "wording/numbers.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

#define NOTHING "–"

enum
{
  COLUMN_LEVEL,
  COLUMN_SOLVED,
  COLUMN_BEST_TIME,
  N_COLUMNS,
};

struct _MkRecordsCard
{
  GtkBox parent_instance;

  MkSummary *summary;
  GtkLabel *streak;
  GtkLabel *sprint;
  GtkLabel *misses;
  GtkGrid *table;
  GtkStack *steps;
  GtkWidget *ask;
  GtkLabel *question;
  GtkWidget *keep;
};

G_DEFINE_FINAL_TYPE (MkRecordsCard, mk_records_card, GTK_TYPE_BOX)

static guint reset_signal;

static GtkLabel *
cell_at (MkRecordsCard *self, MkLevel level, int column)
{
  return GTK_LABEL (gtk_grid_get_child_at (self->table, column, (int) level + 1));
}

/* Returns the text that it shows. */
static const char *
show_count (GtkLabel *label, guint count)
{
  g_autofree char *text = mk_word_count (count);

  gtk_label_set_text (label, text);
  return gtk_label_get_text (label);
}

static void
show_level (MkRecordsCard *self, MkLevel level, const MkLevelRecord *record, GString *spoken)
{
  const char *solved = show_count (cell_at (self, level, COLUMN_SOLVED), record->solved);
  g_autofree char *best = mk_word_duration (record->best_ms);

  gtk_label_set_text (cell_at (self, level, COLUMN_BEST_TIME),
                      record->best_ms > 0 ? best : NOTHING);
  g_string_append_c (spoken, ' ');
  if (record->best_ms > 0)
    g_string_append_printf (spoken, _ ("%s: %s solved, best time %s."), mk_word_level (level),
                            solved, best);
  else
    g_string_append_printf (spoken, _ ("%s: %s solved."), mk_word_level (level), solved);
}

void
mk_records_card_show (MkRecordsCard *self, const MkProgress *progress)
{
  g_autoptr (GString) spoken = g_string_new (NULL);
  const MkRecords *records;

  g_return_if_fail (MK_IS_RECORDS_CARD (self) && progress != NULL);
  records = mk_progress_get_records (progress);
  g_string_printf (spoken, _ ("Streak: %s. Best sprint: %s. Hands in Review: %s."),
                   show_count (self->streak, records->streak),
                   show_count (self->sprint, (guint) mk_progress_get_best_sprint (progress)),
                   show_count (self->misses, mk_progress_count_misses (progress)));
  for (MkLevel level = 0; level < MK_N_LEVELS; level++)
    show_level (self, level, &records->levels[level], spoken);
  mk_summary_set_spoken (self->summary, "%s", spoken->str);
}

static void
ask_to_reset (MkRecordsCard *self)
{
  gtk_stack_set_visible_child_name (self->steps, "question");
  gtk_widget_grab_focus (self->keep);
  mk_announce (self, gtk_label_get_text (self->question));
}

static void
withdraw_question (MkRecordsCard *self)
{
  gtk_stack_set_visible_child (self->steps, self->ask);
}

static void
keep_records (MkRecordsCard *self)
{
  withdraw_question (self);
  gtk_widget_grab_focus (self->ask);
}

static void
reset_records (MkRecordsCard *self)
{
  keep_records (self);
  g_signal_emit (self, reset_signal, 0);
  mk_announce (self, _ ("The records are reset."));
}

static void
mk_records_card_class_init (MkRecordsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  reset_signal = g_signal_new ("reset", MK_TYPE_RECORDS_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  g_type_ensure (MK_TYPE_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("progress/records-card"));
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, summary);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, streak);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, sprint);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, misses);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, table);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, steps);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, ask);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, question);
  gtk_widget_class_bind_template_child (widget_class, MkRecordsCard, keep);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_reset);
  gtk_widget_class_bind_template_callback (widget_class, withdraw_question);
  gtk_widget_class_bind_template_callback (widget_class, keep_records);
  gtk_widget_class_bind_template_callback (widget_class, reset_records);
}

static void
add_cell (MkRecordsCard *self, const char *text, int column, int row)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "xalign",
                                  column == COLUMN_LEVEL ? 0.0 : 1.0, NULL);

  mk_widget_set_css_class (cell, "aside", row == 0);
  gtk_grid_attach (self->table, cell, column, row, 1, 1);
}

static void
mk_records_card_init (MkRecordsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_cell (self, _ ("Solved"), COLUMN_SOLVED, 0);
  add_cell (self, _ ("Best time"), COLUMN_BEST_TIME, 0);
  for (int level = 0; level < MK_N_LEVELS; level++)
    for (int column = 0; column < N_COLUMNS; column++)
      add_cell (self, column == COLUMN_LEVEL ? mk_word_level ((MkLevel) level) : NULL, column,
                level + 1);
}
