/* A grid is rows of words, which is what the boards of both games are before the words mean
 * anything. A row starts as text alone, and can be cut into words any number of times, so that
 * import/ can try one way of cutting after another. */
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
    bool is_listed;    /* it stood in brackets */
    const char *empty; /* what the user says marks an empty cell; NULL for the usual spellings */
    /* The rest comes of cutting the text. */
    bool is_characters;
    int count;
    int padding; /* separators after the last word, which may stand for empty cells */
    struct word words[GRID_MAX_WORDS];
};

/* A grid owns neither its rows nor their text. */
struct grid {
    struct grid_row *rows;
    int height;
};

struct cutting {
    const char *marks;      /* each ends a cell, even if that leaves it empty */
    bool keeps_phrases;     /* in a row with marks, spaces do not separate */
    bool splits_characters; /* a row with no separators is a word for each character */
};

/* The blanks that are no cells, where `empty` marks an empty one. */
const char *blanks_beside(const char *empty);

/* Cuts `text`, which is the row's own or a part of it, into the row's words. */
bool row_cut(struct grid_row *row, struct word text, struct cutting cutting,
             struct problem *problem);

/* Whether one of the row's words stood in quotes. */
bool row_has_quoted(const struct grid_row *row, struct word word);

/* Whether one of the row's words is what its `empty`, which is not NULL, stands for. */
bool row_marks_empty(const struct grid_row *row, struct word word);

/* Cuts every row at commas, semicolons and blanks. */
bool grid_cut_plainly(struct grid grid, bool splits_characters, struct problem *problem);

/* Gives the grid, which has room for GRID_MAX_ROWS, the uncut rows of a board written with `/`. */
bool grid_from_slashes(struct grid *grid, struct word text, long line, struct problem *problem);

static inline struct grid grid_top(struct grid grid, int height)
{
    return (struct grid){grid.rows, height};
}

static inline struct grid grid_below(struct grid grid, int skipped_rows)
{
    return (struct grid){grid.rows + skipped_rows, grid.height - skipped_rows};
}

/* Returns the number of columns, or -1 if the rows are ragged. */
int grid_width(struct grid grid);

static inline bool grid_is_ragged(struct grid grid)
{
    return grid_width(grid) < 0;
}

/* Refuses a grid that is too high or ragged, and otherwise gives its width. */
bool grid_check_shape(struct grid grid, int *width, struct problem *problem);

/* A cell beyond the end of its row is empty. */
struct word grid_word(struct grid grid, int row, int column);

#endif
