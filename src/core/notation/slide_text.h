/* Sliding boards and moves as text. */
#ifndef CORE_NOTATION_SLIDE_TEXT_H
#define CORE_NOTATION_SLIDE_TEXT_H

#include "base/problem.h"
#include "core/slide/board.h"

/* Reads one move with its repeat count, as in R3, and steps past it. */
bool slide_read_move(const char **cursor, enum slide_move *move, int *times);

void slide_write_board(struct text *out, const struct slide_board *board);
/* As slide_read_move reads it. */
void slide_write_move(struct text *out, enum slide_move move, int times);
void slide_write_plan(struct text *out, const struct slide_plan *plan);

#endif
