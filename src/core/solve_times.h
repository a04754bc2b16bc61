/* A player's speed solves at one size and with one kind of input: the latest, and the best. */
#ifndef CORE_SOLVE_TIMES_H
#define CORE_SOLVE_TIMES_H

#include "core/ranking.h"

enum hands {
    HANDS_ON_KEYBOARD,
    HANDS_ON_POINTER, /* for any of a solve's moves */
    HANDS_COUNT
};

/* As they are stored and printed. */
extern const char *const hands_names[HANDS_COUNT];

/* Solves that can be compared. */
struct solve_category {
    int width, height;
    enum hands hands;
};

static inline struct solve_category solve_category_of(const struct rules *rules, enum hands hands)
{
    return (struct solve_category){rules->width, rules->height, hands};
}

/* Of a solve that has been won, or left. */
static inline int64_t solve_time_of(const struct game *solve)
{
    return solve->status == GAME_WON ? solve->time : DID_NOT_FINISH;
}

/* How many solves in a row a figure is for. */
enum span {
    SPAN_SINGLE,
    SPAN_5,
    SPAN_12,
    SPAN_100,
    SPAN_COUNT
};

extern const int span_lengths[SPAN_COUNT];

/* A DNF is counted, and left out of the mean. */
struct mean {
    int count, finished;
    int64_t sum;
};

struct solve_times {
    int64_t recent[LONGEST_AVERAGE]; /* newest first */
    int count;                       /* of those */
    int64_t best[SPAN_COUNT];        /* DID_NOT_FINISH while there is none */
    struct mean mean;
};

struct solve_times solve_times_empty(void);

/* Returns a bit for each span that now has a new best. */
unsigned solve_times_add(struct solve_times *times, int64_t time);

/* Of the latest solves. DID_NOT_FINISH also while there are too few. */
int64_t solve_times_current(const struct solve_times *times, enum span span);

#endif
