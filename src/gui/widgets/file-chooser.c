/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/file-chooser.h"

#include "system/file.h"
#include "text/typed.h"

#include <glib/gi18n.h>

#define QUESTION_KEY "mk-file-question"
/* Leaves room for the rest of a file's name, at four bytes each. */
#define MOST_STEM_CHARACTERS 55

/* Belongs to @owner while the chooser is open. */
typedef struct
{
  GtkNativeDialog *chooser;
  GObject *owner;
  MkFileChosen chosen;
  const char *extension; /* NULL to open */
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  g_signal_handlers_disconnect_by_data (question->chooser, question);
  gtk_native_dialog_destroy (question->chooser);
  g_object_unref (question->chooser);
  g_free (question);
}

static void
withdraw (GObject *owner)
{
  g_signal_handlers_disconnect_by_func (owner, withdraw, NULL);
  g_object_set_data (owner, QUESTION_KEY, NULL);
}

static void
on_response (GtkFileChooser *chooser, int response, const Question *asked)
{
  const Question question = *asked;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *path = NULL;

  withdraw (question.owner);
  if (file == NULL)
    return;
  if (g_file_peek_path (file) == NULL)
    error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                 _ ("Choose a folder on this computer."));
  else
    path = g_strconcat (g_file_peek_path (file),
                        strchr (name, '.') == NULL ? question.extension : NULL, NULL);
  /* The chooser has asked about replacing the name that was typed, and not this one. */
  if (path != NULL && !g_str_equal (path, g_file_peek_path (file))
      && g_file_test (path, G_FILE_TEST_EXISTS))
    mk_file_fail_to_save (path, G_FILE_ERROR_EXIST,
                          _ ("It is there already. To replace it, type its whole name."), &error);
  question.chosen (question.owner, error == NULL ? path : NULL, error);
}

static void
ask (GtkWidget *owner, const char *title, const char *suggested_name, const char *extension,
     MkFileChosen chosen)
{
  g_return_if_fail (GTK_IS_WINDOW (gtk_widget_get_root (owner)));
  if (g_object_get_data (G_OBJECT (owner), QUESTION_KEY) != NULL)
    return;

  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (owner)),
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);
  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);

  Question *question = g_new (Question, 1);
  *question = (Question){ GTK_NATIVE_DIALOG (chooser), G_OBJECT (owner), chosen, extension };
  g_object_set_data_full (question->owner, QUESTION_KEY, question, free_question);
  g_signal_connect (owner, "unrealize", G_CALLBACK (withdraw), NULL);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), question);
  gtk_native_dialog_set_modal (question->chooser, TRUE);
  gtk_native_dialog_show (question->chooser);
}

void
mk_file_chooser_open (gpointer owner, const char *title, MkFileChosen chosen)
{
  ask (owner, title, NULL, NULL, chosen);
}

void
mk_file_chooser_save (gpointer owner, const char *title, const char *stem, const char *extension,
                      MkFileChosen chosen)
{
  g_autofree char *line = mk_typed_line (stem);
  g_autofree char *start =
      g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MOST_STEM_CHARACTERS));
  /* A memory stick allows none of these in the name of a file. */
  g_autofree char *name = g_strconcat (g_strdelimit (start, "/\\:*?\"<>|", '_'), extension, NULL);

  *name = *name == '.' ? '_' : *name;
  ask (owner, title, name, extension, chosen);
}
