/* A run of timed sliding solves. One that is begun and left is a DNF; one that the line dropped in
 * does not count at all. */
#ifndef PLAY_SPEED_RUN_H
#define PLAY_SPEED_RUN_H

#include "core/slide_review.h"
#include "core/solve_times.h"
#include "play/play.h"

/* It points into itself, so it stays where it was begun. */
struct speed_run {
    struct play play; /* the scramble in hand */
    enum hands hands; /* of that solve, or else of the last */
    struct solve_times times[HANDS_COUNT];

    /* Of the last solve. */
    struct splits splits; /* none after a DNF */
    unsigned new_bests;   /* a bit for each span */
};

/* Of the rules, only the size counts. */
bool speed_run_begin(struct speed_run *run, struct services *services, struct rules rules,
                     struct listener listener, struct problem *problem);
void speed_run_end(struct speed_run *run, int64_t now);

/* Deals the next scramble, at any time. On failure nothing has changed. */
bool speed_run_go_on(struct speed_run *run, int64_t now, struct problem *problem);

/* As play_commit_run. */
bool speed_run_slide(struct speed_run *run, enum slide_move move, int count, enum hands hands,
                     int64_t now);

static inline bool speed_run_is_solving(const struct speed_run *run)
{
    return run->play.game.step_count > 0 && !game_is_over(&run->play.game);
}

/* The solve in hand cannot count, and the run has to go on to the next. */
bool speed_run_has_lost_line(const struct speed_run *run);

/* The moves so far, by runs: R2DL3. */
void speed_run_write_solution(const struct speed_run *run, struct text *out);

#endif
