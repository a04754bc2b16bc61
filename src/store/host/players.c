#include "store/host/players.h"

#include "base/array.h"
#include "base/text.h"
#include "store/query.h"
#include "store/results.h"

#include <assert.h>

#define SUMMARY "SELECT id, name, seen, banned, name_is_fixed FROM players"

enum {
    NAME_TRIES = 50
};

/* The number grows with the tries, so that a crowded host still finds a free name. */
static char *make_up_name(char name[NAME_BYTES], struct rng *rng, int tries)
{
    static const char *const moods[] = {"Brave", "Calm",  "Jolly", "Keen",  "Lucky", "Merry",
                                        "Noble", "Quick", "Sly",   "Sunny", "Swift", "Witty"};
    static const char *const animals[] = {"Crane", "Fox", "Gecko", "Heron", "Koi",   "Lynx",
                                          "Otter", "Owl", "Panda", "Seal",  "Tiger", "Yak"};
    const char *mood = moods[rng_below(rng, COUNT_OF(moods))];
    const char *animal = animals[rng_below(rng, COUNT_OF(animals))];
    return text_format(name, NAME_BYTES, "%s%s%d", mood, animal,
                       rng_below(rng, tries < 5 ? 100 : 1000000));
}

static int64_t find_player(struct store *store, const char *key)
{
    return query_one(store,
                     "SELECT id FROM players WHERE key = ?1 UNION ALL SELECT player FROM more_keys "
                     "WHERE key = ?1",
                     WITH(TEXT(key)), LOCAL_PLAYER);
}

bool players_recognise(struct store *store, const char *key)
{
    store->player = find_player(store, key);
    return store->player != LOCAL_PLAYER;
}

bool players_sign_in(struct store *store, const char *key, struct rng *rng)
{
    char name[NAME_BYTES];
    for (int tries = 0; tries < NAME_TRIES; tries++) {
        if (players_recognise(store, key))
            return true;
        if (!query_write(store, "INSERT OR IGNORE INTO players (key, name) VALUES (?, ?)",
                         WITH(TEXT(key), TEXT(make_up_name(name, rng, tries)))))
            return false;
    }
    return false;
}

static struct player_summary summary_of(const struct query *query)
{
    struct player_summary player = {.id = query_number(query, 0),
                                    .seen = query_number(query, 2),
                                    .is_banned = query_int(query, 3),
                                    .name_is_fixed = query_int(query, 4)};
    text_sanitize(text_format(player.name, sizeof player.name, "%s", query_text(query, 1)));
    return player;
}

bool players_find(struct store *store, int64_t id, struct player_summary *player)
{
    struct query query = query_start(store, SUMMARY " WHERE id = ?", WITH(NUMBER(id)));
    *player = (struct player_summary){0};
    while (query_step(&query))
        *player = summary_of(&query);
    return player->id != 0;
}

int64_t players_named(struct store *store, const char *name)
{
    return query_one(store, "SELECT id FROM players WHERE name = ?", WITH(TEXT(name)), 0);
}

bool players_each(struct store *store,
                  void (*visit)(void *context, const struct player_summary *player), void *context)
{
    struct query query = query_start(store, SUMMARY " ORDER BY name", NULL);
    while (query_step(&query)) {
        struct player_summary player = summary_of(&query);
        visit(context, &player);
    }
    return !query.failed;
}

int players_leaderboard(struct store *store, const char *category, struct leader *entries, int room)
{
    struct query query =
        query_start(store,
                    "SELECT name, bests.player, bests.game, abs(figure), moves FROM bests"
                    " JOIN players ON players.id = bests.player JOIN games ON games.id = bests.game"
                    " WHERE bests.category = ? AND NOT banned ORDER BY figure, bests.game LIMIT ?",
                    WITH(TEXT(category), NUMBER(room)));
    int count = 0;
    for (; query_step(&query); count++) {
        entries[count] = (struct leader){.player = query_number(&query, 1),
                                         .game = query_number(&query, 2),
                                         .result = query_number(&query, 3),
                                         .moves = query_int(&query, 4)};
        text_format(entries[count].name, NAME_BYTES, "%s", query_text(&query, 0));
    }
    return count;
}

bool players_is_best_game(struct store *store, int64_t player, int64_t game)
{
    return query_one(store,
                     "SELECT 1 FROM bests JOIN players ON id = player"
                     " WHERE player = ? AND game = ? AND NOT banned",
                     WITH(NUMBER(player), NUMBER(game)), 0);
}

bool players_is_banned(struct store *store)
{
    struct player_summary player;
    return players_find(store, store->player, &player) && player.is_banned;
}

bool players_set_banned(struct store *store, bool is_banned)
{
    return query_write(store, "UPDATE players SET banned = ? WHERE id = ?",
                       WITH(NUMBER(is_banned), NUMBER(store->player)));
}

void players_note_seen(struct store *store, int64_t now)
{
    query_write(store, "UPDATE players SET seen = ? WHERE id = ?",
                WITH(NUMBER(now), NUMBER(store->player)));
}

bool players_rename(struct store *store, const char *name, bool for_good,
                    bool (*is_free)(struct store *store, const char *name))
{
    if (!transaction_begin(store))
        return false;
    if (!is_free(store, name))
        return transaction_end(store, false);
    bool is_renamed =
        query_run(store, "UPDATE players SET name = ?, name_is_fixed = ? WHERE id = ?",
                  WITH(TEXT(name), NUMBER(for_good), NUMBER(store->player)));
    return transaction_end(store, is_renamed);
}

bool players_merge_into(struct store *store, int64_t player)
{
    static const char *const handing_over[] = {
        /* One person has one first attempt at a daily board: the earlier. */
        ("UPDATE games SET ranked = 0, barred = 1 WHERE player IN (?1, ?2) AND day > 0"
         " AND id NOT IN (SELECT min(id) FROM games WHERE player IN (?1, ?2) AND day > 0"
         "  GROUP BY day, game)"),
        "UPDATE games SET player = ?2 WHERE player = ?1",
        ("INSERT INTO stars SELECT ?2, riddle, stars FROM stars WHERE player = ?1"
         " ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)"),
        "UPDATE solves SET player = ?2 WHERE player = ?1",
        "UPDATE more_keys SET player = ?2 WHERE player = ?1",
        "INSERT INTO more_keys SELECT key, ?2 FROM players WHERE id = ?1",
    };
    static const char *const forgetting[] = {
        "DELETE FROM bests WHERE player = ?",  "DELETE FROM settings WHERE player = ?",
        "DELETE FROM racers WHERE player = ?", "DELETE FROM key_codes WHERE player = ?",
        "DELETE FROM stars WHERE player = ?",  "DELETE FROM players WHERE id = ?",
    };
    assert(player != store->player);
    for (int i = 0; i < COUNT_OF(handing_over); i++)
        if (!query_run(store, handing_over[i], WITH(NUMBER(store->player), NUMBER(player))))
            return false;
    for (int i = 0; i < COUNT_OF(forgetting); i++)
        if (!query_run(store, forgetting[i], WITH(NUMBER(store->player))))
            return false;
    return results_rebuild(store, player);
}
