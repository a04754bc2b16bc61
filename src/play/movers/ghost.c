#include "play/movers/ghost.h"

#include "core/ranking.h"

#include <string.h>

static bool next_event(struct mover *mover, const struct game *game, int64_t now,
                       struct event *event)
{
    const struct game *whole = &((struct ghost *)mover)->whole;
    mover->due = NEVER;
    if (game->event_count >= whole->event_count)
        return false;
    *event = whole->events[game->event_count];
    mover->due = event->time;
    return now >= event->time;
}

bool ghost_start(struct ghost *ghost, struct store *store, int64_t id, char picture[PATH_MAX])
{
    struct opened_game stored;
    struct problem problem;
    *ghost = (struct ghost){.mover.next = next_event};
    if (!load_game(store, id, &stored, &problem))
        return false;
    ghost->id = id;
    ghost->whole = stored.game;
    if (picture)
        memcpy(picture, stored.picture, sizeof stored.picture);
    return true;
}

void ghost_read_on(struct ghost *ghost, struct store *store)
{
    /* What a failure has left out is read the next time. */
    if (!game_is_over(&ghost->whole))
        load_new_events(store, ghost->id, &ghost->whole);
}

void ghost_free(struct ghost *ghost)
{
    game_free(&ghost->whole);
    *ghost = (struct ghost){0};
}

bool ghost_split_times(const struct ghost *ghost, int64_t times[101])
{
    const struct game *whole = &ghost->whole;
    struct game game;
    int reached = 0;
    if (!game_start(&game, &whole->rules, &whole->dealt))
        return false;
    const char *refusal = NULL;
    times[0] = 0;
    for (int i = 0; !refusal && i < whole->event_count; i++) {
        refusal = game_apply(&game, whole->events[i]);
        while (reached < percent_done(&game))
            times[++reached] = game.time;
    }
    while (reached < 100)
        times[++reached] = whole->time;
    game_free(&game);
    return !refusal;
}
