/* The clock of a game in play. Its mode's clock rule says when it runs, and this is the one place
 * that reads that rule. Times are in milliseconds. */
#ifndef PLAY_GAME_CLOCK_H
#define PLAY_GAME_CLOCK_H

#include "core/game.h"
#include "play/services/services.h"

/* Start with only `elapsed` set. */
struct game_clock {
    int64_t elapsed;
    int64_t read_at;     /* when `elapsed` was brought up to date */
    int64_t first_shown; /* 0 until the board has been */
    bool runs;
};

/* A game is attended while its board is in view and the line is alive. `race_time` counts from the
 * start that several players share, if there is one. */
void game_clock_update(struct game_clock *clock, const struct game *game, bool is_attended,
                       int64_t race_time, int64_t now);
/* The time that is to be stored. Where time can run out, that is as of the line's last sign of
 * life, so that a line which has dropped unnoticed loses no game. */
int64_t game_clock_to_keep(const struct game_clock *clock, const struct game *game,
                           const struct line *line);
/* Stops it at that time. */
void game_clock_stop(struct game_clock *clock, const struct game *game, const struct line *line);
/* How long it is until a race against a rival or a ghost starts, and else 0. */
int64_t game_clock_countdown(const struct game_clock *clock, const struct game *game, int64_t now);

#endif
