#include "play/race.h"

#include "base/numbers.h"
#include "core/modes/modes.h"

enum {
    REFRESH_MS = 200,
    /* A frame that is drawn anyway takes the news along, which saves waking for it. */
    EARLY_REFRESH_MS = 100,
};

bool race_join(struct race *race, struct store *store, int64_t room)
{
    *race = (struct race){.room = {.id = room, .rules = rules_for_level(PUZZLE_LINK, 1)},
                          .player = store->player,
                          .holder = room_join(store, room)};
    return race->holder != 0;
}

bool race_is_taken_over(const struct race *race)
{
    return race_own_racer(race)->holder > race->holder;
}

void race_set_ready(const struct race *race, struct services *services, bool ready, int64_t now)
{
    room_set_ready(&services->store, race->room.id, ready ? services_calendar(services, now) : 0);
}

int64_t race_next_round_at(const struct room *room)
{
    int64_t first = NEVER;
    int64_t second = NEVER;
    bool all_are_ready = true;
    for (const struct racer *racer = room->racers; racer < room->racers + room->count; racer++) {
        all_are_ready &= !racer->present || racer->ready_since;
        if (racer->present && racer->ready_since) {
            second = min_int64(second, max_int64(first, racer->ready_since));
            first = min_int64(first, racer->ready_since);
        }
    }
    return second == NEVER ? NEVER : all_are_ready ? 0 : second + RACE_LAST_CALL_MS;
}

int64_t race_refresh(struct race *race, struct services *services, int64_t now)
{
    struct store *store = &services->store;
    struct room *room = &race->room;
    if (now < race->refresh_at - EARLY_REFRESH_MS)
        return race->refresh_at;
    int64_t calendar = services_calendar(services, now);
    if (room_read(store, room->id, room) && race_next_round_at(room) <= calendar &&
        room_start_round(store, room, race_next_round_at, calendar, rng_next(&services->seeds),
                         RACE_COUNTDOWN_MS))
        room_read(store, room->id, room);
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
