/* Link-Up boards and moves as text. */
#ifndef CORE_NOTATION_LINK_TEXT_H
#define CORE_NOTATION_LINK_TEXT_H

#include "core/link/board.h"
#include "core/notation/grid.h"

/* What the input called each kind, for messages. */
struct link_names {
    char of_kind[LINK_LETTERS + 1][32];
};

char link_letter(int kind);

/* Letters keep their kinds; any other word gets a kind that no letter of the board has. */
bool link_from_grid(const struct grid *grid, struct link_board *board, struct link_names *names,
                    struct problem *problem);

bool link_parse_pair(const char *text, struct link_pair *pair);

void link_write_board(struct text *out, const struct link_board *board);
void link_write_cell(struct text *out, struct cell cell);
void link_write_pair(struct text *out, struct link_pair pair);
void link_write_plan(struct text *out, const struct link_plan *plan);

#endif
