/* One thing that happens in a game. */
#ifndef CORE_EVENT_H
#define CORE_EVENT_H

#include "core/rules.h"

enum event_type {
    EVENT_MOVE,
    EVENT_UNDO,
    EVENT_REDO,
    EVENT_SHUFFLE,
    EVENT_RESTART,
    /* These four only note an aid. The undos and moves that follow are events of their own. */
    EVENT_TIP,
    EVENT_AUTO,
    EVENT_BACK,
    EVENT_PEEK, /* at the fewest moves left */
    /* Only in a game of stages. */
    EVENT_STAGE,
    EVENT_TIMEOUT,
    EVENT_TYPE_COUNT,
};

struct event {
    int64_t time; /* on the game's clock, in milliseconds; a restart sets it back to 0 */
    enum event_type type;
    struct link_pair pair;
    enum slide_move slide;
    const struct link_board *board; /* what a shuffle or a new stage gave */
};

static inline bool event_is_note(enum event_type type)
{
    return type == EVENT_TIP || type == EVENT_AUTO || type == EVENT_BACK || type == EVENT_PEEK;
}

#endif
