/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/team-bar.h"

#include "game/class/standings.h"
#include "gui/class/class-keys.h"
#include "gui/widgets/widget-utils.h"
#include "wording/contest.h"

#include <glib/gi18n.h>

#define TEAMS_IN_A_NARROW_ROW 4

typedef struct
{
  MkTeamBar *bar;
  int team;
  GtkWidget *box;
  GtkWidget *award;
  GtkLabel *name;
  GtkLabel *score;
  GtkWidget *buzzer;
} Tile;

struct _MkTeamBar
{
  GtkGrid parent_instance;

  Tile tiles[MK_MAX_TEAMS];
  MkClassroom *classroom;
};

G_DEFINE_FINAL_TYPE (MkTeamBar, mk_team_bar, GTK_TYPE_GRID)

static void
update_tile (Tile *tile, const MkContest *contest)
{
  const int team = tile->team;
  const int points = mk_contest_get_score (contest, team);
  const gboolean has_hand = mk_contest_get_winner (contest, contest->round) == team;
  g_autofree char *name = mk_word_team (contest->teams[team], team);
  g_autofree char *digits = g_strdup_printf ("%d", points);
  g_autofree char *score = mk_word_points (points);
  /* Translators: a team's name, and “2 points”. */
  g_autofree char *award = has_hand
                               ? g_strdup_printf (_ ("%s, %s: take this hand back"), name, score)
                               : g_strdup_printf (_ ("%s, %s: give it this hand"), name, score);
  /* Translators: a team's name, and its key. */
  g_autofree char *buzzer =
      g_strdup_printf (_ ("Buzz in for %s, key %c"), name, MK_BUZZER_KEYS[team]);

  gtk_label_set_text (tile->name, name);
  gtk_label_set_text (tile->score, digits);
  mk_widget_set_accessible_name (tile->award, award);
  mk_widget_set_accessible_name (tile->buzzer, buzzer);
  mk_widget_set_css_class (tile->box, "winner", has_hand);
  mk_widget_set_css_class (tile->box, "buzzed", contest->buzzer == team);
  mk_widget_set_css_class (tile->box, "shut-out",
                           (contest->shut_out >> team & 1) != 0 && !has_hand);
}

void
mk_team_bar_update (MkTeamBar *self)
{
  const MkContest *contest = mk_classroom_get_state (self->classroom)->contest;
  const int n_teams = mk_contest_count_teams (contest);

  gtk_widget_set_visible (GTK_WIDGET (self), n_teams > 0);
  for (int team = 0; team < MK_MAX_TEAMS; team++)
    {
      gtk_widget_set_visible (self->tiles[team].box, team < n_teams);
      if (team < n_teams)
        update_tile (&self->tiles[team], contest);
    }
}

void
mk_team_bar_set_wide (MkTeamBar *self, gboolean wide)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  const int in_a_row = wide ? MK_MAX_TEAMS : TEAMS_IN_A_NARROW_ROW;

  for (int team = 0; team < MK_MAX_TEAMS; team++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, self->tiles[team].box), "column",
                  team % in_a_row, "row", team / in_a_row, NULL);
}

void
mk_team_bar_bind (MkTeamBar *self, MkClassroom *classroom)
{
  g_set_object (&self->classroom, classroom);
}

static void
on_award_clicked (Tile *tile)
{
  mk_classroom_toggle_award (tile->bar->classroom, tile->team);
}

static void
on_buzzer_clicked (Tile *tile)
{
  mk_classroom_press (tile->bar->classroom, tile->team);
  mk_classroom_release (tile->bar->classroom, tile->team);
}

static void
build_tile (MkTeamBar *self, int team)
{
  Tile *tile = &self->tiles[team];
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  const char key[] = { MK_BUZZER_KEYS[team], '\0' };
  g_autofree char *colour = g_strdup_printf ("team-%d", team + 1);

  *tile = (Tile){
    self,
    team,
    gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
    g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, NULL),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                  "max-width-chars", 12, NULL),
    GTK_LABEL (gtk_label_new (NULL)),
    g_object_new (GTK_TYPE_BUTTON, "child", mk_keycap_new (key), "focus-on-click", FALSE, NULL),
  };
  gtk_widget_set_css_classes (tile->box, (const char *[]){ "team", colour, NULL });
  gtk_widget_add_css_class (GTK_WIDGET (tile->score), "score");
  gtk_widget_add_css_class (tile->buzzer, "buzzer");
  gtk_widget_set_tooltip_text (tile->award, _ ("Give this team the hand, or take it back"));
  gtk_widget_set_tooltip_text (tile->buzzer, _ ("Buzz in"));
  /* A Chinese name is taller than an English one, and the scores must stay in line. */
  gtk_widget_set_vexpand (tile->award, TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (tile->name), TRUE);
  gtk_box_append (face, GTK_WIDGET (tile->name));
  gtk_box_append (face, GTK_WIDGET (tile->score));
  gtk_box_append (GTK_BOX (tile->box), tile->award);
  gtk_box_append (GTK_BOX (tile->box), tile->buzzer);
  gtk_grid_attach (GTK_GRID (self), tile->box, team, 0, 1, 1);
  g_signal_connect_swapped (tile->award, "clicked", G_CALLBACK (on_award_clicked), tile);
  g_signal_connect_swapped (tile->buzzer, "clicked", G_CALLBACK (on_buzzer_clicked), tile);
}

static void
mk_team_bar_finalize (GObject *object)
{
  g_clear_object (&MK_TEAM_BAR (object)->classroom);
  G_OBJECT_CLASS (mk_team_bar_parent_class)->finalize (object);
}

static void
mk_team_bar_class_init (MkTeamBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_team_bar_finalize;
}

static void
mk_team_bar_init (MkTeamBar *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "teams");
  for (int team = 0; team < MK_MAX_TEAMS; team++)
    build_tile (self, team);
}
