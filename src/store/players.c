#include "store/players.h"

#include "base/array.h"
#include "base/text.h"
#include "store/claims.h"
#include "store/query.h"

enum {
    NAME_TRIES = 50
};

bool players_take_seat(const struct store *store, int seats)
{
    for (int seat = 0; seat < seats; seat++)
        if (claim_take(store, CLAIM_SEAT, seat))
            return true;
    return false;
}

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
    return query_one(store, "SELECT id FROM players WHERE key = ?", WITH(TEXT(key)), LOCAL_PLAYER);
}

bool players_sign_in(struct store *store, const char *key, struct rng *rng)
{
    char name[NAME_BYTES];
    for (int tries = 0;
         tries < NAME_TRIES && (store->player = find_player(store, key)) == LOCAL_PLAYER; tries++)
        if (!query_write(store, "INSERT OR IGNORE INTO players (key, name) VALUES (?, ?)",
                         WITH(TEXT(key), TEXT(make_up_name(name, rng, tries)))))
            return false;
    return store->player != LOCAL_PLAYER;
}

char *players_own_name(struct store *store, char name[NAME_BYTES])
{
    struct query query =
        query_start(store, "SELECT name FROM players WHERE id = ?", WITH(NUMBER(store->player)));
    name[0] = '\0';
    while (query_step(&query))
        text_format(name, NAME_BYTES, "%s", query_text(&query, 0));
    return name;
}

bool players_rename(struct store *store, const char *name)
{
    return query_write(store, "UPDATE OR IGNORE players SET name = ? WHERE id = ?",
                       WITH(TEXT(name), NUMBER(store->player))) &&
           sqlite3_changes(store->database) == 1;
}
