/* A game being played, with no screen. Its clock, its saving, its aids and its race are parts that
 * know nothing of it. Every event, whoever makes it, goes through here to each part in turn. Times
 * are in milliseconds, and are passed in. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/aids.h"
#include "play/race/race.h"
#include "play/saving.h"
#include "play/speed_run.h"

/* It points into itself, so it stays where it was begun. */
struct play {
    struct game game;
    struct services *services; /* NULL once it has ended */
    struct listener listener;
    /* Whoever shows the game sets these. They take effect at the next call. */
    bool is_paused, is_hidden;

    struct game_clock clock;
    struct saving saving;
    struct aids aids;
    struct race race;           /* with no racers, unless the game has an opposition */
    struct speed_run speed_run; /* if the game is a timed solve */
    int64_t shuffled_at;
    int64_t rests_until; /* while the mode pauses before an event of its own, and else 0 */
};

/* Takes over the opened game. A game in a room needs `race`; for the others it may be NULL. */
void play_begin(struct play *play, struct services *services, const struct opened_game *opened,
                const struct race *race, struct listener listener);
/* Ends the game, and begins another in its place. One that is passed over untouched is deleted,
 * being no game to come back to. */
void play_replace(struct play *play, const struct opened_game *opened, const struct race *race,
                  int64_t now);
/* Saves the game, and frees it. */
void play_end(struct play *play, int64_t now);

/* Lets time pass: runs the clock, the race, the mode and the aids. Returns when to call again. */
int64_t play_tick(struct play *play, int64_t now);

/* Makes an event of the player's happen now. Returns NULL, or why it is refused, which the listener
 * hears too. A shuffle and a stage get their board here. */
const char *play_commit(struct play *play, struct event event, int64_t now);
/* Makes a move `count` times, or until play stops. True if it moved, and play goes on. */
bool play_commit_run(struct play *play, struct event move, int count, enum hands hands,
                     int64_t now);
/* As play_commit, for an event that is only a type. True if it happened. */
bool play_do(struct play *play, enum event_type type, int64_t now);
/* Whether the game allows these abilities. If not, the listener hears why. */
bool play_permits(const struct play *play, unsigned abilities);

/* Asks for a tip or a rewind, by its event. The answer comes as news, once the solver has it. */
void play_ask_for(struct play *play, enum event_type aid, int64_t now);
/* Starts auto-solve if need be, and sets its pace. */
void play_auto_solve(struct play *play, enum auto_pace pace, int64_t now);

/* How long it is until a race starts. Until then its board is hidden, and takes no move. */
int64_t play_countdown(const struct play *play);

/* Whether the mode waits to be asked for its next event, as after an arcade stage. */
bool play_waits_to_go_on(const struct play *play);
void play_go_on(struct play *play, int64_t now);

/* A timed solve has been begun, and is not finished. */
bool play_is_in_solve(const struct play *play);
/* The line has dropped in such a solve, which therefore counts neither as a time nor as a DNF. */
bool play_solve_is_void(const struct play *play);
/* The solve in hand; but until that is begun, the last one if there is one. */
const struct game *play_latest_solve(const struct play *play);

#endif
