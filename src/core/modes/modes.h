/* The modes, and the rules that start a game of each. The arcade and riddles have more to offer, in
 * headers of their own. */
#ifndef CORE_MODES_MODES_H
#define CORE_MODES_MODES_H

#include "core/game.h"

extern const struct mode free_play_mode, daily_mode, race_mode, rival_mode, speed_mode;
extern const struct mode arcade_mode, practice_mode, riddle_mode;
extern const struct mode link_lesson_mode, slide_lesson_mode;

/* Works out the puzzle and the mode from all that is stored of a game: its name, and the day and
 * the opposition that `rules` has already. False if no game has that name. */
bool rules_recognise(struct rules *rules, const char *game_name);

struct rules rules_for_level(enum puzzle puzzle, int level);
struct rules rules_for_day(enum puzzle puzzle, int day);
struct rules rules_for_race(enum puzzle puzzle, int level, uint64_t seed);
/* A speed solve at the size of these rules. */
struct rules rules_for_speed(struct rules rules);
/* The board of these rules, raced against the computer. */
struct rules rules_with_rival(struct rules rules, int strength);
/* The board of a stored game with these rules, raced against that game. */
struct rules rules_with_ghost(struct rules rules, int64_t game);

/* Starts at that stage, or at the first if there is no such stage. False when out of memory. */
bool lesson_start(struct game *game, enum puzzle puzzle, int stage);
/* What the current stage of a lesson teaches, marked with N_. */
const char *lesson_text(const struct game *game);

#endif
