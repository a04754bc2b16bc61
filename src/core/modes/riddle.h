/* Riddles: small boards with no clock and no coach, on which the obvious pair loses. */
#ifndef CORE_MODES_RIDDLE_H
#define CORE_MODES_RIDDLE_H

#include "core/game.h"

enum {
    RIDDLE_CHAPTERS = 6,
    RIDDLES_A_CHAPTER = 10,
    RIDDLE_COUNT = RIDDLE_CHAPTERS * RIDDLES_A_CHAPTER,
    RIDDLE_MOST_STARS = 3,
    /* A riddle from which more positions could follow would be too much to think through. */
    RIDDLE_MOST_POSITIONS = 12000,
};

struct riddle {
    int number; /* from 1 */
    const char *shift;
    double odds; /* that a player of random pairs clears it */
    const char *board;
};

const struct riddle *riddle_numbered(int number);

/* From 0. */
static inline int riddle_chapter(int number)
{
    return (number - 1) / RIDDLES_A_CHAPTER;
}

/* False when out of memory. */
bool riddle_set_up(int number, struct rules *rules, union board *board);

/* The first after `number` that has no star yet, going round. If there is none, the first that
 * lacks a star; and else simply the next. `stars` goes by number. */
int riddle_next(const int stars[RIDDLE_COUNT + 1], int number);

/* The tiles that block each other even after the best play from a position of a riddle, which
 * begins with `first` unless that is NULL. None if it can be won. False when out of memory. */
bool riddle_find_blockers(const struct game *game, const struct link_pair *first,
                          struct link_board *blockers);

#endif
