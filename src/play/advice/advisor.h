/* The solver's view of a game, kept up to date in the background. Each puzzle has an advisor of its
 * own, and `struct advisor` joins the two with the sliding method. An advisor is brought up to date
 * after every event, and asked afterwards. */
#ifndef PLAY_ADVICE_ADVISOR_H
#define PLAY_ADVICE_ADVISOR_H

#include "core/game.h"
#include "core/link/solve.h"
#include "core/slide/method.h"
#include "play/services/services.h"

enum advice_type {
    ADVICE_THINKING,
    ADVICE_MOVE,
    ADVICE_GO_BACK, /* no way to win is known from here, but there is one from earlier */
    ADVICE_NONE,
};

/* What a solver recommends. Tips and auto-solve both follow it. */
struct advice {
    enum advice_type type;
    struct event move;
    int count;     /* moves to the end or to the next step of the method, or steps to take back */
    bool shortest; /* proven so */
};

/* Works out which positions of a Link-Up game can be won. Start with only `solvers` set. */
struct link_advisor {
    struct solvers *solvers;
    struct position_note *notes; /* one for each position on the line of play */
    int count, capacity;
    struct link_job *job;
};

void link_advisor_free(struct link_advisor *advisor);
/* Catches up with the game and, if `wanted`, keeps the solver busy. */
void link_advisor_update(struct link_advisor *advisor, const struct game *game, bool wanted);
/* Of the position after `steps` steps. */
enum link_verdict link_advisor_verdict(const struct link_advisor *advisor, int steps);
struct advice link_advisor_advice(const struct link_advisor *advisor, const struct game *game);

/* Keeps a way to the goal of a sliding game, and finds par. A plan is only ever replaced by a
 * shorter one, so following it cannot go in circles. Start with only `solvers` set. */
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
void slide_advisor_update(struct slide_advisor *advisor, const struct game *game, bool wanted);
struct advice slide_advisor_advice(const struct slide_advisor *advisor);

struct advisor {
    struct link_advisor link;
    struct slide_advisor slide;
    bool uses_method; /* for advice on a sliding board, in place of the solver */
    struct method_guide guide;
};

struct advisor advisor_using(struct solvers *solvers);
void advisor_free(struct advisor *advisor);
/* Catches up with the game and, if `wanted`, has the solver work on it. */
void advisor_update(struct advisor *advisor, const struct game *game, bool wanted);
/* Chooses between the method and the solver, and has the method catch up with the game. */
void advisor_use_method(struct advisor *advisor, const struct game *game, bool uses_method);
struct advice advisor_advice(const struct advisor *advisor, const struct game *game);
/* Of the position in play. A sliding board has no verdict. */
enum link_verdict advisor_verdict(const struct advisor *advisor, const struct game *game);

#endif
