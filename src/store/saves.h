/* Storing games as they are played, and getting them back. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "core/solve_times.h"
#include "store/store.h"

/* Where a game in play is stored. Start from {0}. */
struct save {
    int64_t id; /* 0 until it has been stored */
    int generation;
    int64_t holder;     /* which of the windows that have had the game this one is */
    bool is_taken_over; /* by a later one, so nothing more is written */
    int events;         /* stored so far */
    int64_t clock;
    /* While this is set, a new game is not stored beside another attempt at its board
     * (history_attempt_in_hand), and counts as taken over by that. */
    bool is_only_attempt;
    bool is_outrun;   /* the rival has finished first */
    enum hands hands; /* of a speed solve */
};

/* Stores whatever is new, in one transaction; after a failure the next call catches up. `now` is
 * calendar time. A speed solve is stored only once, when it has ended: if it is not won, as a DNF.
 */
bool save_game(struct store *store, struct save *save, const struct game *game, const char *picture,
               int64_t clock, int64_t now);

/* Looks whether another window has taken the game over. Saving finds that out too. */
void save_check_holder(struct store *store, struct save *save);

/* Ends this window's use of the game. With `discard`, it is deleted. */
void save_release(struct store *store, struct save *save, bool discard);

/* A game that is ready to be played or watched. A new one has a `save` of {0}. */
struct opened_game {
    struct game game;
    struct save save;
    char picture[PATH_MAX];
};

/* Loads a game of any player. The caller decides who may see it. */
bool load_game(struct store *store, int64_t id, struct opened_game *loaded,
               struct problem *problem);

/* Adds the events that have been stored since `game` was loaded. */
bool load_new_events(struct store *store, int64_t id, struct game *game);

/* Loads a game to play on, taking it over from any window that has it. */
bool load_game_to_play(struct store *store, int64_t id, struct opened_game *loaded,
                       struct problem *problem);

#endif
