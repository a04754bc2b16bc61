#include "core/score.h"

#include "base/numbers.h"

enum {
    PAIR_POINTS = 10,
    STAGE_POINTS = 2, /* for each stage before this one */
    COMBO_POINTS = 5, /* for each quick pair before this one */
    LONGEST_PAID_COMBO = 8,
};

void score_pair(struct score *score, int stage, int64_t time)
{
    if (time - score->last_pair > COMBO_MS)
        score->combo = 0;
    score->pair_points = PAIR_POINTS + STAGE_POINTS * stage;
    score->combo_points = COMBO_POINTS * min_int(score->combo, LONGEST_PAID_COMBO);
    score->points += score->pair_points + score->combo_points;
    score->combo++;
    score->longest_combo = max_int(score->longest_combo, score->combo);
    score->last_pair = time;
}
