/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/set-up-form.h"

#include "gui/model/settings.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/message-line.h"
#include "gui/widgets/number-field.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/hands-form.h"
#include "wording/contest.h"

#include <glib/gi18n.h>

#define FEWEST_SECONDS 5
#define USUAL_SECONDS 60

struct _MkSetUpForm
{
  GtkBox parent_instance;

  GtkOrientable *columns;
  GtkBox *hands_bin;
  MkHandsForm *hands;
  MkNumberField *seconds;
  GtkCheckButton *no_limit;
  GtkBox *team_counts;
  GtkGrid *name_grid;
  GtkEditable *names[MK_MAX_TEAMS];
  MkMessageLine *problem;
  GtkWidget *start_button;

  GActionMap *actions;
  MkClassroom *classroom;
  GSettings *settings;  /* NULL while the form is being filled in */
  gboolean awaits_list; /* Start was pressed while the list was being read */
};

G_DEFINE_FINAL_TYPE (MkSetUpForm, mk_set_up_form, GTK_TYPE_BOX)

static int
get_seconds (MkSetUpForm *self)
{
  return gtk_check_button_get_active (self->no_limit)
             ? 0
             : (int) mk_number_field_get_value (self->seconds);
}

static GStrv
get_names (MkSetUpForm *self, int n_teams)
{
  GStrv names = g_new0 (char *, (gsize) n_teams + 1);

  for (int team = 0; team < n_teams; team++)
    names[team] = g_strstrip (g_strdup (gtk_editable_get_text (self->names[team])));
  return names;
}

static void
show_problem (MkSetUpForm *self, const char *problem)
{
  mk_message_line_show (self->problem, MK_TONE_MISTAKE, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  if (problem != NULL)
    mk_announce (self, problem);
}

static void
start (MkSetUpForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MkHandSource) source = mk_hands_form_read (self->hands, &error);
  g_auto (GStrv) names = get_names (self, mk_choice_get (self->actions, "n-teams"));

  self->awaits_list = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING);
  if (source != NULL
      && (get_seconds (self) == 0 || mk_number_field_is_good (self->seconds, &error)))
    mk_classroom_start (self->classroom, source, get_seconds (self), (const char *const *) names);
  else if (!self->awaits_list)
    show_problem (self, error->message);
}

static void
on_changed (MkSetUpForm *self)
{
  const int n_teams = self->settings != NULL ? mk_choice_get (self->actions, "n-teams") : 0;
  g_auto (GStrv) names = NULL;

  if (self->settings == NULL)
    return;
  for (int team = 0; team < MK_MAX_TEAMS; team++)
    gtk_widget_set_visible (GTK_WIDGET (self->names[team]), team < n_teams);
  gtk_widget_set_sensitive (GTK_WIDGET (self->seconds), get_seconds (self) > 0);
  names = get_names (self, MK_MAX_TEAMS);
  mk_settings_store (self->settings, "seconds", g_variant_new_int32 (get_seconds (self)));
  mk_settings_store (self->settings, "n-teams", g_variant_new_int32 (n_teams));
  mk_settings_store (self->settings, "team-names",
                     g_variant_new_strv ((const char *const *) names, -1));
  show_problem (self, NULL);
  if (self->awaits_list)
    start (self);
}

void
mk_set_up_form_bind (MkSetUpForm *self, MkClassroom *classroom, GSettings *settings)
{
  g_autoptr (GSettings) hands = g_settings_get_child (settings, "hands");
  g_auto (GStrv) names = g_settings_get_strv (settings, "team-names");
  const int seconds = g_settings_get_int (settings, "seconds");
  const int n_teams = g_settings_get_int (settings, "n-teams");

  self->classroom = g_object_ref (classroom);
  self->hands = MK_HANDS_FORM (mk_hands_form_new (hands, TRUE));
  gtk_box_append (self->hands_bin, GTK_WIDGET (self->hands));
  g_signal_connect_swapped (self->hands, "changed", G_CALLBACK (on_changed), self);

  g_object_set (self->seconds, "lower", (gint64) FEWEST_SECONDS, "upper", (gint64) MK_MAX_SECONDS,
                "value", (gint64) (seconds > 0 ? seconds : USUAL_SECONDS), NULL);
  gtk_check_button_set_active (self->no_limit, seconds == 0);
  mk_choice_add (self->actions, "n-teams", n_teams >= MK_MIN_TEAMS ? n_teams : 0,
                 G_CALLBACK (on_changed), self);
  for (int team = 0; team < MK_MAX_TEAMS && names[team] != NULL; team++)
    gtk_editable_set_text (self->names[team], names[team]);
  self->settings = g_object_ref (settings);
  on_changed (self);
}

void
mk_set_up_form_set_wide (MkSetUpForm *self, gboolean wide)
{
  gtk_orientable_set_orientation (self->columns,
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_halign (GTK_WIDGET (self), wide ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
}

static gboolean
mk_set_up_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MK_SET_UP_FORM (widget)->start_button);
}

static void
mk_set_up_form_dispose (GObject *object)
{
  MkSetUpForm *self = MK_SET_UP_FORM (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->classroom);
  G_OBJECT_CLASS (mk_set_up_form_parent_class)->dispose (object);
}

static void
mk_set_up_form_class_init (MkSetUpFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_set_up_form_dispose;
  widget_class->grab_focus = mk_set_up_form_grab_focus;

  g_type_ensure (MK_TYPE_MESSAGE_LINE);
  g_type_ensure (MK_TYPE_NUMBER_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("class/set-up-form"));
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, columns);
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, hands_bin);
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, seconds);
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, no_limit);
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, team_counts);
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, name_grid);
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, problem);
  gtk_widget_class_bind_template_child (widget_class, MkSetUpForm, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
mk_set_up_form_init (MkSetUpForm *self)
{
  self->actions = mk_widget_add_action_group (self, "set-up");
  gtk_widget_init_template (GTK_WIDGET (self));
  mk_box_add_choice (self->team_counts, C_ ("teams", "None"), "set-up.n-teams", 0);
  for (int team = 0; team < MK_MAX_TEAMS; team++)
    {
      g_autofree char *count = g_strdup_printf ("%d", team + 1);
      g_autofree char *usual = mk_word_team ("", team);
      g_autofree char *name = g_strdup_printf (_ ("Name of team %d"), team + 1);

      if (team + 1 >= MK_MIN_TEAMS)
        mk_box_add_choice (self->team_counts, count, "set-up.n-teams", team + 1);
      self->names[team] = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", usual, "width-chars", 6,
                                        "max-width-chars", 10, NULL);
      mk_widget_set_accessible_name (self->names[team], name);
      g_signal_connect_swapped (self->names[team], "changed", G_CALLBACK (on_changed), self);
      gtk_grid_attach (self->name_grid, GTK_WIDGET (self->names[team]), team % 2, team / 2, 1, 1);
    }
}
