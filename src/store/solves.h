/* The results of speed runs. Each solve is stored with the averages that it ended, so that the
 * bests are one query away. Its scramble and moves are a game (saves.h) that names the solve. A
 * solve may have no game: version 1.1 kept none, and a host's upkeep takes old ones. */
#ifndef STORE_SOLVES_H
#define STORE_SOLVES_H

#include "core/solve_times.h"
#include "store/store.h"

struct solve {
    int64_t id, made;
    struct solve_category category;
    int64_t times[SPAN_COUNT]; /* an average is DID_NOT_FINISH also if there were too few solves */
    int64_t game;              /* 0 for none */
    int moves;                 /* of that game */
};

/* Empty if they cannot be read. The mean is of the solves whose id is above `since`. */
struct solve_times solves_load(struct store *store, struct solve_category category, int64_t since);

/* The lists are newest first, and return how many they stored, or -1. */
int solves_list(struct store *store, int64_t before_id, struct solve *solves, int room);
int solves_list_in(struct store *store, struct solve_category category, int skip,
                   struct solve *solves, int room);
/* How many to skip for the best single. */
int solves_place_of_best(struct store *store, struct solve_category category);

/* The player's newest. False if there is none, and `solve` is then all zero. */
bool solves_last(struct store *store, struct solve *solve);
/* Returns 0 if there is none. */
int64_t solves_id_of_game(struct store *store, int64_t game);

/* Those in which the player has solves, the smallest first. Returns how many it stored. */
int solves_categories(struct store *store, struct solve_category *categories, int room);

/* The rest are for use inside a transaction, and leave the removal of games to removal.h. */

/* Counts a solve that has been stored as the game `id`. `now` is calendar time. */
bool solves_enter(struct store *store, int64_t id, const struct game *game, enum hands hands,
                  int64_t now);
/* Takes a solve out, also of the averages that it was part of. */
bool solves_withdraw(struct store *store, int64_t id);
/* The oldest that is neither among the newest `kept` nor holds a best, or 0. */
int64_t solves_find_surplus(struct store *store, struct solve_category category, int kept);
/* Drops such a solve. It stays in the averages. */
bool solves_forget(struct store *store, int64_t id);

#endif
