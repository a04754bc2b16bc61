/* One racer's view of a race: a host's room, kept fresh by reading it often, or a room of two that
 * is stored nowhere, with a rival or a ghost. */
#ifndef PLAY_RACE_RACE_H
#define PLAY_RACE_RACE_H

#include "play/race/opponents.h"
#include "play/services/services.h"

enum {
    RACE_COUNTDOWN_MS = 3000
};

struct race {
    struct room room; /* with no racers there is no race; only a host's has an id */
    int64_t player, holder;
    int64_t refresh_at, roll_call_at;
    struct opponents opponents;
    bool is_in_game;   /* the player has the board in view, and not the room */
    bool wants_boards; /* follow the other people's boards, and not only their figures */
};

/* Takes the player's place in the room, from any other window of theirs too. */
bool race_join(struct race *race, struct store *store, int64_t room);

/* The race against the rival or the ghost that the game's rules name. */
void race_start_own(struct race *race, struct store *store, const struct rules *rules);
void race_free(struct race *race);

/* Moves the opponents up to `time` on the race's clock, and puts the racers in order. Returns when
 * one of them next moves, on that clock. `own` is NULL outside the game. */
int64_t race_advance(struct race *race, struct store *store, const struct game *own, int64_t time);

/* A later window has taken this one's place. */
bool race_is_taken_over(const struct race *race);

void race_set_ready(const struct race *race, struct services *services, bool ready, int64_t now);

/* The calendar time at which the next round's countdown begins; NEVER until enough are ready. */
int64_t race_next_round_at(const struct room *room);

/* Reads the room if that is due, and starts a round when its time has come. Returns when to call
 * again. */
int64_t race_refresh(struct race *race, struct services *services, int64_t now);

/* The same from within a game, which keeps the table of its own round once the room has gone on to
 * another. */
int64_t race_refresh_round(struct race *race, struct services *services, int64_t now);
/* Tells a host's room which stored game is the player's in this round. */
void race_enter_game(struct race *race, struct store *store, int64_t game);
/* Of the others in the round, the one who is furthest ahead; NULL if there is none. */
const struct racer *race_best_opponent(const struct race *race);
/* Another racer has finished first. */
bool race_is_lost(const struct race *race);

/* Somebody who is there has not finished this round. */
bool room_is_racing(const struct room *room);

/* Never NULL: all zero until the room has been read. */
const struct racer *race_own_racer(const struct race *race);

/* Milliseconds since the round began; negative during its countdown. */
int64_t race_time(const struct race *race, const struct services *services, int64_t now);

/* The round has begun, and this player is in it and has not finished. */
bool race_is_on(const struct race *race, const struct services *services, int64_t now);

#endif
