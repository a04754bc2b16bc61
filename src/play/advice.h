/* What a solver recommends. Tips and auto-solve both follow it. */
#ifndef PLAY_ADVICE_H
#define PLAY_ADVICE_H

#include "core/game.h"

enum advice_type {
    ADVICE_THINKING,
    ADVICE_MOVE,
    ADVICE_GO_BACK, /* no way to win is known from here, but there is one from earlier */
    ADVICE_NONE,
};

struct advice {
    enum advice_type type;
    struct event move;
    int count;     /* moves to the end or to the next step of the method, or steps to take back */
    bool shortest; /* proven so */
};

#endif
