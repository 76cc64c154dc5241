/* What would help with a puzzle that has no solution. */
#pragma once

#include "core/puzzle.h"
#include "core/stop.h"
#include "core/writer.h"

#define MK_CLOSEST_REACH 10

typedef struct
{
  gboolean found;
  int value;
  char solution[MK_SOLUTION_SIZE]; /* the easiest, in ASCII */
} MkClosest;

/* The smallest easing of the rules that gives a solution. */
typedef enum
{
  MK_REMEDY_NONE,
  MK_REMEDY_FRACTIONS,
  MK_REMEDY_MULTIPLICATION,
  MK_REMEDY_DIVISION,
  MK_REMEDY_DIVISION_AND_FRACTIONS,
} MkRemedy;

/* The nearest number within reach of the target that the hand can make; the lower on a tie. */
MkClosest mk_find_closest (const MkPuzzle *puzzle, const MkStop *stop);

MkRemedy mk_find_remedy (const MkPuzzle *puzzle, const MkStop *stop);

/* Translated sentences. There is none for MK_REMEDY_NONE. */
char *mk_closest_describe (const MkClosest *closest);
const char *mk_remedy_describe (MkRemedy remedy);
