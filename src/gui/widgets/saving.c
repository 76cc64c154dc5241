/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/saving.h"

#include "gui/widgets/widget-utils.h"
#include "system/file.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  MkBytesMaker make;
  gpointer input;
  GDestroyNotify free_input;
} Saving;

static void
write_file (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = saving->make (saving->input, &error);

  if (bytes != NULL
      && mk_file_replace (saving->path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                          &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autofree Saving *saving = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (saving->path);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_task_propagate_boolean (G_TASK (result), &error)
                              ? g_strdup_printf (_ ("Saved as “%s”."), name)
                              : g_strdup (error->message);

  if (gtk_widget_get_mapped (window))
    mk_widget_tell (window, text, error != NULL);
  saving->free_input (saving->input);
  g_free (saving->path);
}

void
mk_widget_save_file (gpointer widget, const char *path, MkBytesMaker make, gpointer input,
                     GDestroyNotify free_input)
{
  g_autoptr (GTask) task =
      g_task_new (NULL, NULL, on_written, g_object_ref (gtk_widget_get_root (widget)));
  const Saving saving = { g_strdup (path), make, input, free_input };

  g_task_set_task_data (task, g_memdup2 (&saving, sizeof saving), NULL);
  g_task_run_in_thread (task, write_file);
}
