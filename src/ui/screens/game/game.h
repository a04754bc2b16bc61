/* The screen on which a game of any mode is played. There is one at most, and a lesson may lie
 * above it. A failure to open one leaves a message for the player, and the screens as they were. */
#ifndef UI_SCREENS_GAME_GAME_H
#define UI_SCREENS_GAME_GAME_H

#include "play/opening.h"
#include "ui/runtime/app.h"

/* The game takes the place of any that is being played, unless it is a lesson. */
bool show_game(struct app *app, struct game_request request);
/* Starts the board in a pasted text. Of the rules, only the mode, the puzzle and the shift count.
 */
void show_pasted_board(struct app *app, struct rules rules, const char *text);
/* Tells of a doubt that was settled in reading a board. */
void say_board_note(struct app *app, const struct problem *note);
/* Races the player's best game under these rules. */
bool show_race_against_best(struct app *app, const struct rules *rules);
/* Starts auto-solve, if a game is being played that allows it. */
void start_auto_solve(struct app *app);
/* From a menu, the help of a game that is not being played. */
void show_game_help(struct app *app, const struct mode *mode, enum puzzle puzzle);

#endif
