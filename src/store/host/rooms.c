#include "store/host/rooms.h"

#include "base/array.h"
#include "base/numbers.h"
#include "core/modes/modes.h"
#include "store/claims.h"
#include "store/query.h"

enum {
    CODE_TRIES = 100,
    ROOM_LIFE_MS = 24 * 60 * 60 * 1000, /* since it was made, or last raced in */
    ROOMS_LOOKED_AT = 100,
};

static bool remove_old_rooms(struct store *store, int64_t now)
{
    if (!query_run(store, "DELETE FROM rooms WHERE max(made, starts) < ?",
                   WITH(NUMBER(now - ROOM_LIFE_MS))))
        return false;
    return query_run(store, "DELETE FROM racers WHERE room NOT IN (SELECT id FROM rooms)", NULL);
}

int64_t room_create(struct store *store, enum puzzle puzzle, int level, bool is_private,
                    struct rng *rng, int64_t now)
{
    char code[ROOM_CODE_LENGTH + 1];
    int64_t id = 0;
    if (!transaction_begin(store))
        return 0;
    bool is_tidy = remove_old_rooms(store, now);
    for (int tries = 0; is_tidy && id == 0 && tries < CODE_TRIES; tries++)
        id = query_one(
            store,
            "INSERT OR IGNORE INTO rooms (code, game, level, made, private) VALUES (?, ?, ?, ?, ?) "
            "RETURNING id",
            WITH(TEXT(code_make(code, ROOM_CODE_LENGTH, rng)), TEXT(puzzle_names[puzzle]),
                 NUMBER(level), NUMBER(now), NUMBER(is_private)),
            0);
    return transaction_end(store, id != 0) ? id : 0;
}

enum guess room_with_code(struct store *store, const char *code, int64_t now, int64_t *id)
{
    return code_guess(store, "SELECT id FROM rooms WHERE code = upper(?)", code, now, id);
}

int64_t room_of_player(struct store *store)
{
    return query_one(store, "SELECT room FROM racers WHERE player = ? AND NOT gone",
                     WITH(NUMBER(store->player)), 0);
}

int64_t room_of_game(struct store *store, int64_t game)
{
    return query_one(store, "SELECT room FROM racers WHERE player = ? AND game = ? AND NOT gone",
                     WITH(NUMBER(store->player), NUMBER(game)), 0);
}

static void read_racer(const struct query *query, int first, struct racer *racer)
{
    *racer = (struct racer){.player = query_number(query, first),
                            .ready_since = query_number(query, first + 2),
                            .gone = query_int(query, first + 3),
                            .in_round = query_int(query, first + 4),
                            .game = query_number(query, first + 5),
                            .won = query_int(query, first + 6),
                            .percent = query_int(query, first + 7),
                            .clock = query_number(query, first + 8),
                            .holder = query_number(query, first + 9),
                            .event_count = query_int(query, first + 10)};
    text_format(racer->name, NAME_BYTES, "%s", query_text(query, first + 1));
    racer->present = !racer->gone && (racer->player == query->store->player ||
                                      claim_is_held(query->store, CLAIM_PRESENCE, racer->player));
}

bool room_read(struct store *store, int64_t id, struct room *room)
{
    struct query query = query_start(
        store,
        "SELECT code, rooms.game, level, rooms.round, seed, starts, racers.player, name, ready,"
        " gone, racers.round = rooms.round AND rooms.round > 0, racers.game, status = 'won',"
        " percent, clock, racers.holder, length, private, filler, rivals, strength"
        " FROM rooms JOIN racers ON room = rooms.id JOIN players ON players.id = racers.player"
        " LEFT JOIN games ON games.id = racers.game WHERE rooms.id = ? LIMIT ?",
        WITH(NUMBER(id), NUMBER(ROOM_MOST_RACERS)));
    struct room found = {.id = id};
    while (query_step(&query)) {
        int puzzle = array_find_name(puzzle_names, PUZZLE_COUNT, query_text(&query, 1));
        text_format(found.code, sizeof found.code, "%s", query_text(&query, 0));
        found.rules = rules_for_race((enum puzzle)max_int(puzzle, 0),
                                     clamp_int(query_int(&query, 2), 1, LEVEL_COUNT),
                                     (uint64_t)query_number(&query, 4));
        found.round = query_int(&query, 3);
        found.is_private = query_int(&query, 17);
        found.filler = clamp_int(query_int(&query, 18), 0, RIVAL_STRENGTHS);
        found.rivals = clamp_int(query_int(&query, 19), 0, ROOM_MOST_RACERS - 1);
        found.strength = clamp_int(query_int(&query, 20), 1, RIVAL_STRENGTHS);
        found.starts = query_number(&query, 5);
        read_racer(&query, 6, &found.racers[found.count++]);
    }
    if (!query.failed)
        *room = found;
    return !query.failed;
}

