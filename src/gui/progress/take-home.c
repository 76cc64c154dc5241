/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/take-home.h"

#include "game/coach/practice.h"
#include "gui/widgets/file-chooser.h"
#include "gui/worksheet/worksheet-dialog.h"
#include "system/file.h"
#include "system/job.h"
#include "wording/coaching.h"

#include <glib/gi18n.h>

/* Leaves room for the rest of a file's name, at four bytes each. */
#define MAX_NAME_CHARS 40

struct _MkTakeHome
{
  GtkBox parent_instance;

  MkRoster *roster;
  const MkDealRequest *game;
  MkJob printing;
  MkJob exporting;
};

G_DEFINE_FINAL_TYPE (MkTakeHome, mk_take_home, GTK_TYPE_BOX)

static guint news_signal;

static void
tell (gpointer self, const char *text, gboolean is_trouble)
{
  g_signal_emit (self, news_signal, 0, text, is_trouble);
}

static char *
short_name (MkTakeHome *self)
{
  g_autofree char *name = mk_word_player (mk_roster_get_current_player (self->roster));

  return g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARS));
}

static gpointer
deal_practice (gpointer practice, const MkStop *stop, GError **error)
{
  return mk_practice_deal (practice, stop, error);
}

static void
on_practice_dealt (gpointer self, gpointer result, const GError *error)
{
  g_autoptr (GArray) puzzles = result;
  g_autofree char *name = short_name (self);
  g_autofree char *title =
      g_strdup_printf (_ ("Practice for %s"), g_strdelimit (name, "\t\r\n", ' '));

  tell (self, error != NULL ? error->message : NULL, error != NULL);
  if (puzzles != NULL)
    gtk_window_present (GTK_WINDOW (mk_worksheet_dialog_new_for_puzzles (
        GTK_WINDOW (gtk_widget_get_root (self)), puzzles, title)));
}

static void
on_practice_slow (gpointer self)
{
  tell (self, _ ("Choosing hands…"), FALSE);
}

static void
print_practice (MkTakeHome *self)
{
  static const MkJobKind kind = { deal_practice, (GDestroyNotify) mk_practice_free,
                                  (GDestroyNotify) g_array_unref, on_practice_dealt,
                                  on_practice_slow };

  mk_job_start (&self->printing, &kind, self,
                mk_practice_new (mk_roster_get_progress (self->roster), self->game,
                                 g_get_real_time () / G_USEC_PER_SEC, g_random_int ()));
}

typedef struct
{
  MkJournal *history;
  char *path;
} Export;

static void
free_export (gpointer data)
{
  Export *export = data;

  mk_journal_unref (export->history);
  g_free (export->path);
  g_free (export);
}

/* It is never stopped: the file was asked for, even if the page is gone. Returns the file's name.
 */
static gpointer
write_export (gpointer input, const MkStop *stop, GError **error)
{
  const Export *export = input;
  g_autoptr (GString) csv = mk_export_csv (export->history, &mk_export_words, NULL, error);

  if (csv == NULL || !mk_file_replace (export->path, csv->str, csv->len, error))
    return NULL;
  return g_filename_display_basename (export->path);
}

static void
on_exported (gpointer self, gpointer result, const GError *error)
{
  g_autofree char *name = result;
  g_autofree char *text =
      error != NULL ? g_strdup (error->message) : g_strdup_printf (_ ("Exported to “%s”."), name);

  tell (self, text, error != NULL);
}

static void
on_export_slow (gpointer self)
{
  tell (self, _ ("Exporting…"), FALSE);
}

void
mk_take_home_export (MkTakeHome *self, const char *path)
{
  static const MkJobKind kind = { write_export, free_export, g_free, on_exported, on_export_slow };
  Export *export;

  g_return_if_fail (MK_IS_TAKE_HOME (self) && path != NULL);
  export = g_new (Export, 1);
  export->history = mk_journal_ref (mk_roster_get_current_player (self->roster)->history);
  export->path = g_strdup (path);
  mk_job_start (&self->exporting, &kind, self, export);
}

static void
on_file_chosen (gpointer self, const char *path, const GError *error)
{
  if (error != NULL)
    tell (self, error->message, TRUE);
  else
    mk_take_home_export (self, path);
}

static void
choose_file (MkTakeHome *self)
{
  g_autofree char *name = short_name (self);
  /* A memory stick allows none of these in the name of a file. */
  g_autofree char *file = g_strdup_printf (_ ("Make24 progress - %s.csv"),
                                           g_strdelimit (name, "/\\:*?\"<>|\t\r\n", '_'));

  mk_file_chooser_save (self, _ ("Export History"), file, on_file_chosen);
}

void
mk_take_home_bind (MkTakeHome *self, MkRoster *roster, const MkDealRequest *game)
{
  g_return_if_fail (MK_IS_TAKE_HOME (self) && MK_IS_ROSTER (roster) && game != NULL);
  self->roster = roster;
  self->game = game;
}

/* A sheet must not pop up over whatever the player has gone on to. */
static void
mk_take_home_unmap (GtkWidget *widget)
{
  mk_job_cancel (&MK_TAKE_HOME (widget)->printing);
  GTK_WIDGET_CLASS (mk_take_home_parent_class)->unmap (widget);
}

static void
mk_take_home_dispose (GObject *object)
{
  mk_job_cancel (&MK_TAKE_HOME (object)->printing);
  mk_job_cancel (&MK_TAKE_HOME (object)->exporting);
  G_OBJECT_CLASS (mk_take_home_parent_class)->dispose (object);
}

static void
mk_take_home_class_init (MkTakeHomeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mk_take_home_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = mk_take_home_unmap;
  news_signal = g_signal_new ("news", MK_TYPE_TAKE_HOME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
add_button (MkTakeHome *self, const char *label, const char *tooltip, GCallback action)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_add_css_class (button, "chip");
  gtk_widget_set_tooltip_text (button, tooltip);
  g_signal_connect_swapped (button, "clicked", action, self);
  gtk_box_append (GTK_BOX (self), button);
}

static void
mk_take_home_init (MkTakeHome *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "actions");
  add_button (self, _ ("Print Practice…"), _ ("A worksheet of missed hands and weak techniques"),
              G_CALLBACK (print_practice));
  add_button (self, _ ("Export…"), _ ("Save every round for a spreadsheet"),
              G_CALLBACK (choose_file));
}
