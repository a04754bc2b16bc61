#include "play/race/race.h"

#include "base/numbers.h"
#include "core/fair.h"
#include "core/modes/modes.h"
#include "core/ranking.h"
#include "store/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    LAST_CALL_MS = 15000, /* for the others to get ready, once two are */
    REFRESH_MS = 200,
    CROWDED_REFRESH_MS = 550,
    ROLL_CALL_MS = 2000, /* between two readings of the whole room during a race */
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

static struct racer *seat_racer(struct room *room, enum racer_type type, int64_t player)
{
    assert(room->count < ROOM_MOST_PLACES);
    room->racers[room->count] =
        (struct racer){.type = type, .player = player, .present = true, .in_round = true};
    return &room->racers[room->count++];
}

/* The player's own ghost has no name. One whose game has been deleted takes no part. */
static void seat_ghost(struct room *room, struct store *store, int64_t id)
{
    struct game_summary game;
    struct player_summary owner;
    if (!history_find(store, id, &game))
        return;
    struct racer *racer = seat_racer(room, RACER_GHOST, -1);
    racer->game = id;
    if (game.player != store->player && players_find(store, game.player, &owner))
        memcpy(racer->name, owner.name, sizeof racer->name);
}

void race_start_own(struct race *race, struct store *store, const struct rules *rules)
{
    *race = (struct race){.room = {.rules = *rules, .round = 1, .strength = rules->against.rival},
                          .player = store->player};
    seat_racer(&race->room, RACER_PERSON, store->player);
    if (rules->against.rival)
        seat_racer(&race->room, RACER_COMPUTER, -1);
    else
        seat_ghost(&race->room, store, rules->against.ghost);
}

void race_free(struct race *race)
{
    opponents_free(&race->opponents);
}

/* Those in the round come first, by how far they have come, and then by their finishing times. */
static int compare_racers(const void *first, const void *second)
{
    const struct racer *a = first;
    const struct racer *b = second;
    if (a->in_round != b->in_round)
        return a->in_round ? -1 : 1;
    if (a->percent != b->percent)
        return b->percent - a->percent;
    if (a->won && a->clock != b->clock)
        return a->clock < b->clock ? -1 : 1;
    if (a->type != b->type)
        return (int)a->type - (int)b->type;
    return (int)(llabs(a->player) - llabs(b->player));
}

int64_t race_advance(struct race *race, struct store *store, const struct game *own, int64_t time)
{
    struct room *room = &race->room;
    const union board *dealt = own ? &own->dealt : NULL;
    int64_t due = NEVER;
    for (struct racer *racer = room->racers; racer < room->racers + room->count; racer++) {
        bool is_own = racer->player == race->player;
        bool needs_board = racer->type != RACER_PERSON || race->wants_boards;
        /* A host's room reads every person's progress from the store. */
        if (is_own && own && !room->id) {
            racer->won = own->status == GAME_WON;
            racer->percent = percent_done(own);
            racer->clock = own->time;
        } else if (!is_own && racer->in_round && needs_board) {
            due = min_int64(due,
                            opponents_advance(&race->opponents, store, room, dealt, racer, time));
        }
    }
    qsort(room->racers, (size_t)room->count, sizeof *room->racers, compare_racers);
    return due;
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
    /* When the first two became ready. */
    int64_t first = NEVER;
    int64_t second = NEVER;
    bool all_are_ready = true;
    for (const struct racer *racer = room->racers; racer < room->racers + room->count; racer++) {
        if (!racer->present || racer->type != RACER_PERSON)
            continue;
        if (racer->ready_since) {
            second = min_int64(second, max_int64(first, racer->ready_since));
            first = min_int64(first, racer->ready_since);
        } else {
            all_are_ready = false;
        }
    }
    if (room->filler && room_count_present(room) == 1)
        second = first;
    if (second == NEVER)
        return NEVER;
    return all_are_ready ? 0 : second + LAST_CALL_MS;
}

static bool read_room(struct store *store, struct room *room)
{
    if (!room_read(store, room->id, room))
        return false;
    for (int i = 1; i <= room->rivals; i++)
        seat_racer(room, RACER_COMPUTER, -i);
    return true;
}

static bool all_have_begun(const struct room *room)
{
    for (const struct racer *racer = room->racers; racer < room->racers + room->count; racer++)
        if (racer->type == RACER_PERSON && racer->in_round && racer->present && !racer->game)
            return false;
    return true;
}

static void start_round_if_due(struct room *room, struct services *services, int64_t now)
{
    int64_t calendar = services_calendar(services, now);
    if (race_next_round_at(room) > calendar)
        return;
    uint64_t seed = fair_seed(&room->rules, &services->seeds);
    bool has_started = room_start_round(&services->store, room, race_next_round_at, calendar, seed,
                                        RACE_COUNTDOWN_MS);
    if (has_started)
        read_room(&services->store, room);
}

int64_t race_refresh(struct race *race, struct services *services, int64_t now)
{
    struct store *store = &services->store;
    struct room *room = &race->room;
    if (now < race->refresh_at - EARLY_REFRESH_MS)
        return race->refresh_at;
    bool is_racing = race->refresh_at && race->is_in_game && race_is_on(race, services, now) &&
                     all_have_begun(room);
    race->refresh_at = now + (services->is_crowded ? CROWDED_REFRESH_MS : REFRESH_MS);
    if (is_racing && now < race->roll_call_at) {
        room_read_progress(store, room);
        return race->refresh_at;
    }
    race->roll_call_at = now + ROLL_CALL_MS;
    if (read_room(store, room))
        start_round_if_due(room, services, now);
    return race->refresh_at;
}

int64_t race_refresh_round(struct race *race, struct services *services, int64_t now)
{
    if (!race->room.id || race->refresh_at == NEVER)
        return NEVER;
    struct race later = *race;
    race_refresh(&later, services, now);
    if (later.room.round == race->room.round)
        *race = later;
    else
        race->refresh_at = NEVER;
    return race->refresh_at;
}

void race_enter_game(struct race *race, struct store *store, int64_t game)
{
    if (!race->room.id || race_own_racer(race)->game)
        return;
    room_set_game(store, &race->room, game);
    race->refresh_at = 0;
}

const struct racer *race_best_opponent(const struct race *race)
{
    const struct room *room = &race->room;
    for (const struct racer *racer = room->racers; racer < room->racers + room->count; racer++)
        if (racer->in_round && racer->player != race->player)
            return racer;
    return NULL;
}

bool race_is_lost(const struct race *race)
{
    const struct racer *leader = &race->room.racers[0];
    return leader->won && leader->player != race->player;
}

bool room_is_racing(const struct room *room)
{
    for (const struct racer *racer = room->racers; racer < room->racers + room->count; racer++)
        if (racer->type == RACER_PERSON && racer->present && racer->in_round && !racer->won)
            return true;
    return false;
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
