/* Which games count for best times, and how results are compared. */
#ifndef CORE_RANKING_H
#define CORE_RANKING_H

#include "core/game.h"

enum {
    CATEGORY_BYTES = 48,
    LONGEST_AVERAGE = 100
};

/* NULL for a ranked game. */
const char *unranked_reason(const struct game *game);

/* Games that can be compared: "link 14x6 none", "link 14x6 none heart", "slide 4x4" or "arcade".
 * These names are stored. Both return `buffer`. */
char *category_name(char buffer[CATEGORY_BYTES], const struct rules *rules);
/* The category; but a board that everyone gets also has a table of its own, as in
 * "daily link 2026-12-25". */
char *leaderboard_name(char buffer[CATEGORY_BYTES], const struct rules *rules);

/* The lower, the better: the time, or the score negated. */
int64_t ranking_figure(const struct mode *mode, int64_t time, int score);

/* The time of a solve that was given up. */
#define DID_NOT_FINISH INT64_MAX

/* The mean of the first `count` times, rounded to the nearest, without the best and the worst one
 * in every twenty or part of twenty. It is 0 if there are fewer, and DID_NOT_FINISH if one of those
 * is left in it. */
int64_t trimmed_average(const int64_t *times, int available, int count);

/* From 0 to 100, which only a won game has. */
int percent_done(const struct game *game);

#endif
