/* Sorts lines into the pieces that boards are made of, for both games alike. A line first loses its
 * asides (asides.h), and is then one piece, unless it belongs to a list (lists.h), which may have
 * many rows on a line, or one row on many lines. */
#ifndef IMPORT_PIECES_H
#define IMPORT_PIECES_H

#include "core/notation/lines.h"
#include "core/rules.h"
#include "import/lists.h"
#include "import/notes.h"

enum piece_type {
    PIECE_NONE,
    PIECE_ROW,
    PIECE_TABS,    /* a line of nothing else: an empty row of a table, or a blank line */
    PIECE_RULE,    /* a ruled line */
    PIECE_BOARD,   /* a whole board, with `/` between its rows */
    PIECE_GAME_ID, /* a whole sliding board, after its size */
    PIECE_BLANK,
    PIECE_EDGE, /* anything else that ends a board */
    PIECE_END,
    PIECE_BAD
};

struct piece {
    enum piece_type type;
    struct word text; /* lasts until the next piece is read */
    long line;
    bool is_listed;
};

struct piece_reader {
    enum puzzle puzzle;
    const char *blanks; /* those that are no cells */
    bool has_hash_cells;
    struct line_reader lines;
    struct lists lists;
    struct piece waiting;   /* read, and not yet taken */
    struct notes notes;     /* those that have not yet gone out with a board */
    struct problem problem; /* the cause of a PIECE_BAD, or of a later step's failure */
    bool is_in_list_line, list_has_rows, follows_index;
    bool has_text; /* has met a line that is neither blank nor a comment */
};

/* `reader` has to be all zeros. Free the row of its lists at the end. */
void piece_reader_start(struct piece_reader *reader, enum puzzle puzzle, const char *empty,
                        struct source source);

/* Returns the type of the piece that waits, and reads one only if none does, so that a board is
 * answered before the next is typed. It is never PIECE_NONE. */
enum piece_type piece_peek(struct piece_reader *reader);
struct piece piece_take(struct piece_reader *reader);

#endif
