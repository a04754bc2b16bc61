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
    return spectator->player.id != store->player ||
           REFUSE(problem, 0, "%s", _("That is your own name."));
}

void spectator_end(struct spectator *spectator)
{
    play_end(&spectator->play, 0);
    spectator->play = (struct play){0};
    ghost_free(&spectator->feed);
}

static enum sight turn_to(struct spectator *spectator, int64_t id)
{
    struct store *store = &spectator->services->store;
    struct game_summary summary;
    struct game shown;
    spectator_end(spectator);
    if (!history_find(store, id, &summary))
        return SIGHT_NO_GAME;
    if (would_spoil(store, &summary))
        return SIGHT_SPOILER;
    if (!ghost_start(&spectator->feed, store, id, spectator->picture) ||
        !game_copy(&shown, &spectator->feed.whole)) {
        ghost_free(&spectator->feed);
        return SIGHT_NO_GAME;
    }
    play_watch(&spectator->play, &shown, &spectator->feed.mover, spectator->listener);
    tell(spectator->listener, (struct news){.type = NEWS_ANOTHER_GAME});
    return SIGHT_GAME;
}

static enum sight look(struct spectator *spectator, int64_t now)
{
    struct store *store = &spectator->services->store;
    struct seat seat;
    if (!seats_find(store, spectator->player.id, &seat))
        return SIGHT_GONE;
    if (!seat.activity.game_id)
        return seat.activity.is_private ? SIGHT_PRIVATE : SIGHT_NO_GAME;
    enum sight sight = seat.activity.game_id == spectator->feed.id
                           ? SIGHT_GAME
                           : turn_to(spectator, seat.activity.game_id);
    if (sight != SIGHT_GAME)
        return sight;
    ghost_read_on(&spectator->feed, store);
    play_tick(&spectator->play, GHOST_LIVE);
    spectator->clock = max_int64(spectator->play.game.time,
                                 seat.activity.clock_start ? now - seat.activity.clock_start : 0);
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

int list_live_games(struct store *store, struct live_game *games, int room)
{
    struct seat seat;
    struct player_summary player;
    int count = 0;
    for (int number = 0; count < room && seats_next(store, &number, &seat);) {
        struct live_game *live = &games[count];
        if (!seat.activity.game_id || seat.player == store->player ||
            is_listed(games, count, seat.player) || !players_find(store, seat.player, &player) ||
            !history_find(store, seat.activity.game_id, &live->game))
            continue;
        memcpy(live->name, player.name, sizeof live->name);
        live->is_spoiler = would_spoil(store, &live->game);
        count++;
    }
    qsort(games, (size_t)count, sizeof *games, compare_names);
    return count;
}
