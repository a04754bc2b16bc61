/* What a game in play has to tell whoever shows it. Putting it into words is up to them. */
#ifndef PLAY_SERVICES_NEWS_H
#define PLAY_SERVICES_NEWS_H

#include "core/event.h"

enum news_type {
    NEWS_EVENT,        /* the game has a new last event */
    NEWS_ANOTHER_GAME, /* has taken the place of the one that was being watched */
    NEWS_REFUSED,      /* `text` is the reason */
    NEWS_NOTICE,       /* `text` is the mode's sentence */
    NEWS_UNRANKED,     /* just now; `text` is the reason */
    NEWS_NEW_BEST,     /* in a speed run */
    NEWS_OUTRUN,       /* another racer has just finished first */
    NEWS_TAKEN_OVER,   /* by another window; nothing more can happen here */
    NEWS_OUT_OF_MEMORY,
    NEWS_BOARD_LOST, /* the coach has just found that out; pairs are still open */

    /* These three have a `move`. */
    NEWS_TIP,
    NEWS_UNPROVEN_TIP,
    NEWS_TIP_ON_LOST_BOARD,
    NEWS_LOST_EARLIER,
    NEWS_ONLY_UNDO_HELPS,
    NEWS_NO_WIN_KNOWN,

    /* These two have the `move` that came next. */
    NEWS_REWOUND_TO_MISTAKE,
    NEWS_REWOUND_TO_DOUBT,
    NEWS_NOTHING_TO_REWIND_TO,
    NEWS_STILL_WINNABLE,

    /* Auto-solve is about to take back `count` moves, and then has done so. */
    NEWS_GOING_BACK_FROM_LOSS,
    NEWS_GOING_BACK_FROM_DOUBT,
    NEWS_GONE_BACK,
    NEWS_TYPE_COUNT,
};

struct news {
    enum news_type type;
    const char *text; /* marked with N_ */
    struct event move;
    int count;
};

struct listener {
    void (*hear)(void *context, struct news news); /* may be NULL */
    void *context;
};

static inline void tell(struct listener listener, struct news news)
{
    if (listener.hear)
        listener.hear(listener.context, news);
}

#endif
