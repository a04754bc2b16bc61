/* Turns lines into the pieces that boards are made of, for both games alike. */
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
    PIECE_BOARD,   /* a whole one, with `/` */
    PIECE_GAME_ID, /* likewise whole */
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
    struct line_reader lines;
    struct lists lists;
    bool is_in_list_line, list_has_rows, follows_index;
    bool has_text; /* has met a line that is neither blank nor a comment */
};

void piece_reader_start(struct piece_reader *reader, enum puzzle puzzle, struct source source);
void piece_reader_finish(struct piece_reader *reader);

/* Never PIECE_NONE. */
struct piece piece_reader_next(struct piece_reader *reader, struct notes *notes,
                               struct problem *problem);

#endif
