/* Bests, of ranked games only; and tallies and stars, of all. */
#ifndef STORE_RESULTS_H
#define STORE_RESULTS_H

#include "core/modes/riddle.h"
#include "core/ranking.h"
#include "store/store.h"

enum {
    RECENT_RESULTS = 36,
    HIGH_SCORES = 5
};

struct results {
    int games; /* 0 if there are none */
    int64_t best_game;
    int64_t best; /* a time, or in the arcade a score, like the recent ones */
    int fewest_moves;
    int64_t recent[RECENT_RESULTS]; /* newest first */
    int recent_count;
};

/* These three are for use inside a transaction. The first counts a game that has just ended, if it
 * is ranked. The second takes back a ranked game that has gone, and was no best. The third counts
 * all of a player's again. */
struct game_summary;
bool results_enter(struct store *store, int64_t id);
bool results_withdraw(struct store *store, const struct game_summary *game);
bool results_rebuild(struct store *store, int64_t player);

/* Takes away a game's rank for good, even if it is still being played. */
bool results_unrank(struct store *store, int64_t id);

/* The player's results in the category of these rules. */
struct results results_for(struct store *store, const struct rules *rules);
int results_best_score(struct store *store, const struct rules *rules);

/* Counts the games of one category that were begun, ranked or not. */
struct tally {
    struct rules rules; /* only as far as they make the category */
    int played, won;
};

/* One for each of the player's categories. Returns how many it stored. */
int results_tally(struct store *store, struct tally *tallies, int room);

/* Call it inside the transaction that ends a game. Stars outlast the games that earned them. */
bool results_enter_stars(struct store *store, const struct game *game);

/* The player's most for each riddle, by its number. Returns their sum. */
int results_stars(struct store *store, int stars[RIDDLE_COUNT + 1]);

/* The player's highest arcade scores, highest first. */
int results_high_scores(struct store *store, int *scores, int room);

struct rival_score {
    int won, lost;
};

/* By strength, the weakest first. A race that was left undecided counts as neither. */
void results_against_rivals(struct store *store, enum puzzle puzzle,
                            struct rival_score scores[RIVAL_STRENGTHS]);

#endif
