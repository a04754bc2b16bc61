/* Keeps a way to the goal of a sliding game, and finds par, in the background.
 *
 * A plan is only ever replaced by a shorter one, so following it cannot go in circles. */
#ifndef UI_PLAY_GUIDE_H
#define UI_PLAY_GUIDE_H

#include "ui/app.h"
#include "ui/play/advice.h"

/* Start from {0}. */
struct guide {
    struct slide_board board;
    struct slide_plan *way_back; /* from `board`, the last move first; NULL if there is none */
    int solved_count; /* so many of its moves are the solver's; the rest retrace detours */
    bool failed;      /* on this board */
    struct guide_job *job;

    bool par_sought;
    int par; /* 0 unless proven */
};

void guide_free(struct guide *guide);

/* Catches up with the game, which must be done after every event. */
void guide_update(struct guide *guide, struct app *app, const struct game *game, bool wanted);

struct advice guide_advice(const struct guide *guide);

#endif
