/* Keeps a way to the goal of a sliding game, and finds par, in the background.
 *
 * A plan is only ever replaced by a shorter one, so following it cannot go in circles. */
#ifndef PLAY_SLIDE_ADVISOR_H
#define PLAY_SLIDE_ADVISOR_H

#include "play/advice.h"
#include "play/services.h"

/* Start with only `solvers` set. */
struct slide_advisor {
    struct solvers *solvers;
    struct slide_board board;
    struct slide_plan *way_back; /* from `board`, the last move first; NULL if there is none */
    int solved_count; /* so many of its moves are the solver's; the rest retrace detours */
    bool failed;      /* on this board */
    struct slide_job *job;

    bool par_sought;
    int par; /* 0 unless proven */
};

void slide_advisor_free(struct slide_advisor *advisor);

/* Catches up with the game, which must be done after every event. */
void slide_advisor_update(struct slide_advisor *advisor, const struct game *game, bool wanted);

struct advice slide_advisor_advice(const struct slide_advisor *advisor);

#endif
