/* Works out, in the background, which positions of a Link-Up game can be won. */
#ifndef UI_PLAY_COACH_H
#define UI_PLAY_COACH_H

#include "core/link/solve.h"
#include "ui/app.h"
#include "ui/play/advice.h"

/* Start from {0}. */
struct coach {
    struct coach_note *notes; /* one for each position on the line of play */
    int count, capacity;
    struct coach_job *job;
};

void coach_free(struct coach *coach);

/* Catches up with the game and, if `wanted`, keeps the solver busy. The queries need it first. */
void coach_update(struct coach *coach, struct app *app, const struct game *game, bool wanted);

/* Of the position after `steps` steps. */
enum link_verdict coach_verdict(const struct coach *coach, int steps);

struct advice coach_advice(const struct coach *coach, const struct game *game);

#endif
