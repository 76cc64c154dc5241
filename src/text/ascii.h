/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sums as scripts get them, with only the brackets that keep their steps as they are:
 * "8/(3-8/3)", "3*(4+10+(-6))", "5^2-1". */
#pragma once

#include "core/expression.h"

/* Eight cards such as (-999), seven operators, six pairs of brackets and a NUL fit in this. */
#define MK_ASCII_SIZE 72

/* @text has room for MK_ASCII_SIZE bytes. Returns the end of the text, where it has put a NUL. */
char *mk_ascii_write (const MkExpression *sum, char *text);

char *mk_ascii_sum (const MkExpression *sum);