void room_read_progress(struct store *store, struct room *room)
{
    _Static_assert(ROOM_MOST_RACERS == 6, "the query has a parameter for each racer");
    struct value games[ROOM_MOST_RACERS + 1] = {0};
    for (int i = 0, count = 0; i < room->count && count < ROOM_MOST_RACERS; i++)
        if (room->racers[i].game)
            games[count++] = (struct value)NUMBER(room->racers[i].game);
    struct query query = query_start(store,
                                     "SELECT id, status = 'won', percent, clock, length FROM games"
                                     " WHERE id IN (?, ?, ?, ?, ?, ?)",
                                     games);
    while (query_step(&query)) {
        for (struct racer *racer = room->racers; racer < room->racers + room->count; racer++) {
            if (racer->game != query_number(&query, 0))
                continue;
            racer->won = query_int(&query, 1);
            racer->percent = query_int(&query, 2);
            racer->clock = query_number(&query, 3);
            racer->event_count = query_int(&query, 4);
        }
    }
}

const struct racer *room_find_racer(const struct room *room, int64_t player)
{
    for (int i = 0; i < room->count; i++)
        if (room->racers[i].player == player)
            return &room->racers[i];
    return NULL;
}

int room_count_present(const struct room *room)
{
    int count = 0;
    for (int i = 0; i < room->count; i++)
        if (room->racers[i].present && room->racers[i].type == RACER_PERSON)
            count++;
    return count;
}

int rooms_open(struct store *store, struct room *rooms, int capacity)
{
    struct query query = query_start(store,
                                     "SELECT DISTINCT room FROM racers JOIN rooms ON id = room "
                                     "WHERE NOT gone AND NOT private ORDER BY room DESC LIMIT ?",
                                     WITH(NUMBER(ROOMS_LOOKED_AT)));
    int count = 0;
    while (query_step(&query)) {
        if (count == capacity || !room_read(store, query_number(&query, 0), &rooms[count]))
            continue;
        int present = room_count_present(&rooms[count]);
        if (present > 0 && present < ROOM_MOST_RACERS)
            count++;
    }
    return count;
}

static bool remove_racer(struct store *store, int64_t id, int64_t player)
{
    return query_run(store, "DELETE FROM racers WHERE room = ? AND player = ?",
                     WITH(NUMBER(id), NUMBER(player)));
}

/* Somebody whose line dropped in the middle of a race keeps their place. */
static bool make_place(struct store *store, const struct room *room)
{
    if (room->count < ROOM_MOST_RACERS || room_find_racer(room, store->player))
        return true;
    for (int i = room->count - 1; i >= 0; i--) {
        const struct racer *racer = &room->racers[i];
        if (racer->gone || (!racer->present && (!racer->in_round || racer->won)))
            return remove_racer(store, room->id, racer->player);
    }
    return false;
}

