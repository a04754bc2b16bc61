#include "store/host/players.h"

#include "base/array.h"
#include "base/numbers.h"
#include "store/host/seats.h"
#include "store/query.h"
#include "store/removal.h"
#include "store/results.h"

#include <assert.h>
#include <sha2.h>
#include <string.h>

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

#define OWNER_OF_KEY                                                                               \
    "coalesce((SELECT id FROM players WHERE key = ?1),"                                            \
    " (SELECT player FROM more_keys WHERE key = ?1), 0)"

/* Returns 0 for a new key, and -1 if the store fails. */
static int64_t find_player(struct store *store, const char *key)
{
    return query_one(store, "SELECT " OWNER_OF_KEY, WITH(TEXT(key)), -1);
}

bool players_recognise(struct store *store, const char *key)
{
    store->player = max_int64(find_player(store, key), LOCAL_PLAYER);
    return store->player != LOCAL_PLAYER;
}

bool players_sign_in(struct store *store, const char *key, struct rng *rng)
{
    char name[NAME_BYTES];
    for (int tries = 0; tries < NAME_TRIES; tries++) {
        if (players_recognise(store, key))
            return true;
        /* It looks again, so a key that cannot be looked up is never taken for a new one. */
        if (!query_write(store,
                         "INSERT OR IGNORE INTO players (key, name)"
                         " SELECT ?1, ?2 WHERE NOT " OWNER_OF_KEY,
                         WITH(TEXT(key), TEXT(make_up_name(name, rng, tries)))))
            return false;
    }
    return store_fail(store, "no free name was found");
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

/* The name by which sshd's log knows a key that is written as "TYPE BASE64". */
static void add_fingerprint(struct text *out, const char *key)
{
    static const char alphabet[] = BASE64_DIGITS;
    SHA2_CTX hash;
    uint8_t digest[SHA256_DIGEST_LENGTH];
    uint32_t bits = 0;
    int bit_count = 0;
    SHA256Init(&hash);
    for (const char *digit = key + strcspn(key, " "); *digit; digit++) {
        const char *place = strchr(alphabet, *digit);
        if (!place)
            continue;
        bits = bits << 6 | (uint32_t)(place - alphabet);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            SHA256Update(&hash, &(uint8_t){(uint8_t)(bits >> bit_count)}, 1);
        }
    }
    SHA256Final(digest, &hash);
    text_addf(out, "SHA256:");
    text_add_base64(out, digest, sizeof digest);
    /* OpenSSH leaves off the = at the end. */
    if (!out->failed)
        out->data[--out->length] = '\0';
}

bool players_add_fingerprints(struct store *store, int64_t id, struct text *out)
{
    struct query query = query_start(store,
                                     "SELECT key FROM players WHERE id = ?1"
                                     " UNION ALL SELECT key FROM more_keys WHERE player = ?1",
                                     WITH(NUMBER(id)));
    for (int count = 0; query_step(&query); count++) {
        if (count > 0)
            text_add_char(out, ',');
        add_fingerprint(out, query_text(&query, 0));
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

/* They may have joined another key, or have been removed, since they were looked up. */
static bool check_changed(struct store *store)
{
    if (sqlite3_changes(store->database) == 0)
        return store_fail(store, "that player is no longer there");
    return true;
}

bool players_set_banned(struct store *store, bool is_banned)
{
    return query_write(store, "UPDATE players SET banned = ? WHERE id = ?",
                       WITH(NUMBER(is_banned), NUMBER(store->player))) &&
           check_changed(store);
}

void players_note_seen(struct store *store, int64_t now)
{
    query_write(store, "UPDATE players SET seen = ? WHERE id = ?",
                WITH(NUMBER(now), NUMBER(store->player)));
}

const char *players_rename(struct store *store, const char *name, bool for_good,
                           const char *(*find_refusal)(struct store *store, const char *name,
                                                       bool for_good))
{
    if (!transaction_begin(store))
        return store->error;
    const char *refusal = find_refusal(store, name, for_good);
    bool is_renamed =
        !refusal &&
        query_run(store, "UPDATE players SET name = ?, name_is_fixed = ? WHERE id = ?",
                  WITH(TEXT(name), NUMBER(for_good), NUMBER(store->player))) &&
        check_changed(store);
    if (transaction_end(store, is_renamed))
        return NULL;
    return text_or(refusal, store->error);
}

/* All that is kept of a player, apart from games. */
static bool forget(struct store *store)
{
    static const char *const deletions[] = {
        "DELETE FROM bests WHERE player = ?",     "DELETE FROM settings WHERE player = ?",
        "DELETE FROM racers WHERE player = ?",    "DELETE FROM key_codes WHERE player = ?",
        "DELETE FROM stars WHERE player = ?",     "DELETE FROM solves WHERE player = ?",
        "DELETE FROM more_keys WHERE player = ?", "DELETE FROM wrong_guesses WHERE player = ?",
        "DELETE FROM players WHERE id = ?",
    };
    for (int i = 0; i < COUNT_OF(deletions); i++)
        if (!query_run(store, deletions[i], WITH(NUMBER(store->player))))
            return false;
    return true;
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
        "UPDATE wrong_guesses SET player = ?2 WHERE player = ?1",
        ("UPDATE players SET banned = 1"
         " WHERE id = ?2 AND (SELECT banned FROM players WHERE id = ?1)"),
    };
    struct player_summary own;
    assert(player != store->player);
    if (!players_find(store, store->player, &own))
        return false;
    for (int i = 0; i < COUNT_OF(handing_over); i++)
        if (!query_run(store, handing_over[i], WITH(NUMBER(store->player), NUMBER(player))))
            return false;
    if (!forget(store))
        return false;
    if (own.name_is_fixed && !query_run(store,
                                        "UPDATE players SET name = ?, name_is_fixed = 1"
                                        " WHERE id = ? AND NOT name_is_fixed",
                                        WITH(TEXT(own.name), NUMBER(player))))
        return false;
    return results_rebuild(store, player);
}

bool players_remove(struct store *store)
{
    static const char still_there[] = "that player is still connected, and stays banned until "
                                      "this is run again";
    /* The ban keeps them out meanwhile. Whoever is connected leaves first, and is not told of it.
     */
    seats_clear(store, store->player);
    if (!players_set_banned(store, true))
        return false;
    if (!seats_clear(store, store->player))
        return store_fail(store, still_there);
    if (removal_clear_player(store) < 0 || !transaction_begin(store))
        return false;
    int64_t games = query_one(store, "SELECT count(*) FROM games WHERE player = ?",
                              WITH(NUMBER(store->player)), -1);
    if (games > 0)
        store_fail(store, still_there);
    return transaction_end(store, games == 0 && forget(store));
}
