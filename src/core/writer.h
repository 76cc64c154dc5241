/* Writes a solver's node as an ASCII expression. */
#pragma once

#include "core/node.h"

/* Eight cards of three digits, seven operators, six pairs of brackets and a NUL fit in this. */
#define MK_SOLUTION_SIZE 48

/* Writes the node @id so that its value has @sign, which its rated operands must allow. Returns
 * the end of the text, where it has put a NUL. */
char *mk_write_node (const MkNode *nodes, MkNodeId id, MkSign sign, char *text);
