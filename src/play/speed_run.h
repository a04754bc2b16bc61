/* A run of timed sliding solves: what passes from each solve to the next. A solve that is begun and
 * left is a DNF. One on a scramble that was not dealt afresh is practice, and is not stored. */
#ifndef PLAY_SPEED_RUN_H
#define PLAY_SPEED_RUN_H

#include "core/slide_review.h"
#include "core/solve_times.h"
#include "store/store.h"

struct speed_run {
    struct solve_category category;        /* of the solve in hand, or else of the last */
    struct solve_times times[HANDS_COUNT]; /* their means are those of this sitting */
    int64_t sitting_since;                 /* the id of the last solve before it */
    /* Of the last solve. */
    struct splits splits; /* none after a DNF */
    unsigned new_bests;   /* a bit for each span */
    /* That solve, once another scramble has taken its place. */
    struct game last; /* without steps if there is none */
    int64_t last_id;  /* as a stored game, or 0 */
    int last_generation;
};

static inline bool solve_is_practice(const struct game *solve)
{
    return solve->rules.origin != ORIGIN_FRESH;
}

void speed_run_begin(struct speed_run *run, struct store *store, const struct rules *rules);
/* Goes on with another scramble, which may have another size. */
void speed_run_go_on(struct speed_run *run, struct store *store, const struct rules *rules);
void speed_run_free(struct speed_run *run);

/* Comes before each move. One move by pointer makes a pointer solve. */
void speed_run_note_hands(struct speed_run *run, const struct game *solve, enum hands hands);
/* Counts a solve that has been won, or left. */
void speed_run_enter(struct speed_run *run, const struct game *solve);
/* Takes it over as the last. */
void speed_run_keep(struct speed_run *run, const struct store *store, struct game *solve,
                    int64_t id);
/* Returns NULL, or a sentence on why it stays. */
const char *speed_run_delete_last(struct speed_run *run, struct store *store);

#endif
