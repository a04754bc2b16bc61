/* An ordinary game: any board, any aid, and ranked until an aid is used. */
#include "core/modes/modes.h"

const struct mode free_play_mode = {
    .abilities = CAN_DO_ANYTHING,
    .clock = CLOCK_WHILE_PLAYING,
    .ranked_by = RANKED_BY_TIME,
};

struct rules rules_for_level(enum puzzle puzzle, int level)
{
    struct rules rules = {.mode = &free_play_mode, .puzzle = puzzle};
    rules_set_level(&rules, level);
    return rules;
}
