/* Several players on one board, from one start. */
#include "core/modes/modes.h"

/* A game that leaves its race goes on as free play, so a record of one may hold any event. */
const struct mode race_mode = {
    /* Without these two, a racer who is stuck could not finish. */
    .abilities = CAN_UNDO | CAN_SHUFFLE,
    .refusal = N_("that key does not work in a race"),
    .clock = CLOCK_FROM_SHARED_START,
    .ranked_by = RANKED_BY_TIME,
};

struct rules rules_for_race(enum puzzle puzzle, int level, uint64_t seed)
{
    struct rules rules = {
        .mode = &race_mode, .puzzle = puzzle, .origin = ORIGIN_RACE, .seed = seed};
    rules_set_level(&rules, level);
    return rules;
}
