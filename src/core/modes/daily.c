/* One board a day, the same for everyone. */
#include "core/modes/modes.h"

#include "base/rng.h"

const struct mode daily_mode = {
    .title = N_("Daily"),
    .abilities = CAN_DO_ANYTHING,
    .clock = CLOCK_WHILE_PLAYING,
    .ranked_by = RANKED_BY_TIME,
    .has_one_attempt = true,
};

struct rules rules_for_day(enum puzzle puzzle, int day)
{
    struct rules rules = {.mode = &daily_mode,
                          .puzzle = puzzle,
                          .origin = ORIGIN_DAILY,
                          .day = day,
                          .seed = rng_mix((uint64_t)day)};
    rules_set_level(&rules, DEFAULT_LEVEL);
    return rules;
}
