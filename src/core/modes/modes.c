#include "core/modes/modes.h"

#include "base/array.h"
#include "base/rng.h"

#include <string.h>

/* An ordinary game: any board, any aid, and ranked until an aid is used. */
const struct mode free_play_mode = {
    .abilities = CAN_DO_ANYTHING,
    .clock = CLOCK_WHILE_PLAYING,
};

/* One board a day, the same for everyone. */
const struct mode daily_mode = {
    .title = N_("Daily"),
    .abilities = CAN_DO_ANYTHING,
    .clock = CLOCK_WHILE_PLAYING,
    .has_one_attempt = true,
};

/* Several players on one board, from one start. A game that leaves its room goes on as free play,
 * so its record may hold any event. Without undo and shuffle, a racer who is stuck could not
 * finish. */
const struct mode race_mode = {
    .abilities = CAN_UNDO | CAN_SHUFFLE,
    .abilities_once_over = CAN_REVIEW,
    .refusal = N_("that key does not work in a race"),
    .clock = CLOCK_FROM_SHARED_START,
};

/* A race against the computer, or against the ghost of a stored game. Both keep to the player's
 * clock, so they wait while the game is put away. */
const struct mode rival_mode = {
    .abilities = CAN_UNDO | CAN_SHUFFLE,
    .abilities_once_over = CAN_REVIEW,
    .refusal = N_("that key does not work in a race"),
    .clock = CLOCK_AFTER_COUNTDOWN,
    .pauses_when_left = true,
};

/* One solve of a speed run. Its record is that of a plain sliding game. */
const struct mode speed_mode = {
    .game_name = "speed",
    .title = N_("Speed run"),
    .abilities = CAN_DEAL_AGAIN | CAN_RESTART | CAN_REVIEW,
    .refusal = N_("a speed run has no aids and no pause"),
    .clock = CLOCK_FROM_FIRST_MOVE,
    .is_timed_solve = true,
    .never_ranked = N_("speed solves have bests of their own"),
};

/* A game that is named after its puzzle gets its mode from the rest of its rules. The opposition
 * comes first, because version 1.1 stored a race against a daily game's ghost with that day. */
static const struct mode *mode_of_plain_game(const struct rules *rules)
{
    if (rules->against.rival || rules->against.ghost)
        return &rival_mode;
    if (rules->against.room)
        return &race_mode;
    return rules->day ? &daily_mode : &free_play_mode;
}

bool rules_recognise(struct rules *rules, const char *game_name)
{
    static const struct mode *const named[] = {&arcade_mode, &practice_mode, &riddle_mode};
    if (rules->against.clock) {
        *rules = rules_for_speed(*rules);
        return true;
    }
    int puzzle = array_find_name(puzzle_names, PUZZLE_COUNT, game_name);
    /* The games with names of their own are all Link-Up. */
    rules->puzzle = puzzle < 0 ? PUZZLE_LINK : (enum puzzle)puzzle;
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (strcmp(game_name, named[i]->game_name) == 0) {
            rules->mode = named[i];
            return true;
        }
    }
    rules->mode = mode_of_plain_game(rules);
    return puzzle >= 0;
}

/* A new game gets its mode as it will when it is loaded again. */
static struct rules with_mode(struct rules rules)
{
    rules.mode = mode_of_plain_game(&rules);
    return rules;
}

static struct rules at_level(struct rules rules, int level)
{
    rules_set_level(&rules, level);
    return with_mode(rules);
}

struct rules rules_for_level(enum puzzle puzzle, int level)
{
    return at_level((struct rules){.puzzle = puzzle}, level);
}

struct rules rules_for_day(enum puzzle puzzle, int day)
{
    struct rules rules = {
        .puzzle = puzzle, .origin = ORIGIN_DAILY, .day = day, .seed = rng_mix((uint64_t)day)};
    return at_level(rules, DEFAULT_LEVEL);
}

struct rules rules_for_race(enum puzzle puzzle, int level, uint64_t seed)
{
    struct rules rules = {
        .puzzle = puzzle, .origin = ORIGIN_RACE, .seed = seed, .against.room = true};
    return at_level(rules, level);
}

struct rules rules_for_speed(struct rules rules)
{
    rules.mode = &speed_mode;
    rules.puzzle = PUZZLE_SLIDE;
    rules.against = (struct opposition){.clock = true};
    return rules;
}

struct rules rules_with_rival(struct rules rules, int strength)
{
    rules.against = (struct opposition){.rival = strength};
    return with_mode(rules);
}

struct rules rules_with_ghost(struct rules rules, int64_t game)
{
    rules.against = (struct opposition){.ghost = game};
    rules.origin = ORIGIN_CHOSEN;
    rules.day = 0;
    return with_mode(rules);
}
