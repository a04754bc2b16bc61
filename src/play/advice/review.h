/* Goes through a whole Link-Up game with the solver, in the background. */
#ifndef PLAY_ADVICE_REVIEW_H
#define PLAY_ADVICE_REVIEW_H

#include "play/advice/advisor.h"

/* About the position before one event. */
struct remark {
    enum link_verdict verdict;
    struct event best; /* where the position is winnable */
};

/* Start from {0}. */
struct review {
    struct remark *remarks;
    int count;
    struct game probe; /* at the position of the next remark */
    struct advisor advisor;
};

/* False when out of memory. */
bool review_start(struct review *review, struct solvers *solvers, const struct game *game);
void review_free(struct review *review);

/* Does a little, so that keys get their turn. True if it could do more at once. */
bool review_update(struct review *review, const struct game *game);

/* Whether the event is a move that is proven to have lost the game. */
bool review_blames(const struct review *review, const struct game *game, int event);

#endif
