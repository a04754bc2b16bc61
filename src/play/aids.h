/* The coach, tips, rewind and auto-solve of a game in play. The aids change no game: they say what
 * is to happen, and play.c makes it happen like any other event. */
#ifndef PLAY_AIDS_H
#define PLAY_AIDS_H

#include "play/movers/auto_solver.h"

/* It points into itself, so it stays where it was begun. */
struct aids {
    /* Whoever shows the game sets these. They take effect at the next update. */
    bool wants_verdict, wants_moves_left, wants_method;

    struct advisor advisor;
    struct auto_solver auto_solver;
    bool is_auto_solving;
    bool is_guiding;    /* a tip of the method goes on, move after move */
    bool is_loss_known; /* to the player, who is told once */
    int explained_step; /* the last step of the method that auto-solve has worked on */
    struct aid_request {
        bool waits;          /* for the solver */
        enum event_type aid; /* a tip or a rewind */
        int64_t since;
    } request;
};

void aids_begin(struct aids *aids, const struct game *game, struct services *services,
                struct listener listener);
void aids_free(struct aids *aids);
/* Catches up with the game, and keeps the solver at work if anything needs it. */
void aids_update(struct aids *aids, const struct game *game);
/* Whether the player is shown the solver's verdict. */
bool aids_has_coach(const struct aids *aids, const struct game *game);
/* True once, when the coach has found that a board with open pairs is lost. */
bool aids_notice_loss(struct aids *aids, const struct game *game);
/* False unless the mode, or a tip that goes on, asks for a particular move now. */
bool aids_find_pointed_move(const struct aids *aids, const struct game *game, struct event *move);
/* The step of the method that the player is to be shown, or NULL. One that auto-solve has worked
 * on stays until it is done. */
const struct method_guide *aids_explanation(const struct aids *aids, const struct game *game);
void aids_stop_guiding(struct aids *aids);

/* The answer to a request: make `event` happen so many times, and then tell the player the news. */
struct answer {
    enum event_type event;
    int times;
    struct news news;
    bool goes_on; /* the tip begins guiding */
};

/* Asks for a tip or a rewind, by its event. */
void aids_request(struct aids *aids, enum event_type aid, int64_t now);
/* False while the request waits for the solver, and if there is nothing to say. */
bool aids_answer(struct aids *aids, const struct game *game, int64_t now, struct answer *answer);
/* When to call that again, even if the solver has not finished. */
int64_t aids_answer_due(const struct aids *aids, int64_t now);

enum auto_pace {
    AUTO_RUN,
    AUTO_ONE_MOVE,
    AUTO_WHOLE_STEP /* of the method */
};

void aids_auto_solve(struct aids *aids, const struct game *game, enum auto_pace pace, int64_t now);
/* Also sets auto-solve running again if it was going step by step. */
void aids_change_speed(struct aids *aids, bool faster, int64_t now);

#endif
