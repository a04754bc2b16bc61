/* Tips, rewind and auto-solve. The answers come as news, once the solver has them. */
#ifndef PLAY_AIDS_H
#define PLAY_AIDS_H

#include "play/play.h"

void aids_ask_for_tip(struct play *play, int64_t now);
void aids_ask_to_rewind(struct play *play, int64_t now);

static inline bool aids_is_auto_solving(const struct play *play)
{
    return play->mover == &play->auto_solver.mover;
}

void aids_start_auto_solve(struct play *play, int64_t now);
void aids_stop_auto_solve(struct play *play);
/* Starts it too, if need be. */
void aids_auto_solve_one_step(struct play *play, int64_t now);
/* Plays to the end of the step of the method, and waits there. */
void aids_auto_solve_whole_step(struct play *play, int64_t now);
/* Also sets it running again if it was going step by step. */
void aids_change_speed(struct play *play, bool faster, int64_t now);

/* The step of the method that the player is to be shown, or NULL. One in which there was a tip or
 * auto-solve stays until it is done. */
const struct method_guide *aids_explanation(const struct play *play);

/* For play_tick: answers a request if the solver can by now. Returns when to call again. */
int64_t aids_answer(struct play *play, int64_t now);

#endif
