/* Boards as text, in the plain notation that records, riddles and lessons use: one line, with `/`
 * between the rows, as in AB/BA or 1 2/3 0.
 *
 * Reading takes two steps. grid.h cuts the text into rows of words, and this file gives the words
 * their meaning. import/ finds rows in many other layouts, and then takes the same second step.
 * Stored records depend on every spelling that is accepted here. */
#ifndef CORE_NOTATION_BOARDS_H
#define CORE_NOTATION_BOARDS_H

#include "base/problem.h"
#include "core/rules.h"

/* `line` is the number that a problem is to name. */
bool board_parse(enum puzzle puzzle, const char *text, long line, union board *board,
                 struct problem *problem);

void board_write(struct text *out, enum puzzle puzzle, const union board *board);
void link_write_board(struct text *out, const struct link_board *board);
void slide_write_board(struct text *out, const struct slide_board *board);

char link_letter(int kind);

/* The rest is the second step alone, for a grid whose rows are already cut. */
struct grid;
struct word;

/* What the input called each kind, for messages. */
struct link_names {
    char of_kind[LINK_LETTERS + 1][32];
};

/* Letters keep their kinds. Any other word gets a kind that no letter of the board has. */
bool link_from_grid(struct grid grid, struct link_board *board, struct link_names *names,
                    struct problem *problem);

bool slide_from_grid(struct grid grid, struct slide_board *board, struct problem *problem);
bool slide_check_size(int width, int height, long line, struct problem *problem);
bool slide_word_is_blank(struct word word);

#endif
