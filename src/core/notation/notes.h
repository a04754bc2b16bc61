/* What the reader had to decide about a board, which whoever gave it should be told. */
#ifndef CORE_NOTATION_NOTES_H
#define CORE_NOTATION_NOTES_H

#include "base/problem.h"

enum {
    MOST_NOTES = 4
};

struct notes {
    int count;
    struct problem list[MOST_NOTES];
};

/* A note that is there already is not repeated. With `notes` NULL, nobody is listening. */
void notes_add(struct notes *notes, long line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
