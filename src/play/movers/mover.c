#include "play/movers/mover.h"

int64_t mover_play(struct mover *mover, struct game *game, struct listener listener, int64_t now)
{
    struct event event;
    while (!mover->has_given_up) {
        if (!mover->next(mover, game, now, &event))
            return mover->due;
        const char *refusal = game_apply(game, event);
        if (refusal)
            mover->has_given_up = true;
        else
            tell(listener, (struct news){.type = NEWS_EVENT});
    }
    return NEVER;
}
