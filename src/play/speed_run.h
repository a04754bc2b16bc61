/* The results of a run of timed sliding solves, which pass from each solve to the next. A solve
 * that is begun and left is a DNF. */
#ifndef PLAY_SPEED_RUN_H
#define PLAY_SPEED_RUN_H

#include "core/slide_review.h"
#include "core/solve_times.h"
#include "play/services/services.h"

struct speed_run {
    enum hands hands; /* of the solve in hand, or else of the last */
    struct solve_times times[HANDS_COUNT];
    /* Of the last solve. */
    struct splits splits; /* none after a DNF */
    unsigned new_bests;   /* a bit for each span */
};

void speed_run_load(struct speed_run *run, struct store *store, const struct rules *rules);
/* Comes before each move. One move by pointer makes a pointer solve. */
void speed_run_note_hands(struct speed_run *run, const struct game *solve, enum hands hands);
/* Counts and stores a solve that has been won, or left. */
void speed_run_enter(struct speed_run *run, struct services *services, const struct game *solve,
                     int64_t now);

#endif
