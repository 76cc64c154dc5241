/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands in for libFuzzer: runs a target on each file of the directory that it is given. */
#include "fuzz/target.h"

int
main (int argc, char **argv)
{
  g_autoptr (GDir) corpus = g_dir_open (argv[1], 0, NULL);
  int n_files = 0;

  g_assert_nonnull (corpus);
  for (const char *name; (name = g_dir_read_name (corpus)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (argv[1], name, NULL);
      g_autofree char *data = NULL;
      gsize size;

      g_assert_true (g_file_get_contents (path, &data, &size, NULL));
      LLVMFuzzerTestOneInput ((const guint8 *) data, size);
    }
  g_assert_cmpint (n_files, >, 0);
  return 0;
}
