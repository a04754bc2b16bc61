#include "core/modes/modes.h"

#include "base/array.h"

#include <string.h>

bool rules_recognise(struct rules *rules, const char *game_name)
{
    static const struct mode *const named[] = {&arcade_mode, &practice_mode, &riddle_mode};
    int puzzle = array_find_name(puzzle_names, PUZZLE_COUNT, game_name);
    rules->puzzle = puzzle < 0 ? PUZZLE_LINK : (enum puzzle)puzzle;
    rules->mode = rules->day                     ? &daily_mode
                  : rules->origin == ORIGIN_RACE ? &race_mode
                                                 : &free_play_mode;
    for (int i = 0; i < COUNT_OF(named); i++)
        if (strcmp(game_name, named[i]->game_name) == 0)
            rules->mode = named[i];
    return puzzle >= 0 || rules->mode->game_name;
}
