/* A player's speed solves at one size and with one kind of input: the latest, and the best. */
#ifndef CORE_SOLVE_TIMES_H
#define CORE_SOLVE_TIMES_H

#include "core/ranking.h"

enum hands {
    HANDS_ON_KEYBOARD,
    HANDS_ON_POINTER, /* for any of a solve's moves */
    HANDS_COUNT
};

/* How many solves in a row a figure is for. */
enum span {
    SPAN_SINGLE,
    SPAN_5,
    SPAN_12,
    SPAN_100,
    SPAN_COUNT
};

extern const int span_lengths[SPAN_COUNT];

struct solve_times {
    int64_t recent[LONGEST_AVERAGE]; /* newest first */
    int count;                       /* of all solves, of which those are the last */
    int64_t best[SPAN_COUNT];        /* DID_NOT_FINISH while there is none */
};

struct solve_times solve_times_empty(void);

/* Returns a bit for each span that now has a new best. */
unsigned solve_times_add(struct solve_times *times, int64_t time);

/* Of the latest solves. DID_NOT_FINISH also while there are too few. */
int64_t solve_times_current(const struct solve_times *times, enum span span);

#endif
