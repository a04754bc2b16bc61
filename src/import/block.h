/* A block is the rows that follow one another, up to whatever ends a board. It gathers them from
 * the pieces (pieces.h), and keeps a copy of their text. */
#ifndef IMPORT_BLOCK_H
#define IMPORT_BLOCK_H

#include "import/layout.h"
#include "import/pieces.h"

enum {
    /* This is one more than any board with its margins, so a full block is known to be too long. */
    BLOCK_MAX_ROWS = GRID_MAX_ROWS + MOST_MARGIN_ROWS + 1
};

/* Start from {0}, and free the texts at the end. */
struct block {
    /* Spare rows let a list of strings spread out below any margin. */
    struct grid_row rows[BLOCK_MAX_ROWS + GRID_MAX_ROWS];
    struct text texts[BLOCK_MAX_ROWS];
};

/* Takes up to `most` rows, uncut, in place of those before. There may turn out to be none. */
bool block_gather(struct block *block, struct piece_reader *reader, int most, struct grid *grid);

#endif
