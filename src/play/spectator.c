#include "play/spectator.h"

#include "play/opening.h"
#include "system/language.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOOK_MS = 150
};

bool spectator_start(struct spectator *spectator, struct services *services, const char *name,
                     struct listener listener, struct problem *problem)
{
    struct store *store = &services->store;
    *spectator =
        (struct spectator){.services = services, .sight = SIGHT_GONE, .listener = listener};
    if (!players_find(store, players_named(store, name), &spectator->player))
        return REFUSE(problem, 0, _("No player here is called '%.40s'."), name);
    if (spectator->player.id == store->player)
        return REFUSE(problem, 0, "%s", _("That is your own name."));
    return true;
}

void spectator_end(struct spectator *spectator)
{
    game_free(&spectator->game);
    ghost_free(&spectator->feed);
}

static enum sight turn_to(struct spectator *spectator, int64_t id, int64_t now)
{
    struct store *store = &spectator->services->store;
    struct game_summary summary;
    spectator_end(spectator);
    if (!history_find(store, id, &summary))
        return SIGHT_NO_GAME;
    if (would_spoil(spectator->services, &summary, now))
        return SIGHT_SPOILER;
    if (!ghost_start(&spectator->feed, store, id, spectator->picture))
        return SIGHT_NO_GAME;
    if (!game_copy(&spectator->game, &spectator->feed.whole)) {
        ghost_free(&spectator->feed);
        return SIGHT_NO_GAME;
    }
    tell(spectator->listener, (struct news){.type = NEWS_ANOTHER_GAME});
    return SIGHT_GAME;
}

static enum sight look(struct spectator *spectator, int64_t now)
{
    struct store *store = &spectator->services->store;
    struct seat seat;
    if (!seats_find(store, spectator->player.id, &seat))
        return SIGHT_GONE;
    if (seat.activity.is_private)
        return SIGHT_PRIVATE;
    if (!seat.activity.game_id)
        return SIGHT_NO_GAME;
    if (seat.activity.game_id != spectator->feed.id) {
        enum sight sight = turn_to(spectator, seat.activity.game_id, now);
        if (sight != SIGHT_GAME)
            return sight;
    }
    ghost_read_on(&spectator->feed, store);
    mover_play(&spectator->feed.mover, &spectator->game, spectator->listener, GHOST_LIVE);
    spectator->clock = spectator->game.time;
    if (seat.activity.clock_start)
        spectator->clock = max_int64(spectator->clock, now - seat.activity.clock_start);
    return seat.activity.is_paused ? SIGHT_PAUSED : SIGHT_GAME;
}

int64_t spectator_tick(struct spectator *spectator, int64_t now)
{
    if (now >= spectator->look_at) {
        spectator->sight = look(spectator, now);
        spectator->look_at = now + LOOK_MS;
    }
    if (spectator->sight != SIGHT_PRIVATE && spectator->sight != SIGHT_SPOILER)
        spectator->services->activity.watched = spectator->player.id;
    return spectator->look_at;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct live_game *)a)->name, ((const struct live_game *)b)->name);
}

static bool is_listed(const struct live_game *games, int count, int64_t player)
{
    for (int i = 0; i < count; i++)
        if (games[i].game.player == player)
            return true;
    return false;
}

/* False if the player or the game has gone. */
static bool read_live_game(struct store *store, const struct seat *seat, struct live_game *live)
{
    struct player_summary player;
    if (!players_find(store, seat->player, &player))
        return false;
    memcpy(live->name, player.name, sizeof live->name);
    return history_find(store, seat->activity.game_id, &live->game);
}

int list_live_games(struct services *services, int64_t now, struct live_game *games, int room)
{
    struct store *store = &services->store;
    struct seat seat;
    int number = 0;
    int count = 0;
    while (count < room && seats_next(store, &number, &seat)) {
        struct live_game *live = &games[count];
        if (!seat.activity.game_id || seat.player == store->player ||
            is_listed(games, count, seat.player))
            continue;
        if (!read_live_game(store, &seat, live))
            continue;
        live->is_spoiler = would_spoil(services, &live->game, now);
        count++;
    }
    qsort(games, (size_t)count, sizeof *games, compare_names);
    return count;
}
