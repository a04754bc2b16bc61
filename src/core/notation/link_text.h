/* Link-Up boards and moves as text. */
#ifndef CORE_NOTATION_LINK_TEXT_H
#define CORE_NOTATION_LINK_TEXT_H

#include "base/problem.h"
#include "core/link/board.h"

char link_letter(int kind);
/* -1 for what is no letter. */
int link_kind_of_letter(char letter);

bool link_parse_pair(const char *text, struct link_pair *pair);

void link_write_board(struct text *out, const struct link_board *board);
void link_write_cell(struct text *out, struct cell cell);
void link_write_pair(struct text *out, struct link_pair pair);
void link_write_plan(struct text *out, const struct link_plan *plan);

#endif
