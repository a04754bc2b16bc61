/* The reader never guesses in silence. Each doubt that it has settled becomes a note, which goes
 * out with the board, so that whoever wrote the board can be told. */
#ifndef IMPORT_NOTES_H
#define IMPORT_NOTES_H

#include "base/problem.h"

struct word;

enum {
    MOST_NOTES = 4
};

struct notes {
    int count;
    struct problem list[MOST_NOTES];
};

/* A note that is there already is not repeated. If `notes` is NULL, the note is dropped. */
void notes_add(struct notes *notes, long line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Several steps of the reader make these notes. */
void note_title(struct notes *notes, long line, struct word text);
void note_possible_title(struct notes *notes, long line, struct word text);
void note_possible_size(struct notes *notes, long line);

#endif
