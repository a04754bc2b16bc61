/* Rows of words: what the boards of both games are before the words mean anything. */
#ifndef CORE_NOTATION_GRID_H
#define CORE_NOTATION_GRID_H

#include "base/problem.h"

enum {
    GRID_MAX_ROWS = 16,
    GRID_MAX_WORDS = 256, /* a whole sliding board may stand on one line */
};

/* Part of a longer string. An empty word is an empty cell of a spreadsheet. */
struct word {
    const char *start;
    int length;
};

struct grid_row {
    long line;
    int count;
    int padding; /* separators after the last word, which may stand for empty cells */
    struct word words[GRID_MAX_WORDS];
};

struct grid {
    int height;
    struct grid_row rows[GRID_MAX_ROWS];
};

/* Adds a row of the words between separators. With `split_characters`, a row that has no
 * separators is a word for each character. The grid points into `text`. */
bool grid_add_row(struct grid *grid, struct word text, long line, bool split_characters,
                  struct problem *problem);

/* Adds the rows of a board written with `/`. */
bool grid_add_rows(struct grid *grid, const char *text, long line, bool split_characters,
                   struct problem *problem);

/* The number of columns; false if the rows are ragged. */
bool grid_width(const struct grid *grid, int *width, struct problem *problem);

struct word grid_word(const struct grid *grid, int row, int column);

/* How much of a word to quote in a message. */
int word_excerpt(struct word word);

#endif
