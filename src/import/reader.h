/* Reads boards as people and their programs write them: in lists, in tables, and under titles. It
 * takes a stream of any length in constant memory, in these steps:
 *
 * 1. core/notation/lines.h turns the bytes into lines.
 * 2. pieces.h sorts the lines into rows, whole boards, and the gaps between boards.
 * 3. block.h gathers the rows that follow one another.
 * 4. layout.h cuts a block into cells, and takes away its titles and labels.
 * 5. core/notation/boards.h gives the cells their meaning.
 *
 * reader.c drives the steps, and decides whatever depends on the blocks before and after. */
#ifndef IMPORT_READER_H
#define IMPORT_READER_H

#include "core/notation/boards.h"
#include "core/notation/lines.h"
#include "import/notes.h"

struct read_board {
    union board board;
    struct link_names names;
    long line; /* where it starts */
    struct notes notes;
};

struct board_reader;

/* In Link-Up, `empty` may say what marks an empty cell: any of its characters in a row without
 * separators, and all of it in another. It has been through line_make_plain, and outlasts the
 * reader. NULL stands for the usual spellings. Returns NULL when out of memory. */
struct board_reader *board_reader_new(enum puzzle puzzle, const char *empty, struct source source);
void board_reader_free(struct board_reader *reader);

/* Input without any board fails. */
enum read_result board_reader_next(struct board_reader *reader, struct read_board *found,
                                   struct problem *problem);

/* Reads the first board of the input, and refuses it unless it can be played. */
bool board_read_playable(enum puzzle puzzle, const char *empty, struct source source,
                         struct read_board *found, struct problem *problem);

#endif
