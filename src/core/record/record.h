/* A record is a game as text: a head with the rules and the board, and then one event a line.
 * lianpin(5) has the format, and the database stores these very lines. Reading a record plays it,
 * so whatever has been read is a legal game. */
#ifndef CORE_RECORD_RECORD_H
#define CORE_RECORD_RECORD_H

#include "core/game.h"
#include "core/notation/lines.h"

enum {
    /* Version 2 adds the games that have a number. Any other is still written as version 1. */
    RECORD_VERSION = 2,
    RECORD_MAX_BYTES = 16 << 20
};

void record_write_head(struct text *out, const struct game *game);
void record_write_event(struct text *out, const struct game *game, int index);
void record_write(struct text *out, const struct game *game);
/* A sliding game's scramble on one line, and on the next its moves by runs, as R2DL3. This short
 * form has no times, and is read wherever a record is. */
void record_write_solution(struct text *out, const struct game *game);

enum record_result {
    RECORD_OK,
    RECORD_ILLEGAL, /* it can be read, but breaks the rules */
    RECORD_UNREADABLE,
};

/* Replays a record into `game`, which needs freeing only after RECORD_OK. `stored` is what the
 * database has beside the record. It is NULL for a record from outside, which is also held to the
 * size limit, and its boards to its seed. */
enum record_result record_read(struct source source, const struct opposition *stored,
                               struct game *game, struct problem *problem);

/* Adds lines of events to a game that came from the database. On failure it keeps those so far. */
bool record_read_more(struct source source, struct game *game, struct problem *problem);

#endif
