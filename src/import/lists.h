/* Takes lists apart as programs print them: the innermost are rows, and a list of rows is a board.
 * Names, keys and brackets are dropped. A list may go on over many lines. */
#ifndef IMPORT_LISTS_H
#define IMPORT_LISTS_H

#include "core/notation/word.h"

enum {
    LISTS_MAX_DEPTH = 32
};

enum list_find {
    LIST_NOTHING, /* the line is used up */
    LIST_ROW,
    LIST_EDGE, /* of a board */
    LIST_TOO_DEEP
};

struct list_level {
    bool is_call; /* as in array(...) or int(1): no list at all */
    bool wraps;   /* a row within a list, which a new line does not end */
    bool holds_rows;
};

/* Start from {0}, and free `row` at the end. */
struct lists {
    struct word line;
    int at;
    int depth;
    struct list_level levels[LISTS_MAX_DEPTH + 1];
    int rows_on_line; /* outside any list */
    bool has_key, owes_edge, row_was_taken;
    struct text row; /* what has been gathered of it so far */
};

/* Brackets could also be tiles, so this holds only if the line clearly is a list, or starts one. */
bool looks_like_list(struct word line);

/* The line has to last until LIST_NOTHING. */
void lists_start_line(struct lists *lists, struct word line);
enum list_find lists_next(struct lists *lists);

/* Forgets the lists that are open. */
void lists_reset(struct lists *lists);

#endif
