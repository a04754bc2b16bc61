/* A race against the computer, or against the ghost of a stored game. Both keep to the player's
 * clock, so they wait while the game is put away. */
#include "core/modes/modes.h"

const struct mode rival_mode = {
    .abilities = CAN_UNDO | CAN_SHUFFLE,
    .refusal = N_("that key does not work in a race"),
    .clock = CLOCK_AGAINST_RIVAL,
    .ranked_by = RANKED_BY_TIME,
};

struct rules rules_with_rival(struct rules rules, int strength)
{
    rules.mode = &rival_mode;
    rules.rival = strength;
    rules.ghost = 0;
    return rules;
}

struct rules rules_with_ghost(struct rules rules, int64_t game)
{
    rules = rules_with_rival(rules, 0);
    rules.ghost = game;
    rules.origin = ORIGIN_CHOSEN;
    return rules;
}
