/* Works out, in the background, which positions of a Link-Up game can be won. */
#ifndef PLAY_LINK_ADVISOR_H
#define PLAY_LINK_ADVISOR_H

#include "core/link/solve.h"
#include "play/advice.h"
#include "play/services.h"

/* Start with only `solvers` set. */
struct link_advisor {
    struct solvers *solvers;
    struct position_note *notes; /* one for each position on the line of play */
    int count, capacity;
    struct link_job *job;
};

void link_advisor_free(struct link_advisor *advisor);

/* Catches up with the game and, if `wanted`, keeps the solver busy. The queries need it first. */
void link_advisor_update(struct link_advisor *advisor, const struct game *game, bool wanted);

/* Of the position after `steps` steps. */
enum link_verdict link_advisor_verdict(const struct link_advisor *advisor, int steps);

struct advice link_advisor_advice(const struct link_advisor *advisor, const struct game *game);

#endif
