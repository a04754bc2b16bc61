/* Statistics and leaderboards, of ranked games only. */
#ifndef STORE_RESULTS_H
#define STORE_RESULTS_H

#include "core/ranking.h"
#include "store/players.h"

enum {
    RECENT_RESULTS = 36
};

struct results {
    int games; /* 0 if there are none */
    int64_t best_game;
    int64_t best; /* a time, or in the arcade a score, like the recent ones */
    int fewest_moves;
    int64_t recent[RECENT_RESULTS]; /* newest first */
    int recent_count;
};

/* Both are for use inside a transaction. The first counts a game that has just ended, if it is
 * ranked. The second counts all of a player's again, after some have gone or lost their rank. */
bool results_enter(struct store *store, int64_t id);
bool results_rebuild(struct store *store, int64_t player);

/* The player's, in the category of these rules. */
struct results results_for(struct store *store, const struct rules *rules);

/* The best game of each of the player's categories. Returns how many it stored. */
int results_best_games(struct store *store, int64_t *ids, int room);

/* The player's highest arcade scores, highest first. */
int results_high_scores(struct store *store, int *scores, int room);

struct leader {
    char name[NAME_BYTES];
    int64_t player, game;
    int64_t result; /* a time or a score */
    int moves;
};

/* Each player's best, the best first. */
int results_leaderboard(struct store *store, const char *category, struct leader *entries,
                        int room);

/* Whether the game stands for its player on a leaderboard. */
bool results_is_best(struct store *store, int64_t player, int64_t game);

#endif
