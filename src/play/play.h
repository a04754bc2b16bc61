/* A game being played: its clock, its saving, its advisor and whatever moves in it by itself. It
 * needs no screen. Times are in milliseconds, and are passed in. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "play/auto_solver.h"
#include "play/race.h"
#include "store/results.h"
#include "store/saves.h"

/* It points into itself, so it stays where it was begun. */
struct play {
    struct game game;
    struct services *services; /* NULL if the game is only being watched */
    struct listener listener;
    struct mover *mover; /* NULL while the moves are the player's */
    struct race race;

    /* Whoever shows the game sets these. They take effect at the next call. */
    bool is_paused, is_hidden;
    bool wants_verdict, wants_moves_left, wants_method;

    struct {
        int64_t elapsed, read_at;
        bool runs;
    } clock;
    int64_t first_shown, shuffled_at;
    int64_t rests_until; /* while the mode pauses before an event of its own, and else 0 */

    struct save save;
    bool has_tried_saving, is_unsaved;
    int64_t put_off_since; /* while saving waits for a turn, and else 0 */
    char picture[PATH_MAX];
    struct results results;         /* of its category, once the game is over */
    struct rival_score rival_score; /* likewise, against its rival */
    int streak;

    struct advisor advisor;
    bool is_loss_known; /* to the player, who is told once */
    struct auto_solver auto_solver;
    int explained_step; /* the last of the method in which help was given, counted as the guide does
                         */
    struct {
        bool waits; /* for the solver */
        enum event_type aid;
        int64_t since;
    } request;
};

/* Takes over the opened game. A game in a race needs `race`, and the others NULL. */
void play_begin(struct play *play, struct services *services, const struct opened_game *opened,
                const struct race *race, struct listener listener);

/* Takes over `game`, in which only the mover moves, at the times that it gives. */
void play_watch(struct play *play, const struct game *game, struct mover *mover,
                struct listener listener);

/* Saves the game, and frees it. */
void play_end(struct play *play, int64_t now);

/* The same, for another board. One that is passed over untouched is no game to come back to. */
void play_pass_over(struct play *play, int64_t now);

/* Lets time pass: runs the clock, the mode and the mover. Returns when to call again. */
int64_t play_tick(struct play *play, int64_t now);

/* Makes an event of the player's happen now. Returns NULL, or why it is refused, which the listener
 * hears too. A shuffle and a stage get their board here. */
const char *play_commit(struct play *play, struct event event, int64_t now);

/* Makes a move `count` times, or until play stops. True if it moved, and play goes on. */
bool play_commit_run(struct play *play, struct event move, int count, int64_t now);

/* As play_commit, for an event that is only a type. True if it happened. */
bool play_do(struct play *play, enum event_type type, int64_t now);

/* Whether the mode has these abilities. If not, the listener hears why. */
bool play_permits(const struct play *play, unsigned abilities);

/* Whether the mode waits to be asked for its next event, as after an arcade stage. */
bool play_waits_to_go_on(const struct play *play);
void play_go_on(struct play *play, int64_t now);

/* The clock as it is stored. Where time can run out, that is as of the line's last sign of life, so
 * that a line which has dropped unnoticed loses no game. */
int64_t play_clock_to_keep(const struct play *play);

/* How long a rival will still wait for the first move; 0 once the race is on, or if there is none.
 */
int64_t play_countdown(const struct play *play, int64_t now);

/* Brings the advisor up to date first. */
struct advice play_advice(struct play *play);

#endif
