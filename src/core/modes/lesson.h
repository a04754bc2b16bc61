/* How to play: a few small boards, each a stage, on which the player makes the moves. */
#ifndef CORE_MODES_LESSON_H
#define CORE_MODES_LESSON_H

#include "core/game.h"

/* False when out of memory. */
bool lesson_start(struct game *game, enum puzzle puzzle);

/* What the current stage teaches, marked with N_. */
const char *lesson_text(const struct game *game);

#endif
