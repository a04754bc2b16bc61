/* What each option's value means. */
#include "cli/options.h"

#include "base/array.h"
#include "core/modes/modes.h"
#include "core/playback.h"
#include "core/slide/deal.h"

#include <stdlib.h>
#include <string.h>

struct given {
    const char *option, *value;
    struct problem *problem;
};

static bool read_int(struct given given, int low, int high, int *number)
{
    return text_to_int(given.value, low, high, number) ||
           REFUSE(given.problem, 0, "--%s takes a number from %d to %d, not '%.40s'", given.option,
                  low, high, given.value);
}

static bool read_u64(struct given given, unsigned low, uint64_t *number)
{
    return (text_to_u64(given.value, number) && *number >= low) ||
           REFUSE(given.problem, 0, "--%s takes a number from %u to 2^64-1, not '%.40s'",
                  given.option, low, given.value);
}

/* The place of the value in `names`, from `first` on; -1 if it is not there. */
static int read_name(struct given given, const char *const *names, int first, int count)
{
    int found = array_find_name(names, count, given.value);
    if (found >= first)
        return found;
    struct text list = {0};
    for (int i = first; i < count; i++)
        text_addf(&list, "%s%s", i == first ? "" : i < count - 1 ? ", " : " or ", names[i]);
    problem_describe(given.problem, 0, "--%s takes %s, not '%.40s'", given.option,
                     text_string(&list), given.value);
    text_free(&list);
    return -1;
}

static bool read_setting(struct given given, enum setting setting, int first, struct launch *launch)
{
    const struct setting_info *info = &setting_table[setting];
    launch->overrides.values[setting] = read_name(given, info->choices, first, info->choice_count);
    return launch->overrides.values[setting] >= 0;
}

static bool read_size(struct given given, struct rules *rules)
{
    const char *cursor = given.value;
    uint64_t width;
    if (!text_read_number(&cursor, INT16_MAX, &width) || (*cursor != 'x' && *cursor != 'X') ||
        !text_to_int(cursor + 1, 0, INT16_MAX, &rules->height))
        return REFUSE(given.problem, 0, "--size takes columns by rows, as in 8x6, not '%.40s'",
                      given.value);
    rules->width = (int)width;
    return true;
}

static bool read_seconds(struct given given, double *seconds)
{
    char *end;
    *seconds = strtod(given.value, &end);
    return (*end == '\0' && *seconds > 0 && *seconds <= 1e9) ||
           REFUSE(given.problem, 0, "--time takes a number of seconds above 0, not '%.40s'",
                  given.value);
}

static bool read_rival(struct given given, struct launch *launch)
{
    int strength = 0;
    launch->races_best = strcmp(given.value, "best") == 0;
    if (!launch->races_best && !text_to_int(given.value, 1, RIVAL_STRENGTHS, &strength))
        return REFUSE(given.problem, 0,
                      "--rival takes a strength from 1 to %d, or best, not '%.40s'",
                      RIVAL_STRENGTHS, given.value);
    launch->rules = rules_with_rival(launch->rules, strength);
    return true;
}

static void set_switch(struct options *options, enum option option)
{
    struct launch *launch = &options->launch;
    options->solution |= option == OPTION_SOLUTION;
    options->blank_first |= option == OPTION_BLANK_FIRST;
    options->optimal |= option == OPTION_OPTIMAL;
    options->bfs |= option == OPTION_BFS;
    options->method |= option == OPTION_METHOD;
    launch->auto_solve |= option == OPTION_AUTO;
    launch->ascii |= option == OPTION_ASCII;
    launch->no_color |= option == OPTION_NO_COLOR;
    if (option == OPTION_NO_ANIMATION)
        launch->overrides.values[SETTING_ANIMATION] = 0;
    if (option == OPTION_NO_MOUSE)
        launch->overrides.values[SETTING_MOUSE] = 0;
    if (option == OPTION_METHOD)
        launch->overrides.values[SETTING_METHOD] = 1;
    if (option == OPTION_SOUND)
        launch->overrides.values[SETTING_SOUND] = 1;
}

bool option_set(struct options *options, enum option option, const char *value,
                struct problem *problem)
{
    struct given given = {option_table[option].name, value, problem};
    struct launch *launch = &options->launch;
    struct rules *rules = &launch->rules;
    int choice;
    options->given[option] = true;
    switch (option) {
    case OPTION_LEVEL:
        return read_int(given, 1, LEVEL_COUNT, &launch->level);
    case OPTION_SIZE:
        return read_size(given, rules);
    case OPTION_SEED:
        rules->origin = ORIGIN_CHOSEN;
        return read_u64(given, 0, &rules->seed);
    case OPTION_BOARD:
        options->board_file = value;
        return true;
    case OPTION_KINDS:
        return read_int(given, 1, LINK_MAX_KINDS, &rules->kinds);
    case OPTION_SHIFT:
        choice = read_name(given, link_shift_names, 0, SHIFT_COUNT);
        rules->shift = (enum link_shift)choice;
        return choice >= 0;
    case OPTION_SHAPE:
        choice = read_name(given, link_shape_names, 0, SHAPE_COUNT);
        rules->shape = (enum link_shape)choice;
        return choice >= 0;
    case OPTION_TILES:
        return read_setting(given, SETTING_TILES, 0, launch);
    case OPTION_GRAPHICS:
        return read_setting(given, SETTING_GRAPHICS, 0, launch);
    case OPTION_PICTURE:
        launch->picture = value;
        return true;
    case OPTION_WALK:
        rules->walks = true;
        return read_int(given, 0, SLIDE_MAX_WALK, &rules->walk);
    case OPTION_RIVAL:
        return read_rival(given, launch);
    case OPTION_COUNT:
        return read_u64(given, 1, &options->count);
    case OPTION_TIME:
        return read_seconds(given, &options->seconds);
    case OPTION_SPEED:
        return read_int(given, 1, PLAYBACK_MAX_SPEED, &launch->speed);
    case OPTION_MAX_PLAYERS:
        return read_int(given, 1, 100000, &launch->host.seats);
    case OPTION_MAX_SEATS:
        return read_int(given, 1, 100000, &launch->host.seats_each);
    case OPTION_IDLE:
        return read_int(given, 1, 1000000, &launch->host.idle_seconds);
    case OPTION_LANG:
        return read_setting(given, SETTING_LANGUAGE, LANGUAGE_ENGLISH, launch);
    default:
        set_switch(options, option);
        return true;
    }
}
