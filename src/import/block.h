/* A block is the rows that follow one another, up to whatever ends a board. The block reader
 * gathers them from the pieces (pieces.h), and keeps a copy of their text. It looks only one piece
 * ahead, so that a board is answered before the next is typed. */
#ifndef IMPORT_BLOCK_H
#define IMPORT_BLOCK_H

#include "import/layout.h"
#include "import/pieces.h"

enum {
    /* This is one more than any board with its margins, so a full block is known to be too long. */
    BLOCK_MAX_ROWS = GRID_MAX_ROWS + MOST_MARGIN_ROWS + 1
};

struct block_reader {
    struct piece_reader pieces;
    struct piece waiting; /* read, and not yet used */
    struct notes notes;   /* those that have not yet gone out with a board */
    struct problem fault; /* the cause of a PIECE_BAD */
    /* Spare rows let a list of strings spread out below any margin. */
    struct grid_row rows[BLOCK_MAX_ROWS + GRID_MAX_ROWS];
    struct text texts[BLOCK_MAX_ROWS];
};

/* A block reader starts as zeros, with piece_reader_start on its pieces. This frees both. */
void block_reader_finish(struct block_reader *reader);

/* Passes over what lies between boards, and returns the type of the piece that then waits. */
enum piece_type block_skip_gap(struct block_reader *reader);

struct piece block_take_piece(struct block_reader *reader);

/* Takes up to `most` rows, uncut, in place of those before. There may turn out to be none. */
bool block_gather(struct block_reader *reader, int most, struct grid *grid,
                  struct problem *problem);

#endif
