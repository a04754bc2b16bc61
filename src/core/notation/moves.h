/* Moves as text. A Link-Up move names the row and column of both tiles, as in 1,1-1,3. A sliding
 * move is the letter for the way that the tile goes, and may have a count, as in R3. */
#ifndef CORE_NOTATION_MOVES_H
#define CORE_NOTATION_MOVES_H

#include "base/text.h"
#include "core/link/board.h"
#include "core/slide/board.h"

bool link_parse_pair(const char *text, struct link_pair *pair);

void link_write_cell(struct text *out, struct cell cell);
void link_write_pair(struct text *out, struct link_pair pair);
void link_write_plan(struct text *out, const struct link_plan *plan);

/* Reads one move with its count, and steps past it. */
bool slide_read_move(const char **cursor, enum slide_move *move, int *times);

void slide_write_move(struct text *out, enum slide_move move, int times);
void slide_write_plan(struct text *out, const struct slide_plan *plan);

#endif
