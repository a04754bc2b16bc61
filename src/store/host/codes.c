#include "store/host/codes.h"

#include "base/array.h"
#include "store/host/players.h"
#include "store/host/seats.h"
#include "store/query.h"

enum {
    LIFE_MS = KEY_CODE_MINUTES * 60 * 1000
};

/* A code has no vowels, so that it spells no word, and no letter that looks like a digit. */
char *code_make(char *code, int length, struct rng *rng)
{
    static const char letters[] = "BCDFGHJKMNPRSTVWXZ";
    for (int i = 0; i < length; i++)
        code[i] = letters[rng_below(rng, COUNT_OF(letters) - 1)];
    code[length] = '\0';
    return code;
}

static enum guess try_code(struct store *store, const char *sql, const char *code, int64_t now,
                           int64_t *id)
{
    const struct value *ages = WITH(NUMBER(now - LIFE_MS), NUMBER(now + LIFE_MS));
    if (!query_run(store, "DELETE FROM wrong_guesses WHERE made NOT BETWEEN ? AND ?", ages))
        return GUESS_FAILED;
    if (!query_run(store, "DELETE FROM key_codes WHERE made NOT BETWEEN ? AND ?", ages))
        return GUESS_FAILED;
    if (query_one(store, "SELECT total(player = ?) >= ? OR count(*) >= ? FROM wrong_guesses",
                  WITH(NUMBER(store->player), NUMBER(GUESSES_A_PLAYER), NUMBER(GUESSES_A_HOST)), 1))
        return GUESS_TOO_MANY;
    *id = query_one(store, sql, WITH(TEXT(code)), 0);
    if (*id)
        return GUESS_RIGHT;
    if (!query_run(store, "INSERT INTO wrong_guesses VALUES (?, ?)",
                   WITH(NUMBER(store->player), NUMBER(now))))
        return GUESS_FAILED;
    return GUESS_WRONG;
}

enum guess code_guess(struct store *store, const char *sql, const char *code, int64_t now,
                      int64_t *id)
{
    if (!transaction_begin(store))
        return GUESS_FAILED;
    enum guess guess = try_code(store, sql, code, now, id);
    bool is_committed = transaction_end(store, guess != GUESS_FAILED);
    return is_committed ? guess : GUESS_FAILED;
}

bool key_code_offer(struct store *store, const char *code, int64_t now)
{
    return query_write(store, "REPLACE INTO key_codes VALUES (?, ?, ?)",
                       WITH(NUMBER(store->player), TEXT(code), NUMBER(now)));
}

/* Somebody else may have used the code since it was looked up. */
static bool use_up_and_merge(struct store *store, int64_t owner)
{
    if (!query_one(store, "DELETE FROM key_codes WHERE player = ? RETURNING 1", WITH(NUMBER(owner)),
                   0))
        return false;
    return players_merge_into(store, owner);
}

enum guess key_code_redeem(struct store *store, const char *code, int64_t now)
{
    int64_t owner = 0;
    enum guess guess = code_guess(
        store,
        "SELECT player FROM key_codes WHERE code = upper(replace(replace(?, ' ', ''), '-', ''))",
        code, now, &owner);
    if (guess != GUESS_RIGHT || owner == store->player)
        return guess;
    if (!transaction_begin(store))
        return GUESS_FAILED;
    if (!transaction_end(store, use_up_and_merge(store, owner)))
        return store->error[0] ? GUESS_FAILED : GUESS_WRONG;
    seats_send_away(store, store->player);
    store->player = owner;
    seat_change_player(store);
    if (players_is_banned(store))
        seats_send_away(store, owner);
    return GUESS_RIGHT;
}
