/* Short codes that players pass on, to enter a room or to add a key. Wrong guesses are counted and
 * limited, since a code is all that guards either. Times are calendar milliseconds. */
#ifndef STORE_HOST_CODES_H
#define STORE_HOST_CODES_H

#include "base/rng.h"
#include "store/store.h"

enum {
    KEY_CODE_LENGTH = 8,
    KEY_CODE_MINUTES = 10,
    /* Wrong guesses in that time. Keys cost nothing, so the whole host has a limit too. */
    GUESSES_A_PLAYER = 5,
    GUESSES_A_HOST = 200,
};

enum guess {
    GUESS_RIGHT,
    GUESS_WRONG,
    GUESS_TOO_MANY,
    GUESS_FAILED, /* the store has the reason */
};

/* Writes `length` letters and a NUL. Returns `code`. */
char *code_make(char *code, int length, struct rng *rng);

/* Looks a code up with `sql`, which takes it as its one parameter and selects an id. */
enum guess code_guess(struct store *store, const char *sql, const char *code, int64_t now,
                      int64_t *id);

/* Stores the code in place of any earlier one of the player's. */
bool key_code_offer(struct store *store, const char *code, int64_t now);

/* Uses the code up: this player's keys and games go to its owner, whom the store then acts for. */
enum guess key_code_redeem(struct store *store, const char *code, int64_t now);

#endif
