/* The mover that follows an advisor. */
#ifndef PLAY_MOVERS_AUTO_SOLVER_H
#define PLAY_MOVERS_AUTO_SOLVER_H

#include "play/advice/advisor.h"
#include "play/movers/mover.h"
#include "play/services/news.h"

struct auto_solver {
    struct mover mover;
    struct advisor *advisor;
    struct listener listener;
    struct playback playback; /* not running is step by step */
    bool speed_is_chosen;

    int owed, done;   /* moves that are due, and moves that it has made */
    bool is_off_beat; /* it has had to wait, or has changed its speed */
    bool is_going_back;
    int64_t holds_until;
    /* Steps of the method, counted as the guide does. */
    int step_in_hand;
    int last_step; /* 0 unless it is to stop after that */
};

/* With a `speed` of 0 it chooses one to suit the solution. */
struct auto_solver auto_solver_using(struct advisor *advisor, struct listener listener, int speed);

/* Forgets all but the speed. It then waits for playback_run, or for a step. */
void auto_solver_reset(struct auto_solver *solver);

/* Makes one move, and stops running. */
void auto_solver_step(struct auto_solver *solver);
/* Runs to the end of the step of the method, or of one more if it is doing that already. */
void auto_solver_finish_step(struct auto_solver *solver, int64_t now);
void auto_solver_change_speed(struct auto_solver *solver, bool faster, int64_t now);

#endif
