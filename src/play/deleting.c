#include "play/deleting.h"

#include "base/date.h"
#include "store/claims.h"
#include "store/rooms.h"
#include "store/upkeep.h"

const char *delete_own_game(struct services *services, const struct game_summary *game, int64_t now)
{
    struct store *store = &services->store;
    /* Or the board could be played again as if it were unknown. */
    if (game->rules.mode->has_one_attempt &&
        game->rules.day >= day_of(services_calendar(services, now)))
        return N_("Today's daily game can be deleted from tomorrow on.");
    if (claim_is_held(store, CLAIM_GAME, game->id))
        return N_("That game is open in another window.");
    if (room_of_game(store, game->id))
        return N_("That game is part of a race. Leave its room first.");
    return upkeep_forget_game(store, game->id) ? NULL : store->error;
}
