/* Getting a game to play or to watch, and who may have which. On failure `problem` has words for
 * the player. */
#ifndef PLAY_OPENING_H
#define PLAY_OPENING_H

#include "play/services.h"
#include "store/history.h"
#include "store/saves.h"

/* These make a new game. With the origin ORIGIN_FRESH, the rules get a new seed. */
bool open_dealt(struct services *services, struct rules rules, struct opened_game *opened,
                struct problem *problem);
bool open_on_board(const struct rules *rules, const union board *board, struct opened_game *opened,
                   struct problem *problem);
bool open_lesson(enum puzzle puzzle, struct opened_game *opened, struct problem *problem);

/* The player's unfinished attempt if there is one, so that leaving wipes out no step back. With a
 * number of 0, the first riddle that is still to be solved. */
bool open_riddle(struct services *services, int number, struct opened_game *opened,
                 struct problem *problem);

/* A fresh board like that of `game`; and its very board, as a game of its own. */
bool open_another(struct services *services, const struct game *game, struct opened_game *opened,
                  struct problem *problem);
bool open_again(const struct game *game, struct opened_game *opened, struct problem *problem);

/* Takes the game over from any other window. A race's game that is not opened `for_its_race` leaves
 * the race, and goes on as free play. */
bool open_stored(struct services *services, int64_t id, bool for_its_race,
                 struct opened_game *opened, struct problem *problem);

/* On a host: one's own games, and those on a leaderboard that would give nothing away. */
bool open_to_watch(struct services *services, int64_t id, struct opened_game *opened,
                   struct problem *problem);

/* A race on the board of a game that may be watched, against that game. */
bool open_against_ghost(struct services *services, int64_t id, struct opened_game *opened,
                        struct problem *problem);

/* Whether another player's game shows a board on which this player can still be ranked. */
bool would_spoil(struct store *store, const struct game_summary *game);

/* The last unfinished game that was begun, or else the last untouched one. 0 if there is none. */
int64_t game_to_resume(struct store *store);

/* Today's board: the player's first attempt if that is unfinished. Once it is over, the board has
 * the origin ORIGIN_CHOSEN, and so is not ranked. */
bool open_daily(struct services *services, enum puzzle puzzle, int64_t now,
                struct opened_game *opened, struct problem *problem);

#endif
