/* What stands round a board and is no part of it: titles, its size, and numbers for its rows and
 * columns. */
#ifndef CORE_NOTATION_MARGINS_H
#define CORE_NOTATION_MARGINS_H

#include "core/notation/grid.h"
#include "core/notation/notes.h"

enum {
    MOST_MARGIN_ROWS = 6
};

struct margin_rules {
    bool splits_characters;
    /* A bit for each thing in turn that could be either tiles or a margin: set for a margin. */
    unsigned guesses;
    /* A row may be a whole square board, and doubts need no note: the numbers will settle them. */
    bool is_sliding;
};

/* The sides in a line such as "3", "2 4" or "4x2", in either order. */
struct size_line {
    int count; /* 0 for any other line */
    int sides[2];
};

struct size_line size_line_of(struct word text);
bool size_line_fits(struct size_line size, int width, int height);

/* Each narrows the grid, and uses up guesses. The second leaves the rows cut. */
bool margins_remove_titles(struct grid *grid, struct margin_rules *rules, struct notes *notes,
                           struct problem *problem);
bool margins_remove_labels(struct grid *grid, struct margin_rules *rules, struct notes *notes,
                           struct problem *problem);

/* The value of a label such as 3, 3:, row3 or C; -1 for any other word. */
int label_value(struct word word);

void note_title(struct notes *notes, long line, struct word text);
void note_possible_title(struct notes *notes, const struct grid_row *row);
void note_possible_size(struct notes *notes, long line);

#endif
