#include "play/race.h"

enum {
    REFRESH_MS = 200,
    /* A frame that is drawn anyway takes the news along, which saves waking for it. */
    EARLY_REFRESH_MS = 100,
};

static bool all_are_ready(const struct room *room)
{
    for (int i = 0; i < room->count; i++)
        if (room->racers[i].present && !room->racers[i].ready)
            return false;
    return room_count_present(room) >= 2;
}

int64_t race_refresh(struct race *race, struct services *services, int64_t now)
{
    struct store *store = &services->store;
    struct room *room = &race->room;
    if (now < race->refresh_at - EARLY_REFRESH_MS)
        return race->refresh_at;
    if (room_read(store, room->id, room) && all_are_ready(room) &&
        room_start_round(store, room, all_are_ready, rng_next(&services->seeds),
                         services_calendar(services, now) + RACE_COUNTDOWN_MS))
        room_read(store, room->id, room);
    race->player = store->player;
    race->refresh_at = now + REFRESH_MS;
    return race->refresh_at;
}

const struct racer *race_own_racer(const struct race *race)
{
    static const struct racer nobody;
    const struct racer *racer = room_find_racer(&race->room, race->player);
    return racer ? racer : &nobody;
}

int64_t race_time(const struct race *race, const struct services *services, int64_t now)
{
    return services_calendar(services, now) - race->room.starts;
}

bool race_is_on(const struct race *race, const struct services *services, int64_t now)
{
    const struct racer *racer = race_own_racer(race);
    return racer->in_round && !racer->won && race_time(race, services, now) >= 0;
}
