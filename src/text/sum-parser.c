/* SPDX-License-Identifier: GPL-3.0-or-later */

/*   sum      = product { (+ | −) product }
 *   product  = operand { [× | ÷] operand }     the sign may be left out next to a bracket
 *   operand  = number | card letter | ( sum )
 */
#include "text/sum-parser.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *text;
  const char *at;
  gboolean after_bracket;
  GError **error;
} Parser;

static MkWrittenSum *parse_sum (Parser *parser);

void
mk_written_sum_free (MkWrittenSum *self)
{
  if (self == NULL)
    return;
  mk_written_sum_free (self->left);
  mk_written_sum_free (self->right);
  g_free (self);
}

static gunichar
peek (Parser *parser)
{
  while (g_ascii_isspace (*parser->at))
    parser->at++;
  return g_utf8_get_char (parser->at);
}

static void
advance (Parser *parser)
{
  parser->at = g_utf8_next_char (parser->at);
}

static gboolean
is_one_of (gunichar character, const char *characters)
{
  return character != 0 && g_utf8_strchr (characters, -1, character) != NULL;
}

/* The bracket that closes @character, or 0. */
static gunichar
closer_of (gunichar character)
{
  static const gunichar pairs[][2] = {
    { '(', ')' }, { '[', ']' }, { '{', '}' }, { U'【', U'】' }, { U'〔', U'〕' }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (pairs[i][0] == character)
      return pairs[i][1];
  return 0;
}

static gboolean
starts_number (gunichar character)
{
  return (character >= '0' && character <= '9') || mk_typed_card_letter (character) != 0;
}

static MkWrittenSum *
fail_here (Parser *parser, gboolean wants_operand)
{
  gunichar character = peek (parser);
  long position = g_utf8_pointer_to_offset (parser->text, parser->at) + 1;
  g_autofree char *shown =
      mk_typed_excerpt (parser->at, g_utf8_next_char (parser->at) - parser->at);
  g_autofree char *message = NULL;

  if (character == 0 && wants_operand)
    message = g_strdup (_ ("A card is missing at the end."));
  else if (character == 0)
    message = g_strdup (_ ("A closing bracket is missing at the end."));
  else if (wants_operand)
    message =
        g_strdup_printf (_ ("A card should come before “%s”, at character %ld."), shown, position);
  else if (starts_number (character))
    message = g_strdup_printf (_ ("An operator is missing before “%s”, at character %ld."), shown,
                               position);
  else
    message = g_strdup_printf (_ ("“%s” does not belong at character %ld."), shown, position);
  g_set_error_literal (parser->error, MK_INPUT_ERROR, MK_INPUT_ERROR_SYNTAX, message);
  return NULL;
}

static MkWrittenSum *
parse_number (Parser *parser)
{
  MkWrittenSum *number = g_new0 (MkWrittenSum, 1);
  int letter = mk_typed_card_letter (peek (parser));
  char *end = NULL;

  /* An absurd number saturates, and is then simply not one of the cards. */
  number->value = mk_fraction_whole (letter != 0 ? letter : g_ascii_strtoll (parser->at, &end, 10));
  parser->at = letter != 0 ? parser->at + 1 : end;
  parser->after_bracket = FALSE;
  return number;
}

static MkWrittenSum *
parse_operand (Parser *parser)
{
  gunichar character = peek (parser);
  gunichar closer = closer_of (character);
  g_autoptr (MkWrittenSum) inner = NULL;

  if (starts_number (character))
    return parse_number (parser);
  if (closer == 0)
    return fail_here (
        parser, character == 0 || (mk_op_spelled_by (character) != MK_OP_NONE && character != '^'));

  advance (parser);
  inner = parse_sum (parser);
  if (inner == NULL)
    return NULL;
  if (peek (parser) != closer)
    return fail_here (parser, FALSE);
  advance (parser);
  parser->after_bracket = TRUE;
  return g_steal_pointer (&inner);
}

/* Takes both operands. A NULL @right is a failure, and is passed on. */
static MkWrittenSum *
join (MkWrittenSum *left, MkOp op, MkWrittenSum *right)
{
  MkWrittenSum *operation;

  if (right == NULL)
    {
      mk_written_sum_free (left);
      return NULL;
    }
  operation = g_new (MkWrittenSum, 1);
  *operation = (MkWrittenSum){ op, left, right, mk_fraction_whole (0) };
  return operation;
}

static MkWrittenSum *
parse_product (Parser *parser)
{
  MkWrittenSum *product = parse_operand (parser);

  while (product != NULL)
    {
      gunichar character = peek (parser);
      MkOp op = mk_op_spelled_by (character);

      if (op == MK_OP_MULTIPLY || op == MK_OP_DIVIDE)
        advance (parser);
      else if (closer_of (character) != 0 || (parser->after_bracket && starts_number (character)))
        op = MK_OP_MULTIPLY;
      else
        break;
      product = join (product, op, parse_operand (parser));
    }
  return product;
}

static MkWrittenSum *
parse_sum (Parser *parser)
{
  MkWrittenSum *sum = parse_product (parser);

  while (sum != NULL && mk_op_is_additive (mk_op_spelled_by (peek (parser))))
    {
      MkOp op = mk_op_spelled_by (peek (parser));

      advance (parser);
      sum = join (sum, op, parse_product (parser));
    }
  return sum;
}

static gboolean
is_too_deep (const char *text)
{
  int depth = 0;

  for (const char *at = text; *at != '\0' && depth <= MK_MAX_BRACKET_DEPTH;
       at = g_utf8_next_char (at))
    {
      if (closer_of (g_utf8_get_char (at)) != 0)
        depth++;
      else if (depth > 0 && is_one_of (g_utf8_get_char (at), ")]}】〕"))
        depth--;
    }
  return depth > MK_MAX_BRACKET_DEPTH;
}

MkWrittenSum *
mk_written_sum_parse (const char *text, GError **error)
{
  Parser parser = { .text = text, .at = text, .error = error };
  g_autoptr (MkWrittenSum) expression = NULL;

  if (is_too_deep (text))
    {
      g_set_error (error, MK_INPUT_ERROR, MK_INPUT_ERROR_TOO_LONG,
                   _ ("The brackets are more than %d deep."), MK_MAX_BRACKET_DEPTH);
      return NULL;
    }
  expression = parse_sum (&parser);
  if (expression != NULL && peek (&parser) != 0)
    return fail_here (&parser, FALSE);
  return g_steal_pointer (&expression);
}
