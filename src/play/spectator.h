/* Follows another player of a host, from game to game. It only reads. */
#ifndef PLAY_SPECTATOR_H
#define PLAY_SPECTATOR_H

#include "play/movers/ghost.h"
#include "play/services/services.h"
#include "store/history.h"
#include "store/host/players.h"

enum sight {
    SIGHT_GAME,
    SIGHT_PAUSED, /* hidden, so that nobody can study a stopped board through a friend */
    SIGHT_SPOILER,
    SIGHT_NO_GAME,
    SIGHT_PRIVATE,
    SIGHT_GONE,
};

/* It points into itself, so it stays where it was started. */
struct spectator {
    struct services *services;
    struct player_summary player;
    enum sight sight;
    struct listener listener; /* hears NEWS_ANOTHER_GAME, and then its events */
    struct ghost feed;
    struct game game; /* as it is shown */
    char picture[PATH_MAX];
    int64_t clock; /* of the game */
    int64_t look_at;
};

/* False, with words for the player, if that is nobody or the watcher. */
bool spectator_start(struct spectator *spectator, struct services *services, const char *name,
                     struct listener listener, struct problem *problem);
/* Returns when to call again. */
int64_t spectator_tick(struct spectator *spectator, int64_t now);
void spectator_end(struct spectator *spectator);

struct live_game {
    char name[NAME_BYTES];
    struct game_summary game;
    bool is_spoiler;
};

/* The games that others are playing and let be watched, by name. Returns how many it stored. */
int list_live_games(struct services *services, int64_t now, struct live_game *games, int room);

#endif
