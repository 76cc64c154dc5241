/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "system/os.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

/* The zip has this file, and the installer has not. */
#define PORTABLE_MARK "portable.txt"
/* Past the end of the file, so that a backup can still read it. */
#define LOCKED_BYTE 1024

static UINT usual_input_page;
static UINT usual_output_page;

static void
restore_console (void)
{
  SetConsoleCP (usual_input_page);
  SetConsoleOutputCP (usual_output_page);
}

static BOOL WINAPI
on_interrupt (DWORD event)
{
  restore_console ();
  return FALSE;
}

/* make24.exe has no console of its own, but may have been typed in one. */
static void
borrow_console (void)
{
  const gboolean has_output = _fileno (stdout) >= 0;
  const gboolean has_errors = _fileno (stderr) >= 0;

  if ((has_output && has_errors) || !AttachConsole (ATTACH_PARENT_PROCESS))
    return;
  if (!has_output)
    freopen ("CONOUT$", "w", stdout);
  if (!has_errors)
    freopen ("CONOUT$", "w", stderr);
}

static void
use_utf8_console (void)
{
  usual_input_page = GetConsoleCP ();
  usual_output_page = GetConsoleOutputCP ();
  if (usual_output_page == 0)
    return;
  SetConsoleCP (CP_UTF8);
  SetConsoleOutputCP (CP_UTF8);
  SetConsoleCtrlHandler (on_interrupt, TRUE);
  atexit (restore_console);
}

/* NULL unless this is a portable copy. */
static char *
find_portable_folder (void)
{
  g_autofree char *mark = mk_os_locate (NULL, PORTABLE_MARK);

  return g_file_test (mark, G_FILE_TEST_EXISTS) ? mk_os_locate (NULL, "data") : NULL;
}

GStrv
mk_os_start (char **argv)
{
  FILE *const streams[] = { stdin, stdout, stderr };
  g_autofree char *portable = find_portable_folder ();

  /* With no arguments it only opens a window, which must outlive any console. */
  if (argv[1] != NULL)
    borrow_console ();
  use_utf8_console ();
  for (gsize i = 0; i < G_N_ELEMENTS (streams); i++)
    if (_fileno (streams[i]) >= 0)
      _setmode (_fileno (streams[i]), _O_BINARY);
  /* GTK's list of recent files goes there. */
  if (portable != NULL)
    g_setenv ("XDG_DATA_HOME", portable, TRUE);
  return g_win32_get_command_line ();
}

char *
mk_os_locate (const char *built_for, const char *within)
{
  g_autofree char *top = g_win32_get_package_installation_directory_of_module (NULL);

  return g_build_filename (top, within, NULL);
}

char *
mk_os_get_data_folder (void)
{
  char *portable = find_portable_folder ();

  return portable != NULL ? portable : g_build_filename (g_get_user_data_dir (), "make24", NULL);
}

char *
mk_os_get_settings_file (void)
{
  g_autofree char *portable = find_portable_folder ();

  return portable != NULL ? g_build_filename (portable, "settings.ini", NULL) : NULL;
}

int
mk_os_lock (const char *path)
{
  const int file = g_open (path, O_RDWR | O_CREAT | O_NOINHERIT, 0600);

  /* On a file system that has no locks, working unlocked is better than saving nothing. */
  if (file < 0 || LockFile ((HANDLE) _get_osfhandle (file), LOCKED_BYTE, 0, 1, 0)
      || GetLastError () != ERROR_LOCK_VIOLATION)
    return file;
  g_close (file, NULL);
  errno = EAGAIN;
  return -1;
}

const char *
mk_os_explain (int cause)
{
  return cause == EACCES
             ? _ ("It is read-only, or open in another program such as Excel or a PDF reader.")
             : g_strerror (cause);
}

gint64
mk_os_read_waking_ms (void)
{
  ULONGLONG tenths_of_microseconds = 0;

  QueryUnbiasedInterruptTime (&tenths_of_microseconds);
  return (gint64) (tenths_of_microseconds / 10 / G_TIME_SPAN_MILLISECOND);
}