/* Returns the racer's new `holder`, or 0. */
static int64_t enter_room(struct store *store, int64_t id)
{
    const struct value *who = WITH(NUMBER(id), NUMBER(store->player));
    struct room room;
    if (!room_read(store, id, &room))
        return 0;
    if (!make_place(store, &room))
        return 0;
    if (!query_run(
            store,
            "UPDATE racers SET gone = room <> ?, ready = 0, holder = holder + 1 WHERE player = ?",
            who))
        return 0;
    if (!query_run(store,
                   "INSERT OR IGNORE INTO racers (room, player, holder)"
                   " SELECT id, ?2, 1 FROM rooms WHERE id = ?1",
                   who))
        return 0;
    return query_one(store, "SELECT holder FROM racers WHERE room = ? AND player = ?", who, 0);
}

int64_t room_join(struct store *store, int64_t id)
{
    claim_take(store, CLAIM_PRESENCE, store->player);
    if (transaction_begin(store)) {
        int64_t holder = enter_room(store, id);
        if (transaction_end(store, holder != 0))
            return holder;
    }
    claim_release(store, CLAIM_PRESENCE, store->player);
    return 0;
}

void room_leave(struct store *store, int64_t id, bool for_good)
{
    if (for_good)
        query_write(store, "UPDATE racers SET gone = 1, ready = 0 WHERE room = ? AND player = ?",
                    WITH(NUMBER(id), NUMBER(store->player)));
    claim_release(store, CLAIM_PRESENCE, store->player);
}

bool room_set_ready(struct store *store, int64_t id, int64_t since)
{
    return query_write(store, "UPDATE racers SET ready = ? WHERE room = ? AND player = ?",
                       WITH(NUMBER(since), NUMBER(id), NUMBER(store->player)));
}

bool room_set_filler(struct store *store, int64_t id, int strength)
{
    return query_write(store, "UPDATE rooms SET filler = ? WHERE id = ?",
                       WITH(NUMBER(strength), NUMBER(id)));
}

bool room_set_game(struct store *store, const struct room *room, int64_t game)
{
    return query_write(
        store,
        "UPDATE racers SET game = ? WHERE room = ? AND player = ? AND round = ? AND game = 0",
        WITH(NUMBER(game), NUMBER(room->id), NUMBER(store->player), NUMBER(room->round)));
}

bool room_shares_round(struct store *store, int64_t game)
{
    return query_one(store,
                     "SELECT count(*) FROM racers AS own JOIN racers AS other USING (room, round)"
                     " LEFT JOIN games ON games.id = own.game WHERE own.player = ?"
                     " AND other.game = ? AND round > 0 AND NOT coalesce(over, 0)",
                     WITH(NUMBER(store->player), NUMBER(game)), 1) > 0;
}

bool room_forfeit(struct store *store, int64_t game)
{
    return query_write(store, "UPDATE racers SET round = 0, game = 0 WHERE player = ? AND game = ?",
                       WITH(NUMBER(store->player), NUMBER(game)));
}

static bool begin_round(struct store *store, const struct room *room, uint64_t seed, int64_t starts)
{
    for (int i = 0; i < room->count; i++)
        if (!room->racers[i].present && !remove_racer(store, room->id, room->racers[i].player))
            return false;
    if (!query_run(store,
                   "UPDATE rooms SET round = round + 1, seed = ?1, starts = ?2, strength = filler,"
                   " rivals = iif(filler, ?4 - (SELECT count(*) FROM racers"
                   "  WHERE room = ?3 AND ready), 0) WHERE id = ?3",
                   WITH(NUMBER(seed), NUMBER(starts), NUMBER(room->id), NUMBER(ROOM_MOST_RACERS))))
        return false;
    return query_run(
        store, "UPDATE racers SET round = iif(ready, ?, 0), game = 0, ready = 0 WHERE room = ?",
        WITH(NUMBER(room->round + 1), NUMBER(room->id)));
}

bool room_start_round(struct store *store, const struct room *room,
                      int64_t (*start_time)(const struct room *room), int64_t now, uint64_t seed,
                      int countdown_ms)
{
    struct room locked;
    if (!transaction_begin(store))
        return false;
    if (!room_read(store, room->id, &locked) || start_time(&locked) > now)
        return transaction_end(store, false);
    return transaction_end(store, begin_round(store, &locked, seed, now + countdown_ms));
}
