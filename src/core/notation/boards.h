/* Finds the boards in a stream of lines, in constant memory. */
#ifndef CORE_NOTATION_BOARDS_H
#define CORE_NOTATION_BOARDS_H

#include "core/notation/lines.h"
#include "core/notation/link_grid.h"
#include "core/notation/link_text.h"
#include "core/rules.h"

struct read_board {
    union board board;
    struct link_names names;
    long line; /* where it starts */
    struct notes notes;
};

struct board_reader;

/* NULL when out of memory. */
struct board_reader *board_reader_new(enum puzzle puzzle, struct source source);
void board_reader_free(struct board_reader *reader);

/* Input without any board fails. */
enum read_result board_reader_next(struct board_reader *reader, struct read_board *found,
                                   struct problem *problem);

/* The first board of the input, if it can be played. */
bool board_read_playable(enum puzzle puzzle, struct source source, struct read_board *found,
                         struct problem *problem);

/* One board in the plain notation, with `/`. */
bool board_parse(enum puzzle puzzle, const char *text, long line, union board *board,
                 struct problem *problem);

void board_write(struct text *out, enum puzzle puzzle, const union board *board);

#endif
