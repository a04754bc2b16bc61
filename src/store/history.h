/* Finding the player's games. An id of 0 means that there is none. The lists and counts pass over
 * speed solves, which have their own (solves.h). */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "core/game.h"
#include "store/store.h"

struct game_summary {
    int64_t id, player;
    struct rules rules; /* without the origin, the seed, the kinds and the walk */
    enum game_status status;
    bool over, ranked;
    int moves, aids, score;
    int64_t clock, touched;
    char picture[128]; /* its name, or a path from its last slash on */
};

/* Other queries in this folder select these columns of `games` too. The two functions read them,
 * from the column `first` on. The second completes the `known` rules, and works out their mode. */
#define OPPOSITION_COLUMNS                                                                         \
    "rival, ghost, EXISTS (SELECT 1 FROM racers WHERE racers.player = games.player AND "           \
    "racers.game = games.id AND NOT gone), solve > 0"
#define CATEGORY_COLUMNS "game, width, height, shift, shape"
struct query;
struct opposition history_read_opposition(const struct query *query, int first);
struct rules history_read_category(const struct query *query, int first, struct rules known);

/* The lists are newest first, and return how many they stored, or -1. */
int history_list(struct store *store, int64_t before_id, struct game_summary *games, int room);

/* A game is begun once anything has happened in it. */
int history_list_begun(struct store *store, int skip, struct game_summary *games, int room);
int history_count_begun(struct store *store);
int history_count_of(struct store *store, int64_t player);

/* Finds a game of any player. */
bool history_find(struct store *store, int64_t id, struct game_summary *game);

/* The most recently played, whatever the calendar has done meanwhile. */
int64_t history_last(struct store *store);
int64_t history_last_unfinished(struct store *store);
/* The last that is begun and unfinished. A `game_name` of NULL stands for any game. */
int64_t history_last_begun(struct store *store, const char *game_name);

/* The most that the player has made in one game of that category. */
int history_most_moves(struct store *store, const char *category);

/* From the worst to the best. */
enum daily_outcome {
    DAILY_UNPLAYED,
    DAILY_BEGUN,
    DAILY_AUTO_SOLVED,
    DAILY_WON,
};

/* The player's best on each of `count` days. */
void history_daily_outcomes(struct store *store, enum puzzle puzzle, int first_day,
                            enum daily_outcome *outcomes, int count);

/* The player's first game on the board of that day. */
bool history_first_attempt(struct store *store, const struct rules *rules,
                           struct game_summary *game);

/* The attempt that a new one would double: the first at a daily board, or an unfinished one at a
 * riddle. */
int64_t history_attempt_in_hand(struct store *store, const struct rules *rules);

/* The seed of a host's boards on that day: `secret` if it has none yet; but `usual` if version 1.0
 * has begun the day with it. */
bool history_seed_of_day(struct store *store, int day, uint64_t secret, uint64_t usual,
                         uint64_t *seed);

/* Notes the dates that are skipped because the player's zone, by its offset from UTC, is not the
 * last one. */
void history_follow_zone(struct store *store, int64_t calendar, int offset);

/* Days in a row with a daily board won without auto-solve, up to today or yesterday. A skipped date
 * neither counts nor ends the row. */
int history_streak(struct store *store, int today);

#endif
