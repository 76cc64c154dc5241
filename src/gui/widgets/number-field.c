/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/number-field.h"

#include "core/puzzle.h"
#include "gui/widgets/bubble.h"
#include "gui/widgets/widget-utils.h"
#include "text/typed.h"

#include <glib/gi18n.h>

#define FEWEST_CHARACTERS 3
#define MOST_CHARACTERS 7

struct _MkNumberField
{
  GtkWidget parent_instance;

  GtkSpinButton *spinner;
  GtkAdjustment *adjustment; /* holds the value from before the typing */

  gint64 value;
  gboolean is_card;
  char *label;
};

G_DEFINE_FINAL_TYPE (MkNumberField, mk_number_field, GTK_TYPE_WIDGET)

enum
{
  PROP_VALUE = 1,
  PROP_LOWER,
  PROP_UPPER,
  PROP_LABEL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint activated_signal;
static guint text_pasted_signal;

void
mk_number_field_complain (MkNumberField *self, const char *message)
{
  mk_bubble_show (GTK_WIDGET (self->spinner), message);
}

/* On failure, @value is the one from before the typing. */
static gboolean
read_text (MkNumberField *self, gint64 *value, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spinner));
  gboolean is_good;
  int card = 0;

  if (self->is_card)
    {
      is_good = mk_typed_card (text, &card, error);
      *value = card;
    }
  else
    is_good = mk_typed_number (text, (gint64) gtk_adjustment_get_lower (self->adjustment),
                               (gint64) gtk_adjustment_get_upper (self->adjustment), value, error);
  if (!is_good)
    *value = (gint64) gtk_adjustment_get_value (self->adjustment);
  return is_good;
}

static void
on_text_changed (MkNumberField *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spinner));
  g_autofree char *folded = mk_typed_fold (text, -1);
  gboolean is_unfinished = *folded == '\0' || g_str_equal (folded, "-");
  g_autoptr (GError) error = NULL;
  gint64 value;

  /* The bubble stays when the old value is put back in place of bad text. */
  if (!read_text (self, &value, &error) && !is_unfinished)
    mk_number_field_complain (self, error->message);
  else if (value != self->value)
    mk_bubble_hide (GTK_WIDGET (self->spinner));

  if (!self->is_card)
    gtk_editable_set_width_chars (
        GTK_EDITABLE (self->spinner),
        (int) CLAMP (g_utf8_strlen (text, -1), FEWEST_CHARACTERS, MOST_CHARACTERS));
  if (value != self->value)
    {
      self->value = value;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VALUE]);
    }
  g_signal_emit (self, changed_signal, 0);
}

gboolean
mk_number_field_is_good (MkNumberField *self, GError **error)
{
  gint64 value;

  if (read_text (self, &value, error))
    return TRUE;
  /* Translators: the name of a field, before what is wrong with it. */
  g_prefix_error (error, C_ ("field", "%s: "), self->label);
  return FALSE;
}

/* After the spinner's own handler, which has put the old value back in place of bad text. */
static void
on_activated (MkNumberField *self)
{
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->spinner), "error"))
    g_signal_emit (self, activated_signal, 0);
}

static int
on_input (MkNumberField *self, double *new_value)
{
  g_autoptr (GError) error = NULL;
  gint64 value;

  if (!read_text (self, &value, &error))
    mk_number_field_complain (self, error->message);
  *new_value = (double) value;
  return TRUE;
}

static void
on_card_text_inserted (GtkEditable *entry, const char *text, int length, int *position,
                       MkNumberField *self)
{
  g_autofree char *inserted = g_strndup (text, length < 0 ? strlen (text) : (gsize) length);
  int card;

  if (g_utf8_strlen (inserted, -1) < 2 || mk_typed_card (inserted, &card, NULL))
    return;
  g_signal_stop_emission_by_name (entry, "insert-text");
  /* Pasting has already deleted the selection. */
  gtk_spin_button_set_value (self->spinner, (double) self->value);
  g_signal_emit (self, text_pasted_signal, 0, inserted);
}

MkNumberField *
mk_number_field_new_for_card (const char *name)
{
  MkNumberField *self = g_object_new (MK_TYPE_NUMBER_FIELD, "lower", (gint64) -MK_MAX_CARD, "upper",
                                      (gint64) MK_MAX_CARD, "label", name, NULL);

  self->is_card = TRUE;
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (self->spinner)), "insert-text",
                    G_CALLBACK (on_card_text_inserted), self);
  return self;
}

gint64
mk_number_field_get_value (MkNumberField *self)
{
  return self->value;
}

void
mk_number_field_set_value (MkNumberField *self, gint64 value)
{
  if (value != self->value)
    gtk_spin_button_set_value (self->spinner, (double) value);
}

static gboolean
mk_number_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MK_NUMBER_FIELD (widget)->spinner));
}

/* GTK's own would answer Shift+Tab by grabbing the focus back. */
static gboolean
mk_number_field_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (MK_NUMBER_FIELD (widget)->spinner), direction);
}

static void
mk_number_field_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MK_TYPE_NUMBER_FIELD);
  g_clear_pointer (&MK_NUMBER_FIELD (object)->label, g_free);
  G_OBJECT_CLASS (mk_number_field_parent_class)->dispose (object);
}

static void
mk_number_field_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VALUE)
    g_value_set_int64 (value, MK_NUMBER_FIELD (object)->value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mk_number_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MkNumberField *self = MK_NUMBER_FIELD (object);

  switch (id)
    {
    case PROP_VALUE:
      mk_number_field_set_value (self, g_value_get_int64 (value));
      break;
    case PROP_LOWER:
      gtk_adjustment_set_lower (self->adjustment, (double) g_value_get_int64 (value));
      break;
    case PROP_UPPER:
      gtk_adjustment_set_upper (self->adjustment, (double) g_value_get_int64 (value));
      break;
    case PROP_LABEL:
      g_free (self->label);
      self->label = g_value_dup_string (value);
      mk_widget_set_accessible_name (self->spinner, self->label);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mk_number_field_class_init (MkNumberFieldClass *klass)
{
  const GParamFlags write = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = mk_number_field_focus;
  widget_class->grab_focus = mk_number_field_grab_focus;
  object_class->dispose = mk_number_field_dispose;
  object_class->get_property = mk_number_field_get_property;
  object_class->set_property = mk_number_field_set_property;

  properties[PROP_VALUE] = g_param_spec_int64 ("value", NULL, NULL, G_MININT64, G_MAXINT64, 0,
                                               write | G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_LOWER] =
      g_param_spec_int64 ("lower", NULL, NULL, G_MININT64, G_MAXINT64, 0, write);
  properties[PROP_UPPER] =
      g_param_spec_int64 ("upper", NULL, NULL, G_MININT64, G_MAXINT64, 0, write);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, write);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MK_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", MK_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  text_pasted_signal = g_signal_new ("text-pasted", MK_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "numberfield");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("widgets/number-field"));
  gtk_widget_class_bind_template_child (widget_class, MkNumberField, spinner);
  gtk_widget_class_bind_template_child (widget_class, MkNumberField, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, on_input);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
mk_number_field_init (MkNumberField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (self->spinner)), "activate",
                         G_CALLBACK (on_activated), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_editable_set_width_chars (GTK_EDITABLE (self->spinner), FEWEST_CHARACTERS);
}
