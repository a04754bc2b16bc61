/* The parts of the panel at the end of a game. */
#ifndef UI_SCREENS_GAME_SUMMARY_H
#define UI_SCREENS_GAME_SUMMARY_H

#include "play/play.h"
#include "ui/widgets/widgets.h"

void summary_add_heading(const struct game *game, struct lines *lines);
void summary_add_time_and_moves(const struct play *play, struct lines *lines);

/* How it compares with the player's best, or why it is not ranked. */
void summary_add_ranking(const struct play *play, struct lines *lines);

#endif
