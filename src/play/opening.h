/* Getting a game to play or to watch, and who may have which. On failure `problem` has words for
 * the player. */
#ifndef PLAY_OPENING_H
#define PLAY_OPENING_H

#include "play/race/race.h"
#include "store/history.h"
#include "store/saves.h"

enum game_source {
    /* Dealt by the rules. With the origin ORIGIN_FRESH, they get a new seed. */
    FROM_RULES,
    FROM_BOARD,
    /* The stored game `id`, taken over from any other window. Without its `race`, a game leaves its
     * room, and goes on as free play. */
    FROM_STORE,
    /* Today's board of the rules' puzzle: the player's first attempt if that is unfinished. Once
     * that is over, the board has the origin ORIGIN_CHOSEN, and so is not ranked. */
    FROM_DAILY,
    /* The riddle of the rules' number, or with 0 the first that is unsolved. An unfinished attempt
     * is taken up again, so that leaving wipes out no step back. */
    FROM_RIDDLE,
    /* The lesson of the rules' puzzle at step `id`, from 1; or with 0 where it was left. */
    FROM_LESSON,
    /* A race against the stored game `id`, which the player must be allowed to watch. */
    FROM_GHOST,
};

/* Every way into a game is one of these. */
struct game_request {
    enum game_source source;
    struct rules rules;
    const union board *board;
    int64_t id;
    const struct race *race; /* for a game in a host's room, and else NULL */
    const char *picture;     /* NULL for the usual one */
};

/* For a fresh board like that of `game`. */
struct game_request request_another(const struct game *game);
/* For the very board of `game`, as a game of its own. The request points into `game`. */
struct game_request request_again(const struct game *game);

bool open_game(struct services *services, const struct game_request *request, int64_t now,
               struct opened_game *opened, struct problem *problem);
/* On a host, only one's own games and those on a leaderboard may be watched. Nobody may watch a
 * game that would spoil a board. */
bool open_to_watch(struct services *services, int64_t id, int64_t now, struct opened_game *opened,
                   struct problem *problem);
/* Whether a game shows a board on which this player can still be ranked. */
bool would_spoil(struct services *services, const struct game_summary *game, int64_t now);
/* The last unfinished game that was begun, or else the last untouched one. 0 if there is none. */
int64_t game_to_resume(struct store *store);

#endif
