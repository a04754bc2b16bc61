/* Reviews a sliding game by comparing it with the method (slide/method.h), which takes no search.
 * The splits tell how it went row by row, and the setbacks where it lost the most. Only the line of
 * play counts: moves that were undone do not, but their time does. */
#ifndef CORE_SLIDE_REVIEW_H
#define CORE_SLIDE_REVIEW_H

#include "core/game.h"

/* A split lasts from the end of the one before, until its rows and all above are first in order. */
struct split {
    int first_row, last_row; /* from 0; only the last two rows are a split together */
    int moves;
    int64_t time;
    int method_moves;      /* from the position in which the player began it */
    bool is_behind_method; /* even allowing for the other tiles that the player brought nearer */
};

struct splits {
    int count;
    struct split items[SLIDE_MAX_SIDE];
    struct split whole; /* The method's moves are its own game from the deal, and no sum. */
    int runs;           /* the moves, when those that go on the same way count as one */
};

/* The game is won. */
void splits_of(const struct game *game, struct splits *splits);

/* Blames a row only if a shorter game is known: the method's, or `par` unless that is 0. */
bool split_is_too_long(const struct splits *splits, const struct split *split, int par);

enum {
    SETBACKS_OF_A_KIND = 3
};

struct setback {
    int64_t cost; /* in moves for a detour, and in milliseconds for a pause */
    int step;     /* of the line of play, at which it begins */
    struct slide_board board;
    /* A detour is the moves that first got the method's next tile or pair home. */
    int moves;
    int tile_due_after;
    bool is_dithering; /* the better way is the player's own, without moves that were taken back */
};

/* The worst comes first. */
struct worst {
    int count;
    struct setback items[SETBACKS_OF_A_KIND];
};

struct setbacks {
    struct worst detours, pauses;
};

void setbacks_of(const struct game *game, struct setbacks *setbacks);

/* Drops any detour that seems to have cost more than the whole game was over par. */
void setbacks_hold_to_par(struct setbacks *setbacks, int moves_over_par);

/* Finds the way that is shorter than the detour by its cost. Returns false if there is none. */
bool setback_better_way(const struct game *game, const struct setback *detour,
                        struct slide_plan *plan);

#endif
