/* Rows of words: what the boards of both games are before the words mean anything. */
#ifndef CORE_NOTATION_GRID_H
#define CORE_NOTATION_GRID_H

#include "base/problem.h"
#include "core/notation/word.h"

enum {
    GRID_MAX_ROWS = 16,
    GRID_MAX_WORDS = 256 + 1, /* a whole sliding board may stand on one line, after its number */
};

struct grid_row {
    long line;
    struct word text;
    bool is_listed; /* it stood in brackets */
    /* The rest comes of cutting the text. */
    bool is_characters;
    int count;
    int padding; /* separators after the last word, which may stand for empty cells */
    struct word words[GRID_MAX_WORDS];
};

/* Some rows in a run. It owns neither them nor their text. */
struct grid {
    struct grid_row *rows;
    int height;
};

struct cutting {
    const char *marks;      /* each ends a cell, even if that leaves it empty */
    bool keeps_phrases;     /* in a row with marks, spaces do not separate */
    bool splits_characters; /* a row with no separators is a word for each character */
};

/* Cuts `text`, which is the row's own or a part of it, into the row's words. */
bool row_cut(struct grid_row *row, struct word text, struct cutting cutting,
             struct problem *problem);

/* At commas, semicolons and blanks. */
bool grid_cut_plainly(struct grid grid, bool splits_characters, struct problem *problem);

/* Gives the grid, which has room for GRID_MAX_ROWS, the uncut rows of a board written with `/`. */
bool grid_from_slashes(struct grid *grid, struct word text, long line, struct problem *problem);

struct grid grid_below(struct grid grid, int skipped_rows);

/* The number of columns; false if the rows are ragged. `problem` may be NULL. */
bool grid_width(struct grid grid, int *width, struct problem *problem);

bool grid_check_height(struct grid grid, struct problem *problem);

struct word grid_word(struct grid grid, int row, int column);

/* How many cells, from this column on, mean the same as the word. */
int grid_count(struct grid grid, int first_column, struct word word);

/* Whether some tile, from this column on, is left without a partner. */
bool grid_has_odd_word(struct grid grid, int first_column);

#endif
