#include "core/fair.h"

#include "core/link/odds.h"

#include <math.h>

enum {
    GAMES_A_ROUND = 20,
    MOST_SEEDS = 200 /* about one in five passes, so this is never reached in practice */
};

const struct win_band fair_bands[LEVEL_COUNT] = {{95, 100}, {80, 95}, {55, 80}, {30, 55}};

/* Larger boards take longer to play, and have wider bands. */
static const int games_to_pass[LEVEL_COUNT] = {600, 600, 400, 200};

static bool is_plain_level(const struct rules *rules)
{
    return rules->puzzle == PUZZLE_LINK && rules_level(rules) && rules->shift == SHIFT_NONE &&
           rules->shape == SHAPE_FULL &&
           (!rules->kinds || rules->kinds == rules_default_kinds(rules));
}

/* Returns how far the share won lies inside the band, in standard errors. Outside is negative. */
static double depth_in_band(struct win_band band, int wins, int games)
{
    double share = (wins + 0.5) / (games + 1);
    double error = sqrt(share * (1 - share) / games);
    double below_top = band.most < 100 ? band.most / 100.0 - share : 1;
    return fmin(share - band.least / 100.0, below_top) / error;
}

/* Seeds are plenty, so one that starts badly is given up at once. */
static bool is_fair(const struct rules *rules)
{
    int level = rules_level(rules);
    struct rng rng = rng_seeded(~rules->seed);
    union board board;
    int wins = 0;
    double depth = 0;
    rules_deal(rules, &board, NULL);
    for (int games = GAMES_A_ROUND; games <= games_to_pass[level - 1] && depth > -0.5;
         games += GAMES_A_ROUND) {
        wins += link_random_wins(&board.link, SHIFT_NONE, GAMES_A_ROUND, &rng);
        depth = depth_in_band(fair_bands[level - 1], wins, games);
    }
    return depth >= 1;
}

uint64_t fair_seed(const struct rules *rules, struct rng *seeds)
{
    struct rules tried = *rules;
    tried.seed = rng_next(seeds);
    for (int count = 1; count < MOST_SEEDS && is_plain_level(rules) && !is_fair(&tried); count++)
        tried.seed = rng_next(seeds);
    return tried.seed;
}
