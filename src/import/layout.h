/* Works out how a block of rows is laid out, and so makes a board of it.
 *
 * table.c finds what separates the cells. margins.c takes away what stands round the board: titles,
 * its size, and labels for its rows and columns. link.c and slide.c put those steps together for
 * each game, and leave the meaning of the cells to core/notation/boards.h. Whatever could have been
 * meant another way gets a note, and causes.c explains what is no board at all. */
#ifndef IMPORT_LAYOUT_H
#define IMPORT_LAYOUT_H

#include "core/notation/boards.h"
#include "core/notation/grid.h"
#include "import/notes.h"

/* table.c */

/* Cuts every row: at bars, at tabs, or at commas, semicolons and blanks. Rows may come out
 * ragged. With `splits_characters`, a row with no separators is a cell for each character. */
bool table_cut(struct grid grid, bool splits_characters, struct notes *notes,
               struct problem *problem);

/* margins.c */

enum {
    MOST_MARGIN_ROWS = 6
};

struct margin_rules {
    bool splits_characters;
    /* Each thing that could be either tiles or a margin uses up one bit, from the lowest. If the
     * bit is set, the thing is taken for a margin. */
    unsigned guesses;
    /* A row may be a whole square board, and doubts need no note: the numbers will settle them. */
    bool is_sliding;
};

/* Both narrow the grid, and use up guesses. The second leaves the rows cut. */
bool margins_remove_titles(struct grid *grid, struct margin_rules *rules, struct notes *notes,
                           struct problem *problem);
bool margins_remove_labels(struct grid *grid, struct margin_rules *rules, struct notes *notes,
                           struct problem *problem);

/* The sides in a line such as "3", "2 4" or "4x2", in either order. */
struct size_line {
    int count; /* 0 for any other line */
    int sides[2];
};

struct size_line size_line_of(struct word text);
bool size_line_fits(struct size_line size, int width, int height);

/* Returns the value of a label such as 3, 3:, row3 or C, and -1 for any other word. */
int label_value(struct word word);

/* Whether some tile, from this column on, is left without a partner. */
bool grid_has_odd_word(struct grid grid, int first_column);

/* Whether the grid is one row of words that do not repeat, with only empty rows under it. */
bool grid_is_lone_prose(struct grid grid);

/* link.c */

/* Turns ["ABBA", "CDDC"] into rows of characters. The grid has room for GRID_MAX_ROWS. */
bool link_spread_strings(struct grid *grid, struct notes *notes, struct problem *problem);

/* Calls link_from_grid, and notes the cells that it may have mistaken. */
bool link_from_cells(struct grid grid, struct link_board *board, struct link_names *names,
                     struct notes *notes, struct problem *problem);

/* slide.c. These take rows that are not yet cut. */

bool slide_from_slashes(struct grid grid, struct slide_board *board, struct notes *notes,
                        struct problem *problem);

/* On failure the grid is left without its titles. */
bool slide_from_block(struct grid *grid, struct slide_board *board, struct notes *notes,
                      struct problem *problem);

/* Reads a whole square board from one row. `label` gets the number before it, or -1. */
bool slide_from_square(struct grid_row *row, struct slide_board *board, int *label,
                       struct problem *problem);

/* Reads a game ID of Simon Tatham's Fifteen, such as 3x2:1,5,0,4,3,2. */
bool slide_from_game_id(struct word id, long line, struct slide_board *board,
                        struct problem *problem);

/* causes.c. These take rows that are cut, and improve the `problem` that they were refused for. */

/* `blank_line` is the number of the one that ended the block, or 0. */
void blame_layout(enum puzzle puzzle, struct grid grid, long blank_line, struct problem *problem);
void blame_spaces(struct grid grid, struct problem *problem);

#endif
