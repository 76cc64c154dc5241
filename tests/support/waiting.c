/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/waiting.h"

#define PATIENCE_SECONDS 60

gint64
waiting_begin (void)
{
  return g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
}

gboolean
waiting_is_over (gboolean condition)
{
  return condition;
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
waiting_iterate (gint64 deadline, const char *condition, const char *place)
{
  const guint alarm = g_timeout_add (50, wake, NULL);

  if (g_get_monotonic_time () > deadline)
    g_error ("%s: gave up waiting until %s", place, condition);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}
