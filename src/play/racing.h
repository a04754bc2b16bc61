/* What a game in play does about its race, if it is in one. For play.c. Both return when to call
 * again. */
#ifndef PLAY_RACING_H
#define PLAY_RACING_H

#include "play/play.h"

int64_t racing_read_room(struct play *play, int64_t now);
int64_t racing_run_opponents(struct play *play, int64_t now);

#endif
