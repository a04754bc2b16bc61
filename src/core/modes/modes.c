#include "core/modes/modes.h"

#include "base/array.h"

#include <string.h>

bool rules_recognise(struct rules *rules, const char *game_name)
{
    bool is_arcade = strcmp(game_name, arcade_mode.game_name) == 0;
    int puzzle = array_find_name(puzzle_names, PUZZLE_COUNT, game_name);
    rules->puzzle = puzzle < 0 ? PUZZLE_LINK : (enum puzzle)puzzle;
    rules->mode = is_arcade                      ? &arcade_mode
                  : rules->day                   ? &daily_mode
                  : rules->origin == ORIGIN_RACE ? &race_mode
                                                 : &free_play_mode;
    return is_arcade || puzzle >= 0;
}
