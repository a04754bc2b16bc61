/* Ways into a game, a replay, a race room and the help. A failure leaves a message for the player,
 * and no new screen. */
#ifndef UI_SCREENS_GAME_OPEN_H
#define UI_SCREENS_GAME_OPEN_H

#include "play/race.h"
#include "ui/runtime/app.h"

/* Deals by the rules; with the origin ORIGIN_FRESH, from a new seed. */
bool play_new(struct app *app, struct rules rules);

/* The game that the command line describes. */
bool play_launched(struct app *app);

/* Starts the board in a pasted text. Of the rules, only the puzzle and the shift count. */
bool play_pasted(struct app *app, struct rules rules, const char *text);

/* The `paste` of any screen whose own struct starts with these members. */
struct screen_with_rules {
    struct screen screen;
    struct rules rules;
};
void paste_with_rules(struct screen *screen, const char *text);

/* Today's board: the player's unfinished attempt if there is one. */
bool play_daily(struct app *app, enum puzzle puzzle);
/* With 0, the first that is unsolved. */
bool play_riddle(struct app *app, int number);
bool play_lesson(struct app *app, enum puzzle puzzle);

/* Goes on with the player's game in this round, or begins it. */
void play_race(struct app *app, const struct race *race);

/* Races a stored game on its board; the second, the player's best under these rules. */
bool play_ghost(struct app *app, int64_t id);
bool play_best_ghost(struct app *app, const struct rules *rules);

/* Follows the games of the host's player of that name. */
bool watch_live(struct app *app, const char *name);

/* A game that is part of a race goes on in its room. */
bool play_stored(struct app *app, int64_t id);
bool watch_stored(struct app *app, int64_t id, bool as_review);

/* Starts auto-solve, if the top screen is a game that allows it. */
void play_start_solving(struct app *app);

/* Takes a copy of the game. */
bool replay_open(struct app *app, const struct game *game, const char *picture_name,
                 bool as_review);

/* Of the rules, only the size counts. */
bool speed_run_open(struct app *app, struct rules rules);

/* The sliding game is won. Takes a copy of it. */
bool slide_review_open(struct app *app, const struct game *game, const char *picture_name);

/* What that review offers to watch. */
struct excerpt {
    int first_event;
    const char *title; /* marked with N_; NULL for the player's own game, which runs in real time */
};
void replay_open_excerpt(struct app *app, const struct game *game, const char *picture_name,
                         struct excerpt excerpt);

/* Joins the room. */
bool room_open(struct app *app, int64_t id);

void help_open_for_game(struct app *app, const struct mode *mode, enum puzzle puzzle);

#endif
