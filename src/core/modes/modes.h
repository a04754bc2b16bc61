/* The modes, and the rules that start a game of each. The arcade and lessons have more to offer,
 * in headers of their own. */
#ifndef CORE_MODES_MODES_H
#define CORE_MODES_MODES_H

#include "core/mode.h"

extern const struct mode free_play_mode, daily_mode, arcade_mode, race_mode, rival_mode,
    link_lesson_mode, slide_lesson_mode, speed_mode;

extern const struct mode practice_mode, riddle_mode;

struct rules rules_for_level(enum puzzle puzzle, int level);
struct rules rules_for_day(enum puzzle puzzle, int day);
struct rules rules_for_race(enum puzzle puzzle, int level, uint64_t seed);

/* The board of these rules, raced against the computer; and that of a stored game, against it. */
struct rules rules_with_rival(struct rules rules, int strength);
struct rules rules_with_ghost(struct rules rules, int64_t game);

/* Sets the puzzle and the mode of a stored game from its name, and from the origin and the day that
 * `rules` has already. False if there is no such game. */
bool rules_recognise(struct rules *rules, const char *game_name);

#endif
